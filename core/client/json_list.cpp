#include "core/client/json_list.h"

#include "core/client/status.h"
#include "core/document/health.h"
#include "core/document/schema.h"

#include <simdjson.h>

namespace mainstay {
namespace {

namespace ondemand = simdjson::ondemand;

std::string_view textOf(ondemand::value value) {
    return value.type() == ondemand::json_type::string ? value.get_string().value() : std::string_view();
}

template <typename Visit>
void forEachField(ondemand::value value, const Visit& visit) {
    if (value.type() != ondemand::json_type::object)
        return;
    for (ondemand::field field : value.get_object()) {
        const std::string_view key = field.unescaped_key();
        visit(key, field.value());
    }
}

template <typename Visit>
void forEachItem(ondemand::value value, const Visit& visit) {
    if (value.type() != ondemand::json_type::array)
        return;
    for (ondemand::value item : value.get_array())
        visit(item);
}

std::vector<Labels::Pair> skimPairs(ondemand::value map) {
    std::vector<Labels::Pair> pairs;
    forEachField(map, [&](std::string_view key, ondemand::value value) { pairs.emplace_back(key, textOf(value)); });
    return pairs;
}

OwnerReference skimOwner(ondemand::value source) {
    OwnerReference owner;
    forEachField(source, [&](std::string_view key, ondemand::value value) {
        if (key == "apiVersion")
            owner.apiVersion = textOf(value);
        else if (key == "kind")
            owner.kind = textOf(value);
        else if (key == "name")
            owner.name = textOf(value);
        else if (key == "uid")
            owner.uid = textOf(value);
        else if (key == "controller")
            owner.controller = value.type() == ondemand::json_type::boolean && value.get_bool().value();
    });
    return owner;
}

bool skimHandEdited(ondemand::value entries) {
    WriterTally writers;
    forEachItem(entries, [&](ondemand::value entry) {
        std::string_view manager;
        std::string_view subresource;
        std::size_t size = 0;
        forEachField(entry, [&](std::string_view key, ondemand::value value) {
            if (key == "manager")
                manager = textOf(value);
            else if (key == "subresource")
                subresource = textOf(value);
            else if (key == "fieldsV1" && value.type() == ondemand::json_type::object)
                size = value.get_object().value().raw_json().value().size();
        });
        writers.add(manager, subresource, size);
    });
    return writers.isHandEdited();
}

bool isHandEdited(const Json& object) {
    const auto& entries = listAt(object, {"metadata", "managedFields"});
    if (std::ranges::none_of(entries, [](const Json& each) { return isPersonsManager(textAt(each, {"manager"})); }))
        return false;
    WriterTally writers;
    for (const Json& each : entries)
        writers.add(textAt(each, {"manager"}), textAt(each, {"subresource"}),
                    toJsonText(at(each, {"fieldsV1"})).size());
    return writers.isHandEdited();
}

void skimMetadata(ondemand::value source, Metadata& metadata) {
    forEachField(source, [&](std::string_view key, ondemand::value value) {
        if (key == "name") {
            metadata.name = textOf(value);
        } else if (key == "namespace") {
            metadata.ns = textOf(value);
        } else if (key == "uid") {
            metadata.uid = textOf(value);
        } else if (key == "resourceVersion") {
            metadata.resourceVersion = textOf(value);
        } else if (key == "generation") {
            if (value.type() == ondemand::json_type::number)
                metadata.generation = integerAt(numberFrom(value.get_double().value()), {});
        } else if (key == "creationTimestamp") {
            metadata.created = parseTime(textOf(value));
        } else if (key == "deletionTimestamp") {
            metadata.deleted = parseTime(textOf(value));
        } else if (key == "labels") {
            auto pairs = skimPairs(value);
            metadata.labels = Labels(pairs);
        } else if (key == "annotations") {
            auto pairs = skimPairs(value);
            metadata.setAnnotations(pairs);
        } else if (key == "ownerReferences") {
            forEachItem(value, [&](ondemand::value owner) { metadata.owners.push_back(skimOwner(owner)); });
        } else if (key == "managedFields") {
            metadata.handEdited = skimHandEdited(value);
        } else if (key == "finalizers") {
            forEachItem(value, [&](ondemand::value name) { metadata.finalizers.emplace_back(textOf(name)); });
        }
    });
}

Json skimHealthFields(ondemand::value source, int depth) {
    constexpr int kDeepestHealthField = 6;
    if (depth > kDeepestHealthField)
        return nullptr;
    Json kept;
    switch (source.type().value()) {
    case ondemand::json_type::object:
        kept = Json::object();
        forEachField(source, [&](std::string_view key, ondemand::value value) {
            if (isHealthField(key))
                kept[std::string(key)] = skimHealthFields(value, depth + 1);
        });
        break;
    case ondemand::json_type::array:
        forEachItem(source, [&](ondemand::value item) { kept.push_back(skimHealthFields(item, depth + 1)); });
        break;
    case ondemand::json_type::string: return textOf(source);
    case ondemand::json_type::boolean: return source.get_bool().value();
    case ondemand::json_type::number: return numberFrom(source.get_double().value());
    case ondemand::json_type::null: break;
    }
    return kept;
}

SkimmedItem skimItem(ondemand::document& document, ondemand::value source, bool withHealth) {
    SkimmedItem item;
    const char* begin = source.raw_json_token().data();
    forEachField(source, [&](std::string_view key, ondemand::value value) {
        if (key == "apiVersion")
            item.apiVersion = textOf(value);
        else if (key == "kind")
            item.kind = textOf(value);
        else if (key == "metadata")
            skimMetadata(value, item.metadata);
        else if (withHealth && (key == "spec" || key == "status"))
            item.healthFields[std::string(key)] = skimHealthFields(value, 0);
    });
    item.text = {begin, document.current_location().value()};
    return item;
}

} // namespace

Result<> SkimmedItem::assess() {
    if (isCustomKind(*metadata.kind))
        healthFields = TRY(parseJson(text));
    metadata.health = assessHealth(*metadata.kind, metadata.generation, healthFields);
    return {};
}

Result<Page> skimJsonList(std::string& json, bool withHealth, const std::function<Result<>(SkimmedItem&)>& visit) {
    json.reserve(json.size() + simdjson::SIMDJSON_PADDING);
    try {
        ondemand::parser parser;
        ondemand::document document = parser.iterate(json.data(), json.size(), json.capacity());
        Page page;
        bool isList = false;
        for (ondemand::field field : document.get_object()) {
            const std::string_view key = field.unescaped_key();
            isList = isList || key == "items";
            if (key == "items" && field.value().type() == ondemand::json_type::array) {
                for (ondemand::value source : field.value().get_array()) {
                    SkimmedItem item = skimItem(document, source, withHealth);
                    TRY(visit(item));
                }
            } else if (key == "metadata") {
                const auto pairs = skimPairs(field.value());
                std::map<std::string_view, std::string_view> list(pairs.begin(), pairs.end());
                page.resourceVersion = list["resourceVersion"];
                page.continueToken = list["continue"];
                page.unread = list["unread"];
                page.snapshotVersion = list["snapshotVersion"];
            }
        }
        if (!isList || document.current_location().error() == simdjson::SUCCESS)
            return undecodable();
        return page;
    } catch (const simdjson::simdjson_error& error) {
        return fail(ErrorKind::Server, Tr::tr("Not valid JSON: %1"), error.what());
    }
}

Result<Page> decodeJsonList(std::string json, const KindPtr& kind, Detail detail) {
    MetadataList items;
    Page page = TRY(
        skimJsonList(json, detail == Detail::Health && !isCustomKind(*kind), [&](SkimmedItem& item) -> Result<> {
            if (detail >= Detail::Taints) {
                items.push_back(slimmed(kind, TRY(parseJson(item.text)), detail));
                return {};
            }
            item.metadata.kind = kind;
            if (detail == Detail::Health)
                TRY(item.assess());
            items.push_back(std::make_shared<const Metadata>(std::move(item.metadata)));
            return {};
        }));
    page.items = std::move(items);
    return page;
}

Result<WatchEvent> decodeJsonEvent(std::string_view line, const KindPtr& kind, Detail detail) {
    auto event = parseJson(line);
    if (!event || !at(*event, {"object"}).is_object())
        return undecodable();
    if (textAt(*event, {"type"}) == "ERROR")
        return Failure(errorFromStatus(at(*event, {"object"})));
    const auto type = TRY(watchEventType(textAt(*event, {"type"})));
    return WatchEvent{type, slimmed(kind, std::move((*event)["object"]), detail)};
}

MetadataPtr slimmed(const KindPtr& kind, Json object, Detail detail) {
    Metadata metadata = metadataOf(kind, object);
    metadata.handEdited = isHandEdited(object);
    if (detail != Detail::Metadata)
        metadata.health = assessHealth(*kind, metadata.generation, object);
    if (detail >= Detail::Taints) {
        // The items of a built-in kind's list do not say what they are.
        ensure(object, {"apiVersion"}) = kind->apiVersion();
        object["kind"] = kind->name;
        metadata.object = share(std::move(object));
    }
    return std::make_shared<const Metadata>(std::move(metadata));
}

} // namespace mainstay
