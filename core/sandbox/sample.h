#pragma once

#include "core/client/api_cluster.h"
#include "core/ownership/owner.h"

namespace mainstay {

/// The install in the sandbox's sample.
Owner sampleOwner();
/// Fills an empty cluster, and writes that install's desired state to a file.
Result<> installSample(ApiCluster& cluster, const QString& manifestPath, const Stop& stop);

} // namespace mainstay
