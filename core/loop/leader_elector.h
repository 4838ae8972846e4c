#pragma once

#include "core/client/api_cluster.h"
#include "core/loop/work_queue.h"

namespace mainstay {

/// Takes and renews a Lease as client-go does. It trusts only its own clock, never a time written by another.
class LeaderElector {
public:
    static constexpr std::chrono::seconds kLeaseDuration{15};
    static constexpr std::chrono::seconds kRenewDeadline{10};
    static constexpr std::chrono::seconds kRetryPeriod{2};

    LeaderElector(ApiCluster& cluster, ObjectRef lease, std::string identity, Now now = Clock::now)
        : cluster_(cluster), lease_(std::move(lease)), identity_(std::move(identity)), now_(std::move(now)) {}

    /// "user@host-1a2b3c"
    static std::string newIdentity();

    /// One attempt to take or renew the Lease. Call it every kRetryPeriod.
    Result<> tick(const Stop& stop);
    /// Lets another take over at once.
    Result<> release(const Stop& stop);

    /// False as soon as a renewal is overdue, whatever the request for it is doing.
    [[nodiscard]] bool isLeader() const;
    /// Who held the Lease when it was last read.
    [[nodiscard]] std::string holder() const;

private:
    Result<> write(const JsonPtr& current, Json spec, const Stop& stop);

    ApiCluster& cluster_;
    ObjectRef lease_;
    std::string identity_;
    Now now_;
    mutable std::mutex mutex_;
    Json observed_;
    Clock::time_point observedAt_;
    std::optional<Clock::time_point> renewedAt_;
    /// The steady clock stands still while a laptop sleeps.
    UnixTime renewedOnWallClock_ = 0;
};

} // namespace mainstay
