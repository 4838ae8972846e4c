#include "core/patch/patch.h"

namespace mainstay {
namespace {

constexpr std::array<std::string_view, 6> kPatchTypeNames{"auto", "strategic", "merge", "json", "apply", "create"};
constexpr std::string_view kManagedFieldsPointer = "/metadata/managedFields";

} // namespace

std::string_view patchTypeName(PatchType type) {
    return kPatchTypeNames.at(std::to_underlying(type));
}

std::optional<PatchType> patchTypeNamed(std::string_view name) {
    const auto* found = std::ranges::find(kPatchTypeNames, name);
    if (found == kPatchTypeNames.end())
        return std::nullopt;
    return static_cast<PatchType>(found - kPatchTypeNames.begin());
}

Patch managedFieldsPatch(Json entries) {
    // The server ignores an empty list; one empty entry clears it.
    if (entries.empty())
        entries = Json::array({Json::object()});
    return {PatchType::JsonPatch,
            share(Json::array({{{"op", "add"}, {"path", kManagedFieldsPointer}, {"value", std::move(entries)}}}))};
}

bool isManagedFieldsPatch(const Patch& patch) {
    return patch.type == PatchType::JsonPatch && patch.body->size() == 1 &&
           textAt(patch.body->front(), {"path"}) == kManagedFieldsPointer;
}

} // namespace mainstay
