#include "core/actions/operate.h"

#include "core/actions/autoscalers.h"
#include "core/actions/complete_plan.h"
#include "core/actions/switch_step.h"
#include "core/client/json_list.h"
#include "core/document/pause_note.h"
#include "core/execute/readiness.h"
#include "core/execute/volumes.h"
#include "core/ownership/find_owner.h"
#include "core/ownership/holders.h"

namespace mainstay {
namespace {

using Chain = std::vector<Holder>;
using SwitchOf = std::optional<Switch> KindRules::*;

struct Lever {
    MetadataPtr object;
    Switch which;
};

/// The nearest custom object, and those above it of the same operator. A tool that deploys runs none of its
/// members.
Chain operatedBy(const Chain& chain, bool withDeployers) {
    Chain links;
    for (const Holder& link : chain) {
        if (link.object && isCustomKind(*link.kind()) &&
            (withDeployers || link.via < Via::FirstTool || &link == chain.data()) &&
            (links.empty() || operatorTitle(*links.front().kind()) == operatorTitle(*link.kind())))
            links.push_back(link);
    }
    return links;
}

Result<std::optional<Lever>> leverIn(Cluster& cluster, const Chain& links, SwitchOf switchOf, const Stop& stop) {
    for (const Holder& link : links) {
        const auto& which = rulesOf(*link.kind()).*switchOf;
        if (link.object && which && TRY(isKnownToServer(cluster, *link.object, *which, stop)))
            return Lever{link.object, *which};
    }
    return std::nullopt;
}

/// The workload that the chain starts with, or that runs its Pod.
Chain workloadIn(const Chain& chain) {
    const auto above = std::ranges::find_if(
        chain, [](const Holder& link) { return !link.object || !isRemadeByController(*link.object); });
    return above != chain.end() && above->object && !isCustomKind(*above->kind()) ? Chain{*above} : Chain();
}

bool runsPods(const Holder& link) {
    return isCustomKind(*link.kind()) || link.kind()->group == "apps" || link.kind()->is("", "Pod");
}

Result<Step> pull(Cluster& cluster, const Lever& lever, const Json& value, const Holder& subject,
                  const Stop& stop) {
    Step step = TRY(switchStep(
        cluster, *lever.object, [&](Json& target) { flip(target, lever.which, value); }, stop));
    addSideEffect(step, lever.which);
    if (subject.object && subject.object->key() != step.ref.key())
        step.notes << say(Tr::tr("It is done here, for all that this runs, since this controls %1."),
                          subject.owner.label());
    if (lever.object->health.pause > Health::Pause::None && !lever.which.isOn(*lever.object->object) &&
        rulesOf(*step.ref.kind).pauseOn(*lever.object->object)->stops == Switch::Stops::Everything)
        step.findings.push_back(
            {Code::Paused, say(Tr::tr("%1 is paused, so nothing follows until it is resumed."), step.ref.label()),
             step.ref});
    return step;
}

void warnOfBypass(Plan& plan, const Chain& operated) {
    if (!operated.empty())
        plan.add(
            Code::MayBeReverted,
            say(Tr::tr(
                    "%1 has no known switch for this, so the workload is changed directly. Its operator may revert that."),
                operated.front().owner.label()));
}

Result<MetadataList> wholeWorkloadsOf(Cluster& cluster, const MetadataList& members, const Stop& stop) {
    MetadataList workloads;
    for (const MetadataPtr& member : members) {
        if (const JsonPtr object = rollsOut(*member->kind) ? TRY(cluster.get(member->ref(), stop)) : nullptr)
            workloads.push_back(slimmed(member->kind, *object, Detail::Whole));
    }
    return workloads;
}

/// By the CRD's scale subresource. With a workload, only if that has the replicas that the owner asks for.
Result<std::optional<Lever>> scaleSubresourceIn(Cluster& cluster, const Chain& operated, const Chain& workload,
                                                const Stop& stop) {
    const KindPtr crds =
        TRY(cluster.catalog(Freshness::Cached, stop))->find("apiextensions.k8s.io", "CustomResourceDefinition");
    for (const Holder& link : crds ? operated : Chain()) {
        const auto read = cluster.get({crds, "", link.kind()->qualifiedResource()}, stop);
        const JsonPtr crd = isDenied(read) ? nullptr : TRY(read);
        for (const Json& version : crd ? listAt(*crd, {"spec", "versions"}) : Json::array_t()) {
            const std::string& text = textAt(version, {"subresources", "scale", "specReplicasPath"});
            if (text.empty() || textAt(version, {"name"}) != link.kind()->version)
                continue;
            const FieldPath path = TRY(FieldPath::parse(text.substr(1)));
            const Json* asked = path.find(*link.object->object);
            if (workload.empty() || !asked || *asked == at(*workload.front().object->object, {"spec", "replicas"}))
                return Lever{link.object, {path}};
        }
    }
    return std::nullopt;
}

/// An operator that scales down may delete claims, and no preview can follow it there.
Result<> guardVolumes(Cluster& cluster, const Lever& lever, std::int64_t replicas, Step& step, const Stop& stop) {
    const Metadata& owner = *lever.object;
    MetadataList members = TRY(findOwner(cluster, Owner::byReference(owner.ref()), stop)).members;
    if (const auto& scales = rulesOf(*owner.kind).scales;
        scales && scales->find(*owner.object) && textAt(*scales->find(*owner.object), {"kind"}) == "StatefulSet")
        members.push_back(
            std::make_shared<const Metadata>(Metadata{assumedKind("apps/v1", "StatefulSet", true), owner.ns,
                                                      textAt(*scales->find(*owner.object), {"name"})}));
    const Json* before = lever.which.path.find(*owner.object);
    const bool shrinks = !before || parseInteger(scalarText(*before)) > replicas;
    bool loses =
        shrinks && std::ranges::any_of(members, [](const MetadataPtr& each) { return isClaim(*each->kind); });
    for (const MetadataPtr& workload : TRY(wholeWorkloadsOf(cluster, members, stop)))
        loses = loses || (integerAt(*workload->object, {"spec", "replicas"}) > replicas &&
                          textAt(*workload->object,
                                 {"spec", "persistentVolumeClaimRetentionPolicy", "whenScaled"}) == "Delete");
    if (loses)
        step.findings.push_back(
            {Code::VolumeData,
             say(Tr::tr("Scaling %1 down may delete claims, and their data cannot be brought back."),
                 step.ref.label()),
             step.ref, Remedy::RetainVolume});
    return {};
}

} // namespace

Result<Plan> planRefresh(Cluster& cluster, const Naming& naming, const Stop& stop) {
    const Chain chain = TRY(chainOf(cluster, naming, stop));
    const Chain operated = operatedBy(chain, true);
    if (operated.empty())
        return refused(Tr::tr("No operator in this cluster holds %1."), chain.front().owner.label());
    const auto lever = TRY(leverIn(cluster, operated, &KindRules::refresh, stop));
    if (!lever)
        return refused(Tr::tr("%1 has no known way to be asked to reconcile %2."),
                       operatorTitle(*operated.front().kind()), operated.front().owner.label());
    Plan plan{.context = cluster.name(),
              .title = say(Tr::tr("Refresh %1"), lever->object->ref().label()),
              .reason = "Refreshed"};
    plan.steps.push_back(TRY(pull(cluster, *lever, lever->which.value, chain.front(), stop)));
    return completePlan(cluster, std::move(plan), stop);
}

Result<Plan> planRestart(Cluster& cluster, const Naming& naming, const Stop& stop) {
    const Chain chain = TRY(chainOf(cluster, naming, stop));
    const Holder& subject = chain.front();
    const Chain operated = runsPods(subject) ? operatedBy(chain, false) : Chain();
    Plan plan{.context = cluster.name(),
              .title = say(Tr::tr("Restart %1"), subject.owner.label()),
              .reason = "Restarted"};
    if (const auto lever = TRY(leverIn(cluster, operated, &KindRules::restart, stop))) {
        plan.steps.push_back(TRY(pull(cluster, *lever, lever->which.value, subject, stop)));
        plan.steps.back().findings.push_back(
            {Code::RestartsPods, say(Tr::tr("This restarts the Pods of %1."), lever->object->ref().label())});
        return completePlan(cluster, std::move(plan), stop);
    }
    Chain workloads = isCustomKind(*subject.kind()) ? Chain() : workloadIn(chain);
    for (const MetadataPtr& each :
         isCustomKind(*subject.kind())
             ? TRY(wholeWorkloadsOf(cluster, TRY(findOwner(cluster, naming, stop)).members, stop))
             : MetadataList())
        workloads.push_back(Holder::of(each, Via::None));
    for (const Holder& workload : workloads) {
        if (const auto lever = TRY(leverIn(cluster, {workload}, &KindRules::restart, stop)))
            plan.steps.push_back(TRY(pull(cluster, *lever, lever->which.value,
                                          isCustomKind(*subject.kind()) ? workload : subject, stop)));
    }
    if (plan.steps.empty())
        return refused(Tr::tr("%1 has no switch to restart it, and holds no workload."), subject.owner.label());
    warnOfBypass(plan, subject.via < Via::FirstTool ? operated : Chain());
    return completePlan(cluster, std::move(plan), stop);
}

Result<Plan> planScale(Cluster& cluster, const Naming& naming, std::int64_t replicas, const Stop& stop) {
    const Chain chain = TRY(chainOf(cluster, naming, stop));
    const Holder& subject = chain.front();
    const Chain operated = runsPods(subject) ? operatedBy(chain, false) : Chain();
    const Chain workload = isCustomKind(*subject.kind()) ? Chain() : workloadIn(chain);
    Plan plan{.context = cluster.name(),
              .title = say(Tr::tr("Scale %1 to %2"), subject.owner.label(), replicas),
              .reason = "Scaled"};
    auto lever = TRY(leverIn(cluster, operated, &KindRules::scale, stop));
    if (!lever)
        lever = TRY(scaleSubresourceIn(cluster, operated, workload, stop));
    if (!lever) {
        lever = TRY(leverIn(cluster, workload, &KindRules::scale, stop));
        warnOfBypass(plan, operated);
    }
    if (!lever)
        return refused(Tr::tr("%1 has no known switch for its replicas. Name one of its workloads."),
                       subject.owner.label());
    Autoscalers autoscalers(cluster, stop);
    if (const MetadataPtr autoscaler = autoscalers.find(lever->object->ref());
        autoscaler && rulesOf(*autoscaler->kind).scale)
        lever = {autoscaler, *rulesOf(*autoscaler->kind).scale};
    else if (autoscaler && replicas > 0)
        plan.add(Code::MayBeReverted,
                 say(Tr::tr("%1 sets these replicas, and may change them again."), autoscaler->ref().label()));
    TRY(autoscalers.reportGaps(plan));
    plan.steps.push_back(TRY(pull(cluster, *lever, replicas, subject, stop)));
    if (isCustomKind(*lever->object->kind))
        TRY(guardVolumes(cluster, *lever, replicas, plan.steps.back(), stop));
    return completePlan(cluster, std::move(plan), stop);
}

} // namespace mainstay
