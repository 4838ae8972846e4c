#pragma once

#include "core/ownership/find_owner.h"
#include "core/settings/ignore_rule.h"
#include "core/sources/desired_state.h"

namespace mainstay {

struct ReconcileOptions {
    PatchType patchType = PatchType::Auto;
    FieldPaths only{};
    IgnoreRules ignore{};
    bool prune = false;
    bool removeExtra = false;
    /// Delete and create anew where an immutable field changes.
    bool replace = false;
    /// Allow a rendering program of another version than the install's.
    bool upgrade = false;
    /// Make an edit that would not last where the same value stands in the object's owner.
    bool onOwner = false;
    /// For manifests that name no namespace; by default the owner's, or the context's.
    std::string ns{};

    /// Look for a finalizer that a loop has left behind. A loop itself need not.
    bool checksLease = true;
    /// A loop may write any of the objects later, so holds are looked for above them all.
    bool startsLoop = false;
    /// The source has only just changed, and may be half-written: nothing that it lacks is removed yet.
    bool defersRemovals = false;
    /// A loop cannot tell whether a Job that cleans up after itself ran before it started, and assumes so.
    bool resumesLoop = false;
    /// The specs of the Jobs that are known to have run.
    std::map<ObjectKey, Json> ranJobs{};
    /// If set, it says which stale members go, as when another tool's pruning is forecast.
    std::function<bool(const Metadata&)> prunes{};
    /// If set, the Plan holds only the objects that it accepts.
    std::function<bool(const ObjectRef&, bool stale)> includes{};
};

/// Compares the desired state with the live objects, each read afresh. `owner` is null where files alone are
/// compared.
Result<Plan> planReconcile(Cluster& cluster, const FoundOwner* owner, const DesiredState& state,
                           const ReconcileOptions& options, const Stop& stop);

/// Options under which a later Plan leaves alone all that was declined in this one.
ReconcileOptions withDeclined(ReconcileOptions options, const Plan& reviewed);

} // namespace mainstay
