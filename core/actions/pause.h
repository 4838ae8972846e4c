#pragma once

#include "core/document/pause_note.h"
#include "core/ownership/holders.h"
#include "core/ownership/way.h"

namespace mainstay {

enum class Reach : bool { Alone, WholeChain };

/// A note for a pause that is made now, for the sake of what this chain starts with.
PauseNote noteFor(Cluster& cluster, const std::vector<Holder>& chain, const std::string& reason, const Stop& stop);

/// Has the operator of what is named leave it alone, and with the whole chain each tool above that too, the
/// outermost first.
Result<Plan> planPause(Cluster& cluster, const Naming& naming, const std::string& reason, Reach reach,
                       const Stop& stop);

/// Ends that pause, and those above that were made for its sake alone. It lists the hand edits that may be
/// reverted.
Result<Plan> planResume(Cluster& cluster, const Naming& naming, Reach reach, const Stop& stop);

} // namespace mainstay
