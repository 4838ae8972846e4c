#include "core/execute/event_recorder.h"

#include "core/patch/patch.h"

namespace mainstay {
namespace {

constexpr double kEventBurst = 25;
constexpr std::chrono::duration<double> kEventRefill = std::chrono::minutes(5);
constexpr std::size_t kMostSimilar = 10;
constexpr std::chrono::minutes kSimilarWindow{10};
constexpr std::size_t kMostRemembered = 4096;

std::string eventName(const std::string& object, std::chrono::system_clock::time_point time) {
    const std::string name =
        object + "." + QString::number(std::chrono::nanoseconds(time.time_since_epoch()).count(), 16).toStdString();
    return isDnsSubdomain(name) ? name : randomHex(16);
}

} // namespace

std::optional<EventCorrelator::Decision> EventCorrelator::correlate(const EventNote& note, TimePoint time) {
    if (byObject_.size() >= kMostRemembered && !byObject_.contains(note.uid))
        byObject_.erase(byObject_.begin());
    History& history = byObject_.try_emplace(note.uid, History{kEventBurst, time}).first->second;
    history.tokens =
        std::min(kEventBurst, history.tokens + (time - std::exchange(history.last, time)) / kEventRefill);
    if (history.tokens < 1)
        return std::nullopt;
    history.tokens -= 1;

    Similar& similar = history.byReason[note.reason];
    if (time - std::exchange(similar.last, time) > kSimilarWindow)
        similar.messages.clear();
    if (similar.messages.size() < kMostSimilar)
        similar.messages.insert(note.message);
    const bool combined = similar.messages.size() >= kMostSimilar;
    if (history.sent.size() > 4 * kMostSimilar)
        history.sent.clear();
    const std::string key = note.reason + "\n" + (combined ? "" : note.message);
    Decision& decision =
        history.sent.try_emplace(key, Decision{eventName(note.ref.name, time), "", 0}).first->second;
    decision.message = (combined ? "(combined from similar events): " : "") + note.message;
    ++decision.count;
    return decision;
}

void ServerEventRecorder::record(const EventNote& note) {
    const KindPtr events = assumedKind("v1", "Event", true);
    std::unique_lock lock(mutex_);
    const auto decision = correlator_.correlate(note, std::chrono::system_clock::now());
    lock.unlock();
    const std::string ns = note.ref.ns.empty() ? "default" : note.ref.ns;
    const auto collection = collectionPath(*events, ns);
    if (!decision || !collection || !cluster_.requireInScope(*events))
        return;

    const std::string time = formatTime(now());
    const Json progress{{"count", decision->count}, {"lastTimestamp", time}, {"message", decision->message}};
    Json event{{"apiVersion", "v1"},
               {"kind", "Event"},
               {"metadata", {{"name", decision->name}, {"namespace", ns}}},
               {"involvedObject",
                {{"apiVersion", note.ref.kind->apiVersion()},
                 {"kind", note.ref.kind->name},
                 {"namespace", note.ref.ns},
                 {"name", note.ref.name},
                 {"uid", note.uid}}},
               {"type", "Normal"},
               {"reason", note.reason},
               {"source", {{"component", kOwnManager}}},
               {"firstTimestamp", time}};
    event.update(progress);
    {
        const std::scoped_lock counting(pending_->mutex);
        ++pending_->count;
    }
    const auto finish = [pending = pending_](const Result<HttpResponse>&) {
        const std::scoped_lock counting(pending->mutex);
        --pending->count;
        pending->drained.notify_all();
    };
    Connection& connection = cluster_.connection();
    const ApiRequest create{.method = "POST", .path = *collection, .body = toJsonText(event)};
    if (decision->count == 1) {
        connection.start(create, {}, {}, finish);
        return;
    }
    const ApiRequest repeat{.method = "PATCH",
                            .path = *collection + "/" + decision->name,
                            .body = toJsonText(progress),
                            .contentType = "application/merge-patch+json"};
    connection.start(repeat, {}, {}, [&connection, create, finish](const Result<HttpResponse>& answer) {
        if (failedWith(answer, ErrorKind::NotFound))
            connection.start(create, {}, {}, finish);
        else
            finish(answer);
    });
}

void ServerEventRecorder::flush() {
    std::unique_lock lock(pending_->mutex);
    pending_->drained.wait_for(lock, std::chrono::seconds(3), [this] { return pending_->count == 0; });
}

} // namespace mainstay
