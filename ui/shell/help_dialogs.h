#pragma once

#include "ui/shell/commands.h"

namespace mainstay::ui {

/// The docs, as they were when the program was built.
void showManual(QWidget* window);
void showShortcuts(QWidget* window, const Commands& commands);
void showAbout(QWidget* window);

} // namespace mainstay::ui
