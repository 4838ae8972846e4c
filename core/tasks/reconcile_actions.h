#pragma once

#include "core/loop/keeper_status.h"
#include "core/tasks/action.h"

namespace mainstay {

Action diffAction();
Action reconcileAction();

/// A flag that only the window sets: remember the source if it is of another version than the install.
constexpr const char* kRememberUpgrade = "remember-upgrade";

/// What a loop that only notifies starts from.
Result<KeepOptions> checkingOptions(const Policy& policy);
/// One check for drift, for a cluster that never changes.
Result<KeeperStatus> checkOnce(Cluster& cluster, const FoundOwner& owner, const KeepOptions& options,
                               const Stop& stop);

} // namespace mainstay
