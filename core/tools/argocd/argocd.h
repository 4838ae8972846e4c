#pragma once

#include "core/tasks/tool.h"

namespace mainstay {

Tool argoCdTool();

} // namespace mainstay
