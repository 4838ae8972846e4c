#pragma once

#include "core/ownership/graph.h"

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

/// Reads afresh, as a Plan must.
Result<RevisionUsers> findRevisionUsers(Cluster& cluster, const std::string& revision, const Stop& stop);
RevisionUsers revisionUsersIn(const Graph& graph, const std::string& revision);

} // namespace mainstay
