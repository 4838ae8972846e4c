#pragma once

#include "core/client/cluster.h"
#include "core/ownership/deletion.h"
#include "core/plan/plan.h"

namespace mainstay {

struct Consequences {
    DeletionPreview preview;
    std::vector<Gap> gaps;
};

enum class Writes : bool { Pending, Done };

/// What others will do once the Plan's selected steps, and the removal of `removed`, have been written. `updates`
/// says whether the changes that come before its deletions are in the cluster already.
Result<Consequences> foreseeDeletions(Cluster& cluster, const Plan& plan, const std::optional<Owner>& removed,
                                      Writes updates, const Stop& stop);

/// Fails if the deletions would now take along an object that the Plan does not list, or if less can be listed than
/// at the review. Those that it lists are brought up to date, so that an undo restores their last state.
Result<> confirmConsequences(Cluster& cluster, Plan& plan, Writes updates, const Stop& stop);

} // namespace mainstay
