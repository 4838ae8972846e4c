#pragma once

#include "core/ownership/operators.h"

namespace mainstay {

/// Finds the workloads that run each operator, and its version: by the names in its rule file, and else by who may
/// write the status of its kinds. Groups without a rule file that share a controller become one operator.
Result<std::vector<Operator>> findControllers(Cluster& cluster, const Graph& graph, const Stop& stop);

/// The workloads that run the operator of this kind.
Result<std::vector<NodeIndex>> controllersOf(Cluster& cluster, const Graph& graph, const Kind& kind,
                                             const Stop& stop);

} // namespace mainstay
