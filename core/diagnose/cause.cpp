#include "core/diagnose/cause.h"

#include "core/document/health.h"

namespace mainstay {
namespace {

/// In the order of Reason.
constexpr auto kReasonNames = std::to_array<std::string_view>(
    {"MissingConfigMap", "MissingSecret",       "MissingKey",          "MissingServiceAccount",
     "MissingClaim",     "UnboundClaim",        "QuotaExceeded",       "PodSecurity",
     "AdmissionDenied",  "NodeNotReady",        "Unschedulable",       "ImagePullBackOff",
     "OOMKilled",        "InitContainerFailed", "LivenessProbeFailed", "StartupProbeFailed",
     "CrashLoopBackOff", "ContainerFailed",     "CannotStart",         "ReadinessProbeFailed",
     "Evicted",          "WebhookUnavailable",  "OperatorDown",        "StuckFinalizer",
     "MissingReference", "SelectsNothing",      "OperatorPaused",      "OperatorBehind",
     "Condition",        "RolloutStuck"});
static_assert(kReasonNames.size() == std::to_underlying(Reason::RolloutStuck) + 1);

/// Without the way to a Pod's spec and its container, which the sentence before has named.
QString shortPath(FieldPath path) {
    if (const FieldPath spec{"spec", "template", "spec"}; path.size() > spec.size() && spec.covers(path))
        path = path.after(spec.size());
    if (path.size() > 2 && isOneOf(path.segments().front().text, {"containers", "initContainers"}))
        path = path.after(2);
    return oneLine(qs(path.toString()), 100);
}

QString shortValue(const JsonPtr& value) {
    return oneLine(qs(scalarText(*value)), 60);
}

/// Only the tag, if nothing else differs.
QString formerImage(const std::string& before, const std::string& after) {
    const auto repository = [](const std::string& image) { return image.substr(0, image.rfind(':')); };
    if (before.contains(':') && !before.contains('@') && repository(before) == repository(after))
        return oneLine(qs(before.substr(before.rfind(':') + 1)));
    return shortImage(before) == shortImage(after) ? oneLine(qs(before)) : shortImage(before);
}

QString describeDeed(const Culprit& change, const ObjectRef& subject) {
    const QString who = change.manager.empty() ? Tr::tr("Someone") : oneLine(qs(change.manager), 60);
    const auto& [path, before, after] = change.fields.front();
    const bool isOwn = change.object.key() == subject.key();
    const QString what = isOwn ? shortPath(path) : say(Tr::tr("%1 of %2"), shortPath(path), change.object.label());
    if (!change.knowsBefore)
        return after && after->is_primitive() && !after->dump().contains("\\n")
                   ? say(Tr::tr("%1 set %2 to %3"), who, what, shortValue(after))
                   : say(Tr::tr("%1 changed %2"), who, what);
    if (!before || !after)
        return before ? say(Tr::tr("%1 removed %2"), who, what) : say(Tr::tr("%1 added %2"), who, what);
    if (isOwn && path.last().text == "image")
        return say(Tr::tr("%1 changed its image from %2"), who,
                   formerImage(scalarText(*before), scalarText(*after)));
    // Long values that begin alike would read as if nothing had changed.
    return shortValue(before) == shortValue(after) || scalarText(*after).contains('\n')
               ? say(Tr::tr("%1 changed %2"), who, what)
               : say(Tr::tr("%1 changed %2 from %3 to %4"), who, what, shortValue(before), shortValue(after));
}

} // namespace

std::string Cause::reasonName() const {
    return ownReason.empty() ? std::string(kReasonNames.at(std::to_underlying(reason))) : ownReason;
}

QString Cause::sentence() const {
    return change ? message + ' ' + describeChange(*change, object) : message;
}

QString describeChange(const Culprit& change, const ObjectRef& subject) {
    if (change.fields.empty())
        return say(Tr::tr("It is in the desired state of %1."), change.wantedBy.value().label());
    const QString deed = describeDeed(change, subject);
    const QString dated =
        change.time == 0 ? say(Tr::tr("%1."), deed) : say(Tr::tr("%1, %2."), deed, timeAgo(change.time));
    const QString named = change.certain ? dated : say(Tr::tr("This is possibly why: %1"), dated);
    QStringList others;
    for (const Culprit::Field& field : change.fields | std::views::drop(1))
        others << shortPath(field.path);
    return others.isEmpty() ? named
                            : named + ' ' + say(Tr::tr("More has changed: %1."), firstFew(others, 3).join(", "));
}

QString shortImage(std::string_view image) {
    constexpr std::size_t kShownOfDigest = 20;
    const std::string_view name = split(image, '/').back();
    return oneLine(qs(name.contains('@') ? name.substr(0, name.find('@') + kShownOfDigest) : name), 100);
}

QString describeNoCause(const Diagnosis& diagnosis) {
    const QString none = diagnosis.gaps.empty() ? Tr::tr("No cause was found.")
                                                : Tr::tr("No cause was found in what could be read.");
    return diagnosis.health == Health::State::None ? none : healthLabel(diagnosis.health) + ". " + none;
}

} // namespace mainstay
