#pragma once

#include "core/loop/keeper.h"
#include "core/loop/reconcile_loop.h"

namespace mainstay {

/// The keepers of all open clusters, on one multi-cluster loop. Its callbacks come from other threads.
class Steward {
public:
    Steward(std::function<void()> onStatus, std::function<void(const LoopEvent&)> onEvent);
    ~Steward();
    Q_DISABLE_COPY_MOVE(Steward)

    /// Replaces the keeper that this owner has. The hub and the executor must stay until dropCluster().
    void keep(WatchHub& hub, Executor& executor, const FoundOwner& owner, KeepOptions options);
    void drop(const std::string& context, const Owner& owner);
    /// Returns once nothing uses that cluster any more.
    void dropCluster(const std::string& context);

    [[nodiscard]] std::vector<KeeperStatus> statuses() const;

private:
    /// A context, and an owner's id.
    using Key = std::pair<std::string, std::string>;

    [[nodiscard]] std::shared_ptr<Keeper> find(const std::string& context, const WorkKey& key) const;

    std::function<void()> onStatus_;
    std::function<void(const LoopEvent&)> onEvent_;
    mutable std::mutex mutex_;
    std::set<std::string> contexts_;
    std::map<Key, std::shared_ptr<Keeper>> keepers_;
    ReconcileLoop loop_;
};

} // namespace mainstay
