#pragma once

#include "core/diagnose/cause.h"
#include "core/diagnose/events.h"
#include "core/diagnose/evidence.h"

namespace mainstay {

/// How long anything may take before its slowness alone counts as a cause.
constexpr UnixTime kPatience = 60;

/// What the parts of one diagnosis share.
class Inquiry {
public:
    Inquiry(Evidence& reading, const Graph& owners) : evidence(reading), graph(owners) {}

    /// The newest Warning about an object that `test` accepts.
    std::optional<ObjectEvent> warning(const Json& object, const std::function<bool(const ObjectEvent&)>& test);
    /// What a person would edit to change this Pod or ReplicaSet: the workload above it, or else itself.
    [[nodiscard]] NodeIndex workloadOf(NodeIndex index) const;

    /// The workloads that run the operator of a kind.
    const std::vector<NodeIndex>& controllers(const Kind& kind);
    /// Why one of those is unwell.
    const Causes& troubleOf(const ObjectRef& workload);

    Evidence& evidence;
    const Graph& graph;

private:
    /// By namespace, and then by uid.
    std::map<std::string, std::multimap<std::string, ObjectEvent>> warnings_;
    std::map<std::string, std::vector<NodeIndex>> controllers_;
    std::map<ObjectKey, Causes> troubles_;
};

// Each of these has a file of its own. A Pod's cause names its fields as they stand in the Pod.

/// `subject` is the name to give its workload.
std::optional<Cause> podCause(Inquiry& inquiry, const Json& pod, const QString& subject);
/// What keeps a Pod that has yet to start from starting.
std::optional<Cause> pendingCause(Inquiry& inquiry, const Json& pod, const QString& subject);
std::optional<Cause> claimCause(Inquiry& inquiry, const ObjectRef& claim);
/// Why a ReplicaSet, StatefulSet, DaemonSet or Job may not make its Pods.
std::optional<Cause> refusalCause(Inquiry& inquiry, NodeIndex maker);
std::optional<Cause> rolloutCause(Inquiry& inquiry, const Node& workload);
std::optional<Cause> serviceCause(Inquiry& inquiry, const ObjectRef& service, bool isAskedAbout);
/// With `webhook`, only for that one of a configuration's.
Causes webhookCauses(Inquiry& inquiry, const ObjectRef& configuration, const std::string& webhook = {});
std::optional<Cause> finalizerCause(Inquiry& inquiry, const Node& deleted);
/// `members` are all that the diagnosis looks at anyway.
Causes operatorCauses(Inquiry& inquiry, const Node& custom, const std::set<NodeIndex>& members);
Causes conditionCauses(Inquiry& inquiry, const Node& unwell);

/// A path that is known to be well-formed.
FieldPath fieldAt(std::string_view text);

} // namespace mainstay
