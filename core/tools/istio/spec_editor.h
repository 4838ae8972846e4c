#pragma once

#include "core/actions/installer.h"

namespace mainstay {

const SpecEditor& istioOperatorEditor();

} // namespace mainstay
