#pragma once

#include "core/client/inventory.h"
#include "core/watch/snapshot.h"
#include "core/watch/watch_hub.h"

namespace mainstay {

struct ContextStatus {
    enum class State { Connecting, Live, Limited, Stale, SignInNeeded, Failed, Snapshot };

    State state = State::Connecting;
    QString reason{};
    /// For a stale view, when it was last known to be current.
    UnixTime since = 0;

    bool operator==(const ContextStatus&) const = default;
};

/// Watches the metadata of every kind in a cluster, following CRDs as they come and go.
class Mirror {
public:
    struct View {
        Inventory inventory;
        ContextStatus status;
        bool healthLoaded = false;
    };

    /// `onChange` is called from other threads, and must not block.
    Mirror(WatchHub& hub, std::function<void()> onChange);
    ~Mirror();
    Q_DISABLE_COPY_MOVE(Mirror)

    [[nodiscard]] View view() const;
    void retry();
    /// Reads health for these kinds, once the first tree is complete, in place of their metadata alone.
    void wantHealth(const std::vector<KindPtr>& kinds);

private:
    /// By namespace; the empty one is the cluster-wide watch.
    using Watches = std::map<std::string, SubscriptionPtr>;
    struct Watched {
        KindPtr kind;
        Watches current{};
        /// They take over once they have listed.
        Watches withHealth{};
        bool triedNamespaces = false;
    };

    [[nodiscard]] bool hasMissedADefinition() const;
    void steer(const Stop& stop);
    void noteFailure(const Error& error);
    void rediscover(const Stop& stop);
    void followCatalog(const CatalogPtr& catalog);
    void fallBackToNamespaces(const Stop& stop);
    void upgradeToHealth();
    void add(Watches& watches, const KindPtr& kind, const std::string& ns, Detail detail);
    void rediscoverIn(Milliseconds delay);
    static bool isSettled(const Watched& watched);

    /// Lets timers on the connection's thread outlive the mirror.
    struct Doorbell {
        std::mutex mutex;
        Mirror* mirror = nullptr;
    };

    WatchHub& hub_;
    std::function<void()> onChange_;
    Backoff backoff_;
    std::shared_ptr<Doorbell> doorbell_ = std::make_shared<Doorbell>();
    std::atomic<bool> catalogOutdated_ = true;
    std::atomic<bool> definitionsChanged_ = false;
    std::atomic<bool> loaded_ = false;
    /// When the next discovery that was asked for is due.
    Clock::time_point nextDiscovery_;

    /// Only steer() changes what this guards, and so it alone may read without it.
    mutable std::mutex mutex_;
    CatalogPtr catalog_;
    std::optional<Error> discoveryError_;
    std::map<std::string, Watched> watched_;
    std::vector<Gap> excluded_;

    mutable std::mutex healthMutex_;
    bool healthWanted_ = false;
    std::set<std::string> healthKinds_;
    Refresher steering_;
};

} // namespace mainstay
