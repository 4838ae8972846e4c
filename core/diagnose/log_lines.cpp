#include "core/diagnose/log_lines.h"

#include <QDateTime>
#include <QRegularExpression>
#include <format>

namespace mainstay {
namespace {

constexpr std::int64_t kNanos = 1'000'000'000;

bool isNameCharacter(char c) {
    return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '-';
}

/// "main.go" and "k8s.io" are other words than "main" and "k8s", but "web.shop" is how a host names "web" in
/// "shop".
bool hasWord(std::string_view line, std::string_view word, std::string_view beside) {
    for (auto at = line.find(word); at != std::string_view::npos; at = line.find(word, at + 1)) {
        const std::string_view before = line.substr(0, at);
        const std::string_view after = line.substr(at + word.size());
        const bool continues = after.size() > 1 && after[0] == '.' && isNameCharacter(after[1]) &&
                               !after.substr(1).starts_with("svc") &&
                               (beside.empty() || !after.substr(1).starts_with(beside));
        if ((before.empty() || !isNameCharacter(before.back())) && (after.empty() || !isNameCharacter(after[0])) &&
            !continues)
            return true;
    }
    return false;
}

} // namespace

QString LogLine::shown() const {
    static const QRegularExpression kColour("\x1b\\[[0-9;]*m");
    return printable(text.contains('\x1b') ? qs(text).remove(kColour) : qs(text));
}

std::string LogLine::timestamp() const {
    return std::format("{:%FT%TZ}",
                       std::chrono::sys_time<std::chrono::nanoseconds>(std::chrono::nanoseconds(time)));
}

QString LogLine::clockTime() const {
    return QDateTime::fromMSecsSinceEpoch(time / (kNanos / 1000)).time().toString(Qt::ISODateWithMs);
}

void LogSplitter::feed(std::string_view bytes, LogLines& lines) {
    while (!bytes.empty()) {
        const std::string_view piece = bytes.substr(0, bytes.find('\n'));
        // One byte more than the limit tells that it was cut.
        partial_ += piece.substr(0, limits::kLogLineBytes + 1 - partial_.size());
        if (piece.size() == bytes.size())
            return;
        take(partial_, lines);
        partial_.clear();
        bytes.remove_prefix(piece.size() + 1);
    }
}

void LogSplitter::finish(LogLines& lines) {
    if (!partial_.empty())
        take(std::exchange(partial_, {}), lines);
}

UnixTime LogSplitter::resume() {
    partial_.clear();
    isCatchingUp_ = true;
    repeats_ = atLast_;
    return last_ / kNanos;
}

std::optional<std::int64_t> LogSplitter::timeOf(std::string_view stamp) {
    constexpr std::size_t kToSeconds = 19;
    constexpr UnixTime kLatest = std::numeric_limits<std::int64_t>::max() / kNanos - 1;
    const auto zone = stamp.find_first_of("Z+-", kToSeconds);
    if (zone == std::string_view::npos || stamp.size() > 2 * kToSeconds)
        return std::nullopt;
    if (std::string second = std::string(stamp.substr(0, kToSeconds)).append(stamp.substr(zone));
        second != knownSecond_) {
        knownTime_ = parseTime(second);
        knownSecond_ = std::move(second);
    }
    std::string digits(stamp.substr(kToSeconds, zone - kToSeconds).substr(zone > kToSeconds ? 1 : 0));
    digits.resize(9, '0');
    const auto fraction = parseInteger(digits);
    return knownTime_ > 0 && knownTime_ < kLatest && fraction ? std::optional(knownTime_ * kNanos + *fraction)
                                                              : std::nullopt;
}

void LogSplitter::take(std::string_view line, LogLines& lines) {
    const bool isCut = line.size() > limits::kLogLineBytes;
    const std::string_view stamp = line.substr(0, line.find(' '));
    const auto time = timeOf(stamp);
    if (time)
        line.remove_prefix(std::min(line.size(), stamp.size() + 1));
    // The kubelet's own complaints have no time.
    const std::int64_t at = time.value_or(last_);
    if (isCatchingUp_ && (at < last_ || (at == last_ && repeats_ > 0))) {
        repeats_ -= at == last_ ? 1 : 0;
        return;
    }
    isCatchingUp_ = false;
    // Standard output and standard error are stamped apart, so a line may be older than the one before.
    atLast_ = at > last_ ? 1 : atLast_ + (at == last_ ? 1 : 0);
    last_ = std::max(last_, at);
    if (line.ends_with('\r'))
        line.remove_suffix(1);
    lines.push_back({at == 0 ? now() * kNanos : at, source_, std::string(line).append(isCut ? "…" : "")});
}

bool mentionsObject(std::string_view line, std::string_view ns, std::string_view name) {
    return hasWord(line, name, ns) && (ns.empty() || hasWord(line, ns, {}));
}

} // namespace mainstay
