#pragma once

#include "core/document/tool_facts.h"

namespace mainstay {

std::vector<HealthRule> builtinHealthRules();

} // namespace mainstay
