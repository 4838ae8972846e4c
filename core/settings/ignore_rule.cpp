#include "core/settings/ignore_rule.h"

namespace mainstay {
namespace {

constexpr std::string_view kIn = " in ";

} // namespace

Result<IgnoreRule> IgnoreRule::parse(std::string_view text) {
    // A quoted key may hold the word too.
    for (auto in = text.find(kIn); in != std::string_view::npos; in = text.find(kIn, in + 1)) {
        auto path = FieldPath::parse(text.substr(0, in));
        if (!path)
            continue;
        const auto parts = split(trimmed(text.substr(in + kIn.size())), '/');
        if (parts.size() < 2 || parts.size() > 3 || contains(parts, ""))
            return invalid(Tr::tr("\"%1\" does not end in TYPE/NAME or TYPE/NAMESPACE/NAME."), text);
        return IgnoreRule{std::move(*path), std::string(parts.front()),
                          std::string(parts.size() == 3 ? parts[1] : ""), std::string(parts.back())};
    }
    return IgnoreRule{TRY(FieldPath::parse(text))};
}

IgnoreRule IgnoreRule::within(const ObjectRef& object, FieldPath path) {
    const Kind& kind = *object.kind;
    return {std::move(path), kind.group.empty() ? kind.name : kind.name + "." + kind.group, object.ns, object.name};
}

bool IgnoreRule::covers(const ObjectRef& object) const {
    return type.empty() || (name == object.name && (ns.empty() || ns == object.ns) &&
                            (object.kind->isSpelled(type, false) || object.kind->isSpelled(type, true)));
}

std::string IgnoreRule::toString() const {
    return path.toString() +
           (type.empty() ? "" : std::string(kIn) + type + "/" + (ns.empty() ? "" : ns + "/") + name);
}

Result<IgnoreRules> parseIgnoreRules(const Strings& texts) {
    IgnoreRules rules;
    for (const auto& text : texts)
        rules.push_back(TRY(IgnoreRule::parse(text)));
    return rules;
}

FieldPaths ignoredIn(const IgnoreRules& rules, const ObjectRef& object) {
    FieldPaths paths;
    for (const IgnoreRule& rule : rules) {
        if (rule.covers(object))
            paths.push_back(rule.path);
    }
    return paths;
}

} // namespace mainstay
