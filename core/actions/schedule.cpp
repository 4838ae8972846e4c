#include "core/actions/schedule.h"

#include "core/document/yaml_writer.h"
#include "core/ownership/istio_way.h"
#include "core/ownership/reference_way.h"

#include <set>

namespace mainstay {
namespace {

/// The workload that an IstioOperator's component has become; null if there is none.
Result<JsonPtr> workloadOf(Cluster& cluster, const Json& istioOperator, const IstioComponent& component,
                           const Stop& stop) {
    for (const MetadataPtr& member :
         TRY(findOwner(cluster, istio::ownerDescribedBy(istioOperator), stop)).members) {
        if (member->kind->group == "apps" && member->labels.get(istio::kComponent) == component.label &&
            (!component.isGateway() || member->name == component.name))
            return cluster.get(member->ref(), stop);
    }
    return nullptr;
}

Result<Demands> demandsOf(Cluster& cluster, const Catalog& catalog, const Json& workload, const Stop& stop) {
    const Json* spec = podSpecOf(workload);
    if (!spec)
        return Demands();
    Demands demands{.requiredAffinity =
                        at(*spec, {"affinity", "nodeAffinity", "requiredDuringSchedulingIgnoredDuringExecution"}),
                    .nodeName = textAt(*spec, {"nodeName"}),
                    .isDaemon = textAt(workload, {"kind"}) == "DaemonSet",
                    .usesHostNetwork = flagAt(*spec, {"hostNetwork"})};
    if (const auto& name = textAt(*spec, {"runtimeClassName"}); !name.empty()) {
        const JsonPtr runtimeClass =
            TRY(cluster.get({TRY(catalog.require("node.k8s.io/v1", "RuntimeClass")), "", name}, stop));
        if (runtimeClass)
            demands.runtimeClass = Scheduling::read(at(*runtimeClass, {"scheduling"}));
        else
            demands.missingRuntimeClass = name;
    }
    return demands;
}

Result<std::vector<SchedulingSubject::RunningPod>> podsOf(Cluster& cluster, const Catalog& catalog,
                                                          const Json& workload, const Stop& stop) {
    std::vector<SchedulingSubject::RunningPod> pods;
    const auto selector = selectorOf(workload);
    if (!selector || selector->selectsEverything())
        return pods;
    const Query query{
        .kind = catalog.find("", "Pod"), .ns = namespaceOf(workload), .labels = *selector, .detail = Detail::Whole};
    for (const MetadataPtr& pod : TRY(cluster.list(query, stop))) {
        const auto& node = textAt(*pod->object, {"spec", "nodeName"});
        if (!node.empty() && pod->deleted == 0 &&
            !isOneOf(textAt(*pod->object, {"status", "phase"}), {"Succeeded", "Failed"}))
            pods.push_back({pod->name, node});
    }
    return pods;
}

} // namespace

std::vector<NodeFit> SchedulingSubject::fits(const Scheduling& scheduling) const {
    SchedulingBuilder effective(defaults);
    effective.select(scheduling.nodeSelector);
    if (!scheduling.tolerations.empty())
        effective.replaceTolerations(scheduling.tolerations);
    return matchNodes(nodes, effective.current(), demands);
}

Strings SchedulingSubject::podsThatMove(const std::vector<NodeFit>& fits) const {
    std::set<std::string_view> unfit;
    for (const NodeFit& fit : fits) {
        if (!fit.fits() && !pods.empty())
            unfit.insert(fit.node->name);
    }
    Strings moving;
    for (const RunningPod& pod : pods) {
        if (unfit.contains(pod.node))
            moving.push_back(pod.name);
    }
    return moving;
}

std::string SchedulingSubject::istioComponent() const {
    const auto& label = labelOf(*object, istio::kComponent);
    return !component.empty() ? component : label.ends_with("Gateways") ? ref.name : lowerCase(label);
}

Result<SchedulingSubject> readSchedulingSubject(Cluster& cluster, const ObjectRef& ref,
                                                const std::string& component, const Stop& stop) {
    const CatalogPtr catalog = TRY(cluster.catalog(Freshness::Cached, stop));
    const Query allNodes{
        .kind = TRY(catalog->require("v1", "Node")), .detail = Detail::Taints, .freshness = Freshness::Cached};
    auto listing = std::async(std::launch::async, [&] { return cluster.list(allNodes, stop); });
    SchedulingSubject subject{ref, TRY(cluster.require(ref, stop)), component};
    subject.current = TRY(readScheduling(*subject.object, component));

    JsonPtr workload = subject.object;
    if (ref.kind->isIstioOperator()) {
        const Json& global = at(*subject.object, {"spec", "values", "global"});
        subject.defaults = Scheduling::read({{"nodeSelector", at(global, {"defaultNodeSelector"})},
                                             {"tolerations", at(global, {"defaultTolerations"})}});
        workload =
            TRY(workloadOf(cluster, *subject.object, TRY(findIstioComponent(*subject.object, component)), stop));
    }
    if (workload) {
        subject.demands = TRY(demandsOf(cluster, *catalog, *workload, stop));
        if (auto pods = podsOf(cluster, *catalog, *workload, stop))
            subject.pods = std::move(*pods);
        else
            subject.podsUnknown = pods.error().message;
    }
    for (const Owner& claim : installersOf(metadataOf(ref.kind, *subject.object)))
        subject.installer = claim;
    const auto nodes = listing.get();
    if (!nodes)
        subject.nodesUnknown = nodes.error().message;
    for (const MetadataPtr& node : nodes.value_or(MetadataList()))
        subject.nodes.push_back(NodeInfo::of(*node));
    std::ranges::sort(subject.nodes, {}, &NodeInfo::name);
    return subject;
}

Result<Plan> planSchedule(Cluster& cluster, const SchedulingSubject& subject, const Scheduling& wanted,
                          const Source& istioctl, const ReconcileOptions& options, const Stop& stop) {
    Json edited = *subject.object;
    TRY(writeScheduling(edited, TRY(SchedulingBuilder(wanted).build()), subject.component));
    Plan plan = TRY(planEdit(cluster, subject.ref, subject.object, edited, istioctl, options, stop));
    plan.title = say(Tr::tr("Schedule %1"),
                     subject.ref.label() + (subject.component.empty() ? "" : " (" + qs(subject.component) + ")"));
    plan.reason = "Scheduled";
    // Half of the change, such as the selector without its toleration, is not what the nodes were judged for.
    plan.steps.front().adjustable = false;
    if (plan.writeCount() == 0)
        return plan;

    const auto fits = subject.fits(wanted);
    if (!subject.nodesUnknown.isEmpty())
        plan.add(Code::Unread, say(Tr::tr("Where it fits is unknown, because the nodes cannot be read: %1"),
                                   subject.nodesUnknown));
    else if (!fits.empty() && std::ranges::none_of(fits, &NodeFit::fits))
        plan.add(Code::NoNodeFits, Tr::tr("No node fits, so new Pods would stay Pending."), subject.ref);
    if (!subject.podsUnknown.isEmpty())
        plan.add(Code::Unread, say(Tr::tr("Which Pods would have to move is unknown: %1"), subject.podsUnknown));
    if (const Strings moving = subject.podsThatMove(fits); !moving.empty())
        plan.add(Code::Scheduling,
                 say(Tr::tr("These running Pods would have to move: %1"), oneLine(qs(join(moving, ", ")), 600)),
                 subject.ref);
    if (subject.installer)
        plan.add(Code::MayBeReverted,
                 say(subject.installer->via == Via::Istio
                         ? Tr::tr("To make it last, put this in the IstioOperator instead:\n%1")
                         : Tr::tr("To make it last, put this in the chart's values instead:\n%1"),
                     trimmed(valuesSnippet(subject, wanted))),
                 subject.ref);
    return plan;
}

std::string valuesSnippet(const SchedulingSubject& subject, const Scheduling& scheduling) {
    Json values = Json::object();
    scheduling.write(values);
    if (subject.installer && subject.installer->via == Via::Helm)
        return toYaml(values);
    const std::string component = subject.istioComponent();
    const auto& label = labelOf(*subject.object, istio::kComponent);
    Json snippet;
    if (label.ends_with("Gateways"))
        ensure(snippet, {"spec", "components", lowerCase(label.substr(0, 1)) + label.substr(1)})
            .push_back({{"name", component}, {"enabled", true}, {"k8s", values}});
    else
        ensure(snippet, {"spec", "components", component, "k8s"}) = values;
    return toYaml(snippet);
}

} // namespace mainstay
