#pragma once

#include "core/document/kind.h"

// A claim here is a PersistentVolumeClaim or a VolumeSnapshot, and a volume is what holds its data.

namespace mainstay {

constexpr std::string_view kVolumeController = "volume controller";

bool isClaim(const Kind& kind);
bool isVolume(const Kind& kind);
/// The volume that a claim names, if it names one.
std::optional<ObjectRef> volumeOf(const Kind& kind, const Json& claim);
/// Does the volume name this claim in turn?
bool isReservedFor(const Json& volume, const Json& claim);
/// "Retain", "Delete" or "Recycle": what becomes of the data once the claim is gone.
const std::string& reclaimPolicyOf(const Json& volume);

} // namespace mainstay
