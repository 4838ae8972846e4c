#include "core/diagnose/pod_set.h"

namespace mainstay {

PodSet::PodSet(GraphPtr graph, std::vector<NodeIndex> tops, std::optional<Selector> selector)
    : graph_(std::move(graph)), tops_(std::move(tops)), selector_(std::move(selector)) {
    for (const NodeIndex top : tops_) {
        for (const NodeIndex index : graph_->subtree(top)) {
            if ((*graph_)[index].isPresent())
                members_.push_back((*graph_)[index].object);
        }
    }
}

void PodSet::follow(WatchHub& hub) {
    constexpr std::size_t kMostNamespaces = 10;
    std::set<std::string> namespaces;
    for (const MetadataPtr& member : members_)
        namespaces.insert(member->ns);
    namespaces.erase("");
    if (namespaces.size() > kMostNamespaces)
        namespaces = {""};
    const Subscriber subscriber{.handler = [this](const Event&) -> Result<> {
                                    changed_ = true;
                                    return {};
                                },
                                .onState = [this] { changed_ = true; }};
    for (const auto& [group, name] : {std::pair{"", "Pod"},
                                      {"apps", "ReplicaSet"},
                                      {"apps", "Deployment"},
                                      {"apps", "StatefulSet"},
                                      {"apps", "DaemonSet"},
                                      {"batch", "Job"}}) {
        const KindPtr kind = graph_->inventory().catalog->find(group, name);
        for (const std::string& ns : namespaces) {
            if (auto watch = kind ? hub.subscribe({kind, ns}, subscriber) : cancelled())
                watches_.push_back(std::move(*watch));
        }
    }
}

MetadataList PodSet::podsIn(const Graph& graph) const {
    std::set<NodeIndex> held;
    for (const NodeIndex top : tops_) {
        const Node& first = (*graph_)[top];
        if (const auto index = first.owner ? graph.find(*first.owner) : graph.find(first.object->key()))
            held.insert_range(graph.subtree(*index));
    }
    for (NodeIndex index = 0; selector_ && index < graph.nodes().size(); ++index) {
        const Metadata& object = *graph[index].object;
        if (object.ns == (*graph_)[tops_.front()].object->ns && selector_->matches(object.labels))
            held.insert(index);
    }
    MetadataList pods;
    for (const NodeIndex index : held) {
        if (graph[index].isPresent() && graph[index].object->kind->is("", "Pod"))
            pods.push_back(graph[index].object);
    }
    return pods;
}

std::optional<MetadataList> PodSet::poll() {
    if (!changed_.exchange(false))
        return std::nullopt;
    const auto isSettled = [](const SubscriptionPtr& each) { return each->state().isSettled(); };
    if (watches_.empty() || !std::ranges::all_of(watches_, isSettled))
        return podsIn(*graph_);
    Inventory inventory{graph_->inventory().catalog};
    std::set<std::string> watched;
    for (const SubscriptionPtr& watch : watches_) {
        if (watch->state().listed) {
            watched.insert(watch->query().kind->qualifiedResource());
            inventory.objects.append_range(watch->list());
        }
    }
    std::ranges::copy_if(members_, std::back_inserter(inventory.objects), [&](const MetadataPtr& each) {
        return !watched.contains(each->kind->qualifiedResource());
    });
    return podsIn(Graph(graph_->context(), std::move(inventory)));
}

std::optional<Error> PodSet::trouble() const {
    const auto denied =
        std::ranges::find_if(watches_, [](const SubscriptionPtr& each) { return each->state().isDenied(); });
    return denied == watches_.end() ? std::nullopt : (*denied)->state().trouble;
}

} // namespace mainstay
