#pragma once

#include "ui/actions/action_host.h"

namespace mainstay::ui {

/// A dialog of its own for an entry of the menus. One with a text is no action's, and exists only in the window.
struct CustomForm {
    MenuEntry entry;
    std::function<void(const ActionHost&)> open;
};

std::vector<CustomForm> toolForms();

} // namespace mainstay::ui
