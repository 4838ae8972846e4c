#include "core/actions/operate.h"

#include "core/actions/autoscalers.h"
#include "core/actions/complete_plan.h"
#include "core/actions/pause.h"
#include "core/actions/switch_step.h"
#include "core/client/json_list.h"
#include "core/document/object.h"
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

Result<Step> pull(Cluster& cluster, const Lever& lever, const Json& value, const Chain& chain, const Stop& stop) {
    const Holder& subject = chain.front();
    // Some switches hold a number by pausing.
    std::optional<PauseNote> note;
    if (std::ranges::any_of(rulesOf(*lever.object->kind).pause,
                            [&](const Switch& each) { return each.path.covers(lever.which.path); })) {
        const PauseNote fresh =
            noteFor(cluster, chain, say(Tr::tr("Scaled to %1"), scalarText(value)).toStdString(), stop);
        note = PauseNote::on(*lever.object).value_or(fresh);
        addOnce(note->sakes, fresh.sakes.front());
        if (lever.which.path.find(*lever.object->object))
            note->reason = fresh.reason;
    }
    const auto edit = [&](Json& target) {
        flip(target, lever.which, value);
        if (note)
            setAnnotation(target, kPauseAnnotation, note->toAnnotation());
    };
    Step step = TRY(switchStep(cluster, *lever.object, edit, stop));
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

/// Nothing else tells which of an owner's workloads its replicas are for.
Result<bool> isSoleWorkload(Cluster& cluster, const Holder& owner, const Json* replicas, const Holder& workload,
                            const Stop& stop) {
    const FoundOwner found = TRY(findOwner(cluster, Owner::byReference(owner.object->ref()), stop));
    const auto isOther = [&](const MetadataPtr& each) {
        return each->key() != workload.object->key() && (rollsOut(*each->kind) || each->kind->is("", "Pod"));
    };
    return (!replicas || *replicas == at(*workload.object->object, {"spec", "replicas"})) &&
           std::ranges::none_of(found.members, isOther);
}

/// By the CRD's scale subresource.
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
            if (workload.empty() || TRY(isSoleWorkload(cluster, link, asked, workload.front(), stop)))
                return Lever{link.object, {path}};
        }
    }
    return std::nullopt;
}

/// An operator that scales down may delete claims, and no preview can follow it there.
Result<> guardVolumes(Cluster& cluster, const Lever& lever, std::int64_t replicas, Step& step, const Stop& stop) {
    const Metadata& owner = *lever.object;
    const Graph graph = TRY(readCandidates(cluster, Owner::byReference(owner.ref()), Freshness::Current, stop));
    const auto& scales = rulesOf(*owner.kind).scales;
    const Json* target = scales ? scales->find(*owner.object) : nullptr;
    const auto top =
        !target
            ? graph.find(owner.key())
            : graph.find(ObjectKey{
                  target->contains("apiVersion") ? std::string(groupOf(textAt(*target, {"apiVersion"}))) : "apps",
                  target->value("kind", "Deployment"), owner.ns, textAt(*target, {"name"})});
    const Json* before = lever.which.path.find(*owner.object);
    const bool shrinks = !before || parseInteger(scalarText(*before)) > replicas;
    const auto hidesClaims = [&](const Gap& gap) {
        return isOneOf(gap.resource, {"persistentvolumeclaims", "statefulsets.apps"}) &&
               !contains(gap.readIn, owner.ns);
    };
    bool loses = shrinks && std::ranges::any_of(graph.inventory().gaps, hidesClaims);
    MetadataList members;
    for (const NodeIndex index : top ? graph.subtree(*top) : std::vector<NodeIndex>()) {
        const Node& node = graph[index];
        members.push_back(node.object);
        loses = loses || (shrinks && isClaim(*node.object->kind) &&
                          isCustomKind(*graph[node.owners.front().node].object->kind));
    }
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
    plan.steps.push_back(TRY(pull(cluster, *lever, lever->which.value, chain, stop)));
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
        plan.steps.push_back(TRY(pull(cluster, *lever, lever->which.value, chain, stop)));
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
                                          isCustomKind(*subject.kind()) ? Chain{workload} : chain, stop)));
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
    plan.steps.push_back(TRY(pull(cluster, *lever, replicas, chain, stop)));
    if (isCustomKind(*lever->object->kind))
        TRY(guardVolumes(cluster, *lever, replicas, plan.steps.back(), stop));
    return completePlan(cluster, std::move(plan), stop);
}

} // namespace mainstay
