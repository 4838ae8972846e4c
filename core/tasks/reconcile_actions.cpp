#include "core/tasks/reconcile_actions.h"

#include "core/actions/installer.h"
#include "core/patch/field_filter.h"
#include "core/tasks/policy.h"

namespace mainstay {
namespace {

/// Plans a reconcile in one context.
class ReconcileTask {
public:
    ReconcileTask(Cluster& cluster, const Request& request, const Stop& stop)
        : cluster_(cluster), request_(request), values_(request.values), stop_(stop), loops_(values_.has("watch")),
          remembers_(values_.has("remember")) {}

    Result<Proposal> run() {
        if (values_.has("release-on-delete") && !loops_)
            return invalid(Tr::tr("--release-on-delete needs --watch."));
        TRY(findOwnerAndPolicy());
        auto proposal = propose();
        // The cause may lie in what was remembered.
        if (!proposal && !resolved_.notes.isEmpty())
            proposal.error().message += '\n' + resolved_.notes.join('\n');
        return proposal;
    }

private:
    Result<Proposal> propose() {
        if ((remembers_ || loops_) && !owner_)
            return invalid(Tr::tr("--remember and --watch need an OWNER."));
        const Policy& policy = resolved_.policy;
        ReconcileOptions options{.patchType = *patchTypeNamed(values_.text("patch-type", "auto")),
                                 .only = TRY(parseFieldPaths(values_.list("only"))),
                                 .ignore = TRY(parseIgnoreRules(policy.ignore)),
                                 .prune = values_.has("prune"),
                                 .removeExtra = values_.has("remove-extra"),
                                 .replace = values_.has("replace"),
                                 .upgrade = values_.has("upgrade"),
                                 .ns = values_.text("namespace"),
                                 .startsLoop = loops_};
        SourceFiles files = TRY(filesFor(policy.source));
        const FoundOwner* owner = owner_ ? &*owner_ : nullptr;
        const auto state =
            std::make_shared<const DesiredState>(TRY(loadDesiredState(cluster_, owner, files, stop_)));

        Proposal proposal{TRY(planReconcile(cluster_, owner, *state, options, stop_)), resolved_.notes};
        Plan& plan = proposal.plan;
        plan.clusterId = book_.clusterId();
        plan.addEach(Code::Source, resolved_.warnings);
        TRY(checkFilters(plan));
        if (remembers_ || (values_.has(kRememberUpgrade) && (hasCode(plan.findings, Code::VersionChange) ||
                                                             hasCode(plan.findings, Code::Downgrade)))) {
            TRY(requireRememberable(policy.source));
            proposal.remember = [book = book_, kept = owner->owner, policy] { return book.save(kept, policy); };
            if (request_.isAttended)
                plan.add(Code::Source, say(Tr::tr("This becomes the desired state of %1: %2"), owner->owner.label(),
                                           policy.source.describe()));
        }
        if (!state->desired && plan.partlyChecked && plan.writeCount() == 0 && plan.differs())
            proposal.shortfall =
                withRemedy(Remedy::ChooseSource,
                           invalid(Tr::tr("There is no desired state to restore these fields from.")))
                    .error();
        if (loops_) {
            guardLoop(*state, plan);
            // The loop must render with what was reviewed, whatever it would find by itself.
            for (const auto& [name, path] : state->renderedBy)
                files.source.programs[name] = path;
            proposal.loop = {*owner_,
                             {KeepOptions::Mode::Repair, files.source, files, request_.isAttended ? state : nullptr,
                              std::move(options), values_.has("release-on-delete"), book_.clusterId()}};
        }
        return proposal;
    }

    Result<SourceFiles> filesFor(const Source& source) const {
        SourceFiles files = *TRY(request_.files->read(source, stop_).get());
        files.source = source;
        return files;
    }

    Result<> findOwnerAndPolicy() {
        const Policy given = givenPolicy(values_, cluster_.name());
        resolved_ = {given};
        const auto use = remembers_ || loops_ || values_.has(kRememberUpgrade) ? PolicyBook::Use::Writing
                                                                               : PolicyBook::Use::Reading;
        const auto openBook = [&] { return PolicyBook::open(cluster_, request_.settings, use, stop_); };
        // Files and settings are read while the cluster is asked for the owner.
        request_.files->read(given.source, stop_);
        std::future<Result<PolicyBook>> book;
        if (request_.subject()) {
            book = std::async(std::launch::async, openBook);
            owner_ = TRY(findOwner(cluster_, *request_.subject(), stop_));
        } else if (const Way* way = TRY(request_.files->read(given.source, stop_).get())->inputsOf) {
            book = std::async(std::launch::async, openBook);
            owner_ = TRY(way->renderer()->findDescribed(cluster_, TRY(filesFor(given.source)),
                                                        values_.text("revision"), stop_));
        }
        if (!owner_)
            return {};
        book_ = TRY(book.get());
        // To remember nothing is to forget.
        if (!remembers_ || given != Policy())
            resolved_ =
                TRY(resolvePolicy(owner_->owner, book_.of(owner_->owner), given, request_.files.get(), stop_));
        return {};
    }

    /// A mistyped --only would report no drift, and a mistyped --ignore would protect nothing.
    Result<> checkFilters(Plan& plan) const {
        for (const std::string option : {"only", "ignore"}) {
            for (const IgnoreRule& rule : TRY(parseIgnoreRules(values_.list(option)))) {
                const auto hasIt = [&](const Step& step) {
                    return rule.covers(step.ref) && namesAnyField(rule.path, step.comparison.sides);
                };
                if (std::ranges::any_of(plan.steps, hasIt))
                    continue;
                const QString problem = say(Tr::tr("None of the objects has the field %1."), rule.toString());
                if (option == "only")
                    return invalid(problem);
                plan.add(Code::UnknownField, problem);
            }
        }
        return {};
    }

    void guardLoop(const DesiredState& state, Plan& plan) const {
        if (!state.desired && plan.partlyChecked)
            plan.add(Code::LoopCannotStart, Tr::tr("There is no desired state to keep it at."), {},
                     Remedy::ChooseSource);
        if (values_.has("release-on-delete"))
            guardFinalizer(plan);
        // In the window, the first Plan is written as it was reviewed. Otherwise the loop writes that too.
        if (request_.isAttended)
            return;
        plan.unattended = true;
        // A loop waits out a hold by itself, so that is no reason not to start one.
        std::erase_if(plan.findings, [](const Finding& each) { return each.code == Code::Held; });
        if ((values_.has("force") || values_.has("allow")) &&
            std::ranges::any_of(plan.blockers(), isAllowable, &Finding::code))
            plan.add(Code::LoopCannotStart, Tr::tr("A loop overrides no blockers, so remove their causes first."));
    }

    void guardFinalizer(Plan& plan) const {
        const FoundOwner& owner = owner_.value();
        const Installer* installer = wayOf(owner.owner.via).installer();
        if (!owner.gaps.empty())
            plan.add(Code::Unread,
                     say(Tr::tr("Members of these kinds cannot be listed, and so are not released: %1"),
                         Inventory{.gaps = owner.gaps}.gapNames()));
        if (!owner.anchor)
            plan.add(Code::LoopCannotStart,
                     say(Tr::tr("%1 has no object of its own to carry a finalizer."), owner.owner.label()));
        else if (installer && installer->isOperated(*owner.anchor))
            plan.add(
                Code::GoesWithOwner,
                say(Tr::tr("A running operator deletes the members itself when %1 is deleted, and may be quicker."),
                    owner.owner.label()));
    }

    Cluster& cluster_;
    const Request& request_;
    const Values& values_;
    const Stop& stop_;
    bool loops_;
    bool remembers_;
    std::optional<FoundOwner> owner_;
    PolicyBook book_;
    ResolvedPolicy resolved_;
};

Result<Proposal> proposeReconcile(Cluster& cluster, const Request& request, const Stop& stop) {
    return ReconcileTask(cluster, request, stop).run();
}

std::vector<Parameter> comparisonParameters() {
    using enum Parameter::Type;
    std::vector<Parameter> parameters{
        subjectOperand("OWNER", false),
        {"-f,--filename", Repeated, "PATH",
         Tr::tr("The desired state: a file, folder or kustomization, or - for standard input; "
                "{context} stands for each context's name")},
        {"--original", Text, "PATH", Tr::tr("What was last asked for")},
        {"--patch-type",
         Text,
         "TYPE",
         Tr::tr("auto, strategic, merge, json or apply"),
         false,
         {"auto", "strategic", "merge", "json", "apply"}},
        {"--only", Repeated, "FIELD", Tr::tr("Compare only this field and what is below it")},
        {"--ignore", Repeated, "FIELD",
         Tr::tr("Leave this field and what is below it alone; \"FIELD in TYPE/NAME\" for one object")},
        {"--prune", Flag, "", Tr::tr("Delete the owner's members that the desired state lacks")},
        {"--remove-extra", Flag, "", Tr::tr("Remove the fields that only the live objects have")},
        {"--replace", Flag, "", Tr::tr("Delete and create anew where an immutable field changes")}};
    parameters.append_range(programParameters());
    parameters.insert(
        parameters.end(),
        {{"--set", Repeated, "KEY=VALUE", say(Tr::tr("A value to pass to %1"), join(renderingPrograms(), ", "))},
         {"--remember", Flag, "",
          Tr::tr("Save this source for the owner, and add these ignored fields; with neither, forget both")}});
    return parameters;
}

} // namespace

Action diffAction() {
    return {"diff", Tr::tr("Compare the desired state with the cluster, field by field"), comparisonParameters(),
            proposeReconcile, Action::Effect::Compares};
}

Action reconcileAction() {
    Action action{.id = "reconcile",
                  .help = Tr::tr("Write the desired state to the cluster"),
                  .parameters = comparisonParameters(),
                  .plan = proposeReconcile,
                  .waitsFor = Action::Wait::Rollout};
    action.parameters.push_back({.names = "--watch", .help = Tr::tr("Keep it reconciled until interrupted")});
    action.parameters.push_back({.names = "--release-on-delete",
                                 .help = Tr::tr("With --watch, release the members if the owner is deleted")});
    const auto entry = [](const char* id, int rank, const QString& text, const char* keys, unsigned needs) {
        return MenuEntry{id, MenuEntry::Menu::Owner, rank, text, keys, needs, MenuEntry::Subject::Manager};
    };
    action.entries = {entry("review", 0, Tr::tr("&Review Drift…"), "Ctrl+R", kNode),
                      entry("upgrade", 1, Tr::tr("Review &Upgrade…"), "Ctrl+U", kNode),
                      entry("rollOut", 4, Tr::tr("Roll &Out to Contexts…"), "Ctrl+Shift+U", kNode | kWritable)};
    return action;
}

Result<KeepOptions> checkingOptions(const Policy& policy) {
    return KeepOptions{.source = policy.source, .reconcile = {.ignore = TRY(parseIgnoreRules(policy.ignore))}};
}

Result<KeeperStatus> checkOnce(Cluster& cluster, const FoundOwner& owner, const KeepOptions& options,
                               const Stop& stop) {
    const DesiredState state = TRY(loadDesiredState(cluster, &owner, TRY(readSourceFiles(options.source, stop)),
                                                    stop, ProgramChoice::Matching));
    return KeeperStatus{
        .context = cluster.name(),
        .owner = owner.owner,
        .state = KeeperStatus::State::Watching,
        .origin = state.origin,
        .drift = DriftReport::of(TRY(planReconcile(cluster, &owner, state, options.reconcile, stop)), owner.owner),
        .lastRun = now()};
}

} // namespace mainstay
