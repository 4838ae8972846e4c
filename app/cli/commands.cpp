#include "app/cli/commands.h"

#include "app/cli/plan_flow.h"

namespace mainstay::cli {
namespace {

std::vector<Command> readingCommands() {
    using enum Parameter::Type;
    constexpr int kDaysInACentury = 36500;
    return {{"contexts",
             Tr::tr("List the kubeconfig's contexts, or change what is remembered for one"),
             {{"--set-mode", Text, "MODE", Tr::tr("read-only or read-write"), false, {"read-only", "read-write"}},
              {"--set-namespaces", Text, "A,B", Tr::tr("Namespaces to read where a cluster-wide list is refused")},
              {"--set-excluded-kinds", Text, "A,B", Tr::tr("Kinds that are never requested, such as secrets")}},
             runContexts},
            {"tree",
             Tr::tr("Show who owns what"),
             {subjectOperand("OWNER", false),
              {"-A,--all-namespaces", Flag, "", Tr::tr("Read the whole cluster")},
              {"--health", Flag, "", Tr::tr("Also read health, as naming an OWNER does")}},
             runTree},
            {"fleet",
             Tr::tr("Put the owners of several contexts side by side, with version, health and drift"),
             {{"--all-contexts", Flag, "", Tr::tr("Read every context of the kubeconfig")}},
             runFleet},
            {"why",
             Tr::tr("Say why an object or an owner is unwell, and which change has brought that"),
             {subjectOperand("OBJECT")},
             runWhy},
            {"related",
             Tr::tr("List what an object uses, and what uses it"),
             {{"OBJECT", Text, "", "TYPE/NAME", true}},
             runRelated},
            {"logs",
             Tr::tr("Print the logs of all Pods that an owner holds, merged by time"),
             {subjectOperand("OBJECT"),
              {"--operator", Flag, "", Tr::tr("Its operator's lines about it, in place of its Pods'")},
              {"-f,--follow", Flag, "", Tr::tr("Go on, with new Pods too, until interrupted")},
              {"-p,--previous", Flag, "", Tr::tr("Each container's run before its last restart")},
              {"--since", Text, "TIME", Tr::tr("Only from this time, or from this long ago, such as 12h")},
              {"--tail",
               Number,
               "LINES",
               Tr::tr("Only each container's last lines"),
               false,
               {},
               -1,
               std::numeric_limits<int>::max()},
              {"-c,--container", Text, "NAME", Tr::tr("Only the containers of this name")}},
             runLogs},
            {"operators", Tr::tr("List the operators, with their versions, health and objects"), {}, runOperators},
            {"list",
             Tr::tr("List the objects of one kind, in the server's own columns"),
             {{"TYPE", Text, "", Tr::tr("Such as pods or prometheuses"), true},
              {"-A,--all-namespaces", Flag, "", Tr::tr("Read the whole cluster")}},
             runList},
            {"compare",
             Tr::tr("Put one owner in two contexts, or two sets of files, side by side"),
             {subjectOperand("OWNER", false),
              {"-f,--filename", Repeated, "PATH", Tr::tr("One of two sets of files, the old one first")}},
             runCompare},
            {"history",
             Tr::tr("List what has been written"),
             {{"--keep-days",
               Number,
               "DAYS",
               Tr::tr("Set how long entries are kept; 0 keeps them all (90)"),
               false,
               {},
               0,
               kDaysInACentury}},
             runHistory},
            {"snapshot",
             Tr::tr("Save a context to a file, without Secret values"),
             {{"FILE", Text, "", Tr::tr("The file to write, or - for standard output"), true}},
             runSnapshot}};
}

std::vector<Command> offlineCommands() {
    using enum Parameter::Type;
    const Parameter type{"--type", Text,
                         "TYPE",   Tr::tr("auto, strategic, merge, json or apply"),
                         false,    {"auto", "strategic", "merge", "json", "apply"}};
    const Parameter current{"--current", Text, "FILE", Tr::tr("The object as it is"), true};
    const Parameter secrets{"--show-secrets", Flag, "",
                            Tr::tr("Print a Secret's values, which are otherwise masked")};
    return {{"patch", Tr::tr("Create and apply patches, without a cluster")},
            {"patch create",
             Tr::tr("Print the patch that turns one object into another"),
             {type,
              current,
              secrets,
              {"--desired", Text, "FILE", Tr::tr("The object as it should be"), true},
              {"--original", Text, "FILE", Tr::tr("What was last asked for; with it the patch is three-way")},
              {"--ignore", Repeated, "FIELD", Tr::tr("Leave this field and what is below it alone")}},
             runPatchCreate},
            {"patch apply",
             Tr::tr("Print an object with a patch applied"),
             {type, current, secrets, {"--patch", Text, "FILE", Tr::tr("The patch"), true}},
             runPatchApply},
            {"sandbox",
             Tr::tr("Run a local control plane with a sample mesh, until interrupted"),
             {{"--empty", Flag, "", Tr::tr("Leave the sample out")},
              {"--kubernetes", Text, "VERSION", Tr::tr("The Kubernetes version to install and run")}},
             runSandbox},
            {"completion",
             Tr::tr("Print the completion script for bash, zsh or fish, or the man page"),
             {{"SHELL", Text, "", Tr::tr("bash, zsh, fish or man"), true, {"bash", "zsh", "fish", "man"}}},
             runCompletion}};
}

Command commandFor(const Action& action) {
    using enum Parameter::Type;
    Command command{
        action.id, action.help, {}, [&action](Invocation& invocation) { return runAction(invocation, action); }};
    if (action.effect == Action::Effect::Writes)
        command.parameters = {
            {"-y,--yes", Flag, "", Tr::tr("Write without asking")},
            {"--dry-run", Flag, "", Tr::tr("Stop after the server's dry run")},
            {"--allow", List, "CODE", Tr::tr("Lift the blockers of this code, such as volume-data")},
            {"--force", Flag, "", Tr::tr("Lift every blocker that can be lifted")}};
    command.parameters.append_range(action.parameters);
    if (action.waitsFor != Action::Wait::Never)
        command.parameters.insert(
            command.parameters.end(),
            {{"--wait", Flag, "",
              action.waitsFor == Action::Wait::Rollout
                  ? Tr::tr("Follow changed workloads until they are Ready, istiod first")
                  : Tr::tr("Wait until the operator has confirmed it")},
             {"--timeout", Duration, "SECONDS", Tr::tr("How long to wait in each context (300)")}});
    return command;
}

} // namespace

std::vector<Parameter> globalParameters() {
    using enum Parameter::Type;
    return {{"--kubeconfig", Text, "FILE", Tr::tr("The kubeconfig file, in place of KUBECONFIG or ~/.kube/config")},
            {"--context", Repeated, "NAME", Tr::tr("A context to use; repeat it for several")},
            {"--snapshot", Repeated, "PATH", Tr::tr("Read a dump or a folder of manifests as a read-only context")},
            {"-n,--namespace", Text, "NAMESPACE", Tr::tr("The namespace, in place of the context's")},
            {"--revision", Text, "REVISION", Tr::tr("The revision of an Istio owner, where there are several")},
            {"-o,--output", Text, "FORMAT",
             say(Tr::tr("json; for tree also dot; for a Plan also %1"), join(exportNames(), ", "))},
            {"--read-only", Flag, "", Tr::tr("Refuse every write")},
            {"-v,--verbose", Flag, "", Tr::tr("Log each request, without headers or bodies")}};
}

const std::vector<Command>& allCommands() {
    static const auto kCommands = [] {
        std::vector<Command> commands = readingCommands();
        std::ranges::transform(allActions(), std::back_inserter(commands), commandFor);
        commands.append_range(std::views::as_rvalue(offlineCommands()));
        return commands;
    }();
    return kCommands;
}

} // namespace mainstay::cli
