#pragma once

#include "core/tasks/action.h"

namespace mainstay {

std::vector<Action> istioActions();

/// Why the selection is not of an install that has an IstioOperator; empty if it is.
QString lacksIstioOperator(const Selected& selected);

} // namespace mainstay
