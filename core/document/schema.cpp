#include "core/document/schema.h"

#include <QResource>

static void loadCoreResources() {
    Q_INIT_RESOURCE(core);
}

namespace mainstay {
namespace {

const JsonPtr& builtinTable() {
    static const JsonPtr kTable = [] {
        loadCoreResources();
        return share(parseJson(QResource(":/schemas/builtin.json").uncompressedData().toStdString()).value());
    }();
    return kTable;
}

} // namespace

Schema::Schema(JsonPtr definitions, const Json* site)
    : definitions_(std::move(definitions)), site_(site), type_(site) {
    if (!site)
        return;
    const auto& wrapped = listAt(*site, {"allOf"});
    const std::string_view reference = textAt(wrapped.empty() ? *site : wrapped.front(), {"$ref"});
    if (reference.empty())
        return;
    const auto name = reference.substr(reference.rfind('/') + 1);
    type_ = member(definitions_.get(), name);
    typeName_ = name.substr(name.rfind('.') + 1);
}

std::optional<Schema> Schema::find(const JsonPtr& definitions, std::string_view apiVersion, std::string_view kind) {
    const auto version = split(apiVersion, '/').back();
    for (const auto& [name, definition] : mapAt(*definitions, {})) {
        if (!name.ends_with(kind))
            continue;
        for (const Json& served : listAt(definition, {"x-kubernetes-group-version-kind"})) {
            if (textAt(served, {"kind"}) != kind || textAt(served, {"group"}) != groupOf(apiVersion) ||
                textAt(served, {"version"}) != version)
                continue;
            Schema schema(definitions, &definition);
            // CRDs may live under k8s.io too, but their types are not named after these Go packages.
            if (name.starts_with("io.k8s.api.") || name.contains(".pkg.apis."))
                schema.typeName_ = std::string_view(name).substr(name.size() - kind.size());
            schema.isCustom_ = !schema.isBuiltin();
            return schema;
        }
    }
    return std::nullopt;
}

Schema Schema::builtin(std::string_view apiVersion, std::string_view kind) {
    const JsonPtr definitions = partOf(builtinTable(), member(builtinTable().get(), "schemas"));
    static const Json kOnlyMetadata = {
        {"properties", {{"metadata", {{"$ref", "io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta"}}}}}};
    Schema schema = find(definitions, apiVersion, kind).value_or(Schema(definitions, &kOnlyMetadata));
    schema.isCustom_ = !schema.isBuiltin() && apiVersion.contains('.');
    return schema;
}

Schema Schema::builtinFor(const Json& object) {
    return builtin(textAt(object, {"apiVersion"}), textAt(object, {"kind"}));
}

Schema Schema::child(const Json* site) const {
    Schema below(definitions_, site);
    below.isCustom_ = isCustom_ && !below.isBuiltin();
    below.isFreeForm_ =
        isCustom_ && !site && (isFreeForm_ || attribute("x-kubernetes-preserve-unknown-fields") == true);
    return below;
}

Schema Schema::field(std::string_view name) const {
    const Json* site = member(member(type_, "properties"), name);
    Schema below = child(site ? site : member(type_, "additionalProperties"));
    below.holdsQuantities_ = name == "limits" || name == "requests";
    below.isQuantity_ = holdsQuantities_;
    return below;
}

Schema Schema::item() const {
    return child(member(type_, "items"));
}

Schema Schema::below(const FieldPath& path) const {
    Schema schema = *this;
    for (const Segment& segment : path.segments())
        schema = segment.type == Segment::Type::Field ? schema.field(segment.text) : schema.item();
    return schema;
}

const Json& Schema::attribute(std::string_view name) const {
    static const Json kNone;
    const Json* value = member(site_, name);
    if (!value)
        value = member(type_, name);
    return value ? *value : kNone;
}

bool Schema::isOpenMap() const {
    return member(type_, "additionalProperties") != nullptr;
}

bool Schema::isQuantity() const {
    return isQuantity_ || typeName_ == "Quantity" || textAt(attribute("pattern"), {}).contains("[KMGTPE]i");
}

bool Schema::isImmutable() const {
    return std::ranges::any_of(listAt(attribute("x-kubernetes-validations"), {}), [](const Json& validation) {
        return isOneOf(trimmed(textAt(validation, {"rule"})), {"self == oldSelf", "oldSelf == self"});
    });
}

const Json* Schema::defaultValue() const {
    return member(site_, "default");
}

Strings Schema::dropUnknown(Json& value, const std::vector<const Json*>& stored) const {
    Strings dropped;
    if (attribute("x-kubernetes-preserve-unknown-fields") == true ||
        attribute("x-kubernetes-embedded-resource") == true)
        return dropped;
    if (value.is_array()) {
        std::vector<const Json*> items;
        for (const Json* list : stored)
            std::ranges::transform(listAt(*list, {}), std::back_inserter(items),
                                   [](const Json& each) { return &each; });
        for (Json& each : value)
            dropped.append_range(std::views::as_rvalue(item().dropUnknown(each, items)));
    }
    const bool isClosed = member(type_, "properties") && !isOpenMap();
    for (auto entry = value.begin(); value.is_object() && entry != value.end();) {
        std::vector<const Json*> below;
        for (const Json* each : stored) {
            if (const Json* found = member(each, entry.key()))
                below.push_back(found);
        }
        if (const Schema schema = field(entry.key()); schema.site_ || !isClosed || !below.empty()) {
            for (const std::string& place : schema.dropUnknown(*entry, below))
                dropped.push_back(join({entry.key(), place}, "."));
            ++entry;
        } else {
            dropped.push_back(entry.key());
            entry = value.erase(entry);
        }
    }
    return dropped;
}

bool Schema::hasStrategy(std::string_view strategy) const {
    return textAt(attribute("x-kubernetes-patch-strategy"), {}).contains(strategy);
}

const std::string& Schema::mergeKey() const {
    return textAt(attribute("x-kubernetes-patch-merge-key"), {});
}

bool Schema::isAtomicMap() const {
    return textAt(attribute("x-kubernetes-map-type"), {}) == "atomic";
}

bool Schema::isSet() const {
    const auto& listType = textAt(attribute("x-kubernetes-list-type"), {});
    return listType == "set" || (listType.empty() && hasStrategy("merge") && mergeKey().empty());
}

Strings Schema::listKeys() const {
    Strings keys = stringsAt(attribute("x-kubernetes-list-map-keys"), {});
    if (keys.empty() && !mergeKey().empty() && textAt(attribute("x-kubernetes-list-type"), {}) != "atomic")
        keys.push_back(mergeKey());
    return keys;
}

std::optional<std::vector<Segment>> Schema::identify(const Json::array_t& items) const {
    const Strings keys = listKeys();
    if (keys.empty() && !isSet())
        return std::nullopt;
    const Schema itemSchema = item();
    std::vector<Segment> segments;
    std::map<std::string, std::size_t> seen;
    for (const Json& each : items) {
        Segment segment{keys.empty() ? Segment::Type::Value : Segment::Type::Item};
        if (keys.empty()) {
            segment.text = scalarText(each);
            segment.isString = each.is_string();
        }
        for (const auto& key : keys) {
            const Json* fallback = itemSchema.field(key).defaultValue();
            const Json* value = member(&each, key);
            if (!value || value->is_null())
                value = fallback;
            if (!value || !each.is_object())
                return std::nullopt;
            segment.keys.push_back({key, *value, fallback && *fallback == *value});
        }
        segment.position = seen[segment.toString()]++;
        segments.push_back(std::move(segment));
    }
    return segments;
}

const std::vector<KindPtr>& builtinKinds() {
    static const auto kKinds = [] {
        std::vector<KindPtr> kinds;
        for (const Json& entry : listAt(*builtinTable(), {"kinds"})) {
            Kind kind =
                *assumedKind(textAt(entry, {"apiVersion"}), textAt(entry, {"kind"}), flagAt(entry, {"namespaced"}));
            kind.resource = textAt(entry, {"resource"});
            kind.shortNames = stringsAt(entry, {"shortNames"});
            kinds.push_back(std::make_shared<const Kind>(std::move(kind)));
        }
        return kinds;
    }();
    return kKinds;
}

bool isCustomKind(const Kind& kind) {
    if (!kind.group.ends_with(".k8s.io"))
        return contains(kind.group, '.');
    return std::ranges::none_of(builtinKinds(), [&](const KindPtr& each) { return each->group == kind.group; });
}

} // namespace mainstay
