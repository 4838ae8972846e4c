#pragma once

#include "core/workspace/workspace.h"
#include "ui/common/selection.h"
#include "ui/shell/commands.h"
#include "ui/shell/window_state.h"

namespace mainstay::ui {

/// Finds any command or any object.
void showPalette(QWidget* window, const Commands& commands, const FramePtr& frame,
                 const std::function<void(const NodeKey&)>& reveal);
/// Asks for a kind of the selection's context, and hands over the view of its table.
void chooseKind(QWidget* window, const Selection& selection, const std::function<void(const View&)>& show);
void showContextSettings(QWidget* window, Workspace& workspace, const ContextInfo& context);
/// Changes `state`, which must outlive the window.
void showPreferences(QWidget* window, const Settings& settings, WindowState& state);

void saveSnapshotOf(QWidget* window, const SessionPtr& session);

} // namespace mainstay::ui
