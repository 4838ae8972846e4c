#include "core/patch/list_order.h"
#include "core/patch/strategic.h"

#include <set>

namespace mainstay {
namespace {

Result<> mergeMap(Json& target, const Json& patch, const Schema& schema);

bool isDirective(std::string_view key) {
    return key == directive::kPatch || key == directive::kRetainKeys ||
           key.starts_with(directive::kSetElementOrder) || key.starts_with(directive::kDeleteFromPrimitiveList);
}

Failure unknownDirective(const Json& value) {
    return invalid(Tr::tr("$patch must be \"replace\" or \"delete\", not %1."), toJsonText(value));
}

/// What a part of the patch becomes where there is nothing to merge it into.
std::optional<Json> standalone(const Json& value) {
    if (member(&value, directive::kPatch))
        return std::nullopt;
    if (!value.is_structured())
        return value;
    Json clean(value.type());
    for (auto entry = value.begin(); entry != value.end(); ++entry) {
        auto child = standalone(*entry);
        if (child && value.is_array())
            clean.push_back(std::move(*child));
        else if (child && !child->is_null() && !isDirective(entry.key()))
            clean[entry.key()] = std::move(*child);
    }
    return clean;
}

Result<> retainKeys(Json& target, const Json& patch) {
    if (!at(patch, {directive::kRetainKeys}).is_array())
        return invalid(Tr::tr("%1 must be a list."), directive::kRetainKeys);
    const Strings retained = stringsAt(patch, {directive::kRetainKeys});
    for (const auto& [key, value] : mapAt(patch, {})) {
        if (!value.is_null() && !isDirective(key) && !contains(retained, key))
            return invalid(Tr::tr("$retainKeys must list \"%1\", which the patch sets."), key);
    }
    std::erase_if(target.get_ref<Json::object_t&>(),
                  [&](const auto& entry) { return !contains(retained, entry.first); });
    return {};
}

/// Merges the patch's items into `items`, and returns the names of those it gave.
Result<Strings> mergeItems(Json::array_t& items, const Json::array_t& patch, const Schema& schema) {
    const std::string& key = schema.mergeKey();
    Json::array_t given;
    bool replace = false;
    for (const Json& item : patch) {
        const Json* action = member(&item, directive::kPatch);
        if (!action) {
            given.push_back(item);
        } else if (*action == "replace") {
            replace = true;
        } else if (*action == "delete") {
            TRY(mergeIds({item}, key));
            std::erase_if(items, [&](const Json& old) { return at(old, {key}) == at(item, {key}); });
        } else {
            return unknownDirective(*action);
        }
    }
    Strings givenIds = TRY(mergeIds(given, key));
    if (replace) {
        items = std::move(given);
        return givenIds;
    }
    std::map<std::string, std::size_t> firstWithId;
    Json::array_t merged;
    const Strings ids = TRY(mergeIds(items, key));
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (firstWithId.emplace(ids[index], merged.size()).second || !key.empty())
            merged.push_back(std::move(items[index]));
    }
    for (std::size_t index = 0; index < given.size(); ++index) {
        const auto [entry, isNew] = firstWithId.emplace(givenIds[index], merged.size());
        if (isNew)
            merged.push_back(standalone(given[index]).value_or(Json()));
        else if (!key.empty())
            TRY(mergeMap(merged[entry->second], given[index], schema.item()));
    }
    items = std::move(merged);
    return givenIds;
}

bool isSubsequence(const Strings& part, const Strings& whole) {
    auto next = part.begin();
    for (const auto& id : whole)
        next += next != part.end() && *next == id ? 1 : 0;
    return next == part.end();
}

Result<> mergeList(Json::array_t& items, const Json& patch, const std::string& field, const Schema& schema) {
    const std::string& key = schema.mergeKey();
    Strings liveIds = TRY(mergeIds(items, key));
    Strings wanted = TRY(mergeItems(items, listAt(patch, {field}), schema));
    const Strings ids = TRY(mergeIds(items, key));
    if (const Json* order = member(&patch, std::string(directive::kSetElementOrder) + field)) {
        const Strings ordered = TRY(mergeIds(listAt(*order, {}), key));
        if (!order->is_array() || (!ordered.empty() && !isSubsequence(wanted, ordered)))
            return invalid(Tr::tr("The items of %1 do not follow its $setElementOrder."), field);
        wanted = ordered;
        if (!key.empty())
            liveIds = afterEditingInPlace(liveIds, ids, wanted);
    }
    arrange(items, ids, wanted, liveIds, MergeStyle::Strategic);
    return {};
}

Result<> mergeField(Json& target, const Json& patch, const std::string& field, const Schema& schema) {
    const Json* value = member(&patch, field);
    Json* old = target.contains(field) ? &target[field] : nullptr;
    if (old && old->is_array() && (!value || value->is_array()) && schema.hasStrategy("merge"))
        return mergeList(old->get_ref<Json::array_t&>(), patch, field, schema);
    if (!value)
        return {};
    if (old && old->is_object() && value->is_object() && !schema.hasStrategy("replace"))
        return mergeMap(*old, *value, schema);
    if (auto fresh = standalone(*value); fresh && !fresh->is_null())
        target[field] = std::move(*fresh);
    else
        target.erase(field);
    return {};
}

Result<> mergeMap(Json& target, const Json& patch, const Schema& schema) {
    if (const Json* action = member(&patch, directive::kPatch)) {
        if (*action != "replace" && *action != "delete")
            return unknownDirective(*action);
        target = *action == "replace" ? patch : Json::object();
        target.erase(std::string(directive::kPatch));
        return {};
    }
    if (member(&patch, directive::kRetainKeys))
        TRY(retainKeys(target, patch));
    std::set<std::string> fields;
    for (const auto& [key, value] : mapAt(patch, {})) {
        if (key.starts_with(directive::kSetElementOrder))
            fields.insert(key.substr(directive::kSetElementOrder.size()));
        else if (!isDirective(key))
            fields.insert(key);
    }
    for (const auto& field : fields)
        TRY(mergeField(target, patch, field, schema.field(field)));
    for (const auto& entry : mapAt(patch, {})) {
        if (!entry.first.starts_with(directive::kDeleteFromPrimitiveList))
            continue;
        const std::string field = entry.first.substr(directive::kDeleteFromPrimitiveList.size());
        if (at(target, {field}).is_array())
            std::erase_if(target[field].get_ref<Json::array_t&>(),
                          [&](const Json& item) { return contains(listAt(entry.second, {}), item); });
    }
    return {};
}

} // namespace

Result<Json> applyStrategicPatch(Json document, const Json& patch, const Schema& schema) {
    if (!document.is_object() || !patch.is_object())
        return invalid(Tr::tr("A strategic patch and the object it changes must both be maps."));
    TRY(mergeMap(document, patch, schema));
    return document;
}

} // namespace mainstay
