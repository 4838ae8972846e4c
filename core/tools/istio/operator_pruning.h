#pragma once

#include "core/client/cluster.h"
#include "core/plan/plan.h"

namespace mainstay {

/// Istio's operator reconciles when its IstioOperator changes or a member is deleted. This lists the members that
/// it will then prune: those that an istioctl of its version does not render, or with none those that it did not
/// write.
Result<> foreseePruning(Cluster& cluster, Plan& plan, const Stop& stop);

} // namespace mainstay
