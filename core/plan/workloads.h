#pragma once

#include "core/document/metadata.h"
#include "core/plan/plan.h"

// What a write makes Kubernetes' workload controllers do.

namespace mainstay {

/// Does it scale down a StatefulSet that deletes the claims of the Pods that go?
bool dropsClaims(const Step& step);
bool dropsClaim(const Step& step, std::string_view claimName);
/// Would the workload that the step writes take this orphan of its predecessor on as it is?
bool takesOn(const Step& replacement, const Metadata& orphan);
/// A Job or a Pod that would run again if it were created anew.
bool hasRunToItsEnd(const Kind& kind, const Json& object);

/// Is this the manifest of such a one?
bool runsOnce(const Json& manifest);

} // namespace mainstay
