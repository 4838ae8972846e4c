#pragma once

#include "core/ownership/find_owner.h"

namespace mainstay {

/// Deletes an object, listing all that will go with it and all that will stay.
Result<Plan> planDelete(Cluster& cluster, const ObjectRef& ref, Cascade cascade, const Stop& stop);

/// The same for several, in one Plan.
Result<Plan> planDeleteEach(Cluster& cluster, const std::vector<ObjectRef>& refs, Cascade cascade,
                            const Stop& stop);
/// The same for an owner. One without an object is removed as its installer would, or else the Plan only
/// shows what its tool would delete.
Result<Plan> planDeleteOwner(Cluster& cluster, const FoundOwner& owner, Cascade cascade, const Stop& stop);

/// Takes one finalizer off an object, and no other.
Result<Plan> planRemoveFinalizer(Cluster& cluster, const ObjectRef& ref, const std::string& finalizer,
                                 const Stop& stop);

void removeFinalizer(Json& object, std::string_view finalizer);

} // namespace mainstay
