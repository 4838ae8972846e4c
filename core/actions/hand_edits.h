#pragma once

#include "core/client/cluster.h"
#include "core/plan/plan.h"

namespace mainstay {

/// Lists, as steps that write nothing, what others than these owners have changed in what they hold, and warns of
/// it.
Result<> addHandEditsBelow(Cluster& cluster, const MetadataList& owners, Plan& plan, const Stop& stop);

} // namespace mainstay
