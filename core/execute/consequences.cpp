#include "core/execute/consequences.h"

#include "core/client/json_list.h"
#include "core/document/object.h"
#include "core/execute/volumes.h"
#include "core/plan/workloads.h"

namespace mainstay {
namespace {

/// A step that makes others delete objects.
struct Eraser {
    const Step* step;
    std::optional<Rescaling> rescaling;
};

Result<std::optional<Rescaling>> rescalingBy(Cluster& cluster, const Plan& plan, const Step& step,
                                             const Stop& stop) {
    if (step.ref.kind->group != "autoscaling" || !mayDropClaims(step))
        return Rescaling::by(step);
    const ObjectRef set{assumedKind("apps/v1", "StatefulSet", true), step.ref.ns,
                        textAt(*step.after, {"spec", "scaleTargetRef", "name"})};
    const auto written = std::ranges::find_if(plan.steps, [&](const Step& each) {
        return each.writes() && each.before() && each.ref.key() == set.key();
    });
    const auto live = written != plan.steps.end() ? written->after : cluster.get(set, stop);
    return Rescaling::by(*step.after, isDenied(live) ? nullptr : TRY(about(set.label(), live)));
}

/// The one namespace that holds all that can follow from these steps; empty if there is none such.
std::string reachOf(const std::vector<Eraser>& causes) {
    const bool local = std::ranges::all_of(causes, [&](const Eraser& each) {
        const ObjectRef& ref = each.step->ref;
        return ref.ns == causes.front().step->ref.ns &&
               Schema::builtin(ref.kind->apiVersion(), ref.kind->name).isBuiltin();
    });
    return local && !causes.empty() ? causes.front().step->ref.ns : "";
}

Result<Inventory> readReach(Cluster& cluster, const std::string& ns, const Stop& stop) {
    // A kind that was defined a moment ago may have objects too.
    const CatalogPtr catalog = TRY(cluster.catalog(Freshness::Current, stop));
    auto read = takeInventory(cluster, {.ns = ns}, stop);
    if (failedWith(read, ErrorKind::Forbidden))
        return Inventory{catalog, {}, {{"*", read.error()}}};
    if (read)
        std::erase_if(read->gaps, [](const Gap& gap) {
            return gap.error.kind == ErrorKind::NotFound && !gap.resource.contains('/');
        });
    return read;
}

/// The objects whose owners the Plan changes before it deletes anything, as they will be by then.
MetadataList withNewOwners(const Plan& plan) {
    MetadataList objects;
    if (std::ranges::any_of(plan.steps,
                            [](const Step& step) { return step.deletes() && step.phase < phase::kRemoval; }))
        return objects;
    for (const Step& step : plan.steps) {
        if (step.writes() && step.action == Verb::Update && !step.links && !step.isRefused() &&
            step.phase < phase::kRemoval &&
            at(*step.before(), {"metadata", "ownerReferences"}) != at(*step.after, {"metadata", "ownerReferences"}))
            objects.push_back(slimmed(step.ref.kind, *step.after, Detail::Metadata));
    }
    return objects;
}

void addDroppedClaims(const Graph& graph, const Step& cause, const Rescaling& rescaling,
                      std::vector<Deletion>& deletions) {
    std::set<std::string_view> pods;
    for (const auto& node : graph.nodes()) {
        if (node.object->kind->is("", "Pod") && node.object->ns == cause.ref.ns)
            pods.insert(node.object->name);
    }
    for (NodeIndex index = 0; index < graph.nodes().size(); ++index) {
        const Metadata& object = *graph[index].object;
        if (object.kind->is("", "PersistentVolumeClaim") && object.ns == cause.ref.ns &&
            rescaling.drops(object.name, pods))
            deletions.push_back({index, Cascade::Background, cause.id(), "StatefulSet controller"});
    }
}

Result<> addPodsOfNode(Cluster& cluster, const Graph& graph, const Step& cause, std::vector<Deletion>& deletions,
                       const Stop& stop) {
    const KindPtr pods = graph.inventory().catalog->find("", "Pod");
    if (!cause.ref.kind->is("", "Node") || !graph.inventory().wouldHold(*pods, ""))
        return {};
    for (const MetadataPtr& pod :
         TRY(cluster.list({.kind = pods, .fields = "spec.nodeName=" + cause.ref.name}, stop))) {
        if (const auto index = graph.find(nodeIdOf(*pod)))
            deletions.push_back({*index, Cascade::Background, cause.id(), "Pod collector"});
    }
    return {};
}

Result<DeletionPreview> previewOf(Cluster& cluster, const Graph& graph, const std::vector<Eraser>& causes,
                                  const std::optional<Owner>& removed, const Stop& stop) {
    std::vector<Deletion> deletions;
    for (const auto& [step, rescaling] : causes) {
        if (step->deletes())
            deletions.push_back(
                {*graph.find(nodeIdOf(metadataOf(step->ref.kind, *step->before()))), step->cascade, step->id()});
    }
    if (const auto owner = removed ? graph.find(*removed) : std::nullopt)
        deletions.push_back({*owner, Cascade::Background, graph[*owner].object->uid});
    // Controllers delete these although no owner reference says so.
    for (const auto& [step, rescaling] : causes) {
        if (rescaling)
            addDroppedClaims(graph, *step, *rescaling, deletions);
        TRY(addPodsOfNode(cluster, graph, *step, deletions, stop));
    }
    return previewDeletion(graph, deletions);
}

/// A volume that cannot be read is left to the assessment of losses, which blocks on it.
Result<> addReclaimedVolumes(Cluster& cluster, const std::vector<Eraser>& causes, DeletionPreview& preview,
                             const Stop& stop) {
    std::vector<ObjectRef> claims;
    Strings reasons;
    const auto note = [&](const ObjectRef& ref, const std::string& cause) {
        if (isClaim(*ref.kind)) {
            claims.push_back(ref);
            reasons.push_back(cause);
        }
    };
    for (const Eraser& each : causes)
        note(each.step->ref, each.step->id());
    for (const auto& casualty : preview.casualties)
        note(casualty.object->ref(), casualty.cause);
    auto read = cluster.getEach(claims, stop);
    std::vector<ObjectRef> volumes;
    std::vector<std::size_t> claimOf;
    for (std::size_t index = 0; index < claims.size(); ++index) {
        const JsonPtr claim = TRY(about(claims[index].label(), read[index]));
        if (const auto volume = claim ? volumeOf(*claims[index].kind, *claim) : std::nullopt) {
            volumes.push_back(*volume);
            claimOf.push_back(index);
        }
    }
    const auto found = cluster.getEach(volumes, stop);
    for (std::size_t index = 0; index < volumes.size(); ++index) {
        const JsonPtr volume = isDenied(found[index]) ? nullptr : TRY(about(volumes[index].label(), found[index]));
        if (volume && reclaimPolicyOf(*volume) == "Delete" && isReservedFor(*volume, **read[claimOf[index]]))
            preview.casualties.push_back({slimmed(volumes[index].kind, *volume, Detail::Metadata),
                                          std::string(kVolumeController), reasons[claimOf[index]]});
    }
    return {};
}

} // namespace

Result<Consequences> foreseeDeletions(Cluster& cluster, const Plan& plan, const std::optional<Owner>& removed,
                                      Writes updates, const Stop& stop) {
    std::vector<Eraser> causes;
    for (const Step& step : plan.steps) {
        if (auto rescaling = TRY(rescalingBy(cluster, plan, step, stop)); rescaling || step.deletes())
            causes.push_back({&step, std::move(rescaling)});
    }
    if (causes.empty() && !removed)
        return Consequences();
    Inventory inventory = TRY(readReach(cluster, reachOf(causes), stop));
    // A graph keeps the first of two objects with one uid, and an owner's spec may say what goes with it.
    MetadataList known = updates == Writes::Pending ? withNewOwners(plan) : MetadataList();
    for (const auto& [step, rescaling] : causes) {
        if (step->before())
            known.push_back(slimmed(step->ref.kind, *step->before(), Detail::Whole));
    }
    Consequences consequences{{}, inventory.gaps};
    do {
        for (const ObjectRef& ref : consequences.preview.skimmedOwners) {
            std::erase_if(inventory.objects, [&](const MetadataPtr& each) {
                return each->name == ref.name && each->key() == ref.key();
            });
            if (const JsonPtr whole = TRY(about(ref.label(), cluster.get(ref, stop))))
                known.push_back(slimmed(ref.kind, *whole, Detail::Whole));
        }
        inventory.objects.insert(inventory.objects.begin(), known.rbegin(), known.rend());
        known.clear();
        consequences.preview = TRY(previewOf(cluster, Graph(cluster.name(), inventory), causes, removed, stop));
    } while (!consequences.preview.skimmedOwners.empty());
    TRY(addReclaimedVolumes(cluster, causes, consequences.preview, stop));
    return consequences;
}

Result<> confirmConsequences(Cluster& cluster, Plan& plan, Writes updates, const Stop& stop) {
    const Consequences now = TRY(foreseeDeletions(cluster, plan, {}, updates, stop));
    for (const Gap& gap : now.gaps) {
        if (!contains(plan.unlisted, gap.resource))
            return fail(ErrorKind::Conflict, Tr::tr("Nothing is deleted, because %1 can no longer be listed: %2"),
                        gap.resource, gap.reason());
    }
    std::map<std::string, Step*> listed;
    for (Step& step : plan.steps) {
        if (step.action == Verb::Delete)
            listed[uidOf(*step.before())] = &step;
    }
    for (const auto& casualty : now.preview.casualties) {
        const Metadata& object = *casualty.object;
        if (isRemadeByController(object))
            continue;
        const auto found = listed.find(object.uid);
        if (found == listed.end())
            return fail(ErrorKind::Conflict,
                        Tr::tr("%1 would now be deleted too, which the review did not show. Review it again."),
                        object.ref().label());
        Step& step = *found->second;
        if (!step.selected)
            return refused(Tr::tr("%1 was left out, but would be deleted along with the rest."),
                           object.ref().label());
        if (versionOf(*step.before()) == object.resourceVersion)
            continue;
        if (const JsonPtr fresh = TRY(cluster.get(step.ref, stop)); fresh && uidOf(*fresh) == object.uid)
            step.comparison.sides.live = fresh;
    }
    return {};
}

} // namespace mainstay
