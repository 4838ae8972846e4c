#pragma once

#include "core/patch/comparison.h"

namespace mainstay {

/// What a comparison's chosen changes come to.
struct Patching {
    /// The live object with the changes made, before the server adds its defaults.
    JsonPtr result;
    /// To be sent in this order. Empty if there is nothing to write.
    std::vector<Patch> patches{};
};

struct PatchRequest {
    /// The patcher's default type if not set.
    std::optional<PatchType> type{};
    FieldPaths ignore{};
    /// From the compiled-in table if not set.
    std::optional<Schema> schema{};
};

/// Creates patches of every type, and applies them locally. It needs no server.
class Patcher {
public:
    explicit Patcher(PatchType defaultType = PatchType::Auto) : defaultType_(defaultType) {}

    [[nodiscard]] PatchType defaultType() const { return defaultType_; }
    void setDefaultType(PatchType type) { defaultType_ = type; }

    /// Turns `current` into `desired`, removing what that lacks.
    [[nodiscard]] Result<Patching> twoWay(const Json& current, const Json& desired,
                                          const PatchRequest& request = {}) const;
    /// Removes only what `original` had and `desired` lacks, so that others' fields stay.
    [[nodiscard]] Result<Patching> threeWay(const Json& original, const Json& current, const Json& desired,
                                            const PatchRequest& request = {}) const;
    /// Fails if a named type cannot express the change; `Auto` picks one that can.
    [[nodiscard]] Result<Patching> fromComparison(const Comparison& comparison,
                                                  std::optional<PatchType> type = {}) const;

    /// What the server would make of `current`, before its defaults.
    static Result<Json> applyLocally(const Json& current, const Patch& patch, const Schema& schema);

private:
    PatchType defaultType_;
};

/// How an object is written when the user insists on a patch type.
Management managementFor(Management usual, PatchType type);

} // namespace mainstay
