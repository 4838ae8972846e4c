#pragma once

#include "core/document/kind.h"

namespace mainstay {

constexpr std::string_view kLastApplied = "kubectl.kubernetes.io/last-applied-configuration";

const std::string& nameOf(const Json& object);
const std::string& namespaceOf(const Json& object);
const std::string& uidOf(const Json& object);
const std::string& versionOf(const Json& object);
const std::string& labelOf(const Json& object, std::string_view key);
const std::string& annotationOf(const Json& object, std::string_view key);
bool isDeleting(const Json& object);
bool isSecret(const Json& object);
/// A stored Secret of which only the metadata was read or saved. A whole one always has a type.
bool isWithoutValues(const Json& secret);

void setLabel(Json& object, std::string_view key, std::string_view value);
void removeLabel(Json& object, std::string_view key);
void setAnnotation(Json& object, std::string_view key, std::string_view value);
void removeAnnotation(Json& object, std::string_view key);

/// Metadata that only the server writes: uid, resourceVersion, managedFields and the like.
bool isServerMetadata(std::string_view field);
/// The object without its status and the server's metadata.
Json withoutServerFields(Json object);
/// A manifest as the server would take it: no server fields, no nulls, and a Secret's stringData in its data.
Json normalizedManifest(Json manifest);

} // namespace mainstay
