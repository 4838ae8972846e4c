#pragma once

#include "core/ownership/find_owner.h"
#include "core/ownership/hold.h"
#include "core/plan/plan.h"

namespace mainstay {

/// Sets the hold annotation, or with nothing takes it off.
Result<Plan> planHold(Cluster& cluster, const std::vector<ObjectRef>& objects, const std::optional<Hold>& hold,
                      const Stop& stop);

/// The objects on which a hold covers a whole owner: its own object, or with none each of its members.
std::vector<ObjectRef> holdersFor(const FoundOwner& owner);

/// The hold that all of those objects carry.
std::optional<Hold> holdOn(const FoundOwner& owner);

enum class HoldsOn { Writes, AllObjects };

/// Blocks a reconcile that would write below a held owner, whether or not that is the one that it names.
void blockOnHolds(Cluster& cluster, Plan& plan, const FoundOwner* named, HoldsOn scope, const Stop& stop);

} // namespace mainstay
