#pragma once

#include "core/base/concurrency.h"
#include "core/client/cluster.h"
#include "core/plan/plan.h"

namespace mainstay {

/// Does a rollout follow a change to this kind?
bool rollsOut(const Kind& kind);

/// All that roll out among a Plan's objects, changed or not.
std::vector<ObjectRef> workloadsIn(const Plan& plan);

/// Follows workloads until all have rolled out and are Ready. `onWaiting` gets a line whenever one's state changes,
/// with the cause as soon as there is one.
Result<> waitUntilReady(Cluster& cluster, std::vector<ObjectRef> workloads, Clock::time_point deadline,
                        const std::function<void(const QString& line, const QString& cause)>& onWaiting,
                        const Stop& stop);

} // namespace mainstay
