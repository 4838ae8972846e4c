#include "core/document/pause_note.h"

#include "core/document/object.h"
#include "core/document/operator_rules.h"

namespace mainstay {
namespace {

constexpr int kNoteVersion = 1;

std::optional<PauseNote> parseNote(std::string_view text) {
    if (text.empty())
        return std::nullopt;
    const Json note = parseJson(text).value_or(Json());
    return PauseNote{textAt(note, {"by"}),     textAt(note, {"reason"}), parseTime(textAt(note, {"time"})),
                     stringsAt(note, {"for"}), textAt(note, {"field"}),  at(note, {"before"})};
}

} // namespace

std::optional<PauseNote> PauseNote::on(const Json& object) {
    return parseNote(annotationOf(object, kPauseAnnotation));
}

std::optional<PauseNote> PauseNote::on(const Metadata& object) {
    return parseNote(object.annotations.get(kPauseAnnotation));
}

std::string PauseNote::toAnnotation() const {
    return toJsonText({{"version", kNoteVersion},
                       {"by", by},
                       {"reason", reason},
                       {"time", formatTime(time)},
                       {"for", sakes},
                       {"field", field},
                       {"before", before}});
}

bool isPaused(const Metadata& object) {
    if (object.health.pause != Health::Pause::Unread)
        return object.health.pause != Health::Pause::None;
    // Operators copy annotations to what they make, and anyone may have ended the pause since.
    return object.annotations.find(kPauseAnnotation) && !rulesOf(*object.kind).pause.empty() &&
           (object.health.state == Health::State::None || object.health.state == Health::State::Suspended);
}

QString describePause(const Metadata& object) {
    const auto note = PauseNote::on(object);
    if (!note || note->time == 0)
        return Tr::tr("Paused");
    const QString who = say(Tr::tr("Paused by %1 %2 ago"), oneLine(qs(note->by)), formatAge(now() - note->time));
    return note->reason.empty() ? who : who + ": " + oneLine(qs(note->reason));
}

} // namespace mainstay
