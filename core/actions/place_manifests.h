#pragma once

#include "core/client/cluster.h"
#include "core/document/manifest.h"

namespace mainstay {

/// A manifest, placed in a cluster.
struct Wanted {
    ObjectRef ref;
    Json object;
    /// Its kind is defined by a CRD among the same manifests, and does not exist yet.
    bool awaitsDefinition = false;
    Provenance provenance = Provenance::Given;
    QString origin{};
    /// It is a Secret from a snapshot.
    bool lacksValues = false;
    /// As it was written, if `object` has lost nulls.
    JsonPtr withNulls{};

    [[nodiscard]] bool isBeside() const { return provenance == Provenance::Beside; }
};

/// Finds each manifest's kind and namespace. It refuses a kind that the server lacks, and an object given twice,
/// unless they are stored ones.
Result<std::vector<Wanted>> placeManifests(Cluster& cluster, const Manifests& manifests, const std::string& ns,
                                           QStringList& warnings, const Stop& stop);

/// Takes out of a stored manifest what the server does not know. A tool that applies on the client has the server
/// drop that, but a server-side apply is refused for it. `schema` is read again where it may be out of date.
Result<> dropUnknownFields(Cluster& cluster, Wanted& wanted, const JsonPtr& live, Schema& schema,
                           QStringList& warnings, const Stop& stop);

} // namespace mainstay
