#pragma once

#include "app/cli/plan_flow.h"
#include "core/loop/keeper.h"

namespace mainstay::cli {

/// What one context's loop is to keep.
struct KeptOwner {
    FoundOwner owner;
    KeepOptions options;
};

/// Repairs until interrupted, printing one line per event. `kept` is by context, and `flow` has its executors.
Result<int> keepReconciled(const Invocation& invocation, const PlanFlow& flow,
                           std::map<std::string, KeptOwner> kept);

} // namespace mainstay::cli
