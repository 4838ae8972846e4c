#include "core/patch/additions.h"

#include "core/patch/equivalence.h"

namespace mainstay {
namespace {

/// Nothing if some item of `part` has none in `whole` to stand for it, in order.
std::optional<Json::array_t> leftOver(const Json& whole, const Json& part, const Schema& schema) {
    Json::array_t others;
    auto next = part.begin();
    for (const Json& item : whole) {
        if (next != part.end() && onlyAdds(item, *next, schema.item()))
            ++next;
        else
            others.push_back(item);
    }
    return next == part.end() ? std::optional(std::move(others)) : std::nullopt;
}

} // namespace

bool isZero(const Json& value) {
    return contains(std::array<Json, 3>{false, 0, ""}, value) || isEmptyContainer(value);
}

bool onlyAdds(const Json& whole, const Json& part, const Schema& schema) {
    if (whole.is_array() && part.is_array())
        return leftOver(whole, part, schema).has_value();
    if (!whole.is_object() || !part.is_object())
        return equivalent(whole, part, schema);
    const auto differs = [&](const char* name) {
        return at(whole, {name}) != at(part, {name}) && !(at(whole, {name}).empty() && at(part, {name}).empty());
    };
    return !differs("command") && !differs("args") && std::ranges::all_of(mapAt(part, {}), [&](const auto& entry) {
        const Json* value = member(&whole, entry.first);
        return value ? onlyAdds(*value, entry.second, schema.field(entry.first)) : isZero(entry.second);
    });
}

Json::array_t addedItems(const Json& whole, const Json& part, const Schema& schema) {
    return leftOver(whole, part, schema).value_or(Json::array_t());
}

bool isGuardedPlace(const Json& object, const FieldPath& path) {
    const std::string& top = path.segments().front().text;
    if (groupOf(textAt(object, {"apiVersion"})) == "rbac.authorization.k8s.io")
        return isOneOf(top, {"rules", "subjects", "aggregationRule"});
    return top == "spec" &&
           (textAt(object, {"kind"}).ends_with("NetworkPolicy") || isOneOf(path.last().text, {"command", "args"}));
}

} // namespace mainstay
