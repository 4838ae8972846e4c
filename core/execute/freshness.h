#pragma once

#include "core/plan/plan.h"

namespace mainstay {

/// How an object has moved since it was read, in a way that bears on the step; nothing if it has not.
/// Its status does not, nor does a field that the control plane set and that the step leaves alone.
std::optional<QString> howItMoved(const Step& step, const JsonPtr& read, const JsonPtr& fresh);

/// The error that stops a Plan so that it can be reviewed again.
Failure movedError(const ObjectRef& ref, const QString& how);

} // namespace mainstay
