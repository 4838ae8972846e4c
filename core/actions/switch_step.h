#pragma once

#include "core/client/cluster.h"
#include "core/document/operator_rules.h"
#include "core/plan/plan.h"

namespace mainstay {

/// A step that makes this edit to an object that was read whole. It is taken or left as one.
Result<Step> switchStep(Cluster& cluster, const Metadata& object, const std::function<void(Json&)>& edit,
                        const Stop& stop);

/// Writes a value where the switch is, filling in `{now}` and `{next}`.
void flip(Json& object, const Switch& which, const Json& value);

/// Would the server store it? An operator that is older than its switch has no such field.
Result<bool> isKnownToServer(Cluster& cluster, const Metadata& object, const Switch& which, const Stop& stop);

void addSideEffect(Step& step, const Switch& which);

} // namespace mainstay
