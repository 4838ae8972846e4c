#include "core/document/health.h"

#include "core/document/conditions.h"
#include "core/document/custom_health.h"
#include "core/document/schema.h"
#include "core/document/tool_facts.h"

#include <set>

namespace mainstay {
namespace {

using State = Health::State;

constexpr std::array<std::string_view, 8> kCounts{
    "replicas",           "readyReplicas",          "updatedReplicas",        "availableReplicas",
    "observedGeneration", "desiredNumberScheduled", "updatedNumberScheduled", "numberAvailable"};

const HealthRule* ruleFor(const Kind& kind) {
    const auto& rules = toolFacts().health;
    const auto found = std::ranges::find_if(rules, [&](const HealthRule& rule) { return rule.kind.names(kind); });
    return found == rules.end() ? nullptr : &*found;
}

Health builtinHealth(const Kind& kind, std::int64_t generation, const Json& object) {
    // A manifest has no status to judge.
    if (!at(object, {"status"}).is_object())
        return {};
    if (kind.group == "apps" && integerAt(object, {"status", "observedGeneration"}) < generation)
        return {State::Progressing};
    if (conditionIs(object, "ReplicaFailure", "True"))
        return explainedBy(State::Degraded, object, "ReplicaFailure");
    const HealthRule* rule = ruleFor(kind);
    return rule ? rule->assess(object) : Health();
}

} // namespace

bool hasHealthRule(const Kind& kind) {
    return ruleFor(kind) != nullptr;
}

Health assessHealth(const Kind& kind, std::int64_t generation, const Json& object) {
    constexpr std::size_t kLongestMessage = 1000;
    Health health =
        isCustomKind(kind) ? customHealth(rulesOf(kind), object) : builtinHealth(kind, generation, object);
    if (health.message.size() > kLongestMessage)
        health.message = qs(health.message).left(kLongestMessage).toStdString();
    return health;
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
    static const auto kFields = [] {
        std::set<std::string, std::less<>> fields{"spec",   "status",  "conditions",        "type",
                                                  "reason", "message", "observedGeneration"};
        for (const HealthRule& rule : toolFacts().health)
            fields.insert(rule.fields.begin(), rule.fields.end());
        return fields;
    }();
    return kFields.contains(name);
}

std::string_view healthName(State state) {
    constexpr std::array kNames{"", "healthy", "suspended", "progressing", "deleting", "degraded"};
    return kNames.at(std::to_underlying(state));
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
