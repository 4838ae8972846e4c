#pragma once

#include "core/plan/plan.h"

namespace mainstay {

/// What in a coming `helm install` of one object would drop traffic or settings, or fail.
Findings handoverRisks(const Step& forecast);

} // namespace mainstay
