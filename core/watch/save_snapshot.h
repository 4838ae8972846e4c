#pragma once

#include "core/client/cluster.h"

namespace mainstay {

/// Writes every readable object to one JSON file, of Secrets the metadata alone. It replaces only a snapshot, and
/// "-" is standard output. Returns what could not be read, which the file records too.
Result<std::vector<Gap>> saveSnapshot(Cluster& cluster, const QString& path, const Stop& stop);

} // namespace mainstay
