#include "app/cli/arguments.h"

#include "app/cli/terminal.h"

#include <CLI/CLI.hpp>

namespace mainstay::cli {
namespace {

/// Declares the options of one command.
class Options {
public:
    explicit Options(CLI::App& app) : app_(&app) {}

    [[nodiscard]] Options command(const char* name, const QString& help) const {
        return Options(*app_->add_subcommand(name, help.toStdString())->fallthrough());
    }
    void requireCommand() const { app_->require_subcommand(1); }
    void flag(const char* names, bool& value, const QString& help) const {
        app_->add_flag(names, value, help.toStdString());
    }

    template <typename T>
    CLI::Option* option(const char* names, T& value, const char* valueName, const QString& help) const {
        CLI::Option* option = app_->add_option(names, value, help.toStdString())->type_name(valueName);
        // One value at a time, or "-f a.yaml OWNER" would take the owner for a file.
        if constexpr (std::is_same_v<T, Strings>)
            return option->allow_extra_args(names[0] != '-');
        else
            return names[0] == '-' ? option->multi_option_policy(CLI::MultiOptionPolicy::TakeLast) : option;
    }
    template <typename T>
    CLI::Option* operand(const char* name, T& value, const QString& help) const {
        return option(name, value, "", help);
    }

private:
    CLI::App* app_;
};

CLI::Validator oneOf(const Strings& choices) {
    return CLI::IsMember(choices).description("");
}

void declareGlobal(const Options& o, Arguments& a) {
    o.option("--kubeconfig", a.kubeconfig, "FILE",
             Tr::tr("The kubeconfig file, in place of KUBECONFIG or ~/.kube/config"));
    o.option("--context", a.contexts, "NAME", Tr::tr("A context to use; repeat it for several"));
    o.option("--snapshot", a.snapshots, "PATH",
             Tr::tr("Read a dump or a folder of manifests as a read-only context"));
    o.option("-n,--namespace", a.ns, "NAMESPACE", Tr::tr("The namespace, in place of the context's"));
    o.option("--revision", a.revision, "REVISION",
             Tr::tr("The revision of an Istio owner, where there are several"));
    o.option("-o,--output", a.output, "FORMAT",
             Tr::tr("json; for tree also dot; for a Plan also markdown, html, patch, kubectl or overlay"));
    o.flag("--read-only", a.readOnly, Tr::tr("Refuse every write"));
    o.flag("-v,--verbose", a.verbose, Tr::tr("Log each request, without headers or bodies"));
}

Options writing(const Options& o, Arguments& a) {
    o.flag("-y,--yes", a.yes, Tr::tr("Write without asking"));
    o.flag("--dry-run", a.dryRun, Tr::tr("Stop after the server's dry run"));
    o.option("--allow", a.allow, "CODE", Tr::tr("Lift the blockers of this code, such as volume-data"))
        ->delimiter(',');
    o.flag("--force", a.force, Tr::tr("Lift every blocker that can be lifted"));
    return o;
}

void declareWaiting(const Options& o, Arguments& a) {
    o.flag("--wait", a.wait, Tr::tr("Follow changed workloads until they are Ready, istiod first"));
    o.option("--timeout", a.timeoutSeconds, "SECONDS", Tr::tr("How long to wait in each context (300)"))
        ->transform(
            CLI::AsNumberWithUnit(std::map<std::string, int>{{"s", 1}, {"m", 60}, {"h", 3600}}).description(""));
}

void declareIstioctl(const Options& o, Arguments& a) {
    o.option("--istioctl", a.istioctl, "PATH", Tr::tr("The istioctl that renders an IstioOperator"));
    o.flag("--upgrade", a.upgrade, Tr::tr("Allow an istioctl of another version than the install's"));
}

void declareComparison(const Options& o, Arguments& a) {
    o.operand("OWNER", a.subject, Tr::tr("TYPE/NAME, istiooperator/NAME or helm/RELEASE"));
    o.option("-f,--filename", a.files, "PATH",
             Tr::tr("The desired state: a file, folder or kustomization, or - for standard input; "
                    "{context} stands for each context's name"));
    o.option("--original", a.original, "PATH", Tr::tr("What was last asked for"));
    o.option("--patch-type", a.patchType, "TYPE", Tr::tr("auto, strategic, merge, json or apply"))
        ->check(oneOf({"auto", "strategic", "merge", "json", "apply"}));
    o.option("--only", a.only, "FIELD", Tr::tr("Compare only this field and what is below it"));
    o.option("--ignore", a.ignore, "FIELD",
             Tr::tr("Leave this field and what is below it alone; \"FIELD in TYPE/NAME\" for one object"));
    o.flag("--prune", a.prune, Tr::tr("Delete the owner's members that the desired state lacks"));
    o.flag("--remove-extra", a.removeExtra, Tr::tr("Remove the fields that only the live objects have"));
    o.flag("--replace", a.replace, Tr::tr("Delete and create anew where an immutable field changes"));
    declareIstioctl(o, a);
    o.option("--set", a.values, "KEY=VALUE", Tr::tr("A value to pass to istioctl"));
    o.flag("--remember", a.remember,
           Tr::tr("Save this source for the owner, and add these ignored fields; with neither, forget both"));
}

void declareReading(const Options& root, Arguments& a) {
    const Options contexts =
        root.command("contexts", Tr::tr("List the kubeconfig's contexts, or change what is remembered for one"));
    contexts.option("--set-mode", a.setMode, "MODE", Tr::tr("read-only or read-write"))
        ->check(oneOf({"read-only", "read-write"}));
    contexts.option("--set-namespaces", a.setNamespaces, "A,B",
                    Tr::tr("Namespaces to read where a cluster-wide list is refused"));
    contexts.option("--set-excluded-kinds", a.setExcludedKinds, "A,B",
                    Tr::tr("Kinds that are never requested, such as secrets"));
    const Options tree = root.command("tree", Tr::tr("Show who owns what"));
    tree.operand("OWNER", a.subject, Tr::tr("TYPE/NAME, istiooperator/NAME or helm/RELEASE"));
    tree.flag("-A,--all-namespaces", a.allNamespaces, Tr::tr("Read the whole cluster"));
    tree.flag("--health", a.health, Tr::tr("Also read health, as naming an OWNER does"));
    declareComparison(root.command("diff", Tr::tr("Compare the desired state with the cluster, field by field")),
                      a);
    const Options compare =
        root.command("compare", Tr::tr("Put one owner in two contexts, or two sets of files, side by side"));
    compare.operand("OWNER", a.subject, Tr::tr("TYPE/NAME, istiooperator/NAME or helm/RELEASE"));
    compare.option("-f,--filename", a.snapshots, "PATH", Tr::tr("One of two sets of files, the old one first"));
    root.command("history", Tr::tr("List what has been written"))
        .option("--keep-days", a.keepDays, "DAYS", Tr::tr("Set how long entries are kept; 0 keeps them all (90)"))
        ->check(CLI::Range(0, 36500).description(""));
    root.command("snapshot", Tr::tr("Save a context to a file, without Secret values"))
        .operand("FILE", a.subject, Tr::tr("The file to write, or - for standard output"))
        ->required();
}

void declareOwnership(const Options& root, Arguments& a) {
    const QString ownerHelp = Tr::tr("TYPE/NAME, istiooperator/NAME or helm/RELEASE");
    const Options adopt = writing(root.command("adopt", Tr::tr("Give objects to an owner")), a);
    adopt.operand("OBJECT", a.objects, "TYPE/NAME")->required();
    adopt.option("--owner", a.owner, "OWNER", ownerHelp)->required();
    adopt.option("--owner-namespace", a.ownerNamespace, "NAMESPACE",
                 Tr::tr("The owner's namespace, if it is not the objects'"));
    const Options release = writing(root.command("release", Tr::tr("Take objects from their owner")), a);
    release.operand("OBJECT", a.objects, "TYPE/NAME")->required();
    release.option("--owner", a.owner, "OWNER", Tr::tr("Which owner, where an object has several"));
    release.option("--owner-namespace", a.ownerNamespace, "NAMESPACE",
                   Tr::tr("The owner's namespace, if it is not the objects'"));
    const Options claim =
        writing(root.command("claim", Tr::tr("Adopt matching orphans, and release what no longer matches")), a);
    claim.operand("OWNER", a.subject, ownerHelp)->required();
    claim.option("-l,--selector", a.selector, "SELECTOR", Tr::tr("A label selector, in place of the owner's own"));
    claim.option("--kinds", a.kinds, "A,B", Tr::tr("The kinds to consider"))->delimiter(',');
    const Options removal =
        writing(root.command("delete", Tr::tr("Delete an object or an owner, listing all that goes with it")), a);
    removal.operand("OBJECT", a.subject, ownerHelp)->required();
    removal.option("--cascade", a.cascade, "MODE", Tr::tr("background, foreground or orphan"))
        ->check(oneOf({"background", "foreground", "orphan"}));
    removal.option("--remove-finalizer", a.finalizer, "NAME", Tr::tr("Only take this finalizer off the object"));
    const Options handover = writing(
        root.command("handover", Tr::tr("Give one chart's objects from an Istio install to a Helm release")), a);
    handover.operand("OWNER", a.subject, "istiooperator/NAME")->required();
    handover.option("--release", a.release, "NAME", Tr::tr("The name that helm install will be given"))->required();
    handover.option("-f,--filename", a.files, "PATH", Tr::tr("The output of helm template"))->required();
    handover.option("--release-namespace", a.releaseNamespace, "NAMESPACE",
                    Tr::tr("The release's namespace, if it is not the install's"));
    handover.flag("--retire", a.retire, Tr::tr("Retire the IstioOperator although some members are in no chart"));
}

void declareChanging(const Options& root, Arguments& a) {
    const Options reconcile =
        writing(root.command("reconcile", Tr::tr("Write the desired state to the cluster")), a);
    declareComparison(reconcile, a);
    declareWaiting(reconcile, a);
    reconcile.flag("--watch", a.watch, Tr::tr("Keep it reconciled until interrupted"));
    reconcile.flag("--release-on-delete", a.releaseOnDelete,
                   Tr::tr("With --watch, release the members if the owner is deleted"));
    declareOwnership(root, a);
    const Options schedule =
        writing(root.command("schedule", Tr::tr("Show where a workload fits, or change where it runs")), a);
    schedule.operand("OBJECT", a.subject, "TYPE/NAME")->required();
    schedule.option("--select", a.select, "KEY=VALUE", Tr::tr("Add to the node selector; KEY- removes from it"));
    schedule.option("--tolerate", a.tolerate, "KEY[=VALUE][:EFFECT]", Tr::tr("Add a toleration"));
    schedule.option("--untolerate", a.untolerate, "KEY", Tr::tr("Remove the tolerations of this key"));
    schedule.option("--component", a.component, "NAME",
                    Tr::tr("Of an IstioOperator: pilot, cni, ztunnel or a gateway's name"));
    declareIstioctl(schedule, a);
    declareWaiting(schedule, a);
    const Options hold =
        writing(root.command("hold", Tr::tr("Keep every reconcile away from an object or an owner")), a);
    hold.operand("OBJECT", a.subject, Tr::tr("TYPE/NAME, istiooperator/NAME or helm/RELEASE"))->required();
    hold.option("--reason", a.reason, "TEXT", Tr::tr("Why it is held"));
    hold.option("--minutes", a.holdMinutes, "N", Tr::tr("End the hold after this long"))
        ->check(CLI::Range(1, 525600).description(""));
    hold.flag("--lift", a.lift, Tr::tr("End the hold now"));
    writing(root.command("pause", Tr::tr("Make Istio's operator leave an install alone")), a)
        .operand("OWNER", a.subject, "istiooperator/NAME")
        ->required();
    writing(root.command("resume", Tr::tr("End the pause of an install")), a)
        .operand("OWNER", a.subject, "istiooperator/NAME")
        ->required();
    writing(root.command("undo", Tr::tr("Take back a journal entry")), a)
        .operand("ID", a.subject, Tr::tr("By default the latest that is not yet undone"));
    writing(root.command("finish", Tr::tr("Write what an interrupted journal entry left unwritten")), a)
        .operand("ID", a.subject, Tr::tr("By default the latest that is not finished"));
}

void declareOffline(const Options& root, Arguments& a) {
    const Options patch = root.command("patch", Tr::tr("Create and apply patches, without a cluster"));
    patch.requireCommand();
    const Options create = patch.command("create", Tr::tr("Print the patch that turns one object into another"));
    const Options apply = patch.command("apply", Tr::tr("Print an object with a patch applied"));
    for (const Options& each : {create, apply}) {
        each.option("--type", a.patchType, "TYPE", Tr::tr("auto, strategic, merge, json or apply"))
            ->check(oneOf({"auto", "strategic", "merge", "json", "apply"}));
        each.option("--current", a.current, "FILE", Tr::tr("The object as it is"))->required();
        each.flag("--show-secrets", a.showSecrets, Tr::tr("Print a Secret's values, which are otherwise masked"));
    }
    create.option("--desired", a.desired, "FILE", Tr::tr("The object as it should be"))->required();
    create.option("--original", a.original, "FILE",
                  Tr::tr("What was last asked for; with it the patch is three-way"));
    create.option("--ignore", a.ignore, "FIELD", Tr::tr("Leave this field and what is below it alone"));
    apply.option("--patch", a.patch, "FILE", Tr::tr("The patch"))->required();
    const Options sandbox =
        root.command("sandbox", Tr::tr("Run a local control plane with a sample mesh, until interrupted"));
    sandbox.flag("--empty", a.empty, Tr::tr("Leave the sample out"));
    sandbox.option("--kubernetes", a.kubernetes, "VERSION", Tr::tr("The Kubernetes version to install and run"));
    root.command("completion", Tr::tr("Print the completion script for bash, zsh or fish, or the man page"))
        .operand("SHELL", a.subject, Tr::tr("bash, zsh, fish or man"))
        ->required()
        ->check(oneOf({"bash", "zsh", "fish", "man"}));
}

std::unique_ptr<CLI::App> declareAll(Arguments& arguments) {
    auto app = std::make_unique<CLI::App>(
        Tr::tr("Who owns what in a Kubernetes cluster, what will change, and how to take it back.").toStdString(),
        "kubectl-mainstay");
    app->set_version_flag("--version", "kubectl-mainstay " MAINSTAY_VERSION);
    app->get_formatter()->column_width(36);
    app->require_subcommand(0, 1);
    const Options root(*app);
    declareGlobal(root, arguments);
    declareReading(root, arguments);
    declareChanging(root, arguments);
    declareOffline(root, arguments);
    for (CLI::App* command : app->get_subcommands({}))
        command->footer(
            Tr::tr("Every command also takes the options that kubectl-mainstay --help lists.").toStdString());
    return app;
}

void describeInto(const CLI::App& app, const std::string& name, std::vector<CommandHelp>& all) {
    CommandHelp help{name, "", app.get_description()};
    for (const CLI::Option* option : app.get_options()) {
        if (option->get_positional()) {
            const std::string operand = option->get_name() + (option->get_allow_extra_args() ? "..." : "");
            help.operands += option->get_required() ? operand : "[" + operand + "]";
        } else if (name.empty() || option != app.get_help_ptr()) {
            OptionHelp& each = help.options.emplace_back(OptionHelp{
                {}, option->get_expected_min() > 0 ? option->get_type_name() : "", option->get_description()});
            std::ranges::transform(option->get_snames(), std::back_inserter(each.names),
                                   [](const auto& letter) { return "-" + letter; });
            std::ranges::transform(option->get_lnames(), std::back_inserter(each.names),
                                   [](const auto& word) { return "--" + word; });
        }
    }
    all.push_back(std::move(help));
    for (const CLI::App* command : app.get_subcommands({}))
        describeInto(*command, name.empty() ? command->get_name() : name + " " + command->get_name(), all);
}

} // namespace

std::variant<Arguments, int> parseArguments(int argc, char** argv) {
    Arguments arguments;
    const auto app = declareAll(arguments);
    Strings words(argv + 1, argv + argc);
    // kubectl's users also write -n=NAME.
    for (std::string& word : words) {
        if (word.size() > 3 && word[0] == '-' && word[1] != '-' && word[2] == '=')
            word.erase(2, 1);
    }
    const auto side = std::ranges::find_if(words, [](const std::string& word) {
        return word.starts_with("-f") ||
               isOneOf(split(word, '=').front(), {"--context", "--snapshot", "--filename"});
    });
    arguments.contextCameFirst = side == words.end() || side->starts_with("--context");
    std::ranges::reverse(words);
    try {
        app->parse(words);
    } catch (const CLI::ParseError& error) {
        if (error.get_exit_code() == 0)
            return app->exit(error);
        complain(qs(error.what()) + '\n' + Tr::tr("Run with --help for more information."));
        return kFailed;
    }
    for (const CLI::App* level = app.get(); !level->get_subcommands().empty();) {
        level = level->get_subcommands().front();
        arguments.command += (arguments.command.empty() ? "" : " ") + level->get_name();
    }
    if (!arguments.command.empty())
        return arguments;
    inform(qs(app->help()));
    return kFailed;
}

std::vector<CommandHelp> describeCommands() {
    Arguments unused;
    std::vector<CommandHelp> all;
    describeInto(*declareAll(unused), "", all);
    return all;
}

} // namespace mainstay::cli
