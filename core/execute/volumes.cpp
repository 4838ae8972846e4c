#include "core/execute/volumes.h"

#include "core/document/object.h"
#include "core/patch/field_managers.h"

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

std::optional<std::pair<ObjectRef, std::string>> boundClaimOf(const Kind& kind, const Json& volume) {
    const bool isSnapshot = kind.group == kSnapshots;
    const Json& named = at(volume, {"spec", isSnapshot ? "volumeSnapshotRef" : "claimRef"});
    if (textAt(named, {"uid"}).empty())
        return std::nullopt;
    return std::pair(
        ObjectRef{assumedKind(kind.apiVersion(), isSnapshot ? "VolumeSnapshot" : "PersistentVolumeClaim", true),
                  textAt(named, {"namespace"}), textAt(named, {"name"})},
        textAt(named, {"uid"}));
}

bool isEphemeral(const Json& claim) {
    const Json::array_t& owners = listAt(claim, {"metadata", "ownerReferences"});
    return textAt(claim, {"kind"}) == "PersistentVolumeClaim" && owners.size() == 1 &&
           textAt(owners.front(), {"kind"}) == "Pod" &&
           nameOf(claim).starts_with(textAt(owners.front(), {"name"}) + "-") &&
           Claims(claim).below({"metadata", "ownerReferences"}, Schema()).latest(&FieldManager::isControlPlane);
}

bool isReservedFor(const Json& volume, const Json& claim) {
    const Json& named =
        at(volume, {"spec", textAt(claim, {"kind"}) == "VolumeSnapshot" ? "volumeSnapshotRef" : "claimRef"});
    return textAt(named, {"name"}) == nameOf(claim) && textAt(named, {"namespace"}) == namespaceOf(claim);
}

void forgetClaimsUid(Json& volume) {
    for (const char* field : {"uid", "resourceVersion"})
        eraseAt(volume, {"spec", "claimRef", field});
}

const std::string& reclaimPolicyOf(const Json& volume) {
    return textAt(volume, {"spec", textAt(volume, {"kind"}) == "PersistentVolume" ? "persistentVolumeReclaimPolicy"
                                                                                  : "deletionPolicy"});
}

} // namespace mainstay
