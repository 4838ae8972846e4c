#include "core/tools/kubernetes/builtin_health.h"

#include "core/document/conditions.h"

namespace mainstay {
namespace {

using State = Health::State;

Health podHealth(const Json& pod) {
    const auto& phase = textAt(pod, {"status", "phase"});
    if (phase == "Succeeded")
        return {State::Healthy, "Completed", true};
    if (phase == "Failed") {
        const auto& reason = textAt(pod, {"status", "reason"});
        return {State::Degraded, reason.empty() ? phase : reason, true, textAt(pod, {"status", "message"})};
    }
    for (const char* list : {"initContainerStatuses", "containerStatuses"}) {
        for (const Json& container : listAt(pod, {"status", list})) {
            const auto& reason = textAt(container, {"state", "waiting", "reason"});
            if (!isOneOf(reason, {"", "ContainerCreating", "PodInitializing"}))
                return {State::Degraded, reason, false, textAt(container, {"state", "waiting", "message"})};
        }
    }
    if (conditionIs(pod, "PodScheduled", "False") && reasonOf(pod, "PodScheduled") == "Unschedulable")
        return explainedBy(State::Degraded, pod, "PodScheduled");
    if (conditionIs(pod, "Ready", "True"))
        return {State::Healthy};
    return {State::Progressing, phase == "Running" ? "NotReady" : phase};
}

Health replicaHealth(std::int64_t wanted, std::int64_t ready, bool rolledOut) {
    return {ready >= wanted && rolledOut ? State::Healthy : State::Progressing,
            std::to_string(ready) + "/" + std::to_string(wanted)};
}

Health deploymentHealth(const Json& object) {
    if (conditionIs(object, "Progressing", "False"))
        return explainedBy(State::Degraded, object, "Progressing");
    if (flagAt(object, {"spec", "paused"}))
        return {State::Suspended};
    const auto wanted = integerAt(object, {"spec", "replicas"}, 1);
    const auto updated = integerAt(object, {"status", "updatedReplicas"});
    return replicaHealth(wanted, integerAt(object, {"status", "availableReplicas"}),
                         updated >= wanted && integerAt(object, {"status", "replicas"}) <= updated);
}

Health replicaSetHealth(const Json& object) {
    return replicaHealth(integerAt(object, {"spec", "replicas"}, 1), integerAt(object, {"status", "readyReplicas"}),
                         true);
}

bool updatesItself(const Json& object) {
    return textAt(object, {"spec", "updateStrategy", "type"}) != "OnDelete";
}

Health statefulSetHealth(const Json& object) {
    const auto wanted = integerAt(object, {"spec", "replicas"}, 1);
    const auto held = integerAt(object, {"spec", "updateStrategy", "rollingUpdate", "partition"});
    return replicaHealth(wanted, integerAt(object, {"status", "readyReplicas"}),
                         !updatesItself(object) ||
                             integerAt(object, {"status", "updatedReplicas"}) >= wanted - held);
}

Health daemonSetHealth(const Json& object) {
    const auto wanted = integerAt(object, {"status", "desiredNumberScheduled"});
    return replicaHealth(wanted, integerAt(object, {"status", "numberAvailable"}),
                         !updatesItself(object) ||
                             integerAt(object, {"status", "updatedNumberScheduled"}) >= wanted);
}

Health jobHealth(const Json& object) {
    if (conditionIs(object, "Failed", "True"))
        return {State::Degraded, reasonOf(object, "Failed"), true,
                textAt(*conditionOf(object, "Failed"), {"message"})};
    if (conditionIs(object, "Complete", "True"))
        return {State::Healthy, "Completed", true};
    return {flagAt(object, {"spec", "suspend"}) ? State::Suspended : State::Progressing};
}

Health claimHealth(const Json& object) {
    const auto& phase = textAt(object, {"status", "phase"});
    return {phase == "Bound" ? State::Healthy : phase == "Lost" ? State::Degraded : State::Progressing, phase};
}

/// A Node whose kubelet has gone silent is neither Ready nor not.
Health byCondition(const Json& object, std::string_view type) {
    if (!conditionOf(object, type))
        return {};
    return conditionIs(object, type, "True") ? Health{State::Healthy} : explainedBy(State::Degraded, object, type);
}

Health definitionHealth(const Json& crd) {
    if (conditionIs(crd, "NonStructuralSchema", "True"))
        return explainedBy(State::Degraded, crd, "NonStructuralSchema");
    if (conditionIs(crd, "NamesAccepted", "False"))
        return explainedBy(State::Degraded, crd, "NamesAccepted");
    const bool isInstalling = !conditionOf(crd, "Established") || reasonOf(crd, "Established") == "Installing";
    return isInstalling ? Health{State::Progressing} : byCondition(crd, "Established");
}

} // namespace

std::vector<HealthRule> builtinHealthRules() {
    return {
        {{"", "Pod"}, {"phase", "containerStatuses", "initContainerStatuses", "state", "waiting"}, podHealth},
        {{"apps", "ReplicaSet"}, {"replicas", "readyReplicas"}, replicaSetHealth},
        {{"apps", "Deployment"}, {"paused", "replicas", "updatedReplicas", "availableReplicas"}, deploymentHealth},
        {{"apps", "StatefulSet"},
         {"replicas", "readyReplicas", "updatedReplicas", "updateStrategy", "rollingUpdate", "partition"},
         statefulSetHealth},
        {{"apps", "DaemonSet"},
         {"desiredNumberScheduled", "updatedNumberScheduled", "numberAvailable", "updateStrategy"},
         daemonSetHealth},
        {{"batch", "Job"}, {"suspend"}, jobHealth},
        {{"apiextensions.k8s.io", "CustomResourceDefinition"}, {}, definitionHealth},
        {{"", "PersistentVolumeClaim"}, {"phase"}, claimHealth},
        {{"", "Node"}, {}, [](const Json& node) { return byCondition(node, "Ready"); }},
        {{"apiregistration.k8s.io", "APIService"}, {}, [](const Json& service) {
             return byCondition(service, "Available");
         }}};
}

} // namespace mainstay
