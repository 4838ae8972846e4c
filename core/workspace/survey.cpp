#include "core/workspace/survey.h"

#include "core/document/pause_note.h"

#include <set>

namespace mainstay {

namespace {

/// What the control plane makes for itself has no owner, and needs none.
bool isControlPlanesOwn(const Metadata& object) {
    const Kind& kind = *object.kind;
    return object.labels.find("kubernetes.io/bootstrapping") ||
           object.labels.find("kube-aggregator.kubernetes.io/automanaged") ||
           isOneOf(kind.name,
                   {"Node", "Lease", "FlowSchema", "PriorityLevelConfiguration", "IPAddress", "ServiceCIDR"}) ||
           (kind.isNamespace() && (object.name == "default" || object.name.starts_with("kube-"))) ||
           (kind.name == "PriorityClass" && object.name.starts_with("system-")) ||
           (object.ns == "default" && object.name == "kubernetes") ||
           (object.ns == "kube-system" && object.name.contains("apiserver"));
}

/// It is filed under its operator.
bool isOperated(const Node& node) {
    return (!node.children.empty() || node.object->health.state != Health::State::None) &&
           isCustomKind(*node.object->kind);
}

} // namespace

QString shortlistLabel(Shortlist shortlist) {
    switch (shortlist) {
    case Shortlist::Unowned: return Tr::tr("Owned by nobody");
    case Shortlist::MissingOwner: return Tr::tr("Owner missing");
    case Shortlist::ClaimedTwice: return Tr::tr("Claimed twice");
    case Shortlist::Paused: return Tr::tr("Paused");
    case Shortlist::Terminating: break;
    }
    return Tr::tr("Terminating");
}

bool isOnShortlist(Shortlist shortlist, const Graph& graph, const Node& node) {
    const Metadata& object = *node.object;
    switch (shortlist) {
    case Shortlist::Unowned:
        return node.owners.empty() && node.isPresent() && !node.owner && !isRemadeByController(object) &&
               !isControlPlanesOwn(object) && !isOperated(node);
    case Shortlist::MissingOwner:
        return std::ranges::any_of(
            node.owners, [&](const Edge& owner) { return graph[owner.node].presence == Node::Presence::Missing; });
    case Shortlist::ClaimedTwice: return node.owners.size() > 1;
    case Shortlist::Paused: return isPaused(object);
    case Shortlist::Terminating: break;
    }
    return object.deleted != 0;
}

std::shared_ptr<const Survey> Survey::of(const std::string& context, Inventory inventory,
                                         const std::vector<LackingMember>& lacking) {
    Survey survey{std::make_shared<const Graph>(context, std::move(inventory), lacking)};
    const Graph& graph = *survey.graph;
    std::set<std::string_view> namespaces;
    std::string_view lastNamespace;
    for (NodeIndex index = 0; index < graph.nodes().size(); ++index) {
        const Node& node = graph[index];
        if (node.owner)
            survey.owners.push_back(index);
        if (const Kind& kind = *node.object->kind; !kind.group.empty() && kind.name != "ReplicaSet")
            survey.operatorsStamp += qHashMulti(node.id, node.object->generation, static_cast<int>(node.rolledUp));
        if (node.isPresent() && !node.object->ns.empty() &&
            std::exchange(lastNamespace, node.object->ns) != node.object->ns)
            namespaces.insert(node.object->ns);
        for (const Shortlist shortlist : kShortlists)
            survey.shortlisted.at(std::to_underlying(shortlist)) += isOnShortlist(shortlist, graph, node) ? 1 : 0;
    }
    survey.operators = operatorsIn(graph);
    survey.summaries = summarizeOwners(graph, survey.operators);
    std::ranges::copy_if(graph.roots(), std::back_inserter(survey.unwell),
                         [&](NodeIndex root) { return graph[root].rolledUp >= Health::State::Progressing; });
    survey.namespaces.assign(namespaces.begin(), namespaces.end());
    std::ranges::sort(survey.owners, {}, [&](NodeIndex index) {
        return std::tie(graph[index].owner->via, graph[index].owner->name, *graph[index].owner);
    });
    return std::make_shared<const Survey>(std::move(survey));
}

} // namespace mainstay
