#include "core/actions/complete_plan.h"

#include "core/client/json_list.h"
#include "core/document/object.h"
#include "core/execute/consequences.h"
#include "core/ownership/gitops_ways.h"
#include "core/ownership/istio_way.h"
#include "core/ownership/reference_way.h"
#include "core/ownership/revision_users.h"
#include "core/plan/steps.h"

#include <set>

namespace mainstay {
namespace {

Result<> guardReferences(Cluster& cluster, Plan& plan, const Stop& stop) {
    std::set<std::string> restored;
    for (const Step& step : plan.steps)
        restored.insert(step.restoresUid);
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
    for (const Step& step : plan.steps) {
        if (step.action == Action::Delete)
            planned.insert(step.ref.key());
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
        if (!object || planned.contains(ref.key()))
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

/// An undo may remove a Namespace or a CRD that it created only while that is still empty.
void guardContainers(Plan& plan, const Catalog& catalog, const std::vector<Gap>& gaps) {
    for (const Step& container : plan.steps) {
        const Kind& kind = *container.ref.kind;
        if (!container.writes() || container.action != Action::Delete || !(kind.isCrd() || kind.isNamespace()))
            continue;
        const auto filling = std::ranges::find_if(plan.steps, [&](const Step& step) {
            return step.action == Action::Delete && step.cause == uidOf(*container.before()) &&
                   !isRemadeByController(metadataOf(step.ref.kind, *step.before()));
        });
        const auto unread = std::ranges::find_if(gaps, [&](const Gap& gap) {
            if (kind.isCrd())
                return isOneOf(gap.resource, {"*", container.ref.name});
            const auto unreadKind = catalog.resolve(gap.resource);
            return (!unreadKind || (*unreadKind)->namespaced) && !contains(gap.readIn, container.ref.name);
        });
        if (filling != plan.steps.end())
            plan.add(Code::InstallerWouldPrune,
                     say(Tr::tr("%1 has been filled since, with %2 for one. Removing it would delete that too."),
                         container.ref.label(), filling->ref.label()),
                     container.ref);
        else if (unread != gaps.end())
            plan.add(Code::UnlistedDeletions,
                     say(Tr::tr("%1 may have been filled since: %2 cannot be read."), container.ref.label(),
                         unread->resource),
                     container.ref);
    }
}

Result<> guardRevisions(Cluster& cluster, Plan& plan, const Stop& stop) {
    std::set<std::string> revisions;
    for (const Step& step : plan.steps) {
        if (step.action != Action::Delete)
            continue;
        const bool isIstiod = step.ref.kind->is("apps", "Deployment") && step.ref.name.starts_with("istiod");
        if (isIstiod || step.ref.name.starts_with("istio-sidecar-injector"))
            revisions.insert(labelOf(*step.before(), istio::kRevision));
    }
    revisions.erase("");
    for (const auto& revision : revisions) {
        const RevisionUsers users = TRY(findRevisionUsers(cluster, revision, stop));
        if (users.any())
            plan.add(Code::RevisionInUse,
                     say(Tr::tr("The Istio revision %1 is still used by %2."), revision, users.describe()));
        else if (users.incomplete)
            plan.add(Code::RevisionInUse,
                     say(Tr::tr("Whether the Istio revision %1 is still in use cannot be read."), revision));
    }
    return {};
}

void warnOfOthers(Plan& plan) {
    std::map<Owner, QStringList> reverted;
    bool losesVolumes = false;
    for (const Step& step : plan.steps) {
        losesVolumes =
            losesVolumes || (step.action == Action::Delete && step.ref.kind->name.starts_with("PersistentVolume"));
        if (!step.writes() || !step.before())
            continue;
        const Metadata object = metadataOf(step.ref.kind, *step.before());
        if (const auto owner = revertingOwner(object))
            reverted[*owner] << step.ref.label();
        if (step.action == Action::Delete && object.controller() && isRemadeByController(object))
            plan.add(Code::MayBeReverted,
                     say(Tr::tr("%1 %2 will make a new %3."), object.controller()->kind, object.controller()->name,
                         object.kind->name),
                     step.ref);
    }
    for (const auto& [owner, objects] : reverted)
        plan.add(Code::MayBeReverted, say(Tr::tr("%1 manages %2 from its own source, and may revert this."),
                                          owner.label(), oneLine(objects.join(", "), 400)));
    if (losesVolumes)
        plan.add(Code::UndoLimit,
                 Tr::tr("Volume data may be deleted with its claim, and undo does not bring it back."));
}

} // namespace

Result<MetadataPtr> followReference(Cluster& cluster, const Metadata& child, const OwnerReference& reference,
                                    const Stop& stop) {
    const auto kind = TRY(cluster.catalog(Freshness::Cached, stop))->require(reference.apiVersion, reference.kind);
    if (failedWith(kind, ErrorKind::NotFound) || (kind && (*kind)->namespaced && child.ns.empty()))
        return nullptr;
    const KindPtr known = TRY(kind);
    const JsonPtr object = TRY(cluster.get({known, known->namespaced ? child.ns : "", reference.name}, stop));
    return object && uidOf(*object) == reference.uid ? slimmed(known, *withoutSecretValues(object), Detail::Whole)
                                                     : nullptr;
}

Result<Plan> completePlan(Cluster& cluster, Plan plan, const Stop& stop, const Completion& completion) {
    if (cluster.api())
        TRY(guardReferences(cluster, plan, stop));
    const Consequences consequences = TRY(foreseeDeletions(cluster, plan, completion.removed, stop));
    if (!consequences.gaps.empty())
        plan.add(Code::Unread, say(Tr::tr("The list of what will be deleted is incomplete. Not fully readable: %1"),
                                   Inventory{.gaps = consequences.gaps}.gapNames()));
    TRY(addPreview(cluster, plan, consequences.preview, stop));
    if (completion.takesBack)
        guardContainers(plan, *TRY(cluster.catalog(Freshness::Cached, stop)), consequences.gaps);
    TRY(guardRevisions(cluster, plan, stop));
    warnOfOthers(plan);
    markDependences(plan);
    return plan;
}

} // namespace mainstay
