#pragma once

#include "core/document/metadata.h"
#include "core/plan/plan.h"

// What a write makes Kubernetes' workload controllers do.

namespace mainstay {

/// Does it write a StatefulSet, or an autoscaler of one, in a way that can end with claims deleted?
bool mayDropClaims(const Step& step);

/// A StatefulSet that deletes the claims of the Pods that go, as it was and as it will be.
struct Rescaling {
    /// Null if it is new.
    JsonPtr before;
    JsonPtr after;

    /// Nothing unless the step writes such a StatefulSet.
    static std::optional<Rescaling> by(const Step& step);
    /// Nothing unless the autoscaler allows such a StatefulSet fewer Pods than it has.
    static std::optional<Rescaling> by(const Json& autoscaler, const JsonPtr& set);

    /// `pods` are the names of those that exist: it also takes on, and ends, ones that it did not count.
    [[nodiscard]] bool drops(std::string_view claim, const std::set<std::string_view>& pods = {}) const;
};
/// Would the workload that the step writes take this orphan of its predecessor on as it is?
bool takesOn(const Step& replacement, const Metadata& orphan);
/// A Job or a Pod that would run again if it were created anew.
bool hasRunToItsEnd(const Kind& kind, const Json& object);

/// Is this the manifest of such a one?
bool runsOnce(const Json& manifest);

} // namespace mainstay
