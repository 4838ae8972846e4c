#include "core/document/json.h"

#include "core/base/limits.h"

#include <simdjson.h>

#include <cmath>

namespace mainstay {
namespace {

Json fromElement(simdjson::dom::element element) {
    using Type = simdjson::dom::element_type;
    switch (element.type()) {
    case Type::OBJECT: {
        Json::object_t map;
        const simdjson::dom::object fields = element.get_object().value_unsafe();
        for (const auto field : fields)
            map.insert_or_assign(map.end(), std::string(field.key), fromElement(field.value));
        return map;
    }
    case Type::ARRAY: {
        Json::array_t list;
        const simdjson::dom::array items = element.get_array().value_unsafe();
        list.reserve(items.size());
        for (const auto item : items)
            list.push_back(fromElement(item));
        return list;
    }
    case Type::STRING: return std::string(element.get_string().value_unsafe());
    case Type::INT64: return element.get_int64().value_unsafe();
    case Type::UINT64: return element.get_uint64().value_unsafe();
    case Type::DOUBLE: return numberFrom(element.get_double().value_unsafe());
    case Type::BOOL: return element.get_bool().value_unsafe();
    case Type::NULL_VALUE: break;
    }
    return nullptr;
}

Failure notJson(simdjson::error_code error) {
    if (error == simdjson::DEPTH_ERROR)
        return invalid(Tr::tr("Nested deeper than the limit of %1 levels."), limits::kNesting);
    return invalid(Tr::tr("Not valid JSON: %1"), simdjson::error_message(error));
}

} // namespace

Json numberFrom(double value) {
    constexpr double kLargestInteger = 9.2e18;
    const bool isWhole = value == std::floor(value) && std::abs(value) < kLargestInteger;
    return isWhole ? Json(static_cast<std::int64_t>(value)) : Json(value);
}

JsonPtr share(Json value) {
    return std::make_shared<const Json>(std::move(value));
}

JsonPtr partOf(const JsonPtr& whole, const Json* part) {
    return part ? JsonPtr(whole, part) : nullptr;
}

const Json* member(const Json* object, std::string_view key) {
    if (!object || !object->is_object())
        return nullptr;
    const auto& map = object->get_ref<const Json::object_t&>();
    const auto found = map.find(key);
    return found == map.end() ? nullptr : &found->second;
}

const Json& at(const Json& value, Keys keys) {
    static const Json kNull;
    const Json* current = &value;
    for (const auto key : keys)
        current = member(current, key);
    return current ? *current : kNull;
}

const std::string& textAt(const Json& value, Keys keys) {
    static const std::string kNone;
    const Json& found = at(value, keys);
    return found.is_string() ? found.get_ref<const std::string&>() : kNone;
}

std::int64_t integerAt(const Json& value, Keys keys, std::int64_t fallback) {
    const Json& found = at(value, keys);
    return found.is_number_integer() ? found.get<std::int64_t>() : fallback;
}

bool flagAt(const Json& value, Keys keys) {
    const Json& found = at(value, keys);
    return found.is_boolean() && found.get<bool>();
}

const Json::array_t& listAt(const Json& value, Keys keys) {
    static const Json::array_t kNone;
    const Json& found = at(value, keys);
    return found.is_array() ? found.get_ref<const Json::array_t&>() : kNone;
}

const Json::object_t& mapAt(const Json& value, Keys keys) {
    static const Json::object_t kNone;
    const Json& found = at(value, keys);
    return found.is_object() ? found.get_ref<const Json::object_t&>() : kNone;
}

Strings stringsAt(const Json& value, Keys keys) {
    Strings strings;
    for (const Json& item : listAt(value, keys))
        strings.push_back(scalarText(item));
    return strings;
}

Json& ensure(Json& value, Keys keys) {
    Json* current = &value;
    for (const auto key : keys) {
        if (!current->is_object())
            *current = Json::object();
        current = &(*current)[std::string(key)];
    }
    return *current;
}

void eraseAt(Json& value, Keys keys) {
    std::vector<Json*> parents;
    Json* current = &value;
    for (const auto key : keys) {
        if (!member(current, key))
            return;
        parents.push_back(current);
        current = &(*current)[std::string(key)];
    }
    const std::size_t last = keys.size() - 1;
    parents[last]->erase(std::string(keys.begin()[last]));
    if (last > 0 && parents[last]->empty())
        parents[last - 1]->erase(std::string(keys.begin()[last - 1]));
}

bool isEmptyContainer(const Json& value) {
    return value.is_structured() && value.empty();
}

std::string scalarText(const Json& value) {
    return value.is_string() ? value.get_ref<const std::string&>() : toJsonText(value);
}

std::string toJsonText(const Json& value, int indent) {
    return value.dump(indent, ' ', false, Json::error_handler_t::replace);
}

Result<Json> parseJson(std::string_view text) {
    simdjson::dom::parser parser;
    simdjson::dom::element root;
    auto error = parser.allocate(text.size(), limits::kNesting);
    if (!error)
        error = parser.parse(text.data(), text.size()).get(root);
    if (error)
        return notJson(error);
    return fromElement(root);
}

Result<std::vector<Json>> parseJsonStream(std::string_view text) {
    const simdjson::padded_string padded(text);
    const std::size_t batch = std::max(text.size(), simdjson::dom::MINIMAL_BATCH_SIZE);
    simdjson::dom::parser parser;
    simdjson::dom::document_stream stream;
    auto error = parser.allocate(batch, limits::kNesting);
    if (!error)
        error = parser.parse_many(padded, batch).get(stream);
    if (error)
        return notJson(error);
    std::vector<Json> values;
    for (auto document : stream) {
        if (document.error())
            return notJson(document.error());
        values.push_back(fromElement(document.value_unsafe()));
    }
    if (stream.truncated_bytes() != 0 || values.empty())
        return notJson(simdjson::INCOMPLETE_ARRAY_OR_OBJECT);
    return values;
}

} // namespace mainstay
