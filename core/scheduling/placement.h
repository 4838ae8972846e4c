#pragma once

#include "core/document/field_path.h"
#include "core/scheduling/scheduling.h"

namespace mainstay {

/// The object must have a Pod template, or be a Pod or a RuntimeClass.
Result<Scheduling> readScheduling(const Json& object);
/// These leave all else in the object untouched.
Result<> writeScheduling(Json& object, const Scheduling& scheduling);
void writeSchedulingAt(Json& object, const FieldPath& path, const Scheduling& scheduling);

/// The Pod spec in a Pod or in an object's template; null if there is none.
const Json* podSpecOf(const Json& object);

} // namespace mainstay
