#pragma once

#include "ui/actions/action_host.h"

namespace mainstay::ui {

/// Asks for the entry's fields, if it has any, and opens the review.
void runEntry(const ActionHost& host, const Action& action, const MenuEntry& entry);

} // namespace mainstay::ui
