#include "core/plan/choices.h"

#include "core/patch/text_keys.h"
#include "core/plan/steps.h"

namespace mainstay {

void Choices::choose(const ObjectKey& object, const FieldPath& field, bool chosen) {
    auto& fields = objects_[object].fields;
    std::erase_if(fields, [&](const auto& each) { return field.covers(each.first); });
    fields.emplace_back(field, chosen);
}

void Choices::keepOnlyDeclined() {
    for (auto& [key, object] : objects_)
        std::erase_if(object.fields, [](const auto& each) { return each.second; });
}

void Choices::applyTo(Plan& plan) const {
    for (Step& step : plan.steps) {
        const auto found = objects_.find(step.ref.key());
        if (found == objects_.end() || !step.by.empty() || !step.cause.empty() || step.links)
            continue;
        const OfObject& made = found->second;
        step.selected = made.selected;
        if (!step.isAdjustable())
            continue;
        step.patchType = made.patchType.value_or(step.patchType);
        for (Change& change : step.comparison.changes) {
            // After a replan, a declined field may be part of a larger change, or fall into smaller ones.
            for (const auto& [field, chosen] : made.fields) {
                const bool isAKey = std::ranges::any_of(change.keys, [&](const Change& key) {
                    return key.path.size() == field.size() && field.overlaps(key.path);
                });
                if (field.overlaps(change.path) &&
                    (isAKey || field.size() == change.path.size() || (!chosen && !change.isOrder)))
                    chooseWithin(change, step.comparison.sides, field, chosen);
            }
        }
        rebuild(step);
    }
    plan.followCauses();
}

} // namespace mainstay
