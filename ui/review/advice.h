#pragma once

#include "core/plan/finding.h"

namespace mainstay::ui {

/// A remedy, in the window's controls.
QString adviceOn(const Finding& finding);
/// The message, and then the remedy.
QString explain(const Error& error);
/// What one agrees to by lifting the blockers of this code.
QString consentLabel(Code code);

} // namespace mainstay::ui
