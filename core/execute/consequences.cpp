#include "core/execute/consequences.h"

#include "core/client/json_list.h"
#include "core/document/object.h"

namespace mainstay {
namespace {

/// The one namespace that holds all that can follow from these deletions; empty if there is none such.
std::string reachOf(const std::vector<const Step*>& deletions) {
    const bool local = std::ranges::all_of(deletions, [&](const Step* step) {
        return step->ref.ns == deletions.front()->ref.ns && Schema::builtinFor(*step->before()).isBuiltin();
    });
    return local && !deletions.empty() ? deletions.front()->ref.ns : "";
}

} // namespace

Result<Consequences> foreseeDeletions(Cluster& cluster, const Plan& plan, const std::optional<Owner>& removed,
                                      const Stop& stop) {
    std::vector<const Step*> deletions;
    for (const Step& step : plan.steps) {
        if (step.deletes())
            deletions.push_back(&step);
    }
    if (deletions.empty() && !removed)
        return Consequences();
    auto read = takeInventory(cluster, {.ns = reachOf(deletions)}, stop);
    if (failedWith(read, ErrorKind::Forbidden))
        read = Inventory{TRY(cluster.catalog(Freshness::Cached, stop)), {}, {{"*", read.error()}}};
    Inventory inventory = TRY(std::move(read));
    // A graph keeps the first of two objects with one uid, and an owner's spec may say what goes with it.
    MetadataList objects;
    for (const Step* step : deletions)
        objects.push_back(slimmed(step->ref.kind, *step->before(), Detail::Whole));
    inventory.objects.insert(inventory.objects.begin(), objects.begin(), objects.end());
    const Graph graph(cluster.name(), std::move(inventory));

    std::vector<NodeIndex> deleted;
    for (const MetadataPtr& object : objects)
        deleted.push_back(*graph.find(nodeIdOf(*object)));
    if (const auto owner = removed ? graph.find(*removed) : std::nullopt)
        deleted.push_back(*owner);
    const Cascade cascade = deletions.empty() ? Cascade::Background : deletions.front()->cascade;
    return Consequences{previewDeletion(graph, deleted, cascade), graph.inventory().gaps};
}

Result<> confirmConsequences(Cluster& cluster, Plan& plan, const Stop& stop) {
    std::map<std::string, Step*> listed;
    for (Step& step : plan.steps) {
        if (step.action == Action::Delete)
            listed[uidOf(*step.before())] = &step;
    }
    for (const auto& casualty : TRY(foreseeDeletions(cluster, plan, {}, stop)).preview.casualties) {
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
