#pragma once

#include "ui/actions/action_host.h"

namespace mainstay::ui {

void adoptSelection(const ActionHost& host);
void releaseSelection(const ActionHost& host);
void claimForSelection(const ActionHost& host);
void deleteSelection(const ActionHost& host);
void removeFinalizerFromSelection(const ActionHost& host, const std::string& finalizer);
/// Sets a hold, or lifts the one that is set.
void toggleHold(const ActionHost& host);
bool isHeld(const Selection& selection);
void togglePause(const ActionHost& host);
/// Guides through the charts one by one.
void handOverToHelm(const ActionHost& host);

/// With no entry, it undoes the latest in the selection's context.
void undoEntry(const ActionHost& host, const JournalEntry* entry);
void finishEntry(const ActionHost& host, const JournalEntry& entry);

} // namespace mainstay::ui
