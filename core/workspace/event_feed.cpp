#include "core/workspace/event_feed.h"

namespace mainstay {

EventFeed::EventFeed(SessionPtr session, const Graph& graph, NodeIndex top, const std::function<void()>& onChange)
    : session_(std::move(session)) {
    const Subscriber subscriber{.handler = [onChange](const Event&) -> Result<> {
                                    onChange();
                                    return {};
                                },
                                .onState = onChange};
    const EventScope scope(graph, top);
    for (const Query& query : session_->hub() ? scope.queries() : std::span<const Query>())
        watches_.push_back(session_->hub()->subscribe(query, subscriber));
}

std::function<Result<EventFeed::Events>(const Stop&)> EventFeed::reader(const GraphPtr& graph,
                                                                        NodeIndex top) const {
    Events events;
    MetadataList arrived;
    for (const Result<SubscriptionPtr>& watch : watches_) {
        const WatchState state = watch ? (*watch)->state() : WatchState{.trouble = watch.error()};
        if (state.trouble)
            addOnce(events.problems, state.trouble->message);
        events.isLoading = events.isLoading || !state.isSettled();
        if (watch)
            arrived.append_range((*watch)->list());
    }
    return [events, arrived, graph, top, session = session_](const Stop& stop) mutable -> Result<Events> {
        const EventScope scope(*graph, top);
        for (const Query& query : session->hub() ? std::span<const Query>() : scope.queries())
            arrived.append_range(TRY(session->executor()->cluster().list(query, stop)));
        events.items = scope.select(arrived);
        return events;
    };
}

} // namespace mainstay
