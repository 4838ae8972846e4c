#pragma once

#include "core/sources/desired_state.h"

namespace mainstay {

/// What istioctl renders from an IstioOperator, in a file or in the cluster.
const Renderer& istioctlSource();

} // namespace mainstay
