#pragma once

#include "ui/actions/action_host.h"

// Each works on the owner that the selection belongs to.
namespace mainstay::ui {

/// Against the remembered source, or against `dropped` files. Those become the owner's only if they are an upgrade.
void reviewOwner(const ActionHost& host, const QStringList& dropped = {});
void reviewUpgrade(const ActionHost& host);
void chooseOwnerSource(const ActionHost& host);
/// Reviews once and then repairs; or stops repairing, if it does.
void toggleKeeping(const ActionHost& host);
void rollOut(const ActionHost& host);
void compareContexts(const ActionHost& host);
/// Between two connected contexts. Fields can be taken across.
void compareWith(const ActionHost& host, const Owner& owner, const ContextInfo& other, const Owner& theirs);

/// Needs no selection, and no cluster.
void compareFiles(const ActionHost& host);

} // namespace mainstay::ui
