#include "core/document/object.h"

#include "core/document/schema.h"

namespace mainstay {
namespace {

void dropNulls(Json& value) {
    if (value.is_object())
        std::erase_if(value.get_ref<Json::object_t&>(), [](const auto& entry) { return entry.second.is_null(); });
    if (value.is_structured())
        std::for_each(value.begin(), value.end(), dropNulls);
}

} // namespace

const std::string& nameOf(const Json& object) {
    return textAt(object, {"metadata", "name"});
}

const std::string& namespaceOf(const Json& object) {
    return textAt(object, {"metadata", "namespace"});
}

const std::string& uidOf(const Json& object) {
    return textAt(object, {"metadata", "uid"});
}

const std::string& versionOf(const Json& object) {
    return textAt(object, {"metadata", "resourceVersion"});
}

const std::string& labelOf(const Json& object, std::string_view key) {
    return textAt(object, {"metadata", "labels", key});
}

const std::string& annotationOf(const Json& object, std::string_view key) {
    return textAt(object, {"metadata", "annotations", key});
}

bool isDeleting(const Json& object) {
    return !textAt(object, {"metadata", "deletionTimestamp"}).empty();
}

bool isSecret(const Json& object) {
    return textAt(object, {"kind"}) == "Secret" && groupOf(textAt(object, {"apiVersion"})).empty();
}

bool isWithoutValues(const Json& secret) {
    return !uidOf(secret).empty() && !secret.contains("type") && !secret.contains("data") &&
           !secret.contains("stringData");
}

void setLabel(Json& object, std::string_view key, std::string_view value) {
    ensure(object, {"metadata", "labels", key}) = value;
}

void removeLabel(Json& object, std::string_view key) {
    eraseAt(object, {"metadata", "labels", key});
}

void setAnnotation(Json& object, std::string_view key, std::string_view value) {
    ensure(object, {"metadata", "annotations", key}) = value;
}

void removeAnnotation(Json& object, std::string_view key) {
    eraseAt(object, {"metadata", "annotations", key});
}

bool isServerMetadata(std::string_view field) {
    return isOneOf(field, {"uid", "resourceVersion", "generation", "creationTimestamp", "deletionTimestamp",
                           "deletionGracePeriodSeconds", "managedFields", "selfLink"});
}

Json withoutServerFields(Json object) {
    eraseAt(object, {"status"});
    if (at(object, {"metadata"}).is_object())
        std::erase_if(object["metadata"].get_ref<Json::object_t&>(),
                      [](const auto& entry) { return isServerMetadata(entry.first); });
    return object;
}

Json normalizedManifest(Json manifest) {
    manifest = withoutServerFields(std::move(manifest));
    removeAnnotation(manifest, kLastApplied);
    // In a custom kind a null can be a value, as it is among a Helm chart's.
    dropNulls(Schema::builtinFor(manifest).isBuiltin() ? manifest : ensure(manifest, {"metadata"}));
    if (isSecret(manifest)) {
        // Base64 that was wrapped over several lines is stored unwrapped.
        for (const auto& [key, value] : Json::object_t(mapAt(manifest, {"data"}))) {
            if (const auto bytes = fromBase64(textAt(value, {})); bytes && value.is_string())
                manifest["data"][key] = toBase64(*bytes);
        }
        for (const auto& [key, value] : Json::object_t(mapAt(manifest, {"stringData"})))
            ensure(manifest, {"data", key}) = toBase64(scalarText(value));
        manifest.erase("stringData");
    }
    return manifest;
}

} // namespace mainstay
