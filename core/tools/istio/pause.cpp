#include "core/tools/istio/pause.h"

#include "core/actions/complete_plan.h"
#include "core/document/object.h"
#include "core/plan/steps.h"
#include "core/tools/istio/labels.h"

namespace mainstay {

Step pauseStep(const ObjectRef& ref, const JsonPtr& istioOperator, Pause pause) {
    Step step = metadataStep(ref, istioOperator, [&](Json& target) {
        if (pause == Pause::Pause)
            setAnnotation(target, istio::kPause, "true");
        else
            removeAnnotation(target, istio::kPause);
    });
    step.phase = phase::kPrepare;
    return step;
}

Result<Plan> planPause(Cluster& cluster, const FoundOwner& install, Pause pause, const Stop& stop) {
    if (install.owner.via != istio::via() || !install.anchor)
        return invalid(Tr::tr("%1 has no IstioOperator in the cluster."), install.owner.label());
    const ObjectRef ref = install.anchor->ref();
    const bool pausing = pause == Pause::Pause;
    Plan plan{.context = cluster.name(),
              .title = say(pausing ? Tr::tr("Pause %1") : Tr::tr("Resume %1"), install.owner.label()),
              .steps = {pauseStep(ref, TRY(cluster.require(ref, stop)), pause)},
              .reason = pausing ? "Paused" : "Resumed"};
    if (!pausing && install.anchor->deleted != 0)
        plan.add(Code::ResumeDeletes,
                 Tr::tr("This IstioOperator is being deleted. Resumed, its operator deletes the whole install."),
                 ref);
    else if (!pausing && plan.writeCount() > 0)
        plan.add(
            Code::Paused,
            Tr::tr(
                "A running operator will apply its manifest again, and prune what carries its labels but is not in it."),
            ref);

    return completePlan(cluster, std::move(plan), stop);
}

} // namespace mainstay
