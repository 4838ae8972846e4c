#pragma once

#include "core/sources/desired_state.h"

namespace mainstay {

/// The manifest that Helm stored.
const Renderer& releaseSource();

} // namespace mainstay
