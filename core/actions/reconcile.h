#pragma once

#include "core/actions/desired_state.h"
#include "core/ownership/find_owner.h"

namespace mainstay {

struct ReconcileOptions {
    PatchType patchType = PatchType::Auto;
    FieldPaths only{};
    FieldPaths ignore{};
    bool prune = false;
    bool removeExtra = false;
    /// Delete and create anew where an immutable field changes.
    bool replace = false;
    /// Allow an istioctl of another version than the install's.
    bool upgrade = false;
    /// For manifests that name no namespace; by default the owner's, or the context's.
    std::string ns{};
    /// Fields to leave alone in one object only.
    std::map<ObjectKey, FieldPaths> ignoreIn{};
    /// Look for a finalizer that a loop has left behind. A loop itself need not.
    bool checksLease = true;
    /// A loop may write any of the objects later, so holds are looked for above them all.
    bool startsLoop = false;
    /// If set, the Plan holds only the objects that it accepts.
    std::function<bool(const ObjectRef&, bool stale)> includes{};
};

/// Compares the desired state with the live objects, each read afresh. `owner` is null where files alone are
/// compared.
Result<Plan> planReconcile(Cluster& cluster, const FoundOwner* owner, const DesiredState& state,
                           const ReconcileOptions& options, const Stop& stop);

/// Options under which a later Plan leaves alone all that was declined in this one.
ReconcileOptions withDeclined(ReconcileOptions options, const Plan& reviewed);

/// The owner that was named, or else the install that IstioOperator files describe; nothing if neither.
Result<std::optional<FoundOwner>> findReconciledOwner(Cluster& cluster, const std::optional<Naming>& naming,
                                                      const SourceFiles& files, const Stop& stop);

} // namespace mainstay
