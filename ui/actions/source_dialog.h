#pragma once

#include "core/workspace/session.h"

#include <QWidget>

namespace mainstay::ui {

/// Asks where an owner's desired state comes from and which fields to ignore, and remembers the answer.
void chooseSource(QWidget* parent, const SessionPtr& session, const Owner& owner,
                  const std::function<void()>& onSaved);

} // namespace mainstay::ui
