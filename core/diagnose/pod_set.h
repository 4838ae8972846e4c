#pragma once

#include "core/ownership/graph.h"
#include "core/watch/watch_hub.h"

namespace mainstay {

/// The Pods that some nodes hold, or that a selector fits, as they come and go.
class PodSet {
public:
    /// With a selector, it is those of the one top's namespace that it fits.
    PodSet(GraphPtr graph, std::vector<NodeIndex> tops, std::optional<Selector> selector);

    /// Until this is called, it keeps to the graph.
    void follow(WatchHub& hub);
    /// Nothing if they are the same as last time.
    std::optional<MetadataList> poll();
    /// Why new Pods go unnoticed; nothing if they do not.
    [[nodiscard]] std::optional<Error> trouble() const;

private:
    [[nodiscard]] MetadataList podsIn(const Graph& graph) const;

    GraphPtr graph_;
    std::vector<NodeIndex> tops_;
    std::optional<Selector> selector_;
    MetadataList members_;
    std::atomic<bool> changed_ = true;
    std::vector<SubscriptionPtr> watches_;
};

} // namespace mainstay
