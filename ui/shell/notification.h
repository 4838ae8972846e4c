#pragma once

#include <QWidget>

namespace mainstay::ui {

/// Shows a desktop notification, and marks the window in the task bar.
void notify(QWidget* window, const QString& title, const QString& text);

} // namespace mainstay::ui
