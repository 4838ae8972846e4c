#pragma once

#include "core/ownership/find_owner.h"

namespace mainstay {

/// Makes `owner` the owner of each object, by whichever way it owns.
Result<Plan> planAdopt(Cluster& cluster, const std::vector<ObjectRef>& objects, const FoundOwner& owner,
                       const Stop& stop);

/// Picks, among an object's owners, those to release it from.
using OwnerChoice = std::function<bool(const Owner&)>;
Result<OwnerChoice> chooseOwnerNamed(Cluster& cluster, const Naming& naming, const Stop& stop);

/// Without a choice, each object must have at most one owner.
Result<Plan> planRelease(Cluster& cluster, const std::vector<ObjectRef>& objects, const OwnerChoice& choice,
                         const Stop& stop);

struct ClaimRequest {
    /// By default the owner's own.
    std::optional<Selector> selector{};
    /// By default the ten kinds that operators usually own.
    Strings kinds{};
};

/// Adopts the matching orphans and releases what no longer matches. Every other candidate is listed with the
/// reason.
Result<Plan> planClaim(Cluster& cluster, const FoundOwner& owner, const ClaimRequest& request, const Stop& stop);

/// All that an object's own metadata names as its owners.
std::vector<Owner> ownersOf(const Metadata& object);

} // namespace mainstay
