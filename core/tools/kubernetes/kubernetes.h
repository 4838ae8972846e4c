#pragma once

#include "core/tasks/tool.h"

namespace mainstay {

/// Kubernetes itself.
Tool kubernetesTool();

} // namespace mainstay
