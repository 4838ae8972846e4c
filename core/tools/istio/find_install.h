#pragma once

#include "core/ownership/way.h"

namespace mainstay {

/// The install that a person means by this name. It need not exist.
Result<FoundOwner> findInstall(Cluster& cluster, const std::string& name, const Naming& naming, const Stop& stop);
/// The install that this IstioOperator would write, under whichever labels its version of istioctl has used.
Result<FoundOwner> findInstallOf(Cluster& cluster, const Json& istioOperator, const Stop& stop);
Result<std::vector<Owner>> listInstalls(Cluster& cluster, const Stop& stop);

} // namespace mainstay
