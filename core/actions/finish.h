#pragma once

#include "core/client/cluster.h"
#include "core/execute/journal.h"

namespace mainstay {

/// Writes what an entry that was interrupted, cancelled or failed has left unwritten.
Result<Plan> planFinish(Cluster& cluster, Journal& journal, EntryId id, const Stop& stop);

} // namespace mainstay
