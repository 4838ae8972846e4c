#pragma once

#include "core/actions/installer.h"
#include "core/ownership/holders.h"

namespace mainstay {

/// Says of each change of an edit whether it will last, and warns of those that will not. Returns who holds the
/// object.
Result<std::vector<Holder>> judgeEdit(Cluster& cluster, Step& step, const PolicyLookup& policyOf, const Stop& stop);

} // namespace mainstay
