#pragma once

#include "core/plan/plan.h"

namespace mainstay {

/// What a person has ticked and cleared in a review, by object and field, so that it outlasts the Plan.
class Choices {
public:
    void select(const ObjectKey& object, bool selected) { objects_[object].selected = selected; }
    void choose(const ObjectKey& object, const FieldPath& field, bool chosen);
    void setPatchType(const ObjectKey& object, PatchType type) { objects_[object].patchType = type; }
    /// What was declined stays so in the next context. What was asked for on top does not.
    void keepOnlyDeclined();

    void applyTo(Plan& plan) const;

private:
    struct OfObject {
        bool selected = true;
        std::optional<PatchType> patchType{};
        std::vector<std::pair<FieldPath, bool>> fields{};
    };

    std::map<ObjectKey, OfObject> objects_;
};

} // namespace mainstay
