#include "core/actions/removal.h"

#include "core/actions/complete_plan.h"
#include "core/actions/installer.h"
#include "core/client/json_list.h"
#include "core/document/object.h"
#include "core/execute/lease.h"
#include "core/plan/steps.h"

namespace mainstay {
namespace {

void warnOfOwners(const Metadata& object, Plan& plan) {
    for (const Owner& claim : installersOf(object))
        plan.add(Code::MayBeReverted,
                 say(Tr::tr("%1 belongs to %2, whose next run may create it again."), object.ref().label(),
                     claim.label()),
                 object.ref());
}

} // namespace

void removeFinalizer(Json& object, std::string_view finalizer) {
    Strings finalizers = stringsAt(object, {"metadata", "finalizers"});
    std::erase(finalizers, finalizer);
    if (finalizers.empty())
        eraseAt(object, {"metadata", "finalizers"});
    else
        object["metadata"]["finalizers"] = finalizers;
}

namespace {

void addDeletion(Cluster& cluster, Plan& plan, const ObjectRef& ref, const JsonPtr& live, Cascade cascade,
                 const Stop& stop) {
    const Metadata object = metadataOf(ref.kind, *live);
    if (hasLapsedFinalizer(cluster, ref.kind, *live, stop))
        plan.findings.push_back(lapsedFinalizer(ref));
    if (object.deleted != 0) {
        const QString holders = qs(join(object.finalizers, ", "));
        plan.steps.push_back(idleStep(ref, withoutSecretValues(live), Tr::tr("It is being deleted.")));
        if (!holders.isEmpty())
            plan.add(Code::Finalizer,
                     say(Tr::tr("%1 is already being deleted, and is held by: %2."), ref.label(), holders), ref,
                     Remedy::RemoveFinalizer);
        return;
    }
    const Installer* installer =
        wayOf(ownerEmbodiedBy(*slimmed(ref.kind, *live, leastDetail(*ref.kind))).via).installer();
    if (!installer || !installer->addDeletion(plan, ref, live, cascade)) {
        plan.steps.push_back(deleteStep(ref, live, cascade));
        if (!object.finalizers.empty())
            plan.steps.back().notes << say(Tr::tr("It goes once its finalizers have run: %1"),
                                           join(object.finalizers, ", "));
    }
    warnOfOwners(object, plan);
}

} // namespace

Result<Plan> planDeleteEach(Cluster& cluster, const std::vector<ObjectRef>& refs, Cascade cascade,
                            const Stop& stop) {
    std::vector<ObjectRef> distinct;
    std::set<ObjectKey> seen;
    std::ranges::copy_if(refs, std::back_inserter(distinct),
                         [&](const ObjectRef& ref) { return seen.insert(ref.key()).second; });
    Plan plan{.context = cluster.name(),
              .title = distinct.size() > 1 ? Tr::tr("Delete several objects")
                                           : say(Tr::tr("Delete %1"), describeObjects(distinct)),
              .reason = "Deleted"};
    const auto lives = cluster.getEach(distinct, stop);
    for (const auto& [ref, read] : std::views::zip(distinct, lives)) {
        const JsonPtr live = TRY(read);
        if (!live)
            return fail(ErrorKind::NotFound, Tr::tr("%1 was not found in %2."), ref.label(), cluster.name());
        addDeletion(cluster, plan, ref, live, cascade, stop);
    }
    return completePlan(cluster, std::move(plan), stop);
}

Result<Plan> planDelete(Cluster& cluster, const ObjectRef& ref, Cascade cascade, const Stop& stop) {
    return planDeleteEach(cluster, {ref}, cascade, stop);
}

Result<Plan> planDeleteOwner(Cluster& cluster, const FoundOwner& owner, Cascade cascade, const Stop& stop) {
    TRY(requireOwner(cluster, owner, stop));
    if (owner.anchor)
        return planDelete(cluster, owner.anchor->ref(), cascade, stop);
    Plan plan{
        .context = cluster.name(), .title = say(Tr::tr("Delete %1"), owner.owner.label()), .reason = "Deleted"};
    const Installer* installer = wayOf(owner.owner.via).installer();
    if (installer && TRY(installer->addUninstall(cluster, plan, owner, cascade, stop)))
        return completePlan(cluster, std::move(plan), stop);
    plan.add(
        Code::ReadOnlyOwner,
        say(Tr::tr("This shows what removing %1 would delete. Remove it with its own tool."), owner.owner.label()));
    return completePlan(cluster, std::move(plan), stop, owner.owner);
}

Result<Plan> planRemoveFinalizer(Cluster& cluster, const ObjectRef& ref, const std::string& finalizer,
                                 const Stop& stop) {
    const JsonPtr live = TRY(cluster.require(ref, stop));
    const Strings finalizers = stringsAt(*live, {"metadata", "finalizers"});
    if (!contains(finalizers, finalizer))
        return invalid(Tr::tr("%1 has no finalizer %2. It has: %3"), ref.label(), finalizer,
                       join(finalizers, ", "));
    Plan plan{.context = cluster.name(),
              .title = say(Tr::tr("Remove the finalizer %1 from %2"), finalizer, ref.label()),
              .reason = "FinalizerRemoved"};
    Step step = metadataStep(ref, live, [&](Json& target) { removeFinalizer(target, finalizer); });
    if (finalizer == kOwnFinalizer && !hasLapsedFinalizer(cluster, ref.kind, *live, stop))
        plan.add(Code::LeaseHeld,
                 Tr::tr("A running Mainstay still holds this owner's Lease, and removes the finalizer itself."),
                 ref);
    plan.add(Code::Finalizer, say(Tr::tr("Whatever %1 was to clean up will not be cleaned up."), finalizer), ref);
    if (isDeleting(*live) && finalizers.size() == 1) {
        // The last finalizer completes the deletion, so it is planned and journalled as one.
        Step deletion = deleteStep(ref, live);
        deletion.patches = step.patches;
        deletion.notes << Tr::tr("This is its last finalizer, so it is deleted at once.");
        step = std::move(deletion);
    }
    plan.steps.push_back(std::move(step));
    return completePlan(cluster, std::move(plan), stop);
}

} // namespace mainstay
