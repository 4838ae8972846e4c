#include "core/report/diagnosis_report.h"

namespace mainstay {
namespace {

Json placeToJson(const ObjectRef& ref) {
    return {{"apiVersion", ref.kind->apiVersion()},
            {"kind", ref.kind->name},
            {"namespace", ref.ns},
            {"name", ref.name}};
}

Json culpritToJson(const Culprit& change) {
    const Culprit::Field field = change.fields.empty() ? Culprit::Field() : change.fields.front();
    return {{"object", placeToJson(change.object)},
            {"path", field.path.toString()},
            {"before", field.before ? *field.before : Json()},
            {"after", field.after ? *field.after : Json()},
            {"manager", change.manager.empty() ? Json() : Json(change.manager)},
            {"time", change.time == 0 ? Json() : Json(formatTime(change.time))},
            {"certain", change.certain},
            {"revertible", change.knowsBefore}};
}

} // namespace

Json causeToJson(const std::string& context, const Cause& cause) {
    Json json = placeToJson(cause.object);
    json.update({{"context", context},
                 {"reason", cause.reasonName()},
                 {"message", cause.sentence().toStdString()},
                 {"evidence", cause.evidence},
                 {"pods", Strings(std::from_range, cause.pods | std::views::transform(&ObjectRef::name))},
                 {"change", cause.change ? culpritToJson(*cause.change) : Json()}});
    return json;
}

QString describePods(const Cause& cause) {
    if (cause.pods.empty() || cause.pods.front().key() == cause.object.key())
        return {};
    return cause.pods.size() == 1 ? "Pod " + oneLine(qs(cause.pods.front().name))
                                  : Tr::tr("%n Pod(s)", nullptr, static_cast<int>(cause.pods.size()));
}

StyledText reportCauses(const Causes& causes) {
    using enum StyledText::Role;
    StyledText text;
    for (const Cause& cause : causes) {
        QStringList facts{qs(cause.reasonName()), cause.object.label(), describePods(cause)};
        facts.removeAll("");
        text.add(Sentence, &cause == &causes.front() ? Style::Danger : Style::Warning, cause.sentence());
        text.add(Sentence, Style::Faint, oneLine(facts.join(" · "), 500), 1);
        if (!cause.evidence.empty() && !cause.message.contains(qs(cause.evidence)))
            text.add(Sentence, Style::Faint, oneLine(qs(cause.evidence).simplified(), 1000), 1);
    }
    return text;
}

Json relationToJson(const std::string& context, const Relation& relation) {
    Json json = placeToJson(relation.ref);
    json.update({{"context", context},
                 {"how", relation.how},
                 {"missing", relation.missing ? Json(*relation.missing) : Json()},
                 {"optional", relation.optional}});
    return json;
}

QString remarkOn(const Relation& relation) {
    if (!relation.missing)
        return Tr::tr("could not be read");
    return !*relation.missing ? QString() : relation.optional ? Tr::tr("missing, but optional") : Tr::tr("missing");
}

} // namespace mainstay
