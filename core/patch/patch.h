#pragma once

#include "core/document/json.h"

namespace mainstay {

/// The field manager of edits made in Mainstay itself.
constexpr std::string_view kOwnManager = "mainstay";

/// `Auto` is a choice, not a type on the wire: it follows how the object is managed. `Create` is a whole new
/// object.
enum class PatchType { Auto, Strategic, Merge, JsonPatch, Apply, Create };

std::string_view patchTypeName(PatchType type);
std::optional<PatchType> patchTypeNamed(std::string_view name);

struct Patch {
    PatchType type = PatchType::Merge;
    JsonPtr body;
    std::string manager{kOwnManager};
};

/// A JSON Patch that changes who manages which fields, and no value.
Patch managedFieldsPatch(Json entries);
bool isManagedFieldsPatch(const Patch& patch);

} // namespace mainstay
