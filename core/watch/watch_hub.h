#pragma once

#include "core/client/api_cluster.h"
#include "core/watch/predicate.h"
#include "core/watch/watcher.h"

namespace mainstay {

/// All of its functions are optional, and run on the connection's thread.
struct Subscriber {
    Handler handler{};
    Predicate predicate{};
    std::function<void()> onState{};
    /// Gets the errors that `handler` returns.
    std::function<void(const Error&)> onError{};
};

class SharedWatch;

/// One subscriber's hold on a watch. Once it is destroyed, none of its functions runs again.
class Subscription {
public:
    Subscription(std::shared_ptr<SharedWatch> watch, Query query, Subscriber subscriber);
    ~Subscription();
    Q_DISABLE_COPY_MOVE(Subscription)

    [[nodiscard]] const Query& query() const { return query_; }
    [[nodiscard]] WatchState state() const;
    [[nodiscard]] MetadataList list(const Selector& selector = {}) const;
    [[nodiscard]] MetadataPtr get(std::string_view ns, std::string_view name) const;
    /// The store may hold more than was asked for, since it is shared.
    [[nodiscard]] Store& store() const;
    /// Sends the subscriber a generic event.
    void raise(const MetadataPtr& object) const;

    struct Inbox;

private:
    std::shared_ptr<SharedWatch> watch_;
    Query query_;
    std::shared_ptr<Inbox> inbox_;
};
using SubscriptionPtr = std::unique_ptr<Subscription>;

/// One cluster's watches. Subscribers share a watch where one already covers what they ask for, and a watch ends
/// with its last subscriber. The hub must outlive its subscriptions.
class WatchHub {
public:
    explicit WatchHub(std::shared_ptr<ApiCluster> cluster) : cluster_(std::move(cluster)) {}

    /// The objects that exist already arrive as creations. Fails for a kind outside the context's scope.
    Result<SubscriptionPtr> subscribe(const Query& query, Subscriber subscriber = {});
    /// Ends every backoff now.
    void retry();

    [[nodiscard]] const std::shared_ptr<ApiCluster>& cluster() const { return cluster_; }
    [[nodiscard]] std::size_t watchCount();

private:
    std::shared_ptr<ApiCluster> cluster_;
    std::mutex mutex_;
    /// By resource.
    std::multimap<std::string, std::weak_ptr<SharedWatch>> watches_;
};

} // namespace mainstay
