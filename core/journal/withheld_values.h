#pragma once

#include "core/plan/plan.h"

// What can be stored of a Secret's step with no key. Each value gives way to a boolean: true where the step leaves
// it as it was, so that the live object can supply it again.

namespace mainstay {

bool holdsSecretValues(const Step& step);
Step withValuesWithheld(Step step);
/// The values that the step changes or removes, and that only a key lets undo bring back.
Strings valuesAtStake(const Step& step);
/// Does it write or remove any value?
bool needsKey(const Step& step);

struct Refilled {
    Step step;
    /// Where `before` had a value that is not known. The live one stands in, if there is one.
    Strings unknown{};
    /// False if its patches lack a value.
    bool canBeSent = true;
};

/// Fills a step whose values were withheld from the object as it stands, which may be null.
Refilled refill(Step withheld, const JsonPtr& live);

} // namespace mainstay
