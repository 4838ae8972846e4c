#pragma once

#include "core/document/kind.h"

// A claim here is a PersistentVolumeClaim or a VolumeSnapshot, and a volume is what holds its data.

namespace mainstay {

constexpr std::string_view kVolumeController = "volume controller";

bool isClaim(const Kind& kind);
bool isVolume(const Kind& kind);
/// The volume that a claim names, if it names one.
std::optional<ObjectRef> volumeOf(const Kind& kind, const Json& claim);
/// The claim that a volume is bound to, and its uid; nothing if it is free, or only reserved by name.
std::optional<std::pair<ObjectRef, std::string>> boundClaimOf(const Kind& kind, const Json& volume);
/// Did Kubernetes make this claim for a Pod's ephemeral volume?
bool isEphemeral(const Json& claim);
/// Does the volume name this claim in turn?
bool isReservedFor(const Json& volume, const Json& claim);
/// It stays reserved, by the claim's name.
void forgetClaimsUid(Json& volume);
/// "Retain", "Delete" or "Recycle": what becomes of the data once the claim is gone.
const std::string& reclaimPolicyOf(const Json& volume);

} // namespace mainstay
