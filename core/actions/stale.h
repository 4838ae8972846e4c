#pragma once

#include "core/actions/reconcile.h"

namespace mainstay {

/// What the desired state and the original list.
struct Listed {
    const std::set<ObjectKey>& desired;
    const std::map<ObjectKey, Json>& original;
};

/// Adds a step for each member that a source once listed and the desired state lacks: its deletion, where that was
/// asked for and is safe. `whyNoneIsPruned` is empty unless there is such a reason.
Result<> addStale(Cluster& cluster, const FoundOwner& owner, const Listed& listed, const ReconcileOptions& options,
                  const QString& whyNoneIsPruned, Plan& plan, const Stop& stop);

} // namespace mainstay
