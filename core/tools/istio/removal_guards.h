#pragma once

#include "core/client/cluster.h"
#include "core/plan/plan.h"

namespace mainstay {

/// Blocks a Plan that deletes a part of Istio on which others rely.
Result<> guardIstioRemovals(Cluster& cluster, Plan& plan, const Stop& stop);

} // namespace mainstay
