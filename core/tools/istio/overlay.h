#pragma once

#include "core/plan/plan.h"

namespace mainstay {

/// The hand edits, so that the installer makes them itself from now on. If the user has declined to revert some,
/// only those that stay.
std::string istioOverlay(const Plan& plan);

} // namespace mainstay
