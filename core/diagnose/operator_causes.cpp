#include "core/diagnose/inquiry.h"
#include "core/diagnose/references.h"
#include "core/document/general_health.h"
#include "core/document/health.h"
#include "core/document/operator_rules.h"
#include "core/document/pause_note.h"
#include "core/document/schema.h"

namespace mainstay {
namespace {

/// Only if none of its workloads has a Pod that is ready.
std::optional<Cause> downCause(Inquiry& inquiry, const Node& custom, const std::set<NodeIndex>& members) {
    Evidence& evidence = inquiry.evidence;
    std::vector<ObjectRef> refs;
    for (const NodeIndex index : inquiry.controllers(*custom.object->kind)) {
        // What an install has made is not what has made the install.
        const bool isInstalled =
            custom.owner && contains(labelClaims(*inquiry.graph[index].object), custom.owner->via, &Owner::via);
        if (!isInstalled && members.contains(index))
            return std::nullopt;
        if (!isInstalled)
            refs.push_back(inquiry.graph[index].object->ref());
    }
    evidence.fetch(refs);
    const auto isDown = [&](const ObjectRef& ref) {
        const JsonPtr workload = evidence.get(ref);
        return workload && workload->contains("status") &&
               integerAt(*workload, {"status", "readyReplicas"}) +
                       integerAt(*workload, {"status", "numberReady"}) ==
                   0;
    };
    if (refs.empty() || !std::ranges::all_of(refs, isDown))
        return std::nullopt;

    const ObjectRef& ref = refs.front();
    Cause cause{.reason = Reason::OperatorDown, .object = ref};
    if (at(*evidence.get(ref), {"spec", "replicas"}) == 0) {
        cause.message =
            say(Tr::tr("The operator of %1 is down: %2 is scaled to zero."), custom.object->name, ref.label());
        cause.clues = {{ref, {"spec", "replicas"}, true}};
        return cause;
    }
    cause.message =
        say(Tr::tr("The operator of %1 is down: %2 has no Pod that is ready."), custom.object->name, ref.label());
    if (const Causes& deeper = inquiry.troubleOf(ref); !deeper.empty()) {
        cause.message += ' ' + deeper.front().message;
        cause.evidence = deeper.front().evidence;
        cause.change = deeper.front().change;
    }
    return cause;
}

/// Some operators say only in their conditions which generation they have seen.
bool hasMissedChange(const Json& object) {
    std::int64_t seen = 0;
    for (const Json& condition : listAt(object, {"status", "conditions"}))
        seen = std::max(seen, integerAt(condition, {"observedGeneration"}));
    return isBehind(object) || (seen > 0 && seen < integerAt(object, {"metadata", "generation"}) &&
                                !at(object, {"status"}).contains("observedGeneration"));
}

/// When the condition that gives this reason last changed; 0 if none does.
UnixTime sinceCondition(const Json& object, const std::string& reason) {
    for (const Json& condition : listAt(object, {"status", "conditions"})) {
        if (isOneOf(reason, {textAt(condition, {"reason"}), textAt(condition, {"type"})}))
            return parseTime(textAt(condition, {"lastTransitionTime"}));
    }
    return 0;
}

} // namespace

Causes operatorCauses(Inquiry& inquiry, const Node& custom, const std::set<NodeIndex>& members) {
    const Metadata& metadata = *custom.object;
    const JsonPtr object = inquiry.evidence.get(metadata.ref());
    if (!object)
        return {};
    Causes causes;
    if (auto down = downCause(inquiry, custom, members))
        causes.push_back(std::move(*down));
    const Switch* pause = rulesOf(*metadata.kind).pauseOn(*object);
    const Health health = assessHealth(*metadata.kind, metadata.generation, *object);
    if (pause && health.state == Health::State::Suspended) {
        const auto note = PauseNote::on(*object);
        causes.push_back(
            {.reason = Reason::OperatorPaused,
             .object = metadata.ref(),
             .message = say(Tr::tr("%1 is paused, so its operator leaves it alone."), metadata.ref().label()),
             .evidence = note ? describePause(metadataOf(metadata.kind, *object)).toStdString() : "",
             .clues = {{metadata.ref(), pause->path, true}}});
    } else if (metadata.deleted == 0 && (hasMissedChange(*object) || health.detail == "NoStatus")) {
        causes.push_back({.reason = Reason::OperatorBehind,
                          .object = metadata.ref(),
                          .message = say(hasMissedChange(*object)
                                             ? Tr::tr("The operator of %1 has not seen its latest change yet.")
                                             : Tr::tr("No operator has reported on %1 yet."),
                                         metadata.ref().label())});
    }
    return causes;
}

Causes conditionCauses(Inquiry& inquiry, const Node& unwell) {
    const Metadata& metadata = *unwell.object;
    const Health& health = metadata.health;
    const bool isOnItsWay = health.state == Health::State::Progressing;
    if (isOnItsWay &&
        (isOneOf(health.detail, {"NotObserved", "NoStatus"}) || (health.detail.empty() && health.message.empty())))
        return {};
    const QString subject = unwell.isPresent() ? metadata.ref().label() : unwell.asOwner().label();
    const QString words =
        oneLine(qs(trimmed(health.message.empty() ? health.detail : health.message)).simplified(), 240);
    const QString message = words.isEmpty()
                                ? say(Tr::tr("%1 is degraded, and gives no reason."), subject)
                                : say(isOnItsWay ? Tr::tr("%1 is not ready yet: %2") : Tr::tr("%1 reports: %2"),
                                      subject, words.endsWith('.') ? words : words + '.');
    Causes causes{
        {.object = metadata.ref(), .message = message, .evidence = health.message, .ownReason = health.detail}};
    const JsonPtr object =
        unwell.isPresent() && isCustomKind(*metadata.kind) ? inquiry.evidence.get(metadata.ref()) : nullptr;
    if (!object)
        return causes;
    causes.front().since = sinceCondition(*object, health.detail);
    causes.front().clues = {{metadata.ref(), {"spec"}}};
    for (const Reference& each :
         isOnItsWay ? std::vector<Reference>() : referencesOf(inquiry.evidence, *metadata.kind, *object)) {
        if (!each.selector && !each.optional && inquiry.evidence.isMissing(each.target) == true)
            causes.push_back({.reason = Reason::MissingReference,
                              .object = metadata.ref(),
                              .message = say(Tr::tr("%1 needs the %2 %3, which does not exist."), subject,
                                             each.target.kind->name, oneLine(qs(each.target.name))),
                              .evidence = health.message,
                              .topic = each.target.name,
                              .fields = {each.path},
                              .mentions = {each.target.name},
                              .lacking = each.target});
    }
    return causes;
}

} // namespace mainstay
