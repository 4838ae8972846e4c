#pragma once

#include "core/plan/plan.h"

namespace mainstay {

/// Does a value that is written whole lose a field, an item or the end of its text?
bool shrinks(const Json& live, const Json& desired, const Schema& schema);

/// Leaves out each step that makes a controller delete something.
void withholdConsequences(Plan& plan);

/// Takes out of the changes each one that removes a field, an item or the end of a text. Returns whether there was
/// any.
bool withholdRemovals(Comparison& comparison);

} // namespace mainstay
