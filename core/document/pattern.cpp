#include "core/document/pattern.h"

namespace mainstay {

bool matchesPattern(std::string_view pattern, std::string_view text) {
    const auto first = pattern.find('*');
    if (first == std::string_view::npos)
        return pattern == text;
    if (!text.starts_with(pattern.substr(0, first)))
        return false;
    text.remove_prefix(first);
    pattern.remove_prefix(first + 1);
    for (auto next = pattern.find('*'); next != std::string_view::npos; next = pattern.find('*')) {
        const auto found = text.find(pattern.substr(0, next));
        if (found == std::string_view::npos)
            return false;
        text.remove_prefix(found + next);
        pattern.remove_prefix(next + 1);
    }
    return text.ends_with(pattern);
}

bool matchesAny(const Strings& patterns, std::string_view text) {
    return std::ranges::any_of(patterns, [text](const std::string& each) { return matchesPattern(each, text); });
}

KindPattern KindPattern::parse(std::string_view text) {
    const auto dot = text.find('.');
    return {std::string(text.substr(0, dot)),
            dot == std::string_view::npos ? std::nullopt : std::optional(std::string(text.substr(dot + 1)))};
}

bool KindPattern::names(std::string_view inGroup, std::string_view kind) const {
    return matchesPattern(name, kind) && (!group || matchesPattern(*group, inGroup));
}

bool admits(const KindPatterns& patterns, std::string_view group, std::string_view kind) {
    return patterns.empty() ||
           std::ranges::any_of(patterns, [&](const KindPattern& each) { return each.names(group, kind); });
}

} // namespace mainstay
