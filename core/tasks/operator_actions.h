#pragma once

#include "core/tasks/action.h"

namespace mainstay {

/// pause, resume, refresh, restart and scale
std::vector<Action> operatorActions();

} // namespace mainstay
