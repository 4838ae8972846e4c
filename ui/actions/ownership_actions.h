#pragma once

#include "ui/actions/action_host.h"

namespace mainstay::ui {

void adoptSelection(const ActionHost& host);
void releaseSelection(const ActionHost& host);
void removeFinalizerFromSelection(const ActionHost& host, const std::string& finalizer);
/// `action` is undo or finish.
void reviewEntry(const ActionHost& host, std::string_view action, const JournalEntry& entry);

} // namespace mainstay::ui
