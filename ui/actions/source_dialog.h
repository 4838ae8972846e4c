#pragma once

#include "core/workspace/frame.h"

#include <QWidget>

namespace mainstay::ui {

/// Asks where an owner's desired state comes from and which fields to ignore, and remembers the answer. The
/// frame's other contexts that have the owner may share the source.
void chooseSource(QWidget* parent, const Frame& frame, const SessionPtr& session, const Owner& owner,
                  const std::function<void()>& onSaved);

} // namespace mainstay::ui
