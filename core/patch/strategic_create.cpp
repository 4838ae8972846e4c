#include "core/patch/strategic.h"

namespace mainstay {
namespace {

Result<Json> diffMaps(const Json& from, const Json& to, const Schema& schema, bool retainKeys);

using ItemsById = std::map<std::string, const Json*>;

Result<ItemsById> itemsById(const Json::array_t& items, const Strings& ids, const std::string& field) {
    ItemsById byId;
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (!byId.emplace(ids[index], &items[index]).second)
            return fail(ErrorKind::Unsupported,
                        Tr::tr("A strategic patch cannot change %1 safely, because it lists %2 more than once. Use "
                               "the patch type auto or json."),
                        field, ids[index]);
    }
    return byId;
}

Result<> diffMergedList(const std::string& field, const Json::array_t& from, const Json::array_t& to,
                        const Schema& schema, Json& patch) {
    const std::string& key = schema.mergeKey();
    const Strings fromIds = TRY(mergeIds(from, key));
    const Strings toIds = TRY(mergeIds(to, key));
    const ItemsById before = TRY(itemsById(from, fromIds, field));
    const ItemsById after = TRY(itemsById(to, toIds, field));

    for (std::size_t index = 0; index < to.size(); ++index) {
        const Json& item = to[index];
        patch[std::string(directive::kSetElementOrder) + field].push_back(key.empty() ? item
                                                                                      : Json{{key, item[key]}});
        const auto old = before.find(toIds[index]);
        if (old == before.end()) {
            patch[field].push_back(item);
        } else if (*old->second != item) {
            Json itemPatch = TRY(diffMaps(*old->second, item, schema.item(), schema.hasStrategy("retainKeys")));
            itemPatch[key] = item[key];
            patch[field].push_back(std::move(itemPatch));
        }
    }
    for (const auto& [id, item] : before) {
        if (after.contains(id))
            continue;
        if (key.empty())
            patch[std::string(directive::kDeleteFromPrimitiveList) + field].push_back(*item);
        else
            patch[field].push_back({{directive::kPatch, "delete"}, {key, (*item)[key]}});
    }
    return {};
}

Result<Json> diffMaps(const Json& from, const Json& to, const Schema& schema, bool retainKeys) {
    Json patch = Json::object();
    for (const auto& [field, value] : mapAt(from, {})) {
        if (!to.contains(field))
            patch[field] = nullptr;
    }
    for (const auto& [field, value] : mapAt(to, {})) {
        const Json* old = member(&from, field);
        if (old && *old == value)
            continue;
        const Schema child = schema.field(field);
        if (old && old->is_object() && value.is_object() && !child.hasStrategy("replace"))
            patch[field] = TRY(diffMaps(*old, value, child, child.hasStrategy("retainKeys")));
        else if (old && old->is_array() && value.is_array() && child.hasStrategy("merge"))
            TRY(diffMergedList(field, listAt(*old, {}), listAt(value, {}), child, patch));
        else
            patch[field] = value;
    }
    if (retainKeys) {
        for (const auto& [field, value] : mapAt(to, {}))
            patch[std::string(directive::kRetainKeys)].push_back(field);
    }
    return patch;
}

} // namespace

Result<Strings> mergeIds(const Json::array_t& items, const std::string& mergeKey) {
    Strings ids;
    for (const Json& item : items) {
        const Json* id = mergeKey.empty() ? &item : member(&item, mergeKey);
        if (!id)
            return fail(ErrorKind::Unsupported, Tr::tr("A list item lacks its merge key \"%1\"."), mergeKey);
        ids.push_back(toJsonText(*id));
    }
    return ids;
}

Result<Json> createStrategicPatch(const Json& from, const Json& to, const Schema& schema) {
    return diffMaps(from, to, schema, false);
}

} // namespace mainstay
