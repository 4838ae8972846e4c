#pragma once

#include "core/client/cluster.h"
#include "core/plan/plan.h"

namespace mainstay {

/// Adds to each step the data that it erases, and says where a deletion will hang because its object is in use.
Result<> assessVolumes(Cluster& cluster, const std::vector<Step*>& effects, const Stop& stop);

} // namespace mainstay
