#include "core/ownership/operators.h"

#include "core/document/operator_rules.h"

namespace mainstay {

Health::State Operator::health(const Graph& graph) const {
    Health::State worst = Health::State::None;
    for (const NodeIndex index : controllers) {
        // An operator that is scaled to zero has all the replicas that it wants, and does nothing.
        const Node& node = graph[index];
        worst = std::max(worst, node.object->health.detail == "0/0" ? Health::State::Suspended : node.rolledUp);
    }
    return worst;
}

std::optional<Owner> Operator::installer(const Graph& graph) const {
    if (controllers.empty() || graph[controllers.front()].owners.empty())
        return std::nullopt;
    return graph[graph[controllers.front()].owners.front().node].asOwner();
}

std::size_t Operator::objectCount() const {
    std::size_t count = 0;
    for (const Objects& each : kinds)
        count += each.nodes.size();
    return count;
}

std::size_t Operator::unwellCount() const {
    std::size_t count = 0;
    for (const Objects& each : kinds)
        count += each.unwell;
    return count;
}

bool isTopCustomObject(const Graph& graph, const Node& node) {
    return node.isPresent() && isCustomKind(*node.object->kind) &&
           std::ranges::none_of(node.owners, [&](const Edge& edge) {
               return edge.via < Via::FirstTool && graph[edge.node].isPresent() &&
                      isCustomKind(*graph[edge.node].object->kind) &&
                      operatorTitle(*graph[edge.node].object->kind) == operatorTitle(*node.object->kind);
           });
}

std::vector<Operator> operatorsIn(const Graph& graph) {
    std::map<std::pair<std::string, std::string>, Operator::Objects> byKind;
    for (const KindPtr& kind : graph.inventory().catalog->watchable()) {
        if (isCustomKind(*kind))
            byKind[{kind->group, kind->name}].kind = kind;
    }
    const Kind* lastKind = nullptr;
    auto objects = byKind.end();
    for (NodeIndex index = 0; !byKind.empty() && index < graph.nodes().size(); ++index) {
        const Node& node = graph[index];
        if (std::exchange(lastKind, node.object->kind.get()) != node.object->kind.get())
            objects = byKind.find({lastKind->group, lastKind->name});
        if (objects != byKind.end() && node.isPresent()) {
            objects->second.nodes.push_back(index);
            objects->second.unwell += node.rolledUp == Health::State::Degraded ? 1 : 0;
        }
    }
    std::map<std::pair<std::string, std::string>, Operator> byTitle;
    for (auto& [key, each] : byKind) {
        const OperatorRules* rules = operatorOf(*each.kind);
        const Operator named{rules ? rules->name : key.first, operatorTitle(*each.kind)};
        Operator& known = byTitle.try_emplace({lowerCase(named.title), named.name}, named).first->second;
        std::ranges::copy_if(each.nodes, std::back_inserter(known.owners), [&](NodeIndex index) {
            return !graph[index].owner && !graph[index].children.empty() && isTopCustomObject(graph, graph[index]);
        });
        known.kinds.push_back(std::move(each));
    }
    std::vector<Operator> all;
    for (auto& [title, each] : byTitle)
        all.push_back(std::move(each));
    return all;
}

} // namespace mainstay
