#pragma once

#include "core/document/operator_rules.h"

namespace mainstay {

/// The health of a whole object of a custom kind: by its rules, and where they are silent by the general one.
Health customHealth(const KindRules& rules, const Json& object);

} // namespace mainstay
