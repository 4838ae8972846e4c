#pragma once

#include "app/cli/invocation.h"

namespace mainstay::cli {

/// Repairs until interrupted, printing one line per event. Both lists are by context.
Result<int> keepReconciled(const Invocation& invocation, const std::vector<std::unique_ptr<Executor>>& executors,
                           const std::vector<Proposal>& proposals);

} // namespace mainstay::cli
