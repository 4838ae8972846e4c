#pragma once

#include "core/plan/finding.h"

namespace mainstay::cli {

/// A remedy, in the command line's options.
QString adviceOn(const Finding& finding);
/// The message, and then the remedy.
QString explain(const Error& error);

} // namespace mainstay::cli
