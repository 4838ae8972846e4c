#pragma once

#include "core/loop/drift_report.h"
#include "core/loop/keep_options.h"

namespace mainstay {

struct KeeperStatus {
    enum class State { Starting, Watching, Converged, Standby, Suspended, AwaitingReview, Failing, OwnerGone };

    std::string context;
    Owner owner;
    KeepOptions::Mode mode = KeepOptions::Mode::Notify;
    State state = State::Starting;
    /// Why it is in that state.
    QString detail{};
    /// Where the desired state comes from; empty if there is none.
    QString origin{};
    DriftReport drift{};
    QStringList fights{};
    UnixTime lastRun = 0;
    UnixTime nextRetry = 0;
    int reconciles = 0;
    int repairs = 0;
    QString lastRepair{};
};

QString keeperStateLabel(KeeperStatus::State state);

/// One line of a loop's log.
struct LoopEvent {
    UnixTime time = 0;
    std::string context;
    Owner owner;
    /// "state", "drift", "repaired", "fight", "warning" or "released".
    std::string type;
    QString message;
};

} // namespace mainstay
