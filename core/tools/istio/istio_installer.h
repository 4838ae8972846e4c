#pragma once

#include "core/actions/installer.h"

namespace mainstay {

/// How istioctl and the operator write.
const Installer& istioInstaller();

} // namespace mainstay
