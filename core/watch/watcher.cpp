#include "core/watch/watcher.h"

#include "core/client/list_request.h"

namespace mainstay {

Watcher::Watcher(Connection& connection, Query query, Listener listener)
    : connection_(connection), query_(std::move(query)), listener_(std::move(listener)),
      backoff_(connection.timing()) {
    query_.freshness = Freshness::Cached;
}

WatchState Watcher::state() const {
    const std::scoped_lock lock(stateMutex_);
    return state_;
}

void Watcher::retryNow() {
    backoff_.reset();
    wake_.request_stop();
}

void Watcher::setTrouble(std::optional<Error> trouble) {
    {
        const std::scoped_lock lock(stateMutex_);
        if (!trouble && !state_.trouble)
            return;
        if (!state_.trouble)
            state_.since = now();
        state_.trouble = std::move(trouble);
    }
    listener_({}, true);
}

void Watcher::later(void (Watcher::*step)(), bool slowly) {
    wake_ = {};
    const Milliseconds delay = slowly ? 10 * connection_.timing().longestBackoff : backoff_.next();
    connection_.http().after(delay, wake_.get_token(), [weak = weak_from_this(), step] {
        if (const auto self = weak.lock())
            (*self.*step)();
    });
}

void Watcher::list() {
    startList(connection_, query_, resourceVersion_, stop_.get_token(),
              std::bind_front(&Watcher::onListed, shared_from_this()));
}

void Watcher::onListed(Result<Page> page) {
    if (failedWith(page, ErrorKind::Cancelled))
        return;
    if (!page) {
        const Error& error = page.error();
        if (error.kind == ErrorKind::Gone || error.reason == "Timeout")
            resourceVersion_.clear();
        const bool denied = error.kind == ErrorKind::Forbidden;
        if (denied) {
            // What we may no longer read must not stay on show as if it were current.
            listener_(store_.replace({}), false);
            const std::scoped_lock lock(stateMutex_);
            state_.listed = false;
        }
        setTrouble(error);
        later(&Watcher::list, denied);
        return;
    }
    // From now on, a list from a lagging cache would take the store back in time.
    query_.freshness = Freshness::Current;
    resourceVersion_ = page->resourceVersion;
    const auto events = store_.replace(page->items);
    {
        const std::scoped_lock lock(stateMutex_);
        if (!std::exchange(state_.listed, true))
            state_.trouble.reset();
    }
    listener_(events, true);
    watch();
}

void Watcher::watch() {
    watchStarted_ = Clock::now();
    heardEvent_ = false;
    const auto self = shared_from_this();
    startWatch(connection_, query_, resourceVersion_, stop_.get_token(),
               {[self] { self->setTrouble({}); }, std::bind_front(&Watcher::onEvent, self),
                std::bind_front(&Watcher::onWatchEnded, self)});
}

void Watcher::onEvent(const WatchEvent& event) {
    heardEvent_ = true;
    resourceVersion_ = event.object->resourceVersion;
    if (event.type != WatchEvent::Type::Bookmark)
        listener_(event.type == WatchEvent::Type::Deleted ? store_.remove(event.object) : store_.put(event.object),
                  false);
}

void Watcher::onWatchEnded(const Result<>& end) {
    if (failedWith(end, ErrorKind::Cancelled))
        return;
    const bool wasUseful = heardEvent_ || Clock::now() - watchStarted_ > connection_.timing().firstBackoff;
    if ((end || end.error().reason == kWentQuiet) && wasUseful) {
        watch();
        return;
    }
    const Error error = end ? Error{ErrorKind::Server, Tr::tr("The server ended the watch at once.")} : end.error();
    if (error.kind == ErrorKind::Gone || error.reason == "Timeout")
        resourceVersion_.clear();
    setTrouble(error);
    const bool mayResume = error.kind == ErrorKind::Unreachable || error.kind == ErrorKind::Throttled ||
                           error.kind == ErrorKind::SignIn;
    later(mayResume ? &Watcher::watch : &Watcher::list);
}

} // namespace mainstay
