#pragma once

#include "core/patch/comparison.h"
#include "core/patch/list_order.h"

namespace mainstay {

/// A comparison's changes, cosmetic ones included, split by whether they are to be written.
struct Selection {
    std::vector<const Change*> taken;
    std::vector<const Change*> kept;

    explicit Selection(const Comparison& comparison);
};

/// The live object with the taken changes made. Every type of patch is derived from it.
Json targetOf(const Comparison& comparison, const Selection& selection, MergeStyle style);

/// What to record as last applied: the desired state, less the changes that were not taken.
Json appliedManifest(const Comparison& comparison, const Selection& selection);

/// The body of a server-side apply. An apply deletes whatever its manager held and now omits, so this is all that
/// the owner holds, with the taken changes on top.
Json applyConfiguration(const Comparison& comparison, const Selection& selection, const Json& target);

} // namespace mainstay
