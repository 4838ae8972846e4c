#pragma once

#include "ui/details/tool_pages.h"

namespace mainstay::ui {

/// An IstioOperator's components, with their replicas and resources.
SpecForm* makeComponentsForm();

} // namespace mainstay::ui
