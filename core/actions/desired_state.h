#pragma once

#include "core/desired/istioctl.h"
#include "core/desired/source_files.h"
#include "core/ownership/way.h"

namespace mainstay {

struct DesiredState {
    /// Nothing if there is no source for the whole; each member's last-applied then stands for it.
    std::optional<Manifests> desired{};
    std::optional<Manifests> original{};
    /// Where it came from, for people.
    QString origin{};
    /// The Istio version that it would install, and whether that is an istioctl's.
    std::string istioVersion{};
    bool renderedByIstioctl = false;
    /// For a Helm release, whether Helm applies it on the server.
    bool helmAppliesOnServer = false;
    QStringList warnings{};
};

/// Which istioctl may render the live IstioOperator when the source names none.
enum class FoundIstioctl {
    /// Any on PATH. If it is of another version, writes are blocked.
    Any,
    /// Only one of the install's version, so that a badge never calls an upgrade drift.
    Matching,
};

/// `owner` is null where files alone are compared.
Result<DesiredState> loadDesiredState(Cluster& cluster, const FoundOwner* owner, const SourceFiles& files,
                                      const Stop& stop, FoundIstioctl found = FoundIstioctl::Any);

/// The istioctl that the source or the preferences name, or else the one on PATH; empty if there is none.
QString istioctlFor(const Source& source);

/// A manifest, placed in a cluster.
struct Wanted {
    ObjectRef ref;
    Json object;
    /// Its kind is defined by a CRD among the same manifests, and does not exist yet.
    bool awaitsDefinition = false;
    bool isBeside = false;
    /// It is a Secret from a snapshot.
    bool lacksValues = false;
};

/// Finds each manifest's kind and namespace. It refuses a kind that the server lacks, and an object given twice.
Result<std::vector<Wanted>> placeManifests(Cluster& cluster, const Manifests& manifests, const std::string& ns,
                                           QStringList& warnings, const Stop& stop);

} // namespace mainstay
