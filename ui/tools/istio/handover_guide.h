#pragma once

#include "ui/actions/action_host.h"

namespace mainstay::ui {

/// Guides through the charts one by one.
void handOverToHelm(const ActionHost& host);

} // namespace mainstay::ui
