#include "core/sandbox/sample.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/document/manifest.h"
#include "core/ownership/find_owner.h"
#include "core/sandbox/sandbox.h"
#include "core/tools/helm/marks.h"
#include "core/tools/istio/istioctl.h"
#include "core/tools/istio/labels.h"

namespace mainstay {
namespace {

Result<std::string> sampleText(const QString& name) {
    // Using the built-in kinds loads the library's resources.
    std::ignore = builtinKinds();
    return readFile(":/sandbox/" + name, limits::kManifestBytes);
}

Result<Manifests> sample(const QString& name) {
    return parseManifests(TRY(sampleText(name)), name);
}

Result<> patchSample(ApiCluster& cluster, const Json& patch, const std::string& subresource,
                     const std::string& manager, const Stop& stop) {
    const ObjectRef ref = TRY(awaitKindOf(cluster, patch, stop));
    const std::string path = withParameters(TRY(objectPath(ref)) + subresource, {{"fieldManager", manager}});
    const char* type = Schema::builtinFor(patch).isBuiltin() ? "application/strategic-merge-patch+json"
                                                             : "application/merge-patch+json";
    TRY(cluster.call({.method = "PATCH", .path = path, .body = toJsonText(patch), .contentType = type}, stop));
    return {};
}

Result<> installObject(ApiCluster& cluster, Json object, const Stop& stop) {
    const bool isHelms = !annotationOf(object, helm::kReleaseName).empty();
    const std::string manager = object.value("manager", isHelms ? std::string(helm::kManager) : "kubectl");
    if (object.contains("owner")) {
        const ObjectRef owner = TRY(resolveObject(cluster, {textAt(object, {"owner"}), namespaceOf(object)}, stop));
        wayOf(Via::OwnerReference).adopt(object, TRY(ownerByReference(cluster, owner, stop)));
    }
    object.erase("manager");
    object.erase("owner");
    TRY(applyToSandbox(cluster, withoutServerFields(object), manager, stop));
    return object.contains("status") ? patchSample(cluster, object, "/status", "sandbox", stop) : Result<>();
}

/// So that the first tree already reaches down to the Pods. If it takes too long, the tree just fills in later.
void awaitRollouts(ApiCluster& cluster, const Stop& stop) {
    const auto deadline = Clock::now() + std::chrono::seconds(20);
    const Query deployments{.kind = assumedKind("apps/v1", "Deployment", true), .detail = Detail::Health};
    const auto isUp = [](const MetadataPtr& each) { return each->health.state == Health::State::Healthy; };
    while (!std::ranges::all_of(cluster.list(deployments, stop).value_or(MetadataList()), isUp) &&
           Clock::now() < deadline && sleepFor(Milliseconds(50), stop)) {
    }
}

} // namespace

Owner sampleOwner() {
    return istio::owner("demo-mesh", "demo", "stable");
}

Result<> installSample(ApiCluster& cluster, const QString& manifestPath, const Stop& stop) {
    for (const char* file : {"cluster.yaml", "monitoring.yaml"}) {
        for (const Manifest& each : TRY(sample(file)).items)
            TRY(installObject(cluster, each.object, stop));
    }
    TRY(writeFile(manifestPath, TRY(sampleText("mesh.yaml"))));
    Manifests mesh = TRY(sample("mesh.yaml"));
    const std::string version = istioVersionOf(mesh);
    for (Manifest& each : mesh.items) {
        istio::stamp(each.object, sampleOwner(), version, nullptr);
        TRY(applyToSandbox(cluster, each.object, istio::kManager, stop));
    }
    awaitRollouts(cluster, stop);
    for (Manifest& each : TRY(sample("hand-edits.yaml")).items) {
        const std::string manager = textAt(each.object, {"manager"});
        each.object.erase("manager");
        TRY(patchSample(cluster, each.object, "", manager, stop));
    }
    return {};
}

} // namespace mainstay
