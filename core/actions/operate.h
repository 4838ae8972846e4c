#pragma once

#include "core/ownership/way.h"

namespace mainstay {

// Each goes through the switch of the operator that holds what is named, where that has one.

Result<Plan> planRefresh(Cluster& cluster, const Naming& naming, const Stop& stop);
Result<Plan> planRestart(Cluster& cluster, const Naming& naming, const Stop& stop);
Result<Plan> planScale(Cluster& cluster, const Naming& naming, std::int64_t replicas, const Stop& stop);

} // namespace mainstay
