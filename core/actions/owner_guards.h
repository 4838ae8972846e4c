#pragma once

#include "core/actions/reconcile.h"

namespace mainstay {

/// Adds to a reconcile what follows from its owner as a whole: whether that may be written at all, and whether the
/// desired state is for its version.
void guardOwner(Cluster& cluster, Plan& plan, const FoundOwner& found, const DesiredState& state,
                const ReconcileOptions& options, const Stop& stop);

/// A warning, or for an older version a blocker.
void noteVersionChange(Plan& plan, const std::string& from, const std::string& to);

} // namespace mainstay
