#pragma once

#include "core/client/cluster.h"
#include "core/journal/journal.h"

namespace mainstay {

/// The newest of this cluster's entries that passes the test.
Result<std::optional<JournalEntry>> latestEntry(Cluster& cluster, Journal& journal,
                                                const std::function<bool(const JournalEntry&)>& test,
                                                const Stop& stop);

/// An entry and those that it finished or that finished it, oldest first, once it is certain that they were written
/// to this very cluster and have ended.
Result<std::vector<JournalEntry>> openEntries(Cluster& cluster, Journal& journal, EntryId id, const Stop& stop);

/// One step for each object, from its first before to its last after, and only those that may have happened.
Result<std::vector<RecordedStep>> netSteps(Journal& journal, const std::vector<JournalEntry>& entries);

/// Reads the object of each step afresh. An object whose kind is gone is absent.
Result<std::vector<JsonPtr>> readRecorded(Cluster& cluster, const std::vector<RecordedStep>& steps,
                                          const Stop& stop);

/// What an entry wrote, or was to write, as a Plan that can only be read.
Result<Plan> recordedPlan(Journal& journal, EntryId id);

} // namespace mainstay
