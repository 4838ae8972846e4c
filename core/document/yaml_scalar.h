#pragma once

#include "core/document/json.h"

namespace mainstay {

/// Types an unquoted scalar as kubectl does: YAML 1.1, without timestamps or base 60.
/// `.inf` and `.nan` come back as such, although JSON has no form for them.
Json typePlainScalar(std::string_view text);

/// A scalar on one line, quoted wherever any YAML reader could take it for something else.
std::string yamlScalar(const Json& value);

} // namespace mainstay
