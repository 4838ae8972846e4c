#include "core/sandbox/sandbox.h"

#include "core/client/access.h"
#include "core/document/object.h"
#include "core/sandbox/sample.h"

namespace mainstay {
Result<ObjectRef> awaitKindOf(ApiCluster& cluster, const Json& object, const Stop& stop) {
    const auto deadline = Clock::now() + std::chrono::seconds(20);
    for (auto freshness = Freshness::Cached;; freshness = Freshness::Current) {
        const auto kind = TRY(cluster.catalog(freshness, stop))
                              ->require(textAt(object, {"apiVersion"}), textAt(object, {"kind"}));
        if (kind || Clock::now() > deadline || !sleepFor(Milliseconds(20), stop))
            return ObjectRef{TRY(kind), namespaceOf(object), nameOf(object)};
    }
}

Result<Json> applyToSandbox(ApiCluster& cluster, const Json& object, std::string_view manager, const Stop& stop) {
    const std::string path = TRY(objectPath(TRY(awaitKindOf(cluster, object, stop))));
    return cluster.call({.method = "PATCH",
                         .path = withParameters(path, {{"fieldManager", std::string(manager)}, {"force", "true"}}),
                         .body = toJsonText(object),
                         .contentType = "application/apply-patch+yaml"},
                        stop);
}

Sandbox::~Sandbox() {
    if (rememberedIn_)
        std::ignore = rememberedIn_->forgetCluster(clusterId_);
}

Result<> Sandbox::rememberSource(const Settings& settings) {
    rememberedIn_ = settings;
    return settings.setPolicy({clusterId_}, sampleOwner().id(), {{{manifestPath()}, manifestPath()}});
}

Result<std::unique_ptr<Sandbox>> Sandbox::start(const ControlPlane::Options& options, const Stop& stop) {
    auto sandbox = std::make_unique<Sandbox>();
    sandbox->plane_ = TRY(ControlPlane::start(options, stop));
    sandbox->pods_ =
        TRY(PodSimulator::start(sandbox->plane_->cluster(), {"demo-mesh", "demo-shop", "demo-monitoring"}));
    TRY(installSample(*sandbox->plane_->cluster(), sandbox->manifestPath(), stop));
    sandbox->clusterId_ = TRY(clusterId(*sandbox->plane_->cluster(), stop));
    return sandbox;
}

} // namespace mainstay
