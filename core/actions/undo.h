#pragma once

#include "core/client/cluster.h"
#include "core/execute/journal.h"

namespace mainstay {

/// Takes back a journal entry: only its own fields and their managers, and whatever it deleted.
/// With no id, it takes the latest entry for this cluster that is neither an undo nor undone.
Result<Plan> planUndo(Cluster& cluster, Journal& journal, EntryId id, const Stop& stop);

/// Writes what an entry that was interrupted, cancelled or failed has left unwritten.
Result<Plan> planFinish(Cluster& cluster, Journal& journal, EntryId id, const Stop& stop);

/// A journal entry with its steps, once it is certain that it was written to this very cluster and has ended.
Result<std::pair<JournalEntry, std::vector<RecordedStep>>> openEntry(Cluster& cluster, Journal& journal, EntryId id,
                                                                     const Stop& stop);

/// Reads the object of each step afresh. An object whose kind is gone is absent.
Result<std::vector<JsonPtr>> readRecorded(Cluster& cluster, const std::vector<RecordedStep>& steps,
                                          const Stop& stop);

} // namespace mainstay
