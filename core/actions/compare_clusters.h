#pragma once

#include "core/ownership/find_owner.h"

namespace mainstay {

/// Puts one owner's members in two contexts side by side, or with no owner all that the two hold, as for two sets
/// of files. What differs between any two clusters, such as uids and addresses, is left out. The Plan cannot be
/// applied. The right side's owner is the same, unless it is named too.
Result<Plan> compareClusters(Cluster& left, Cluster& right, const std::optional<Naming>& owner, const Stop& stop,
                             const std::optional<Naming>& ownerOnTheRight = {});

} // namespace mainstay
