#pragma once

#include "core/base/program.h"

namespace mainstay {

/// Fails if the user's kuberc does not let this credential plugin run, or cannot be understood.
Result<> requirePluginAllowed(const FoundProgram& plugin);

} // namespace mainstay
