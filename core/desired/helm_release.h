#pragma once

#include "core/client/cluster.h"
#include "core/document/manifest.h"

namespace mainstay {

/// What Helm stored when it last deployed a release.
struct HelmRelease {
    std::int64_t revision = 0;
    Manifests manifests;
    bool serverSide = false;
};

/// Nothing if there is no such release. It fetches the one Secret that holds it.
Result<std::optional<HelmRelease>> readHelmRelease(Cluster& cluster, const std::string& ns, const std::string& name,
                                                   const Stop& stop);

/// Decodes the `release` value of Helm's Secret, as the API gives it.
Result<HelmRelease> decodeHelmRelease(const std::string& value, const QString& source);

} // namespace mainstay
