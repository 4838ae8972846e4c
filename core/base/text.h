#pragma once

#include "core/base/result.h"

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <ranges>
#include <utility>
#include <vector>

namespace mainstay {

using Strings = std::vector<std::string>;
/// Seconds since the Unix epoch; 0 stands for "not set".
using UnixTime = std::int64_t;

std::vector<std::string_view> split(std::string_view text, char separator);
/// The words of a list that a person typed, with commas or spaces between them.
Strings splitList(std::string_view text);
std::string join(const Strings& parts, std::string_view separator);
std::string_view trimmed(std::string_view text);
std::string lowerCase(std::string_view text);
bool containsIgnoringCase(std::string_view text, std::string_view lowerCaseNeedle);
bool isOneOf(std::string_view text, std::initializer_list<std::string_view> choices);
std::optional<std::int64_t> parseInteger(std::string_view text, int base = 10);

using std::ranges::contains;

template <typename Range, typename Value>
void addOnce(Range& range, const Value& value) {
    if (!contains(range, value))
        range.push_back(value);
}

/// Shows control and bidi characters as escapes, so that they cannot steer a terminal or reorder a label.
/// Line feeds and tabs are kept.
QString printable(const QString& text);
/// As printable(), on one line and cut to `limit` characters.
QString oneLine(const QString& text, qsizetype limit = 200);
/// Quotes a word for a POSIX shell, in text that cannot steer a terminal.
std::string shellQuoted(std::string_view word);

std::string toBase64(std::string_view bytes);
std::optional<std::string> fromBase64(std::string_view text);
std::string percentEncoded(std::string_view text);
std::string sha256Hex(std::string_view bytes);
std::string randomHex(int bytes);

UnixTime now();
UnixTime parseTime(std::string_view rfc3339);
std::string formatTime(UnixTime time);
/// "45s", "12m", "3h" or "40d", as kubectl writes an age.
QString formatAge(std::int64_t seconds);
/// "14 minutes ago"
QString timeAgo(UnixTime time);
/// A time as a person gives it: RFC 3339, or how long ago, such as 12h or 1h30m.
std::optional<UnixTime> parseMoment(std::string_view text);

/// Past `most` items, a last one says how many more there are.
QStringList firstFew(const QStringList& items, qsizetype most);

} // namespace mainstay
