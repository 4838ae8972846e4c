#include "core/actions/owner_guards.h"

#include "core/document/object.h"
#include "core/execute/lease.h"
#include "core/ownership/istio_way.h"

namespace mainstay {

void guardOwner(Cluster& cluster, Plan& plan, const FoundOwner& found, const DesiredState& state,
                const ReconcileOptions& options, const Stop& stop) {
    const Owner& owner = found.owner;
    if (const auto writable = requireWritable(owner); !writable)
        plan.blockers.push_back({writable.error().message});
    if (const Metadata* anchor = found.anchor.get()) {
        plan.preconditions.push_back({anchor->ref(), anchor->object, owner.via == Via::Istio});
        if (options.checksLease && hasLapsedFinalizer(cluster, anchor->kind, *anchor->object, stop))
            plan.warnings << lapsedFinalizerAdvice(anchor->ref());
        if (anchor->deleted != 0)
            plan.blockers.push_back({say(Tr::tr("%1 is being deleted."), owner.label())});
    }
    if (owner.via != Via::Istio)
        return;
    const std::string installed = istio::versionOf(found);
    if (!installed.empty() && !state.istioVersion.empty() && installed != state.istioVersion) {
        if (state.renderedByIstioctl && !options.upgrade)
            plan.blockers.push_back(
                {.reason = say(Tr::tr("This istioctl is %1, but the install is %2. Use istioctl %2, or "
                                      "allow another version (--upgrade)."),
                               state.istioVersion, installed),
                 .needsUpgrade = true});
        else
            plan.warnings << say(Tr::tr("This takes Istio from %1 to %2."), installed, state.istioVersion);
    }
    if (!state.desired)
        return;
    for (const Manifest& manifest : state.desired->items) {
        const auto& revision =
            textAt(manifest.object, {"spec", "template", "metadata", "labels", istio::kRevision});
        if (nameOf(manifest.object).starts_with("istiod") && !isOneOf(revision, {"", owner.revision}))
            plan.blockers.push_back(
                {say(Tr::tr("The desired state is for the revision %1, not %2."), revision, owner.revision), true});
    }
}

} // namespace mainstay
