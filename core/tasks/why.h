#pragma once

#include "core/diagnose/cause.h"
#include "core/ownership/graph.h"
#include "core/tasks/action.h"

namespace mainstay {

/// A diagnosis, in which a desired state has had its say on the changes too.
Result<Diagnosis> explainTrouble(Cluster& cluster, const Graph& graph, NodeIndex top, const Settings& settings,
                                 const Stop& stop);
/// The same for what a person names.
Result<Diagnosis> explainTrouble(Cluster& cluster, const Naming& naming, const Settings& settings,
                                 const Stop& stop);

/// Is it known what stood there before?
bool canBeReverted(const Cause& cause);
Planner revertPlanner(Culprit change);
Action revertAction();

} // namespace mainstay
