#pragma once

#include "core/document/manifest.h"
#include "core/ownership/find_owner.h"

namespace mainstay {

struct HandoverRequest {
    std::string release;
    /// The output of `helm template`.
    Manifests chart;
    /// The release's namespace; by default the install's.
    std::string ns{};
    /// Retire the IstioOperator even though some members are in no chart. With none left, it is retired anyway.
    bool retire = false;
    /// How Helm will apply: on the server as Helm 4 does, or on the client as Helm 3 does.
    bool serverSide = true;
};

/// Does the helm on PATH install with a server-side apply? Yes where there is none.
bool helmAppliesOnServer(const Stop& stop);

/// Gives one chart's objects from an Istio install to a Helm release that is yet to be installed. It deletes none
/// of them. The Plan's forecast is what `helm install` will then change.
Result<Plan> planHandover(Cluster& cluster, const FoundOwner& install, const HandoverRequest& request,
                          const Stop& stop);

} // namespace mainstay
