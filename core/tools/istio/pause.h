#pragma once

#include "core/ownership/find_owner.h"

namespace mainstay {

enum class Pause : bool { Resume, Pause };

/// Sets or clears the annotation that makes Istio's operator, and Mainstay's loop, leave an install alone.
Result<Plan> planPause(Cluster& cluster, const FoundOwner& install, Pause pause, const Stop& stop);

Step pauseStep(const ObjectRef& ref, const JsonPtr& istioOperator, Pause pause);

} // namespace mainstay
