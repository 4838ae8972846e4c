#pragma once

#include "core/client/query.h"
#include "core/watch/backoff.h"
#include "core/watch/store.h"

namespace mainstay {

struct WatchState {
    /// A list has arrived, so the store holds a whole state, though perhaps an old one.
    bool listed = false;
    /// Why the store is not being kept current, and since when.
    std::optional<Error> trouble{};
    UnixTime since = 0;

    [[nodiscard]] bool isDenied() const { return trouble && trouble->kind == ErrorKind::Forbidden; }
    [[nodiscard]] bool isSettled() const { return listed || trouble; }
};

/// Keeps a Store equal to one collection on the server: it lists, watches, resumes, and lists again when it must.
/// But for store() and state(), it is for the connection's thread only.
class Watcher : public std::enable_shared_from_this<Watcher> {
public:
    /// Called after the store or the state has changed.
    using Listener = std::function<void(const std::vector<Event>&, bool stateChanged)>;

    Watcher(Connection& connection, Query query, Listener listener);

    void start() { list(); }
    void stop() { stop_.request_stop(); }
    /// Ends a backoff early.
    void retryNow();

    [[nodiscard]] const Query& query() const { return query_; }
    [[nodiscard]] Store& store() { return store_; }
    [[nodiscard]] WatchState state() const;

private:
    void list();
    void onListed(Result<Page> page);
    void watch();
    void onEvent(const WatchEvent& event);
    void onWatchEnded(const Result<>& end);
    void setTrouble(std::optional<Error> trouble);
    void later(void (Watcher::*step)(), bool slowly = false);

    Connection& connection_;
    Query query_;
    Listener listener_;
    Store store_;
    Backoff backoff_;
    std::stop_source stop_;
    std::stop_source wake_;
    /// Where to resume, and how old a new list may be. Empty after the server has refused it.
    std::string resourceVersion_;
    Clock::time_point watchStarted_;
    bool heardEvent_ = false;
    mutable std::mutex stateMutex_;
    WatchState state_;
};

} // namespace mainstay
