#pragma once

#include "core/base/concurrency.h"
#include "core/client/cluster.h"

namespace mainstay {

/// Does a rollout follow a change to this kind?
bool rollsOut(const Kind& kind);

/// Follows workloads until all have rolled out and are Ready. `onWaiting` gets a line whenever one's state changes.
Result<> waitUntilReady(Cluster& cluster, std::vector<ObjectRef> workloads, Clock::time_point deadline,
                        const std::function<void(const QString&)>& onWaiting, const Stop& stop);

} // namespace mainstay
