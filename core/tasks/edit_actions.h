#pragma once

#include "core/actions/schedule.h"
#include "core/tasks/action.h"

namespace mainstay {

Action editAction();
Action scheduleAction();

/// For what an editor holds.
Planner editPlanner(const ObjectRef& ref, const JsonPtr& opened, const Json& edited);
/// Makes one field of an object as it is in another cluster's `source`. The path may run on into a text.
Planner takeFieldPlanner(const ObjectRef& ref, const FieldPath& path, const JsonPtr& source,
                         const QString& sourceName);
Planner schedulePlanner(std::shared_ptr<const SchedulingSubject> subject, const Scheduling& wanted);

} // namespace mainstay
