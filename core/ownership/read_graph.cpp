#include "core/ownership/read_graph.h"

#include <numeric>
#include <set>

namespace mainstay {
namespace {

/// Lists the kinds with health again, in the namespaces where these nodes are, and swaps those objects in.
Inventory withHealth(Cluster& cluster, const Graph& graph, const std::vector<NodeIndex>& nodes, const Stop& stop) {
    constexpr std::size_t kMostNamespaces = 20;
    Inventory inventory = graph.inventory();
    std::vector<Query> queries;
    for (const KindPtr& kind : kindsWithHealth(graph, nodes)) {
        std::set<std::string> namespaces;
        for (const NodeIndex index : nodes) {
            if (graph[index].object->kind == kind)
                namespaces.insert(graph[index].object->ns);
        }
        if (namespaces.size() > kMostNamespaces && inventory.wouldHold(*kind, ""))
            namespaces = {""};
        for (const auto& ns : namespaces)
            queries.push_back({.kind = kind, .ns = ns, .detail = Detail::Health, .freshness = Freshness::Cached});
    }
    auto lists = cluster.listEach(queries, stop);
    for (std::size_t index = 0; index < lists.size(); ++index) {
        if (lists[index])
            inventory.objects.append_range(std::views::as_rvalue(*lists[index]));
        else
            inventory.gaps.push_back({queries[index].kind->qualifiedResource() + "/status", lists[index].error()});
    }
    // A graph keeps the first of two objects with one uid.
    for (const Node& node : graph.nodes()) {
        if (node.isPresent())
            inventory.objects.push_back(node.object);
    }
    return inventory;
}

/// The Pod's or ReplicaSet's Deployment, say; else the node itself.
NodeIndex workloadAbove(const Graph& graph, NodeIndex index) {
    while (isRemadeByController(*graph[index].object) && !graph[index].inCycle && !graph[index].owners.empty())
        index = graph[index].owners.front().node;
    return index;
}

bool isHeldFromOutside(const Graph& graph, NodeIndex index) {
    return !graph[workloadAbove(graph, index)].owners.empty();
}

enum class Scope : bool { Members, Surroundings };

Result<Forest::Part> readPart(Cluster& cluster, const TreeRequest& request, Scope scope, const Stop& stop) {
    std::optional<FoundOwner> found;
    std::string ns = request.ns;
    if (request.owner) {
        found = TRY(findOwner(cluster, *request.owner, stop));
        TRY(requireOwner(cluster, *found, stop));
        // References never cross namespaces, but labels do, and anything may refer to a cluster-scoped member.
        ns = found->owner.via == Via::OwnerReference && !isCustomKind(*found->anchor->kind) ? found->owner.ns : "";
    }
    Inventory inventory = TRY(takeInventory(cluster, {.ns = ns, .freshness = Freshness::Cached}, stop));
    if (found && found->anchor)
        inventory.objects.push_back(found->anchor);
    auto graph = std::make_shared<const Graph>(cluster.name(), std::move(inventory));
    const auto top = [&]() -> Result<NodeIndex> {
        if (const auto index = graph->find(found->owner))
            return *index;
        return fail(ErrorKind::NotFound, Tr::tr("Nothing in %1 belongs to %2."), cluster.name(),
                    found->owner.label());
    };

    if (scope == Scope::Surroundings && !ns.empty() && isHeldFromOutside(*graph, TRY(top()))) {
        Inventory whole = TRY(takeInventory(cluster, {.freshness = Freshness::Cached}, stop));
        whole.objects.push_back(found->anchor);
        graph = std::make_shared<const Graph>(cluster.name(), std::move(whole));
    }
    if ((request.health || found) && cluster.api()) {
        std::vector<NodeIndex> nodes(graph->nodes().size());
        std::iota(nodes.begin(), nodes.end(), 0);
        graph = std::make_shared<const Graph>(
            cluster.name(),
            withHealth(cluster, *graph,
                       found ? graph->subtree(scope == Scope::Surroundings ? workloadAbove(*graph, TRY(top()))
                                                                           : TRY(top()))
                             : nodes,
                       stop));
    }
    return Forest::Part{graph, found ? std::vector{TRY(top())} : graph->roots()};
}

} // namespace

Result<Forest::Part> readGraph(Cluster& cluster, const TreeRequest& request, const Stop& stop) {
    return readPart(cluster, request, Scope::Members, stop);
}

Result<Forest::Part> readSurroundings(Cluster& cluster, const Naming& naming, const Stop& stop) {
    return readPart(cluster, {naming}, Scope::Surroundings, stop);
}

} // namespace mainstay
