#pragma once

#include "core/ownership/graph.h"
#include "core/watch/watch_hub.h"

namespace mainstay {

struct ActivityItem {
    UnixTime time = 0;
    ObjectRef ref;
    /// "Created", or the fields that changed. Never a Secret's values.
    QString what;
    std::string manager{};
};

/// The live stream of changes to one owner and all below it. It watches whole objects, so keep it only while shown.
class ActivityFeed {
public:
    /// `onItem` runs on the connection's thread.
    ActivityFeed(WatchHub& hub, const Graph& graph, NodeIndex top, std::function<void(ActivityItem)> onItem);

private:
    Result<> note(const Event& event);

    Owner owner_;
    std::function<void(ActivityItem)> onItem_;
    /// The uids of all that is known to be below the owner.
    std::set<std::string> uids_;
    std::vector<SubscriptionPtr> subscriptions_;
};

} // namespace mainstay
