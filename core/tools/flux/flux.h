#pragma once

#include "core/tasks/tool.h"

namespace mainstay {

Tool fluxTool();

} // namespace mainstay
