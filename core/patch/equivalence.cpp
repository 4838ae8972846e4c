#include "core/patch/equivalence.h"

#include "core/document/quantity.h"

#include <QRegularExpression>
#include <set>

namespace mainstay {
namespace {

/// An empty selector selects everything and an absent one nothing; `emptyDir: {}` is a volume.
bool presenceMatters(const Json& value, const Schema& schema, const FieldSite& site) {
    // A custom kind stores an empty map, and often makes a choice with one, as in `selfSigned: {}`. The exceptions
    // are those that operators add and drop as they rewrite an object through Go's types.
    if (schema.isFreeForm() && value.is_array())
        return true;
    if (!schema.isBuiltin() && !site.parentSchema.isBuiltin())
        return value.is_object() && !schema.isOpenMap() &&
               !isOneOf(site.name, {"spec", "status", "metadata", "labels", "annotations", "nodeSelector",
                                    "resources", "limits", "requests", "securityContext"});
    return isOneOf(schema.typeName(), {"LabelSelector", "EmptyDirVolumeSource", "JSON", "JSONSchemaProps",
                                       "JSONSchemaPropsOrBool", "JSONSchemaPropsOrArray"}) ||
           site.parentSchema.typeName() == "CustomResourceSubresources";
}

/// In seconds; nothing if it is no duration in Go's notation.
std::optional<double> durationOf(const Json& value) {
    static const QRegularExpression kDuration(R"(^(?:([\d.]+)h)?(?:([\d.]+)m)?(?:([\d.]+)s)?(?:([\d.]+)ms)?$)");
    const std::string& text = textAt(value, {});
    const QRegularExpressionMatch match = text.empty() ? QRegularExpressionMatch() : kDuration.match(qs(text));
    if (!match.hasMatch())
        return std::nullopt;
    return 3600 * match.captured(1).toDouble() + 60 * match.captured(2).toDouble() + match.captured(3).toDouble() +
           match.captured(4).toDouble() / 1000;
}

/// An operator that writes an object back through Go's types spells every unit out, down to the seconds.
bool isRespelledDuration(const Json& a, const Json& b) {
    const auto isSpelledOut = [](const Json& each) { return textAt(each, {}).ends_with('s'); };
    return (isSpelledOut(a) || isSpelledOut(b)) && durationOf(a) && durationOf(a) == durationOf(b);
}

bool equivalentMaps(const Json& a, const Json& b, const Schema& schema) {
    for (const auto& [name, value] : mapAt(a, {})) {
        const Json* other = member(&b, name);
        if (other && (value == *other || equivalent(value, *other, schema.field(name), name)))
            continue;
        if (!isImplied(value, {a, schema, name}) || (other && !isImplied(*other, {b, schema, name})))
            return false;
    }
    return std::ranges::all_of(mapAt(b, {}), [&](const auto& entry) {
        return a.contains(entry.first) || isImplied(entry.second, {b, schema, entry.first});
    });
}

bool equivalentLists(const Json::array_t& a, const Json::array_t& b, const Schema& schema, std::string_view field) {
    if (a.size() != b.size())
        return false;
    const Schema item = schema.item();
    const auto same = [&](const Json& left, const Json& right) { return equivalent(left, right, item); };
    const auto [restOfA, restOfB] = std::mismatch(a.begin(), a.end(), b.begin(), same);
    // Matching in any order is quadratic. Past this length, a reordering just shows as a change.
    constexpr std::ptrdiff_t kLongestShuffle = 500;
    return restOfA == a.end() || (a.end() - restOfA <= kLongestShuffle && !orderMatters(a, schema, field) &&
                                  std::is_permutation(restOfA, a.end(), restOfB, same));
}

} // namespace

bool isImplied(const Json& value, const FieldSite& site) {
    if (value.is_null() || isDroppedZero(value, site))
        return true;
    const Schema schema = site.parentSchema.field(site.name);
    const auto fallback = serverDefault(site);
    if (fallback && equivalent(value, *fallback, schema, site.name))
        return true;
    // A custom kind stores an empty list, and fills in its default only for one that is absent.
    if (fallback && !site.parentSchema.isBuiltin())
        return false;
    if (!value.is_structured() || presenceMatters(value, schema, site))
        return false;
    return value.empty() || (value.is_object() && std::ranges::all_of(mapAt(value, {}), [&](const auto& entry) {
                                 return isImplied(entry.second, {value, schema, entry.first});
                             }));
}

bool equivalent(const Json& a, const Json& b, const Schema& schema, std::string_view field) {
    if (a == b)
        return true;
    if (schema.typeName() == "JSON")
        return false;
    if (a.is_object() && b.is_object())
        return equivalentMaps(a, b, schema);
    if (a.is_array() && b.is_array())
        return equivalentLists(listAt(a, {}), listAt(b, {}), schema, field);
    if (!schema.isQuantity())
        return schema.isCustom() && isRespelledDuration(a, b);
    const auto first = Quantity::fromJson(a);
    const auto second = Quantity::fromJson(b);
    // The server rounds a list of resources, and nothing in a custom kind.
    return first && second && (schema.isCustom() ? first == second : first->inMillis() == second->inMillis());
}

bool orderMatters(const Json::array_t& items, const Schema& schema, std::string_view field) {
    const auto itemType = schema.item().typeName();
    // Custom kinds embed these types without their names.
    if (itemType == "EnvVar" || (itemType.empty() && field == "env" && !schema.listKeys().empty())) {
        // A value can refer only to the variables before it, and of two with one name the last counts.
        std::set<std::string_view> names;
        return std::ranges::any_of(items, [&](const Json& item) {
            return textAt(item, {"value"}).contains("$(") || !names.insert(textAt(item, {"name"})).second;
        });
    }
    if (isOneOf(itemType, {"Container", "MutatingWebhook"}) || field == "initContainers")
        return true;
    if (schema.isSet() || !schema.listKeys().empty())
        return false;
    return !isOneOf(itemType,
                    {"Toleration", "PolicyRule", "Subject", "LabelSelectorRequirement", "NodeSelectorTerm",
                     "NodeSelectorRequirement", "RuleWithOperations", "MetricSpec", "NetworkPolicyPeer",
                     "NetworkPolicyPort", "NetworkPolicyIngressRule", "NetworkPolicyEgressRule"}) &&
           !(schema.isKnown() &&
             isOneOf(field, {"verbs", "resources", "apiGroups", "resourceNames", "operations", "accessModes",
                             "policyTypes", "add", "drop"}) &&
             std::ranges::all_of(items, &Json::is_string));
}

} // namespace mainstay
