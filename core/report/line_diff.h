#pragma once

#include "core/base/text.h"

#include <array>

namespace mainstay {

using Lines = std::vector<std::string_view>;
constexpr std::size_t kNoLine = static_cast<std::size_t>(-1);

/// A line of each text, side by side; kNoLine where a text has none.
using LinePair = std::array<std::size_t, 2>;

/// Aligns two texts. Equal lines share a row, and between them the changed lines are paired off in order.
std::vector<LinePair> alignLines(const Lines& a, const Lines& b);

/// Aligns three texts through the middle one.
std::vector<std::array<std::size_t, 3>> alignLines(const Lines& left, const Lines& middle, const Lines& right);

struct Span {
    qsizetype start = 0;
    qsizetype length = 0;

    bool operator==(const Span&) const = default;
};
/// The words of `line` that `other` lacks.
std::vector<Span> changedWords(const QString& line, const QString& other);

/// Without the empty one after a last line feed.
Lines linesOf(std::string_view text);

} // namespace mainstay
