#pragma once

#include "core/client/cluster.h"
#include "core/ownership/owner.h"
#include "core/plan/plan.h"

namespace mainstay {

/// The last thing that every planner does. It refuses references that the collector would take for dangling, adds
/// what others will delete in consequence, and says who will revert what. `removed` is an owner without an object,
/// whose removal is to be previewed too.
Result<Plan> completePlan(Cluster& cluster, Plan plan, const Stop& stop, const std::optional<Owner>& removed = {});

} // namespace mainstay
