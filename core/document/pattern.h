#pragma once

#include "core/document/kind.h"

namespace mainstay {

/// `*` stands for any text.
bool matchesPattern(std::string_view pattern, std::string_view text);
bool matchesAny(const Strings& patterns, std::string_view text);

/// `Kind`, `Kind.group`, or `Kind.` for the core group.
struct KindPattern {
    std::string name;
    std::optional<std::string> group{};

    static KindPattern parse(std::string_view text);
    [[nodiscard]] bool names(std::string_view inGroup, std::string_view kind) const;
};
using KindPatterns = std::vector<KindPattern>;

/// An empty list names every kind.
bool admits(const KindPatterns& patterns, std::string_view group, std::string_view kind);
inline bool admits(const KindPatterns& patterns, const Kind& kind) {
    return admits(patterns, kind.group, kind.name);
}

} // namespace mainstay
