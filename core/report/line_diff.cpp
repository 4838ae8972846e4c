#include "core/report/line_diff.h"

#include <span>
#include <unordered_map>

namespace mainstay {
namespace {

using LineRange = std::span<const std::string_view>;

/// The longest run, in order on both sides, of the lines that each side has exactly once.
std::vector<LinePair> uniqueAnchors(LineRange a, LineRange b) {
    struct Seen {
        std::array<int, 2> count{};
        std::size_t inB = 0;
    };
    std::unordered_map<std::string_view, Seen> seen;
    for (const auto line : a)
        ++seen[line].count[0];
    for (std::size_t index = 0; index < b.size(); ++index) {
        Seen& entry = seen[b[index]];
        ++entry.count[1];
        entry.inB = index;
    }
    std::vector<LinePair> candidates;
    std::vector<std::size_t> previous;
    std::vector<std::size_t> tails;
    for (std::size_t index = 0; index < a.size(); ++index) {
        const Seen& entry = seen[a[index]];
        if (entry.count != std::array{1, 1})
            continue;
        const auto pile =
            std::ranges::lower_bound(tails, entry.inB, {}, [&](std::size_t each) { return candidates[each][1]; });
        previous.push_back(pile == tails.begin() ? kNoLine : *(pile - 1));
        (pile == tails.end() ? tails.emplace_back() : *pile) = candidates.size();
        candidates.push_back({index, entry.inB});
    }
    std::vector<LinePair> anchors;
    for (std::size_t each = tails.empty() ? kNoLine : tails.back(); each != kNoLine; each = previous[each])
        anchors.push_back(candidates[each]);
    std::ranges::reverse(anchors);
    return anchors;
}

void appendLongestCommon(LineRange a, LineRange b, LinePair offset, std::vector<LinePair>& common) {
    // How many lines the rests of both sides have in common.
    std::vector<std::uint16_t> table((a.size() + 1) * (b.size() + 1));
    const auto rest = [&](std::size_t inA, std::size_t inB) -> std::uint16_t& {
        return table[inA * (b.size() + 1) + inB];
    };
    for (std::size_t inA = a.size(); inA-- > 0;) {
        for (std::size_t inB = b.size(); inB-- > 0;)
            rest(inA, inB) =
                a[inA] == b[inB] ? rest(inA + 1, inB + 1) + 1 : std::max(rest(inA + 1, inB), rest(inA, inB + 1));
    }
    for (std::size_t inA = 0, inB = 0; inA < a.size() && inB < b.size();) {
        if (a[inA] == b[inB])
            common.push_back({offset[0] + inA++, offset[1] + inB++});
        else
            ++(rest(inA + 1, inB) >= rest(inA, inB + 1) ? inA : inB);
    }
}

/// Appends the pairs of equal lines. The exact algorithm is quadratic, so long texts are
/// first cut at lines that can only match one way.
void appendCommon(LineRange a, LineRange b, LinePair offset, int depth, std::vector<LinePair>& common) {
    constexpr std::size_t kExactUpTo = 2000;
    constexpr int kDeepest = 8;
    for (; !a.empty() && !b.empty() && a.front() == b.front(); a = a.subspan(1), b = b.subspan(1))
        common.push_back({offset[0]++, offset[1]++});
    std::size_t tail = 0;
    for (; !a.empty() && !b.empty() && a.back() == b.back(); ++tail) {
        a = a.first(a.size() - 1);
        b = b.first(b.size() - 1);
    }
    if (!a.empty() && !b.empty() && a.size() + b.size() <= kExactUpTo) {
        appendLongestCommon(a, b, offset, common);
    } else if (auto anchors =
                   depth < kDeepest && !a.empty() && !b.empty() ? uniqueAnchors(a, b) : std::vector<LinePair>();
               !anchors.empty()) {
        anchors.push_back({a.size(), b.size()});
        LinePair from{0, 0};
        for (const LinePair& to : anchors) {
            appendCommon(a.subspan(from[0], to[0] - from[0]), b.subspan(from[1], to[1] - from[1]),
                         {offset[0] + from[0], offset[1] + from[1]}, depth + 1, common);
            from = to;
        }
    }
    for (std::size_t index = 0; index < tail; ++index)
        common.push_back({offset[0] + a.size() + index, offset[1] + b.size() + index});
}

std::vector<Span> wordsOf(const QString& line) {
    std::vector<Span> words;
    for (qsizetype index = 0; index < line.size(); ++index) {
        const bool continues =
            index > 0 && ((line[index].isLetterOrNumber() && line[index - 1].isLetterOrNumber()) ||
                          line[index].isLowSurrogate());
        if (continues)
            ++words.back().length;
        else
            words.push_back({index, 1});
    }
    return words;
}

} // namespace

Lines linesOf(std::string_view text) {
    Lines lines = split(text, '\n');
    if (lines.back().empty())
        lines.pop_back();
    return lines;
}

std::vector<LinePair> alignLines(const Lines& a, const Lines& b) {
    std::vector<LinePair> common;
    appendCommon(a, b, {0, 0}, 0, common);
    common.push_back({a.size(), b.size()});
    std::vector<LinePair> rows;
    LinePair next{0, 0};
    for (const LinePair& equal : common) {
        while (next != equal)
            rows.push_back({next[0] < equal[0] ? next[0]++ : kNoLine, next[1] < equal[1] ? next[1]++ : kNoLine});
        rows.push_back({next[0]++, next[1]++});
    }
    rows.pop_back();
    return rows;
}

std::vector<std::array<std::size_t, 3>> alignLines(const Lines& left, const Lines& middle, const Lines& right) {
    const auto toLeft = alignLines(middle, left);
    const auto toRight = alignLines(middle, right);
    std::vector<std::array<std::size_t, 3>> rows;
    auto l = toLeft.begin();
    auto r = toRight.begin();
    while (l != toLeft.end() || r != toRight.end()) {
        const bool leftOnly = l != toLeft.end() && (*l)[0] == kNoLine;
        const bool rightOnly = r != toRight.end() && (*r)[0] == kNoLine;
        if (leftOnly || rightOnly) {
            rows.push_back({leftOnly ? (*l++)[1] : kNoLine, kNoLine, rightOnly ? (*r++)[1] : kNoLine});
        } else {
            rows.push_back({(*l)[1], (*l)[0], (*r++)[1]});
            ++l;
        }
    }
    return rows;
}

std::vector<Span> changedWords(const QString& line, const QString& other) {
    const auto tokensOf = [](const QString& text, const std::vector<Span>& words) {
        Lines tokens;
        for (const Span& word : words)
            tokens.emplace_back(reinterpret_cast<const char*>(text.constData() + word.start),
                                sizeof(QChar) * static_cast<std::size_t>(word.length));
        return tokens;
    };
    const std::vector<Span> words = wordsOf(line);
    const Lines ours = tokensOf(line, words);
    const Lines theirs = tokensOf(other, wordsOf(other));
    std::vector<Span> changed;
    for (const auto& [mine, their] : alignLines(ours, theirs)) {
        if (mine == kNoLine || (their != kNoLine && ours[mine] == theirs[their]))
            continue;
        if (!changed.empty() && changed.back().start + changed.back().length == words[mine].start)
            changed.back().length += words[mine].length;
        else
            changed.push_back(words[mine]);
    }
    return changed;
}

} // namespace mainstay
