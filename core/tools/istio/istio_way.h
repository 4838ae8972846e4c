#pragma once

#include "core/ownership/way.h"

namespace mainstay {

std::shared_ptr<const Way> istioWay();

} // namespace mainstay
