#pragma once

#include "core/client/inventory.h"

namespace mainstay {

/// What still relies on one Istio revision.
struct RevisionUsers {
    Strings tags;
    Strings namespaces;
    MetadataList pods;
    /// Some of these could not be read.
    bool incomplete = false;

    [[nodiscard]] bool any() const { return !tags.empty() || !namespaces.empty() || !pods.empty(); }
    [[nodiscard]] QString describe() const;
};

Result<RevisionUsers> findRevisionUsers(Cluster& cluster, const std::string& revision, Freshness freshness, const Stop& stop);

} // namespace mainstay
