#pragma once

#include "core/plan/plan.h"

namespace mainstay {

/// What follows from a Plan's steps as they are chosen now, whichever planner made them.
Findings derivedFindings(const Plan& plan);

Finding changedSince(const ObjectRef& ref, const FieldPath& path);

/// A blocker of an undo, as the warning that the undo goes on without that object.
Finding asRefusedUndo(Finding blocker);

} // namespace mainstay
