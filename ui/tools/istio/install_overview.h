#pragma once

#include "ui/details/tool_pages.h"

namespace mainstay::ui {

void addIstioOverview(OverviewTable& table, const Selection& selection, const OverviewExtras& extras);

} // namespace mainstay::ui
