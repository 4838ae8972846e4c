#pragma once

#include "core/ownership/graph.h"
#include "core/ownership/way.h"

namespace mainstay {

/// The type in lower case, and the name.
Result<std::pair<std::string, std::string>> splitNaming(const Naming& naming);
/// The way whose owners have a type of their own, as in helm/RELEASE; null if it names an object.
const Way* wayNamedBy(const Naming& naming);
/// How a person would name it.
Naming namingOf(const Owner& owner);

Result<ObjectRef> resolveObject(Cluster& cluster, const Naming& naming, const Stop& stop);

/// Works out who is meant, and finds its members from the server's cache. An install or a release need not exist;
/// any other owner must.
Result<FoundOwner> findOwner(Cluster& cluster, const Naming& naming, const Stop& stop);
Result<FoundOwner> findOwner(Cluster& cluster, const Owner& owner, const Stop& stop,
                             Freshness freshness = Freshness::Cached);

/// Reads whatever may belong to the owner, and whatever may stand for it.
Result<Graph> readCandidates(Cluster& cluster, const Owner& owner, Freshness freshness, const Stop& stop);
/// An owner as a graph shows it. Its anchor is as slim as the graph's nodes are.
FoundOwner ownerIn(const Graph& graph, const Owner& owner);

/// The owner's own object, without looking for members.
Result<FoundOwner> ownerByReference(Cluster& cluster, const ObjectRef& ref, const Stop& stop);

/// Reads each object from the server, but not the owner's own if finding the owner has only just read it.
std::vector<Result<JsonPtr>> readAfresh(Cluster& cluster, std::vector<ObjectRef> refs, const FoundOwner* owner,
                                        const Stop& stop);

/// Fails if nothing of the owner is in the cluster, naming the installs that are.
Result<> requireOwner(Cluster& cluster, const FoundOwner& found, const Stop& stop);

} // namespace mainstay
