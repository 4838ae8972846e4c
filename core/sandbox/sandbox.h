#pragma once

#include "core/sandbox/control_plane.h"
#include "core/sandbox/pod_simulator.h"

namespace mainstay {

/// A control plane with a sample mesh in it, for trying Mainstay out.
class Sandbox {
public:
    static Result<std::unique_ptr<Sandbox>> start(const ControlPlane::Options& options, const Stop& stop = {});

    Sandbox() = default;
    ~Sandbox();
    Q_DISABLE_COPY_MOVE(Sandbox)

    /// Makes the sample's manifest its desired state, for as long as the sandbox runs.
    Result<> rememberSource(const Settings& settings);
    [[nodiscard]] ControlPlane& plane() const { return *plane_; }
    /// The file with the sample install's desired state.
    [[nodiscard]] QString manifestPath() const { return plane_->folder() + "/demo-mesh.yaml"; }

private:
    std::unique_ptr<ControlPlane> plane_;
    std::unique_ptr<PodSimulator> pods_;
    std::string clusterId_;
    std::optional<Settings> rememberedIn_;
};

/// Where an object belongs, once its kind is served.
Result<ObjectRef> awaitKindOf(ApiCluster& cluster, const Json& object, const Stop& stop);
/// Applies an object under a manager's name, past the executor. It is only for filling a sandbox.
Result<Json> applyToSandbox(ApiCluster& cluster, const Json& object, std::string_view manager,
                            const Stop& stop = {});

} // namespace mainstay
