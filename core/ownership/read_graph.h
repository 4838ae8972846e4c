#pragma once

#include "core/ownership/find_owner.h"
#include "core/ownership/forest.h"

namespace mainstay {

struct TreeRequest {
    std::optional<Naming> owner{};
    /// Without an owner, the one namespace to read; empty for the whole cluster.
    std::string ns{};
    bool health = false;
};

/// Reads a cluster once, from the server's cache, and picks the roots that were asked for.
Result<Forest::Part> readGraph(Cluster& cluster, const TreeRequest& request, const Stop& stop);

} // namespace mainstay
