#pragma once

#include "core/document/schema.h"

namespace mainstay {

/// A field of one map, with what its default may depend on.
struct FieldSite {
    const Json& parent;
    const Schema& parentSchema;
    std::string_view name;
};

/// What the server fills in where a manifest leaves the field out. OpenAPI tells this for custom kinds only.
std::optional<Json> serverDefault(const FieldSite& site);

/// Does the server pick this field's value, and keep it when a manifest leaves it out?
bool isServerAssigned(const FieldSite& site);

/// Is this false, 0 or "" in a field where the server cannot tell that from absent?
bool isDroppedZero(const Json& value, const FieldSite& site);

} // namespace mainstay
