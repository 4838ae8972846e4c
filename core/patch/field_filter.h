#pragma once

#include "core/patch/comparison.h"

namespace mainstay {

/// Changes name a list's items by key, but people also write `containers[0].image` or `containers.image`. Returns
/// the patterns, and with them the places in these objects that such ones mean.
FieldPaths spelledOut(const FieldPaths& patterns, const Sides& sides);

/// Does the live or the desired object have a place that the pattern names?
bool namesAnyField(const FieldPath& pattern, const Sides& sides);

} // namespace mainstay
