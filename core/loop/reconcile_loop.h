#pragma once

#include "core/loop/reconciler.h"
#include "core/watch/watch_hub.h"

namespace mainstay {

/// Runs one reconciler over any number of clusters, which may come and go. Each cluster has a queue and workers of
/// its own, so that a slow one never delays another.
class ReconcileLoop {
public:
    /// The current state of what a key names; null if it is gone.
    using Lookup = std::function<MetadataPtr(const WorkKey&)>;

    struct Options {
        std::size_t workers = 2;
        /// Gets each failure, with the time until the retry.
        std::function<void(const ReconcileRequest&, const Error&, Milliseconds)> onFailure{};
    };

    ReconcileLoop(ReconcilerPtr reconciler, Options options)
        : reconciler_(std::move(reconciler)), options_(std::move(options)) {}
    ~ReconcileLoop();
    Q_DISABLE_COPY_MOVE(ReconcileLoop)

    /// Reconciles each object of a watch whenever an event that passes the predicate concerns it.
    Result<> addCluster(WatchHub& hub, const Query& query, Predicate predicate = {});
    /// For things that are no one kind. The caller enqueues them.
    void addCluster(const std::string& name, Lookup lookup);
    /// Returns once that cluster's running reconciles have ended.
    void removeCluster(const std::string& name);

    void enqueue(const std::string& cluster, const WorkKey& key, Milliseconds delay = {});

private:
    struct Member {
        WorkQueue queue;
        SubscriptionPtr subscription;
        Lookup lookup;
        std::vector<std::jthread> workers;
    };

    void start(const std::string& name, std::unique_ptr<Member> member);
    void work(const std::string& name, Member& member, const Stop& stop);

    ReconcilerPtr reconciler_;
    Options options_;
    std::mutex mutex_;
    std::map<std::string, std::unique_ptr<Member>> members_;
};

} // namespace mainstay
