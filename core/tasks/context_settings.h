#pragma once

#include "core/client/catalog.h"

namespace mainstay {

/// Fails for a kind that is newly left out and that the cluster does not know, since a misspelt one would leave
/// nothing out. `served` is asked only about kinds that are not built in.
Result<> checkExcludedKinds(const Strings& before, const Strings& after,
                            const std::function<Result<CatalogPtr>()>& served);

} // namespace mainstay
