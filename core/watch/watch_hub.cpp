#include "core/watch/watch_hub.h"

namespace mainstay {
namespace {

bool isAskedFor(const Query& query, const Metadata& object) {
    return (query.ns.empty() || object.ns == query.ns) && query.labels.matches(object.labels);
}

bool canServe(const Query& running, const Query& wanted) {
    // Whole objects are not kept alive for someone who needs less.
    const bool enoughDetail =
        running.detail == wanted.detail || (running.detail == Detail::Health && wanted.detail == Detail::Metadata);
    return *running.kind == *wanted.kind && enoughDetail && running.fields == wanted.fields &&
           (running.ns.empty() || running.ns == wanted.ns) &&
           (running.labels.selectsEverything() || running.labels == wanted.labels);
}

} // namespace

struct Subscription::Inbox {
    Query query;
    Subscriber subscriber;
    std::recursive_mutex mutex{};
    bool open = true;

    /// In a wider watch, an object that starts or stops matching is created or deleted for this subscriber.
    void deliver(Event event) const {
        const bool isIn = isAskedFor(query, *event.object);
        if (event.old && isAskedFor(query, *event.old) != isIn)
            event = {isIn ? Event::Type::Create : Event::Type::Delete, event.object};
        else if (!isIn)
            return;
        if (subscriber.predicate && !subscriber.predicate(event))
            return;
        if (const auto handled = subscriber.handler(event); !handled && subscriber.onError)
            subscriber.onError(handled.error());
    }

    void deliver(const std::vector<Event>& events, bool stateChanged) {
        const std::scoped_lock lock(mutex);
        for (auto event = events.begin(); open && subscriber.handler && event != events.end(); ++event)
            deliver(*event);
        if (open && stateChanged && subscriber.onState)
            subscriber.onState();
    }
};

/// A Watcher and its subscribers' inboxes.
class SharedWatch {
public:
    using Inboxes = std::vector<std::shared_ptr<Subscription::Inbox>>;

    SharedWatch(Connection& connection, const Query& query)
        : http(connection.http()), query(query),
          watcher(
              std::make_shared<Watcher>(connection, query, [all = inboxes](const auto& events, bool stateChanged) {
                  for (const auto& inbox : *all)
                      inbox->deliver(events, stateChanged);
              })) {
        http.post([started = watcher] { started->start(); });
    }
    ~SharedWatch() {
        http.post([stopped = watcher] { stopped->stop(); });
    }
    Q_DISABLE_COPY_MOVE(SharedWatch)

    HttpClient& http;
    const Query query;
    /// For the connection's thread only.
    const std::shared_ptr<Inboxes> inboxes = std::make_shared<Inboxes>();
    const std::shared_ptr<Watcher> watcher;
};

Subscription::Subscription(std::shared_ptr<SharedWatch> watch, Query query, Subscriber subscriber)
    : watch_(std::move(watch)), query_(std::move(query)), inbox_(new Inbox{query_, std::move(subscriber)}) {
    watch_->http.post([inbox = inbox_, inboxes = watch_->inboxes, watcher = watch_->watcher] {
        inboxes->push_back(inbox);
        std::vector<Event> existing;
        for (MetadataPtr& object : watcher->store().list(inbox->query.ns))
            existing.push_back({Event::Type::Create, std::move(object)});
        inbox->deliver(existing, watcher->state().isSettled());
    });
}

Subscription::~Subscription() {
    {
        const std::scoped_lock lock(inbox_->mutex);
        inbox_->open = false;
    }
    watch_->http.post([inbox = inbox_, inboxes = watch_->inboxes] { std::erase(*inboxes, inbox); });
}

WatchState Subscription::state() const {
    return watch_->watcher->state();
}

Store& Subscription::store() const {
    return watch_->watcher->store();
}

MetadataList Subscription::list(const Selector& selector) const {
    MetadataList objects = store().list(query_.ns, query_.labels);
    if (!selector.selectsEverything())
        std::erase_if(objects, [&](const MetadataPtr& object) { return !selector.matches(object->labels); });
    return objects;
}

MetadataPtr Subscription::get(std::string_view ns, std::string_view name) const {
    MetadataPtr object = store().get(ns, name);
    return object && isAskedFor(query_, *object) ? object : nullptr;
}

void Subscription::raise(const MetadataPtr& object) const {
    watch_->http.post([inbox = inbox_, object] { inbox->deliver({{Event::Type::Generic, object}}, false); });
}

Result<SubscriptionPtr> WatchHub::subscribe(const Query& query, Subscriber subscriber) {
    TRY(cluster_->requireInScope(*query.kind));
    const std::scoped_lock lock(mutex_);
    std::shared_ptr<SharedWatch> watch;
    for (auto [entry, end] = watches_.equal_range(query.kind->resource); entry != end;) {
        const auto running = entry->second.lock();
        entry = running ? std::next(entry) : watches_.erase(entry);
        if (!running || !canServe(running->query, query))
            continue;
        // A wider watch that is refused, or may yet be, is of no use to one who has rights in one namespace.
        if (running->query.ns == query.ns || running->watcher->state().listed)
            watch = running;
    }
    if (!watch) {
        watch = std::make_shared<SharedWatch>(cluster_->connection(), query);
        watches_.emplace(query.kind->resource, watch);
    }
    return std::make_unique<Subscription>(watch, query, std::move(subscriber));
}

void WatchHub::retry() {
    cluster_->retry();
    const std::scoped_lock lock(mutex_);
    for (const auto& [resource, weak] : watches_) {
        if (const auto watch = weak.lock())
            watch->http.post([watcher = watch->watcher] { watcher->retryNow(); });
    }
}

std::size_t WatchHub::watchCount() {
    const std::scoped_lock lock(mutex_);
    std::erase_if(watches_, [](const auto& entry) { return entry.second.expired(); });
    return watches_.size();
}

} // namespace mainstay
