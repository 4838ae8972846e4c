#pragma once

#include "core/document/field_path.h"
#include "core/document/kind.h"

namespace mainstay {

/// A field to leave alone: `FIELD` in every object, or `FIELD in TYPE/NAME` or `FIELD in TYPE/NAMESPACE/NAME`.
struct IgnoreRule {
    FieldPath path;
    /// As kubectl spells it; empty for every object.
    std::string type{};
    /// Empty for any.
    std::string ns{};
    std::string name{};

    static Result<IgnoreRule> parse(std::string_view text);
    static IgnoreRule within(const ObjectRef& object, FieldPath path);

    [[nodiscard]] bool covers(const ObjectRef& object) const;
    [[nodiscard]] std::string toString() const;
};

using IgnoreRules = std::vector<IgnoreRule>;

Result<IgnoreRules> parseIgnoreRules(const Strings& texts);
FieldPaths ignoredIn(const IgnoreRules& rules, const ObjectRef& object);

} // namespace mainstay
