#include "core/ownership/hold.h"

namespace mainstay {

Hold Hold::parse(std::string_view annotation) {
    constexpr std::string_view kUntil = "until=";
    const auto marker = annotation.rfind(kUntil);
    const UnixTime until =
        marker == std::string_view::npos ? 0 : parseTime(trimmed(annotation.substr(marker + kUntil.size())));
    if (until == 0)
        return {std::string(annotation)};
    const auto reason = annotation.substr(0, marker);
    return {std::string(reason.substr(0, reason.find_last_not_of(";, ") + 1)), until};
}

std::optional<Hold> Hold::on(const Metadata& object) {
    const auto annotation = object.annotations.find(kHoldAnnotation);
    if (!annotation)
        return std::nullopt;
    const Hold hold = parse(*annotation);
    return hold.until == 0 || hold.until > now() ? std::optional(hold) : std::nullopt;
}

std::string Hold::toAnnotation() const {
    return until == 0 ? reason : reason + "; until=" + formatTime(until);
}

QString Hold::describe() const {
    return until == 0 ? say(Tr::tr("On hold: %1"), oneLine(qs(reason)))
                      : say(Tr::tr("On hold until %1: %2"), formatTime(until), oneLine(qs(reason)));
}

} // namespace mainstay
