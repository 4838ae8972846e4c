#pragma once

#include "core/client/catalog.h"
#include "core/client/connection.h"

namespace mainstay {

/// Asks a server for its kinds: in two requests where it has aggregated discovery, else one per group version.
/// Answers are kept in `cacheFile` and revalidated by their ETag.
Result<CatalogPtr> discover(Connection& connection, const QString& cacheFile, const Stop& stop);

} // namespace mainstay
