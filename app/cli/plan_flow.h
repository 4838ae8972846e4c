#pragma once

#include "app/cli/invocation.h"
#include "core/tasks/tool.h"

namespace mainstay::cli {

/// Plans in each context, shows the Plans, asks, and writes.
Result<int> runAction(Invocation& invocation, const Action& action);
/// Prints what a planner finds, and returns whether that differs.
Result<int> showComparison(const Invocation& invocation, const std::vector<ClusterPtr>& clusters,
                           const Planner& planner);

/// What -o takes for a Plan, besides json.
Strings exportNames();

} // namespace mainstay::cli
