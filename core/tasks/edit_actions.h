#pragma once

#include "core/actions/schedule.h"
#include "core/tasks/action.h"

namespace mainstay {

Action editAction();
Action scheduleAction();

/// For what an editor holds.
Planner editPlanner(const ObjectRef& ref, const JsonPtr& opened, const Json& edited);
Planner schedulePlanner(std::shared_ptr<const SchedulingSubject> subject, const Scheduling& wanted);

} // namespace mainstay
