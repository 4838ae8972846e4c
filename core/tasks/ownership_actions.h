#pragma once

#include "core/tasks/action.h"

namespace mainstay {

Action adoptAction();
Action releaseAction();
Action claimAction();
Action deleteAction();
Action holdAction();

} // namespace mainstay
