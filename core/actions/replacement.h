#pragma once

#include "core/client/cluster.h"
#include "core/plan/plan.h"

namespace mainstay {

/// Makes each replacement spare what the old object owns. Those dependents pass to the new object, and only the
/// ones that a controller makes again, and that the new object would not take on, are deleted after it. An undo
/// that removes an owner likewise spares what is older than that.
Result<> spareDependents(Cluster& cluster, Plan& plan, const Stop& stop);

} // namespace mainstay
