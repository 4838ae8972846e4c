#pragma once

#include "core/diagnose/cause.h"
#include "core/diagnose/evidence.h"
#include "core/ownership/graph.h"

namespace mainstay {

/// Where an operator has only passed a change on, moves it to the custom object's spec. If it cannot be found
/// there, it is left with no way back, since the operator would undo that.
void tieToOwnersSpec(Evidence& evidence, const Graph& graph, Cause& cause);

} // namespace mainstay
