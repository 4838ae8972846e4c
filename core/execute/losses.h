#pragma once

#include "core/client/cluster.h"
#include "core/plan/plan.h"

namespace mainstay {

/// Fills in each step's `losses`: what undo will not bring back. Secrets' values count only where `plan.sealing`
/// says that the journal cannot hold them.
Result<> assessLosses(Cluster& cluster, Plan& plan, const Stop& stop);

/// Leaves out each step that would lose data or an object for good, itself or in consequence, and says so.
void leaveOutLosses(Plan& plan);

} // namespace mainstay
