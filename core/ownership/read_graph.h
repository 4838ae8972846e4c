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

/// The same for one owner, with all that bears on it: the whole cluster if an operator or a tool holds it, and the
/// health of the workload that it is part of.
Result<Forest::Part> readSurroundings(Cluster& cluster, const Naming& naming, const Stop& stop);

} // namespace mainstay
