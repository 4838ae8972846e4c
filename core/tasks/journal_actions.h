#pragma once

#include "core/tasks/action.h"

namespace mainstay {

Action undoAction();
Action finishAction();

} // namespace mainstay
