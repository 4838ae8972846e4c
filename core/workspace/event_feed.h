#pragma once

#include "core/diagnose/events.h"
#include "core/workspace/session.h"

namespace mainstay {

/// The Events of one node and all that it holds, kept current.
class EventFeed {
public:
    struct Events {
        std::vector<ObjectEvent> items;
        /// Why there may be more.
        QStringList problems;
        bool isLoading = false;
    };

    /// `onChange` runs on the connection's thread, until this is destroyed.
    EventFeed(SessionPtr session, const Graph& graph, NodeIndex top, const std::function<void()>& onChange);

    /// Reads what has come so far. The function that it returns may run on any thread, and outlive the feed.
    [[nodiscard]] std::function<Result<Events>(const Stop&)> reader(const GraphPtr& graph, NodeIndex top) const;

private:
    SessionPtr session_;
    std::vector<Result<SubscriptionPtr>> watches_;
};

} // namespace mainstay
