#pragma once

#include "core/client/cluster.h"

namespace mainstay {

/// The objects that could be read, and what could not.
struct Inventory {
    CatalogPtr catalog;
    MetadataList objects{};
    std::vector<Gap> gaps{};
    /// The one namespace that was asked for, if any. Nothing outside it was read.
    std::string onlyNamespace{};

    /// Would an object of this kind and namespace be among `objects`, if it existed?
    [[nodiscard]] bool wouldHold(const Kind& kind, std::string_view ns) const;
    /// "secrets, leases.coordination.k8s.io"
    [[nodiscard]] QString gapNames() const;
};

/// Runs `pattern` for each of `kinds`, or for every kind if there are none. A kind that cannot be listed across the
/// cluster is listed in the namespaces where it can. It fails only if nothing at all could be read.
Result<Inventory> takeInventory(Cluster& cluster, const Query& pattern, const Stop& stop,
                                std::vector<KindPtr> kinds = {});

} // namespace mainstay
