#pragma once

#include "core/ownership/find_owner.h"

namespace mainstay {

enum class Pause : bool { Resume, Pause };

/// Sets or clears the annotation that makes Istio's operator, and Mainstay's loop, leave an install alone.
Result<Plan> planPause(Cluster& cluster, const FoundOwner& install, Pause pause, const Stop& stop);

Step pauseStep(const ObjectRef& ref, const JsonPtr& istioOperator, Pause pause);

/// For a Plan that makes a running operator reconcile: lists the members that it will then prune, as far as that
/// can be told. With no istioctl of its version, those are the ones that were adopted, and so are in no manifest.
Result<> foreseePruning(Cluster& cluster, const FoundOwner& install, Plan& plan, const Stop& stop);

} // namespace mainstay
