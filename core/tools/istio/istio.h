#pragma once

#include "core/tasks/tool.h"

namespace mainstay {

Tool istioTool();

} // namespace mainstay
