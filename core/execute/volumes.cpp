#include "core/execute/volumes.h"

#include "core/document/object.h"

namespace mainstay {
namespace {

constexpr std::string_view kSnapshots = "snapshot.storage.k8s.io";

} // namespace

bool isClaim(const Kind& kind) {
    return kind.is("", "PersistentVolumeClaim") || kind.is(kSnapshots, "VolumeSnapshot");
}

bool isVolume(const Kind& kind) {
    return kind.is("", "PersistentVolume") || kind.is(kSnapshots, "VolumeSnapshotContent");
}

std::optional<ObjectRef> volumeOf(const Kind& kind, const Json& claim) {
    const bool isSnapshot = kind.group == kSnapshots;
    const std::string& name = isSnapshot ? textAt(claim, {"status", "boundVolumeSnapshotContentName"})
                                         : textAt(claim, {"spec", "volumeName"});
    if (!isClaim(kind) || name.empty())
        return std::nullopt;
    return ObjectRef{
        assumedKind(kind.apiVersion(), isSnapshot ? "VolumeSnapshotContent" : "PersistentVolume", false), "", name};
}

bool isReservedFor(const Json& volume, const Json& claim) {
    const Json& named =
        at(volume, {"spec", textAt(claim, {"kind"}) == "VolumeSnapshot" ? "volumeSnapshotRef" : "claimRef"});
    return textAt(named, {"name"}) == nameOf(claim) && textAt(named, {"namespace"}) == namespaceOf(claim);
}

const std::string& reclaimPolicyOf(const Json& volume) {
    return textAt(volume, {"spec", textAt(volume, {"kind"}) == "PersistentVolume" ? "persistentVolumeReclaimPolicy"
                                                                                  : "deletionPolicy"});
}

} // namespace mainstay
