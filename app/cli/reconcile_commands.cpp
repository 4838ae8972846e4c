#include "app/cli/commands.h"
#include "app/cli/watch_loop.h"
#include "core/actions/compare_clusters.h"
#include "core/ownership/istio_way.h"
#include "core/patch/field_filter.h"

namespace mainstay::cli {
namespace {

/// Plans diff and reconcile, in any number of contexts at once.
class ReconcilePlanner {
public:
    explicit ReconcilePlanner(const Invocation& invocation) : invocation_(invocation), args_(invocation.args) {}

    Result<Plan> operator()(Cluster& cluster) {
        const Stop& stop = invocation_.stop;
        OwnerSettings wanted{sourceFor(cluster.name()), args_.ignore};
        // Files are read while the cluster is asked for the owner.
        auto reading = filesOf(wanted.source);
        auto owner = invocation_.subject() ? TRY(findReconciledOwner(cluster, invocation_.subject(), {}, stop))
                                           : TRY(findReconciledOwner(cluster, {}, *TRY(reading.get()), stop));
        const bool forgets = args_.remember && !wanted.source.isSet() && wanted.source.originalPath.isEmpty() &&
                             wanted.ignore.empty();
        if (owner && !forgets) {
            TRY(recall(cluster, owner->owner, wanted));
            reading = filesOf(wanted.source);
        }
        const auto files = TRY(reading.get());
        ReconcileOptions options{*patchTypeNamed(args_.patchType),
                                 TRY(parseFieldPaths(args_.only)),
                                 TRY(parseIgnoreRules(wanted.ignore)),
                                 args_.prune,
                                 args_.removeExtra,
                                 args_.replace,
                                 args_.upgrade,
                                 args_.ns};
        options.startsLoop = args_.watch;
        const DesiredState state = TRY(loadDesiredState(cluster, owner ? &*owner : nullptr, *files, stop));
        Plan plan = TRY(planReconcile(cluster, owner ? &*owner : nullptr, state, options, stop));
        TRY(checkFilters(plan));
        if ((args_.remember || args_.watch) && !owner)
            return invalid(Tr::tr("--remember and --watch need an OWNER."));
        if (args_.remember) {
            TRY(requireRememberable(wanted.source));
            const std::scoped_lock lock(mutex_);
            remembered_[{cluster.identity().address, owner->owner.id()}] = wanted;
        }
        if (args_.watch) {
            guardLoop(*owner, state, plan);
            const std::scoped_lock lock(mutex_);
            kept[cluster.name()] = {std::move(*owner),
                                    {KeepOptions::Mode::Repair, wanted.source, *files, nullptr, std::move(options),
                                     args_.releaseOnDelete}};
        }
        return plan;
    }

    /// Left until the approval, so that a source that is blocked or declined does not replace a good one.
    Result<> remember() const {
        for (const auto& [key, settings] : remembered_)
            TRY(invocation_.settings.setOwner(key.first, key.second, settings));
        return {};
    }

    std::map<std::string, KeptOwner> kept;

private:
    using Reading = std::shared_future<Result<std::shared_ptr<const SourceFiles>>>;

    [[nodiscard]] Source sourceFor(const std::string& context) const {
        const auto pathFor = [&](const std::string& path) { return qs(path).replace("{context}", qs(context)); };
        Source source{{}, pathFor(args_.original), qs(args_.istioctl), args_.values};
        std::ranges::transform(args_.files, std::back_inserter(source.paths), pathFor);
        return source;
    }

    /// Each source is read once, which standard input can be at most.
    Reading filesOf(const Source& source) {
        const std::scoped_lock lock(mutex_);
        if (const auto known = std::ranges::find(readings_, source, &std::pair<Source, Reading>::first);
            known != readings_.end())
            return known->second;
        const auto read = [source, stop = invocation_.stop] {
            return readSourceFiles(source, stop).map([](SourceFiles&& files) {
                return std::make_shared<const SourceFiles>(std::move(files));
            });
        };
        return readings_.emplace_back(source, std::async(std::launch::async, read).share()).second;
    }

    Result<> recall(Cluster& cluster, const Owner& owner, OwnerSettings& wanted) const {
        const OwnerSettings remembered = TRY(invocation_.settings.owner(cluster.identity().address, owner.id()));
        if (!wanted.source.isSet() && remembered.source.isSet()) {
            const QString original = wanted.source.originalPath;
            wanted.source = remembered.source;
            if (!original.isEmpty())
                wanted.source.originalPath = original;
            inform(say(Tr::tr("Using the source remembered for %1: %2"), owner.label(),
                       (wanted.source.paths + QStringList{wanted.source.istioctl}).join(' ').trimmed()));
        }
        if (!remembered.ignore.empty())
            inform(say(Tr::tr("Ignoring, as remembered for %1: %2"), owner.label(), join(remembered.ignore, ", ")));
        for (const auto& rule : remembered.ignore)
            addOnce(wanted.ignore, rule);
        return {};
    }

    /// A mistyped --only would report no drift, and a mistyped --ignore would protect nothing.
    Result<> checkFilters(Plan& plan) const {
        for (const Strings* texts : {&args_.only, &args_.ignore}) {
            for (const IgnoreRule& rule : TRY(parseIgnoreRules(*texts))) {
                const auto hasIt = [&](const Step& step) {
                    return rule.covers(step.ref) && namesAnyField(rule.path, step.comparison.sides);
                };
                if (std::ranges::any_of(plan.steps, hasIt))
                    continue;
                const QString problem = say(Tr::tr("None of the objects has the field %1."), rule.toString());
                if (texts == &args_.only)
                    return invalid(problem);
                plan.add(Code::UnknownField, problem);
            }
        }
        return {};
    }

    void guardLoop(const FoundOwner& owner, const DesiredState& state, Plan& plan) const {
        plan.unattended = true;
        // A loop waits out a hold by itself, so that is no reason not to start one.
        std::erase_if(plan.findings, [](const Finding& each) { return each.code == Code::Held; });
        if ((args_.force || !args_.allow.empty()) &&
            std::ranges::any_of(plan.blockers(), isAllowable, &Finding::code))
            plan.add(Code::LoopCannotStart, Tr::tr("A loop overrides no blockers, so remove their causes first."));
        if (args_.releaseOnDelete && !owner.gaps.empty())
            plan.add(Code::Unread,
                     say(Tr::tr("Members of these kinds cannot be listed, and so are not released: %1"),
                         Inventory{.gaps = owner.gaps}.gapNames()));
        if (!state.desired && plan.partlyChecked)
            plan.add(Code::LoopCannotStart, Tr::tr("There is no desired state to keep it at."), {},
                     Remedy::ChooseSource);
        if (args_.releaseOnDelete && !owner.anchor)
            plan.add(Code::LoopCannotStart,
                     say(Tr::tr("%1 has no object of its own to carry a finalizer."), owner.owner.label()));
        if (args_.releaseOnDelete && owner.anchor && istio::hasOperator(*owner.anchor))
            plan.add(
                Code::GoesWithOwner,
                Tr::tr(
                    "A running Istio operator deletes the members itself when this IstioOperator is deleted, and may be quicker."));
    }

    const Invocation& invocation_;
    const Arguments& args_;
    std::mutex mutex_;
    /// By server and owner.
    std::map<std::pair<std::string, std::string>, OwnerSettings> remembered_;
    std::vector<std::pair<Source, Reading>> readings_;
};

int statusOfComparison(const std::vector<Plan>& plans) {
    if (std::ranges::any_of(plans, [](const Plan& plan) { return !plan.unread.empty(); }))
        return kFailed;
    return std::ranges::any_of(plans, &Plan::differs) ? kDiffers : kDone;
}

} // namespace

Result<int> runDiff(Invocation& invocation) {
    ReconcilePlanner planner(invocation);
    PlanFlow flow(invocation);
    TRY(flow.plan(TRY(invocation.openAll()), std::ref(planner), Executor::Check::Doubtful));
    TRY(planner.remember());
    flow.show();
    return statusOfComparison(flow.plans());
}

Result<int> runReconcile(Invocation& invocation) {
    const Arguments& args = invocation.args;
    if (args.releaseOnDelete && !args.watch)
        return invalid(Tr::tr("--release-on-delete needs --watch."));
    ReconcilePlanner planner(invocation);
    PlanFlow flow(invocation);
    TRY(flow.plan(TRY(invocation.openAll()), std::ref(planner)));
    flow.onApproved = [&] { return planner.remember(); };
    if (args.watch)
        return TRY(flow.approve(true)) ? keepReconciled(invocation, flow, std::move(planner.kept)) : kDone;
    const int status = TRY(flow.write());
    if (std::ranges::any_of(flow.plans(), [](const Plan& plan) {
            return std::ranges::count(plan.findings, Remedy::ChooseSource, &Finding::remedy) > 0 &&
                   plan.writeCount() == 0 && plan.differs();
        }))
        return withRemedy(Remedy::ChooseSource,
                          invalid(Tr::tr("There is no desired state to restore these fields from.")));
    return status;
}

Result<int> runCompare(Invocation& invocation) {
    auto clusters = TRY(invocation.openAll());
    if (clusters.size() != 2)
        return invalid(Tr::tr("Name two things to compare, with --context, --snapshot or -f."));
    if (invocation.args.contexts.size() == 1 && !invocation.args.contextCameFirst)
        std::swap(clusters[0], clusters[1]);
    PlanFlow flow(invocation);
    const auto planner = [&](Cluster& left) {
        return compareClusters(left, *clusters[1], invocation.subject(), invocation.stop);
    };
    TRY(flow.plan({clusters[0]}, planner, Executor::Check::Doubtful));
    flow.show();
    return statusOfComparison(flow.plans());
}

} // namespace mainstay::cli
