#include "core/actions/owner_guards.h"

#include "core/document/object.h"
#include "core/execute/lease.h"
#include "core/ownership/istio_way.h"

namespace mainstay {

namespace {

void guardOperator(Plan& plan, const Metadata& istioOperator, const DesiredState& state) {
    if (!istio::hasOperator(istioOperator) || istio::isPaused(istioOperator) || plan.writeCount() == 0)
        return;
    if (state.renderedByIstioctl && state.original) {
        const auto isRendered = [&](const Manifest& each) {
            return each.isBeside || std::ranges::find(state.original->items, each.object, &Manifest::object) !=
                                        state.original->items.end();
        };
        if (!std::ranges::all_of(state.desired->items, isRendered) ||
            state.desired->items.size() < state.original->items.size())
            plan.add(
                Code::OperatorReverts,
                say(Tr::tr(
                        "Istio's operator follows %1, which differs from this source, and will take the difference back. Change that object, or pause it."),
                    istioOperator.ref().label()),
                istioOperator.ref());
    } else if (std::ranges::any_of(plan.steps, [](const Step& step) {
                   return step.takes(ChangeClass::Update) || step.deletes();
               })) {
        plan.add(Code::MayBeReverted,
                 say(Tr::tr("Istio's operator follows %1, which stays as it is, and may revert this."),
                     istioOperator.ref().label()),
                 istioOperator.ref());
    }
}

} // namespace

void guardOwner(Cluster& cluster, Plan& plan, const FoundOwner& found, const DesiredState& state,
                const ReconcileOptions& options, const Stop& stop) {
    const Owner& owner = found.owner;
    if (const auto writable = requireWritable(owner); !writable)
        plan.add(Code::ReadOnlyOwner, writable.error().message);
    if (const Metadata* anchor = found.anchor.get()) {
        plan.preconditions.push_back({anchor->ref(), anchor->object, owner.via == Via::Istio});
        if (options.checksLease && hasLapsedFinalizer(cluster, anchor->kind, *anchor->object, stop))
            plan.findings.push_back(lapsedFinalizer(anchor->ref()));
        if (anchor->deleted != 0)
            plan.add(Code::BeingDeleted, say(Tr::tr("%1 is being deleted."), owner.label()), anchor->ref());
    }
    if (owner.via != Via::Istio)
        return;
    const std::string installed = istio::versionOf(found);
    if (!installed.empty() && !state.istioVersion.empty() && installed != state.istioVersion) {
        if (state.renderedByIstioctl && !options.upgrade)
            plan.add(Code::OtherVersion,
                     say(Tr::tr("This istioctl is %1, but the install is %2."), state.istioVersion, installed), {},
                     Remedy::AllowVersion);
        else
            plan.add(Code::VersionChange,
                     say(Tr::tr("This takes Istio from %1 to %2."), installed, state.istioVersion));
    }
    if (!state.desired)
        return;
    if (found.anchor)
        guardOperator(plan, *found.anchor, state);
    for (const Manifest& manifest : state.desired->items) {
        const auto& revision =
            textAt(manifest.object, {"spec", "template", "metadata", "labels", istio::kRevision});
        if (nameOf(manifest.object).starts_with("istiod") && !isOneOf(revision, {"", owner.revision}))
            plan.add(Code::OtherRevision,
                     say(Tr::tr("The desired state is for the revision %1, not %2."), revision, owner.revision));
    }
}

} // namespace mainstay
