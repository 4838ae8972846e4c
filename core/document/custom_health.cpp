#include "core/document/custom_health.h"

#include "core/document/general_health.h"
#include "core/document/pause_note.h"
#include "core/document/status_words.h"

namespace mainstay {
namespace {

using State = Health::State;

std::optional<Health> byLines(const KindRules& rules, const Json& object) {
    for (const HealthLine& line : rules.health) {
        const auto passed = passing(line.when, object);
        if (!passed)
            continue;
        Health health{line.state};
        if (line.state <= State::Healthy)
            return health;
        if (passed->value && passed->holder->contains("type"))
            health.detail = textAt(*passed->holder, {passed->holder->contains("reason") ? "reason" : "type"});
        else if (passed->value && passed->value->is_string())
            health.detail = textAt(*passed->value, {});
        if (const auto messages = line.message ? valuesAt(*line.message, object) : std::vector<FieldValue>();
            !messages.empty())
            health.message = scalarText(*messages.front().value);
        else if (passed->holder)
            health.message = textAt(*passed->holder, {"message"});
        return health;
    }
    return std::nullopt;
}

/// Is it one run of something, which is kept when it is over?
bool isRun(const Json& object) {
    const Strings words = wordsOf(textAt(object, {"kind"}));
    return !words.empty() &&
           isOneOf(words.back(), {"run", "job", "backup", "restore", "workflow", "request", "experiment"});
}

/// As opposed to a manifest, which has no status to judge.
bool isStored(const Json& object) {
    return std::ranges::any_of(std::array{"uid", "resourceVersion", "generation", "creationTimestamp"},
                               [&](const char* field) { return !at(object, {"metadata", field}).is_null(); });
}

} // namespace

Health customHealth(const KindRules& rules, const Json& object) {
    const auto ruled = isStored(object) || object.contains("status") ? byLines(rules, object) : std::nullopt;
    Health health = ruled ? *ruled : generalHealth(object);
    if (ruled && health.state == State::Healthy && isBehind(object))
        health = {State::Progressing, "NotObserved"};
    if (health.unreported && rules.reports == true && isStored(object))
        health = {State::Progressing, "NoStatus"};
    health.unreported = health.unreported && rules.reports != false;

    const Switch* pause = rules.pauseOn(object);
    // A switch that is of no use here is no pause, unless someone has meant it as one.
    if (pause && !passing(pause->when, object) && !PauseNote::on(object))
        pause = nullptr;
    if (pause && pause->stops != Switch::Stops::Sync && health.state != State::Suspended &&
        (!ruled || health.state != State::Degraded))
        health = {.state = State::Suspended,
                  .detail = health.state == State::Degraded ? health.detail : "",
                  .message = health.state == State::Degraded ? health.message : ""};
    health.pause = !pause                                                           ? Health::Pause::None
                   : !pause->confirmed.empty() && passing(pause->confirmed, object) ? Health::Pause::Confirmed
                                                                                    : Health::Pause::Asked;
    health.ended = (health.state == State::Healthy || health.state == State::Degraded) && isRun(object);
    health.outOfSync = rules.outOfSync && passing(*rules.outOfSync, object);
    return health;
}

} // namespace mainstay
