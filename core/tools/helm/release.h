#pragma once

#include "core/client/cluster.h"
#include "core/document/manifest.h"
#include "core/ownership/owner.h"

namespace mainstay {

/// What Helm stored for one revision of a release.
struct HelmRelease {
    std::int64_t revision = 0;
    /// Where it was installed, which need not be where it is stored.
    std::string ns;
    Manifests manifests;
    bool serverSide = false;
};

/// The records of one release.
struct HelmHistory {
    MetadataPtr newest;
    /// The last revision that succeeded, or with none the newest. Helm's next upgrade starts from it.
    HelmRelease current;

    [[nodiscard]] std::string_view status() const { return newest->labels.get("status"); }
    [[nodiscard]] std::int64_t newestRevision() const;
    /// Where Helm will put the next revision.
    [[nodiscard]] ObjectRef nextRecord() const;
};

/// What selects the records of this name, one query for each of Helm's drivers.
std::vector<Query> helmRecordQueries(const std::string& ns, const std::string& name);
/// The releases of this name that are stored in `ns`, or with none anywhere.
Result<std::vector<HelmHistory>> readHelmHistories(Cluster& cluster, const std::string& ns, const std::string& name,
                                                   const Stop& stop);
/// Nothing if there is no such release. Its records may be in any namespace.
Result<std::optional<HelmHistory>> readHelmHistory(Cluster& cluster, const Owner& release, const Stop& stop);

/// Decodes what Helm stores under the key `release`.
Result<HelmRelease> decodeHelmRelease(const std::string& value, const QString& source);

} // namespace mainstay
