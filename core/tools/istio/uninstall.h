#pragma once

#include "core/ownership/graph.h"
#include "core/ownership/way.h"

namespace mainstay {

/// Deletes an IstioOperator in such a way that its operator deletes nothing.
Step retireStep(const ObjectRef& ref, const JsonPtr& istioOperator);
/// Returns false, adding no step, unless an operator has taken it on.
bool addOperatedDeletion(Plan& plan, const ObjectRef& ref, const JsonPtr& istioOperator, Cascade cascade);
/// What the operator deletes with an IstioOperator.
std::optional<Removal> removalByOperator(const Graph& graph, NodeIndex install, Cascade cascade);
/// For an install without an IstioOperator, as `istioctl uninstall` removes one revision.
Result<> addIstioUninstall(Cluster& cluster, Plan& plan, const FoundOwner& install, Cascade cascade,
                           const Stop& stop);

} // namespace mainstay
