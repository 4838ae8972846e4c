#include "core/patch/field_managers.h"

namespace mainstay {
namespace {

const Json* fieldSetChild(const Json& fields, const std::string& key) {
    if (const Json* child = member(&fields, key))
        return child;
    if (key.starts_with("f:") || key.find_first_of("<>&") == std::string::npos)
        return nullptr;
    // Go escapes these three inside JSON.
    return member(&fields,
                  qs(key).replace('<', "\\u003c").replace('>', "\\u003e").replace('&', "\\u0026").toStdString());
}

/// Calls `visit` for each child that managedFields can name by itself. Returns false if there are none.
bool forEachNamedChild(const Json& value, const Schema& schema,
                       const std::function<void(const Segment&, const Json&, const Schema&)>& visit) {
    if (value.is_object() && !schema.isAtomicMap()) {
        for (const auto& [name, child] : mapAt(value, {}))
            visit(Segment::field(name), child, schema.field(name));
        return true;
    }
    const auto segments = value.is_array() ? schema.identify(listAt(value, {})) : std::nullopt;
    for (std::size_t index = 0; segments && index < segments->size(); ++index)
        visit((*segments)[index], value[index], schema.item());
    return segments.has_value();
}

void creditAll(const Json& value, const std::string& names, std::unordered_map<const Json*, std::string>& credits) {
    credits[&value] = names;
    if (value.is_structured()) {
        for (const Json& child : value)
            creditAll(child, names, credits);
    }
}

void credit(const Json& value, const Schema& schema, const Claims& claims,
            std::unordered_map<const Json*, std::string>& credits) {
    if (claims.all().empty())
        return;
    const bool granular =
        forEachNamedChild(value, schema, [&](const Segment& segment, const Json& child, const Schema& type) {
            credit(child, type, claims.below(segment), credits);
        });
    if (granular && !value.empty())
        return;
    Strings names;
    for (const auto& claim : claims.all())
        addOnce(names, claim.manager.name());
    creditAll(value, join(names, ", "), credits);
}

} // namespace

bool FieldManager::isControlPlane() const {
    return isOneOf(name(), {"kube-controller-manager", "kube-apiserver", "kube-scheduler", "kubelet", "k3s",
                            "cloud-controller-manager", "clusterrole-aggregation-controller"});
}

Claims::Claims(const Json& object) {
    for (const Json& entry : listAt(object, {"metadata", "managedFields"})) {
        const FieldManager manager(entry);
        claims_.push_back({manager, &manager.fields()});
    }
}

Claims Claims::below(const Segment& segment, bool insideAtomic) const {
    Claims child;
    if (claims_.empty())
        return child;
    const std::string key = fieldSetKey(segment);
    for (const Claim& claim : claims_) {
        if (const Json* fields = fieldSetChild(*claim.fields, key))
            child.claims_.push_back({claim.manager, fields});
        else if (insideAtomic && claim.fields->empty())
            child.claims_.push_back(claim);
    }
    return child;
}

Claims Claims::below(const FieldPath& path, Schema schema) const {
    Claims claims = *this;
    bool atomic = false;
    for (const Segment& segment : path.segments()) {
        atomic = atomic || schema.isAtomicMap();
        claims = claims.below(segment, atomic);
        schema = segment.type == Segment::Type::Field ? schema.field(segment.text) : schema.item();
    }
    return claims;
}

std::optional<FieldManager> Claims::latest(const Filter& filter) const {
    std::optional<FieldManager> found;
    for (const Claim& claim : claims_) {
        if ((!filter || filter(claim.manager)) && (!found || claim.manager.time() >= found->time()))
            found = claim.manager;
    }
    return found;
}

std::optional<Json> Claims::project(const Json& value, const Schema& schema, const Filter& filter) const {
    if (!latest(filter))
        return std::nullopt;
    Json held(value.type());
    const bool granular =
        forEachNamedChild(value, schema, [&](const Segment& segment, const Json& child, const Schema& type) {
            auto part = below(segment).project(child, type, filter);
            if (!part)
                return;
            for (const auto& key : segment.keys) {
                if (!key.isDefault)
                    ensure(*part, {key.name}) = key.value;
            }
            (value.is_array() ? held.emplace_back() : held[segment.text]) = std::move(*part);
        });
    return granular ? held : value;
}

std::string fieldSetKey(const Segment& segment) {
    if (segment.type == Segment::Type::Field)
        return "f:" + segment.text;
    if (segment.type == Segment::Type::Value)
        return "v:" + (segment.isString ? toJsonText(segment.text) : segment.text);
    Json keys = Json::object();
    for (const auto& key : segment.keys)
        keys[key.name] = key.value;
    return "k:" + toJsonText(keys);
}

std::unordered_map<const Json*, std::string> managersByValue(const Json& object, const Schema& schema) {
    std::unordered_map<const Json*, std::string> credits;
    credit(object, schema, Claims(object), credits);
    return credits;
}

std::string lastWriter(const Json& object) {
    const auto manager = Claims(object).latest();
    return manager ? manager->name() : "";
}

} // namespace mainstay
