#pragma once

#include "core/plan/plan.h"

namespace mainstay {

enum Side : std::size_t { kOriginal, kLive, kDesired, kSideCount };

/// One line across the three panes.
struct AlignedRow {
    static constexpr int kNoChange = -1;

    /// Nothing where that side has no line here.
    std::array<std::optional<std::string>, kSideCount> text;
    /// The index of the change that it belongs to, among shownChanges().
    int change = kNoChange;

    [[nodiscard]] bool differs() const { return text[kLive] != text[kDesired]; }
};

/// A step's three sides as YAML, aligned once, so that panes which share the rows cannot drift apart.
struct Alignment {
    std::vector<AlignedRow> rows;
    /// For each change, the row that carries its check box: the first of it that differs.
    std::vector<std::size_t> leadRows;

    /// Secrets are masked, but for the keys in `revealed`.
    static Alignment of(const Step& step, const Strings& revealed = {});

    /// Which rows stay open when unchanged parts are folded: the shown changes' differing rows, a little around
    /// them, and the keys that lead to them.
    [[nodiscard]] std::vector<bool> unfolded(const std::function<bool(int change)>& isShown) const;
};

} // namespace mainstay
