#pragma once

#include "core/client/cluster.h"
#include "core/journal/journal.h"

namespace mainstay {

/// Writes what an entry that was interrupted, cancelled or failed has left unwritten. With no id, it takes the
/// latest such entry for this cluster.
Result<Plan> planFinish(Cluster& cluster, Journal& journal, EntryId id, const Stop& stop);

} // namespace mainstay
