#pragma once

#include "core/tasks/tool.h"

namespace mainstay {

Tool applySetTool();

} // namespace mainstay
