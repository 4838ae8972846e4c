#include "core/document/general_health.h"

#include "core/document/conditions.h"
#include "core/document/status_words.h"

namespace mainstay {
namespace {

using State = Health::State;

constexpr int kDeepest = 3;

/// Nothing where there is none, or it is a hash in place of a number.
std::optional<std::int64_t> observedGenerationIn(const Json& holder) {
    const Json& observed = at(holder, {"observedGeneration"});
    return observed.is_null() ? std::nullopt : parseInteger(scalarText(observed));
}

std::string messageIn(const Json& holder) {
    for (const char* field : {"message", "description", "reason"}) {
        if (!textAt(holder, {field}).empty())
            return textAt(holder, {field});
    }
    return {};
}

/// Weighs all that a status says. The worst counts, and of equals the first.
class Judge {
public:
    explicit Judge(const Json& object)
        : object_(object), status_(at(object, {"status"})),
          generation_(integerAt(object, {"metadata", "generation"})),
          isReady_(conditionIs(object, "Ready", "True") || conditionIs(object, "Available", "True")) {}

    Health run() {
        readConditions(listAt(status_, {"conditions"}), true);
        readWords(status_);
        readFlags();
        const bool saysNothing = worst_.state == State::None && !doubt_;
        for (const auto& [name, value] : mapAt(status_, {}))
            readBelow(value, name, saysNothing, 1);
        if (doubt_)
            note(isBusy_ ? State::Progressing : State::Degraded, doubt_->detail, doubt_->message);
        if (paused_)
            return *paused_;
        readCounts();
        if (isBehind(object_) || (sawOld_ && !sawCurrent_))
            note(State::Progressing, "NotObserved", {});
        return worst_;
    }

private:
    void note(State state, const std::string& detail, const std::string& message) {
        isBusy_ = isBusy_ || state == State::Progressing;
        if (state == State::Suspended && !paused_)
            paused_ = {.state = state, .detail = detail, .message = message};
        else if (state > worst_.state)
            worst_ = state == State::Healthy ? Health{state}
                                             : Health{.state = state, .detail = detail, .message = message};
    }

    /// A condition that should be True, and is not.
    void readShortfall(const Json& condition, Polarity polarity, const std::string& detail) {
        const State sound = soundOf(textAt(condition, {"reason"}));
        const std::string& message = textAt(condition, {"message"});
        const std::string& severity = textAt(condition, {"severity"});
        const std::string status = lowerCase(scalarText(at(condition, {"status"})));
        if (sound == State::Degraded || sound == State::Suspended || severity == "Error")
            note(sound == State::Suspended ? sound : State::Degraded, detail, message);
        else if (polarity == Polarity::Good && isReady_)
            return;
        else if (sound == State::Progressing || severity == "Info" || isOneOf(status, {"unknown", "degraded"}))
            note(State::Progressing, detail, message);
        else if (!doubt_)
            doubt_ = {.detail = detail, .message = message};
    }

    void readCondition(const Json& condition, Polarity polarity) {
        const std::string& reason = textAt(condition, {"reason"});
        const std::string& detail = reason.empty() ? textAt(condition, {"type"}) : reason;
        const std::string& message = textAt(condition, {"message"});
        const std::string status = lowerCase(scalarText(at(condition, {"status"})));
        const State sound = soundOf(reason);
        switch (polarity) {
        case Polarity::Main:
        case Polarity::Essential:
        case Polarity::Good:
            if (status == "true")
                note(State::Healthy, {}, {});
            else
                readShortfall(condition, polarity, reason.empty() ? "Not" + detail : detail);
            break;
        case Polarity::Bad: note(status == "true" ? State::Degraded : State::None, detail, message); break;
        case Polarity::Paused: note(status == "true" ? State::Suspended : State::None, detail, message); break;
        case Polarity::Busy:
            // Progressing=True is also how a finished rollout rests, and a retry is what follows a failure.
            if (status == "true" ? sound != State::Healthy && !reason.ends_with("WithRetry")
                                 : sound == State::Suspended)
                note(status == "true" ? State::Progressing : sound, detail, message);
            [[fallthrough]];
        case Polarity::Unknown:
            // Without a known polarity, "NoErrors" and "FailoverDisabled" must not count, so only an ending does.
            if (status == "false" && sound == State::Degraded && !reason.starts_with("No") &&
                soundOf(wordsOf(reason).back()) == sound)
                note(sound, detail, message);
            break;
        }
    }

    void readConditions(const Json::array_t& conditions, bool atTop) {
        for (const bool mainOnes : {true, false}) {
            for (const Json& condition : conditions) {
                const Polarity polarity = polarityOf(textAt(condition, {"type"}));
                if ((polarity == Polarity::Main) != mainOnes ||
                    (!atTop && !mainOnes && polarity != Polarity::Essential))
                    continue;
                const std::int64_t observed = observedGenerationIn(condition).value_or(0);
                const bool isOld = observed > 0 && observed < generation_;
                sawOld_ = sawOld_ || isOld;
                sawCurrent_ = sawCurrent_ || (observed > 0 && !isOld);
                // A part that was last judged for an older spec may be gone from this one.
                if (atTop || !isOld)
                    readCondition(condition, polarity);
            }
        }
    }

    void readWords(const Json& holder) {
        for (const char* field : {"phase", "state", "status", "health", "compliant", "currentStatus"}) {
            const std::string& word = textAt(holder, {field});
            const State sound = soundOf(word);
            const std::string detail(split(word, ',').front());
            note(sound, detail, detail == word ? messageIn(holder) : word);
            if (sound == State::None && lowerCase(word).starts_with("not") && !doubt_)
                doubt_ = {.detail = detail, .message = messageIn(holder)};
        }
    }

    void readFlags() {
        for (const char* field : {"ready", "readyToUse", "healthy"}) {
            if (const Json& flag = at(status_, {field}); flag.is_boolean() && (flag == true || !doubt_))
                note(flag == true ? State::Healthy : State::Progressing, "NotReady", messageIn(status_));
        }
        for (const char* field : {"error", "errorMessage", "failureMessage", "failureReason"}) {
            const Json& error = at(status_, {field});
            if (const std::string text = error.is_object() ? messageIn(error) : textAt(error, {}); !text.empty())
                note(State::Degraded, "Error", text);
        }
        for (const char* field : {"paused", "suspend", "suspended"}) {
            if (flagAt(object_, {"spec", field}))
                note(State::Suspended, {}, {});
        }
    }

    /// Parts speak for the whole by their conditions, and by their words only where the whole says nothing.
    void readBelow(const Json& value, std::string_view name, bool takesWords, int depth) {
        if (depth > kDeepest || name == "conditions" || containsIgnoringCase(name, "history"))
            return;
        for (const Json& item : listAt(value, {}))
            readBelow(item, name, false, depth + 1);
        if (!value.is_object())
            return;
        readConditions(listAt(value, {"conditions"}), false);
        if (depth < kDeepest && (takesWords || name == "health" || value.contains("health")))
            readWords(value);
        for (const auto& [key, below] : mapAt(value, {}))
            readBelow(below, key, takesWords, depth + 1);
    }

    void readCounts() {
        const Json& ready =
            at(status_, {status_.contains("readyReplicas") ? "readyReplicas" : "availableReplicas"});
        const std::int64_t wanted = integerAt(object_, {"spec", "replicas"}, integerAt(status_, {"replicas"}, -1));
        if (!ready.is_number_integer() || wanted < 0)
            return;
        const bool isUp = ready >= wanted && integerAt(status_, {"updatedReplicas"}, wanted) >= wanted;
        note(isUp ? State::Healthy : State::Progressing, scalarText(ready) + "/" + std::to_string(wanted), {});
    }

    const Json& object_;
    const Json& status_;
    std::int64_t generation_;
    bool isReady_;
    Health worst_;
    std::optional<Health> paused_;
    /// Something is not well, for a reason that sounds neither like a failure nor like work in progress.
    std::optional<Health> doubt_;
    bool isBusy_ = false;
    bool sawOld_ = false;
    bool sawCurrent_ = false;
};

} // namespace

bool isBehind(const Json& object) {
    const std::int64_t generation = integerAt(object, {"metadata", "generation"});
    return generation > 0 && observedGenerationIn(at(object, {"status"})).value_or(generation) < generation;
}

Health generalHealth(const Json& object) {
    Health health = Judge(object).run();
    health.unreported = health.state == State::None && at(object, {"status"}).empty();
    return health;
}

} // namespace mainstay
