#pragma once

#include "core/tasks/tool.h"

namespace mainstay {

/// Those that need no tool.
std::vector<Action> builtinActions();
std::vector<Export> builtinExports();

} // namespace mainstay
