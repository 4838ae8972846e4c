#pragma once

#include "core/client/cluster.h"
#include "core/journal/journal.h"

namespace mainstay {

/// Takes back a journal entry: only its own fields and their managers, and whatever it deleted. The entries that
/// finished it are part of it. With no id, it takes the latest entry for this cluster that is neither an undo nor
/// undone.
Result<Plan> planUndo(Cluster& cluster, Journal& journal, EntryId id, const Stop& stop);

} // namespace mainstay
