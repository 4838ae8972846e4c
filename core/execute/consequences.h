#pragma once

#include "core/client/cluster.h"
#include "core/ownership/deletion.h"
#include "core/plan/plan.h"

namespace mainstay {

struct Consequences {
    DeletionPreview preview;
    std::vector<Gap> gaps;
};

/// What others will do once the Plan's selected deletions, and that of `removed`, have been written.
Result<Consequences> foreseeDeletions(Cluster& cluster, const Plan& plan, const std::optional<Owner>& removed,
                                      const Stop& stop);

/// Fails if the deletions would now take along an object that the Plan does not list. Those that it lists are
/// brought up to date, so that an undo restores their last state.
Result<> confirmConsequences(Cluster& cluster, Plan& plan, const Stop& stop);

} // namespace mainstay
