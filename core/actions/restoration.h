#pragma once

#include "core/client/cluster.h"
#include "core/plan/plan.h"

// What it takes to create a deleted object again.

namespace mainstay {

/// The object without what the server and the controllers give each new one.
Json restorable(const Json& old);
/// A token is valid only for the account that it was issued to, so this has the controller issue another.
void dropToken(Json& secret);
/// What people gave a default ServiceAccount, which its controller remakes bare.
Json accountSettings(const Json& account);
/// Admission refuses other objects on account of such a one.
bool restrictsOthers(const Kind& kind);

/// The volume that still holds a deleted claim's data, as far as that can be read.
Result<std::optional<ObjectRef>> keptVolumeOf(Cluster& cluster, const ObjectRef& ref, const Json& old,
                                              const Stop& stop);

/// Makes a claim that comes back bind to the volume that it had, with a step for that volume, or says that its
/// data is gone.
Result<> reunite(Cluster& cluster, const ObjectRef& ref, const Json& old, Json& claim, bool volumeReturns,
                 Plan& plan, const Stop& stop);

/// An operator that finds its object without children makes new ones, with new passwords and empty volumes. So a
/// custom object comes back after those that are to be linked to it.
void restoreChildrenFirst(Plan& plan);

} // namespace mainstay
