#pragma once

#include "core/client/cluster.h"
#include "core/execute/journal.h"

namespace mainstay {

/// By the cluster's uid, or where either side lacks that by its address.
bool isSameCluster(const JournalEntry& entry, Cluster& cluster, const std::string& uid);

/// A journal entry with its steps, once it is certain that it was written to this very cluster and has ended.
Result<std::pair<JournalEntry, std::vector<RecordedStep>>> openEntry(Cluster& cluster, Journal& journal, EntryId id,
                                                                     const Stop& stop);

/// Reads the object of each step afresh. An object whose kind is gone is absent.
Result<std::vector<JsonPtr>> readRecorded(Cluster& cluster, const std::vector<RecordedStep>& steps,
                                          const Stop& stop);

} // namespace mainstay
