#pragma once

#include "core/client/cluster.h"
#include "core/plan/plan.h"

namespace mainstay {

/// Warns on each step that deletes or replaces an object which others will still refer to.
Result<> warnOfUsers(Cluster& cluster, Plan& plan, const Stop& stop);

} // namespace mainstay
