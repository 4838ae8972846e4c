#include "core/actions/complete_plan.h"

#include "core/actions/in_use.h"
#include "core/actions/replacement.h"
#include "core/client/json_list.h"
#include "core/document/object.h"
#include "core/execute/consequences.h"
#include "core/execute/executor.h"
#include "core/execute/volumes.h"
#include "core/ownership/holders.h"
#include "core/ownership/reference_way.h"
#include "core/ownership/reverting_owners.h"
#include "core/plan/steps.h"
#include "core/plan/workloads.h"

#include <set>

namespace mainstay {
namespace {

Result<> guardReferences(Cluster& cluster, Plan& plan, const Stop& stop) {
    std::set<std::string> restored;
    for (const Step& step : plan.steps)
        restored.insert({step.restoresUid, step.replacesUid});
    restored.erase("");
    std::map<std::string, MetadataPtr> owners;
    for (Step& step : plan.steps) {
        if (!step.writes() || !step.after ||
            (step.before() && at(*step.before(), {"metadata", "ownerReferences"}) ==
                                  at(*step.after, {"metadata", "ownerReferences"})))
            continue;
        const Metadata child = metadataOf(step.ref.kind, *step.after);
        const Metadata old = step.before() ? metadataOf(step.ref.kind, *step.before()) : Metadata();
        const OwnerReference* dangling = nullptr;
        bool held = false;
        for (const OwnerReference& reference : child.owners) {
            const std::string id =
                join({child.ns, reference.apiVersion, reference.kind, reference.name, reference.uid}, " ");
            if (!restored.contains(reference.uid) && !owners.contains(id)) {
                owners[id] = TRY(about(step.ref.label(), followReference(cluster, child, reference, stop)));
                if (owners[id])
                    plan.preconditions.push_back({owners[id]->ref(), owners[id]->object});
            }
            const bool alive = restored.contains(reference.uid) || (owners[id] && owners[id]->deleted == 0);
            const bool isNew =
                std::ranges::find(old.owners, reference.uid, &OwnerReference::uid) == old.owners.end();
            held = held || alive;
            if (!alive && (isNew || !dangling))
                dangling = &reference;
            if (!alive && isNew) {
                held = false;
                break;
            }
        }
        if (dangling && !held)
            plan.add(Code::DanglingOwner,
                     say(Tr::tr("%1 would be left with a reference to %2 %3 that leads to no live owner, and "
                                "the garbage collector would delete it."),
                         step.ref.label(), dangling->kind, dangling->name),
                     step.ref);
    }
    return {};
}

Result<> addPreview(Cluster& cluster, Plan& plan, const DeletionPreview& preview, const Stop& stop) {
    std::set<ObjectKey> planned;
    std::set<std::string> replaced;
    for (const Step& step : plan.steps) {
        if (step.action == Verb::Delete || step.isFollowUp())
            planned.insert(step.ref.key());
        if (!step.replacesUid.empty())
            replaced.insert(step.replacesUid);
    }
    // Undo needs the whole of each object, but not of those that a controller makes again in full.
    std::vector<ObjectRef> refs;
    for (const auto& casualty : preview.casualties) {
        const Metadata& object = *casualty.object;
        if (!isRemadeByController(object) || object.kind->is("", "Endpoints") || isDefaultAccount(object.ref()))
            refs.push_back(object.ref());
    }
    auto read = cluster.getEach(refs, stop);
    std::size_t next = 0;
    for (const auto& casualty : preview.casualties) {
        const ObjectRef ref = casualty.object->ref();
        const bool isRead = next < refs.size() && refs[next].key() == ref.key();
        const JsonPtr object =
            isRead ? TRY(about(ref.label(), std::move(read[next++]))) : share(objectFrom(*casualty.object));
        if (!object || !planned.insert(ref.key()).second)
            continue;
        Step& step = plan.steps.emplace_back(deleteStep(ref, object));
        step.by = casualty.by;
        step.cause = casualty.cause;
        if (!casualty.object->finalizers.empty())
            step.notes << say(Tr::tr("It goes once its finalizers have run: %1"),
                              join(casualty.object->finalizers, ", "));
    }
    for (const auto& survivor : preview.survivors) {
        const ObjectRef ref = survivor.object->ref();
        if (planned.contains(ref.key()))
            continue;
        if (replaced.contains(survivor.cause)) {
            plan.steps
                .emplace_back(idleStep(ref, share(objectFrom(*survivor.object)),
                                       Tr::tr("It stays while its owner is replaced.")))
                .cause = survivor.cause;
            continue;
        }
        const JsonPtr object =
            survivor.lostOwners.empty() ? share(objectFrom(*survivor.object)) : TRY(cluster.get(ref, stop));
        if (!object)
            continue;
        Step& step = plan.steps.emplace_back(metadataStep(ref, object, [&](Json& target) {
            eraseReferences(target,
                            [&](const Json& each) { return contains(survivor.lostOwners, textAt(each, {"uid"})); });
        }));
        step.patches.clear();
        step.by = survivor.lostOwners.empty() ? "" : kGarbageCollector;
        step.cause = survivor.cause;
        step.notes << survivor.why;
    }
    return {};
}

bool isContainer(const Step& step) {
    return step.deletes() && (step.ref.kind->isCrd() || step.ref.kind->isNamespace());
}

/// An undo may remove a Namespace or a CRD that it created only while that is still empty. Returns whether it
/// spared any.
bool spareFilledContainers(Plan& plan, const DeletionPreview& preview) {
    std::map<std::size_t, QString> spared;
    for (std::size_t index = 0; index < plan.steps.size(); ++index) {
        const Step& container = plan.steps[index];
        if (!isContainer(container))
            continue;
        const auto filling = std::ranges::find_if(preview.casualties, [&](const DeletionPreview::Casualty& each) {
            return each.cause == uidOf(*container.before()) && each.object->deleted == 0 &&
                   !isRemadeByController(*each.object);
        });
        if (filling == preview.casualties.end())
            continue;
        spared[index] = say(Tr::tr("%1 has been filled since, with %2 for one. Removing it would delete that too."),
                            container.ref.label(), filling->object->ref().label());
        plan.outstanding.push_back({Code::FilledSince, spared[index], container.ref});
    }
    plan.leaveOut(spared);
    return !spared.empty();
}

/// Is there reason to think that this deletion takes along objects of the kind that could not be listed?
bool mayHide(const Gap& gap, const Step& deletion, const Catalog& catalog) {
    const Kind& kind = *deletion.ref.kind;
    const KindPtr unread = catalog.resolve(gap.resource).value_or(nullptr);
    const bool isAll = gap.resource == "*";
    if (contains(gap.readIn, kind.isNamespace() ? deletion.ref.name : deletion.ref.ns))
        return false;
    if (kind.isCrd())
        return isAll || gap.resource == deletion.ref.name;
    if (kind.isNamespace())
        return !unread || unread->namespaced;
    if (deletion.cascade == Cascade::Orphan && !kind.is("", "ServiceAccount"))
        return false;
    // A list that merely failed can be had by asking again.
    if (unread && !isDenial(gap.error))
        return true;
    const bool isCustom = !Schema::builtinFor(*deletion.before()).isBuiltin();
    const bool mayOwnClaims =
        isCustom ||
        textAt(*deletion.before(), {"spec", "persistentVolumeClaimRetentionPolicy", "whenDeleted"}) == "Delete";
    return (mayOwnClaims && (isAll || (unread && isClaim(*unread)))) || (isCustom && unread && unread->isSecret());
}

void reportUnlisted(Plan& plan, const std::vector<Gap>& gaps, const Catalog& catalog) {
    if (gaps.empty())
        return;
    std::ranges::transform(gaps, std::back_inserter(plan.unlisted), &Gap::resource);
    plan.add(Code::Unread, say(Tr::tr("The list of what will be deleted is incomplete. Not fully readable: %1"),
                               Inventory{.gaps = gaps}.gapNames()));
    for (Step& step : plan.steps) {
        std::vector<Gap> hiding;
        std::ranges::copy_if(gaps, std::back_inserter(hiding), [&](const Gap& gap) {
            return step.deletes() ? mayHide(gap, step, catalog)
                                  : mayDropClaims(step) && isOneOf(gap.resource, {"*", "persistentvolumeclaims"});
        });
        if (!hiding.empty())
            step.findings.push_back(
                {Code::UnlistedDeletions,
                 say(Tr::tr(
                         "%1 may take along objects that cannot be listed, and that undo could not bring back: %2."),
                     step.ref.label(), Inventory{.gaps = hiding}.gapNames()),
                 step.ref});
    }
}

/// What goes in another cluster is shown, but can be neither checked nor journalled.
void addDeletionsAbroad(Plan& plan, const DeletionPreview& preview) {
    for (const auto& [removal, cause] : preview.abroad) {
        for (const ObjectRef& ref : removal.elsewhere) {
            Step& step =
                plan.forecast.emplace_back(deleteStep(ref, share(objectFrom({ref.kind, ref.ns, ref.name}))));
            step.by = removal.by;
            step.notes << say(Tr::tr("It is in %1."), removal.otherCluster);
        }
        const auto step = std::ranges::find(plan.steps, cause, &Step::id);
        (step == plan.steps.end() ? plan.findings : step->findings)
            .push_back(
                {Code::UnlistedDeletions,
                 say(Tr::tr("%1 deletes %n object(s) in %2, and all that they own. Undo cannot bring those back.",
                            nullptr, static_cast<int>(removal.elsewhere.size())),
                     removal.by, removal.otherCluster)});
    }
}

Result<> warnOfOthers(Cluster& cluster, Plan& plan, const Stop& stop) {
    RevertingOwners reverting(cluster, stop);
    std::map<Owner, QStringList> reverted;
    for (const Step& step : plan.steps) {
        if (!step.writes() || !step.before() || step.isFollowUp())
            continue;
        const Metadata object = metadataOf(step.ref.kind, *step.before());
        // The verdicts of an edit say more.
        const bool isJudged = !step.changes().empty() && step.changes().front().lasts;
        if (const auto owner = isJudged ? std::nullopt : TRY(reverting.of(object)))
            reverted[*owner] << step.ref.label();
        if (step.action == Verb::Delete && object.controller() && isRemadeByController(object))
            plan.add(Code::MayBeReverted,
                     say(Tr::tr("%1 %2 will make a new %3."), object.controller()->kind, object.controller()->name,
                         object.kind->name),
                     step.ref);
    }
    for (const auto& [owner, objects] : reverted)
        plan.add(Code::MayBeReverted, say(Tr::tr("%1 manages %2 from its own source, and may revert this."),
                                          owner.label(), oneLine(objects.join(", "), 400)));
    return {};
}

} // namespace

Result<Plan> completePlan(Cluster& cluster, Plan plan, const Stop& stop, const std::optional<Owner>& removed) {
    Executor::findImmutables(cluster, plan, stop);
    TRY(spareDependents(cluster, plan, stop));
    if (cluster.api())
        TRY(guardReferences(cluster, plan, stop));
    Consequences consequences = TRY(foreseeDeletions(cluster, plan, removed, Writes::Pending, stop));
    if (plan.takesBack && spareFilledContainers(plan, consequences.preview))
        consequences = TRY(foreseeDeletions(cluster, plan, removed, Writes::Pending, stop));
    reportUnlisted(plan, consequences.gaps, *TRY(cluster.catalog(Freshness::Cached, stop)));
    TRY(addPreview(cluster, plan, consequences.preview, stop));
    addDeletionsAbroad(plan, consequences.preview);
    for (const Way* way : labelWays())
        TRY(way->foresee(cluster, plan, stop));
    TRY(warnOfOthers(cluster, plan, stop));
    TRY(warnOfUsers(cluster, plan, stop));
    markDependences(plan);
    return plan;
}

} // namespace mainstay
