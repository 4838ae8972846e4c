#pragma once

#include "core/execute/executor.h"
#include "core/loop/fight_detector.h"
#include "core/loop/keeper_status.h"
#include "core/loop/leader_elector.h"
#include "core/loop/owner_watch.h"
#include "core/loop/reconciler.h"
#include "core/loop/source_follower.h"

namespace mainstay {

/// Checks one owner in one cluster for drift, and in repair mode holds it to its desired state.
class Keeper {
public:
    struct Hooks {
        /// Asks for reconcile() to be called.
        std::function<void()> wake;
        std::function<void()> onStatus;
        std::function<void(const LoopEvent&)> onEvent;
    };

    Keeper(WatchHub& hub, Executor& executor, const FoundOwner& owner, KeepOptions options, Hooks hooks);
    /// Gives up its finalizer and its Lease.
    ~Keeper();
    Q_DISABLE_COPY_MOVE(Keeper)

    [[nodiscard]] MetadataPtr anchor() const { return watch_.anchor(); }
    /// These must not overlap.
    Result<Next> reconcile(const ReconcileRequest& request, const MetadataPtr& anchor);
    Next noteOwnerGone();
    void noteFailure(const Error& error, Milliseconds retryIn);
    /// Makes a running reconcile stop before its next write.
    void retire() { retired_ = true; }

    [[nodiscard]] KeeperStatus status() const;

private:
    [[nodiscard]] bool repairs() const { return options_.mode == KeepOptions::Mode::Repair; }
    [[nodiscard]] bool leads() const { return elector_ && elector_->isLeader() && !retired_; }
    void campaign(const Stop& stop);
    std::optional<Milliseconds> burstDelay();
    Result<Next> check(const Stop& stop);
    /// The state and its reason, if something keeps it from writing now.
    std::optional<std::pair<KeeperStatus::State, QString>> restraint(const FoundOwner& owner,
                                                                     const DesiredState& state, const Plan& plan);
    void noteJobs(const Plan& plan, bool written);
    Result<> repair(Plan plan, const Stop& stop);
    Result<Outcome> execute(Plan plan, const Stop& stop);
    Result<> releaseMembers(const Stop& stop);
    void warn(const QStringList& warnings);
    [[nodiscard]] Next idle() const;
    void setState(KeeperStatus::State state, const QString& detail = {});
    void update(const std::function<void(KeeperStatus&)>& edit);
    void log(std::string type, const QString& message) const;

    Executor& executor_;
    const Owner owner_;
    KeepOptions options_;
    Hooks hooks_;
    SourceFollower source_;
    FightDetector fights_;
    /// The one other version that it may install, by --upgrade.
    std::optional<std::string> allowedVersion_;
    std::optional<Clock::time_point> burstSince_;
    std::optional<Clock::time_point> recheckAt_;

    std::set<QString> warned_;
    /// A keychain that has refused is left alone for a while, since asking may put a prompt on the screen.
    std::optional<std::pair<Clock::time_point, Error>> keychainRefusal_;
    bool ledFromTheStart_ = false;
    std::atomic<bool> dirty_ = true;
    std::atomic<bool> retired_ = false;
    std::atomic<int> backlog_ = 0;
    std::atomic<Clock::time_point> lastEvent_{};
    mutable std::mutex mutex_;
    KeeperStatus status_;
    QString leaseProblem_;

    OwnerWatch watch_;
    ReconcilerPtr reconciler_;
    std::optional<LeaderElector> elector_;
    std::jthread election_;
};

} // namespace mainstay
