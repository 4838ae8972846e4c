#pragma once

#include "core/tasks/tool.h"

namespace mainstay {

Tool helmTool();

} // namespace mainstay
