#pragma once

#include "core/ownership/find_owner.h"

namespace mainstay {

/// Sets the hold annotation, or with nothing takes it off.
Result<Plan> planHold(Cluster& cluster, const std::vector<ObjectRef>& objects, const std::optional<Hold>& hold,
                      const Stop& stop);

/// The objects on which a hold covers a whole owner: its own object, or with none each of its members.
std::vector<ObjectRef> holdersFor(const FoundOwner& owner);

enum class Pause : bool { Resume, Pause };

/// Sets or clears the annotation that makes Istio's operator, and Mainstay's loop, leave an install alone.
Result<Plan> planPause(Cluster& cluster, const FoundOwner& install, Pause pause, const Stop& stop);

Step pauseStep(const ObjectRef& ref, const JsonPtr& istioOperator, Pause pause);

} // namespace mainstay
