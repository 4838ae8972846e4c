#include "core/base/text.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QRandomGenerator>

#include <QRegularExpression>
#include <charconv>

namespace mainstay {
namespace {

char lowerAscii(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

QByteArray borrowed(std::string_view bytes) {
    return QByteArray::fromRawData(bytes.data(), static_cast<qsizetype>(bytes.size()));
}

bool steersDisplay(QChar c) {
    const char16_t code = c.unicode();
    if (code < 0xA0)
        return (code < 0x20 && code != '\n' && code != '\t') || code >= 0x7F;
    return code == 0x061C || code == 0x200E || code == 0x200F || (code >= 0x2028 && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069);
}

} // namespace

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (;;) {
        const auto end = text.find(separator);
        parts.push_back(text.substr(0, end));
        if (end == std::string_view::npos)
            return parts;
        text.remove_prefix(end + 1);
    }
}

Strings splitList(std::string_view text) {
    Strings words;
    for (const QString& word : qs(text).replace(',', ' ').simplified().split(' ', Qt::SkipEmptyParts))
        words.push_back(word.toStdString());
    return words;
}

std::string join(const Strings& parts, std::string_view separator) {
    std::string joined;
    for (const auto& part : parts) {
        if (&part != parts.data())
            joined += separator;
        joined += part;
    }
    return joined;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view kSpace = " \t\r\n";
    const auto first = text.find_first_not_of(kSpace);
    if (first == std::string_view::npos)
        return {};
    return text.substr(first, text.find_last_not_of(kSpace) - first + 1);
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), lowerAscii);
    return lower;
}

bool containsIgnoringCase(std::string_view text, std::string_view lowerCaseNeedle) {
    return std::search(text.begin(), text.end(), lowerCaseNeedle.begin(), lowerCaseNeedle.end(),
                       [](char a, char b) { return lowerAscii(a) == b; }) != text.end();
}

bool isOneOf(std::string_view text, std::initializer_list<std::string_view> choices) {
    return contains(choices, text);
}

std::optional<std::int64_t> parseInteger(std::string_view text, int base) {
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, base);
    if (error != std::errc() || end != text.data() + text.size())
        return std::nullopt;
    return value;
}

QString printable(const QString& text) {
    if (std::ranges::none_of(text, steersDisplay))
        return text;
    QString shown;
    for (const QChar c : text) {
        if (steersDisplay(c))
            shown += QStringLiteral("\\u%1").arg(static_cast<int>(c.unicode()), 4, 16, QLatin1Char('0'));
        else
            shown += c;
    }
    return shown;
}

QStringList firstFew(const QStringList& items, qsizetype most) {
    if (items.size() <= most)
        return items;
    return items.first(most) << Tr::tr("and %n more", nullptr, static_cast<int>(items.size() - most));
}

QString oneLine(const QString& text, qsizetype limit) {
    const QString cut = text.size() > limit ? text.left(limit) + QChar(0x2026) : text;
    return printable(cut).replace('\n', "\\n").replace('\t', ' ');
}

std::string shellQuoted(std::string_view word) {
    const auto plain = [](unsigned char c) {
        return std::isalnum(c) != 0 || contains(std::string_view("-_./:=@,"), c);
    };
    if (!word.empty() && std::ranges::all_of(word, plain))
        return std::string(word);
    QString quoted = "'";
    for (const QChar c : qs(word)) {
        if (!steersDisplay(c)) {
            quoted += c == '\'' ? QString(R"('\'')") : QString(c);
            continue;
        }
        // The script is read on a terminal before it is run.
        quoted += R"('"$(printf ')";
        for (const char byte : QString(c).toUtf8())
            quoted += '\\' + QString::number(static_cast<unsigned char>(byte), 8).rightJustified(3, '0');
        quoted += R"x(')"')x";
    }
    return quoted.toStdString() + "'";
}

std::string toBase64(std::string_view bytes) {
    return borrowed(bytes).toBase64().toStdString();
}

std::optional<std::string> fromBase64(std::string_view text) {
    // Go's decoder skips line breaks, and so files that work with kubectl may hold them.
    QByteArray compact(text.data(), static_cast<qsizetype>(text.size()));
    compact.removeIf([](char c) { return c == '\n' || c == '\r'; });
    const auto decoded = QByteArray::fromBase64Encoding(compact, QByteArray::AbortOnBase64DecodingErrors);
    return decoded ? std::optional(decoded.decoded.toStdString()) : std::nullopt;
}

std::string percentEncoded(std::string_view text) {
    return borrowed(text).toPercentEncoding().toStdString();
}

std::string sha256Hex(std::string_view bytes) {
    return QCryptographicHash::hash(borrowed(bytes), QCryptographicHash::Sha256).toHex().toStdString();
}

std::string randomHex(int bytes) {
    QByteArray random(bytes, '\0');
    std::ranges::generate(random, [] { return static_cast<char>(QRandomGenerator::system()->generate()); });
    return random.toHex().toStdString();
}

UnixTime now() {
    return QDateTime::currentSecsSinceEpoch();
}

UnixTime parseTime(std::string_view rfc3339) {
    if (rfc3339.empty())
        return 0;
    // The server's own form, which a snapshot holds by the hundred thousand, is read without the general parser.
    if (rfc3339.size() == 20 && rfc3339.ends_with('Z')) {
        const auto part = [&](std::size_t from, std::size_t length) {
            return static_cast<int>(parseInteger(rfc3339.substr(from, length)).value_or(-1));
        };
        const QDateTime time({part(0, 4), part(5, 2), part(8, 2)}, {part(11, 2), part(14, 2), part(17, 2)},
                             Qt::UTC);
        return time.isValid() ? time.toSecsSinceEpoch() : 0;
    }
    const auto time = QDateTime::fromString(qs(rfc3339), Qt::ISODate);
    return time.isValid() ? time.toSecsSinceEpoch() : 0;
}

std::string formatTime(UnixTime time) {
    return QDateTime::fromSecsSinceEpoch(time, Qt::UTC).toString(Qt::ISODate).toStdString();
}

QString formatAge(std::int64_t seconds) {
    constexpr std::int64_t kMinute = 60;
    constexpr std::int64_t kHour = 60 * kMinute;
    constexpr std::int64_t kDay = 24 * kHour;
    if (seconds < 2 * kMinute)
        return qs(std::max<std::int64_t>(seconds, 0)) + 's';
    if (seconds < 2 * kHour)
        return qs(seconds / kMinute) + 'm';
    if (seconds < 2 * kDay)
        return qs(seconds / kHour) + 'h';
    return qs(seconds / kDay) + 'd';
}

QString timeAgo(UnixTime time) {
    const auto minutes = static_cast<int>((now() - time) / 60);
    const int hours = minutes / 60;
    return minutes < 1     ? Tr::tr("just now")
           : minutes < 120 ? Tr::tr("%n minute(s) ago", nullptr, minutes)
           : hours < 48    ? Tr::tr("%n hour(s) ago", nullptr, hours)
                           : Tr::tr("%n day(s) ago", nullptr, hours / 24);
}

std::optional<UnixTime> parseMoment(std::string_view text) {
    static const QRegularExpression kDuration(R"(^(?:(\d{1,4})d)?(?:(\d{1,5})h)?(?:(\d{1,7})m)?(?:(\d{1,9})s)?$)");
    const QRegularExpressionMatch match = kDuration.match(qs(trimmed(text)));
    if (match.capturedLength() == 0)
        return parseTime(trimmed(text)) == 0 ? std::nullopt : std::optional(parseTime(trimmed(text)));
    const auto count = [&](int unit) { return match.captured(unit).toLongLong(); };
    return now() - (((count(1) * 24 + count(2)) * 60 + count(3)) * 60 + count(4));
}

} // namespace mainstay
