#pragma once

#include "core/diagnose/cause.h"
#include "core/diagnose/evidence.h"
#include "core/ownership/graph.h"

namespace mainstay {

/// Why a node, or anything that it holds, is unwell. The graph must have their health.
Result<Diagnosis> diagnose(Cluster& cluster, const Graph& graph, NodeIndex top, const Stop& stop);

/// The same for one Deployment, StatefulSet or DaemonSet, reading no more than it and its Pods.
Causes diagnoseWorkload(Evidence& evidence, const ObjectRef& workload);

/// Changes whenever a diagnosis may, as far as the graph tells.
std::size_t diagnosisStamp(const Graph& graph, NodeIndex top);

} // namespace mainstay
