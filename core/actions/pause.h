#pragma once

#include "core/ownership/way.h"

namespace mainstay {

enum class Reach : bool { Alone, WholeChain };

/// Has the operator of what is named leave it alone, and with the whole chain each tool above that too, the
/// outermost first.
Result<Plan> planPause(Cluster& cluster, const Naming& naming, const std::string& reason, Reach reach,
                       const Stop& stop);

/// Ends that pause, and those above that were made for its sake alone. It lists the hand edits that may be
/// reverted.
Result<Plan> planResume(Cluster& cluster, const Naming& naming, Reach reach, const Stop& stop);

} // namespace mainstay
