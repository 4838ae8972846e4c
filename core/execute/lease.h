#pragma once

#include "core/client/cluster.h"
#include "core/ownership/owner.h"
#include "core/plan/finding.h"

namespace mainstay {

constexpr std::string_view kOwnFinalizer = "mainstay.internal/finalizer";

/// The Lease that whoever keeps this owner reconciled must hold.
ObjectRef leaseOf(const Owner& owner);

/// Does the object carry a loop's finalizer although no loop has renewed its Lease in time?
bool hasLapsedFinalizer(Cluster& cluster, const KindPtr& kind, const Json& object, const Stop& stop);
Finding lapsedFinalizer(const ObjectRef& ref);

} // namespace mainstay
