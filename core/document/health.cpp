#include "core/document/health.h"

namespace mainstay {
namespace {

using State = Health::State;

const Json* conditionOf(const Json& object, std::string_view type) {
    for (const Json& condition : listAt(object, {"status", "conditions"})) {
        if (textAt(condition, {"type"}) == type)
            return &condition;
    }
    return nullptr;
}

bool conditionIs(const Json& object, std::string_view type, std::string_view status) {
    const Json* condition = conditionOf(object, type);
    return condition && textAt(*condition, {"status"}) == status;
}

std::string reasonOf(const Json& object, std::string_view type) {
    return textAt(*conditionOf(object, type), {"reason"});
}

Health podHealth(const Json& pod) {
    const auto& phase = textAt(pod, {"status", "phase"});
    if (phase == "Succeeded")
        return {State::Healthy, "Completed", true};
    if (phase == "Failed") {
        const auto& reason = textAt(pod, {"status", "reason"});
        return {State::Degraded, reason.empty() ? phase : reason, true};
    }
    for (const char* list : {"initContainerStatuses", "containerStatuses"}) {
        for (const Json& container : listAt(pod, {"status", list})) {
            const auto& reason = textAt(container, {"state", "waiting", "reason"});
            if (!isOneOf(reason, {"", "ContainerCreating", "PodInitializing"}))
                return {State::Degraded, reason};
        }
    }
    if (conditionIs(pod, "PodScheduled", "False") && reasonOf(pod, "PodScheduled") == "Unschedulable")
        return {State::Degraded, "Unschedulable"};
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
        return {State::Degraded, reasonOf(object, "Progressing")};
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
        return {State::Degraded, reasonOf(object, "Failed"), true};
    if (conditionIs(object, "Complete", "True"))
        return {State::Healthy, "Completed", true};
    return {flagAt(object, {"spec", "suspend"}) ? State::Suspended : State::Progressing};
}

Health claimHealth(const Json& object) {
    const auto& phase = textAt(object, {"status", "phase"});
    return {phase == "Bound" ? State::Healthy : phase == "Lost" ? State::Degraded : State::Progressing, phase};
}

Health argoHealth(const Json& object) {
    const auto& claimed = textAt(object, {"status", "health", "status"});
    if (isOneOf(claimed, {"Degraded", "Missing"}))
        return {State::Degraded, claimed};
    if (claimed == "Suspended")
        return {State::Suspended};
    return {claimed == "Healthy" ? State::Healthy : claimed == "Progressing" ? State::Progressing : State::None};
}

Health conditionHealth(const Json& object) {
    for (const char* type : {"Ready", "Available"}) {
        if (conditionIs(object, type, "True"))
            return {State::Healthy};
        if (conditionOf(object, type))
            return {conditionIs(object, type, "False") ? State::Degraded : State::Progressing,
                    reasonOf(object, type)};
    }
    return {};
}

/// A Node whose kubelet has gone silent is neither Ready nor not.
Health nodeHealth(const Json& object) {
    return conditionIs(object, "Ready", "Unknown") ? Health{State::Degraded, reasonOf(object, "Ready")}
                                                   : conditionHealth(object);
}

Health fluxHealth(const Json& object) {
    return flagAt(object, {"spec", "suspend"}) ? Health{State::Suspended} : conditionHealth(object);
}

struct HealthRule {
    std::string_view group;
    std::string_view kind;
    Health (*assess)(const Json&);
};

// IstioOperator is left out on purpose: it claims HEALTHY over hand edits, so its members speak for it.
constexpr std::array<HealthRule, 11> kHealthRules{{
    {"", "Pod", podHealth},
    {"apps", "ReplicaSet", replicaSetHealth},
    {"apps", "Deployment", deploymentHealth},
    {"apps", "StatefulSet", statefulSetHealth},
    {"apps", "DaemonSet", daemonSetHealth},
    {"batch", "Job", jobHealth},
    {"", "PersistentVolumeClaim", claimHealth},
    {"", "Node", nodeHealth},
    {"argoproj.io", "Application", argoHealth},
    {"kustomize.toolkit.fluxcd.io", "Kustomization", fluxHealth},
    {"helm.toolkit.fluxcd.io", "HelmRelease", fluxHealth},
}};

constexpr std::array<std::string_view, 8> kCounts{
    "replicas",           "readyReplicas",          "updatedReplicas",        "availableReplicas",
    "observedGeneration", "desiredNumberScheduled", "updatedNumberScheduled", "numberAvailable"};

const HealthRule* ruleFor(const Kind& kind) {
    const auto* found =
        std::ranges::find_if(kHealthRules, [&](const auto& rule) { return kind.is(rule.group, rule.kind); });
    return found == kHealthRules.end() ? nullptr : found;
}

} // namespace

bool hasHealthRule(const Kind& kind) {
    return ruleFor(kind) != nullptr;
}

Health assessHealth(const Kind& kind, std::int64_t generation, const Json& object) {
    // A manifest has no status to judge.
    if (!at(object, {"status"}).is_object())
        return {};
    if (kind.group == "apps" && integerAt(object, {"status", "observedGeneration"}) < generation)
        return {State::Progressing};
    if (conditionIs(object, "ReplicaFailure", "True"))
        return {State::Degraded, reasonOf(object, "ReplicaFailure")};
    const HealthRule* rule = ruleFor(kind);
    return rule ? rule->assess(object) : conditionHealth(object);
}

std::optional<std::string> mistypedCount(const Kind& kind, const Json& object) {
    if (kind.group != "apps" || !at(object, {"status"}).is_object())
        return std::nullopt;
    for (const char* part : {"spec", "status"}) {
        for (const std::string_view count : kCounts) {
            if (const Json& value = at(object, {part, count}); !value.is_null() && !value.is_number_integer())
                return std::string(part).append(".").append(count);
        }
    }
    return std::nullopt;
}

bool isHealthField(std::string_view name) {
    return isOneOf(name, {"spec", "status", "type", "reason", "phase", "conditions", "state", "waiting", "health",
                          "containerStatuses", "initContainerStatuses", "paused", "suspend", "updateStrategy",
                          "rollingUpdate", "partition"}) ||
           contains(kCounts, name);
}

std::string_view healthName(State state) {
    constexpr std::array kNames{"", "healthy", "suspended", "progressing", "deleting", "degraded"};
    return kNames.at(static_cast<std::size_t>(state));
}

QString healthLabel(State state) {
    switch (state) {
    case State::Healthy: return Tr::tr("Healthy");
    case State::Suspended: return Tr::tr("Suspended");
    case State::Progressing: return Tr::tr("Progressing");
    case State::Deleting: return Tr::tr("Deleting");
    case State::Degraded: return Tr::tr("Degraded");
    case State::None: break;
    }
    return {};
}

} // namespace mainstay
