#pragma once

#include "core/patch/comparison.h"

namespace mainstay {

/// Takes out of the changes each one that removes a field, an item or the end of a text. Returns whether there was
/// any.
bool withholdRemovals(Comparison& comparison);

} // namespace mainstay
