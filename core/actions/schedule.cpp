#include "core/actions/schedule.h"

#include "core/document/yaml_writer.h"
#include "core/ownership/reference_way.h"

#include <set>

namespace mainstay {
namespace {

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

Result<SchedulingSubject> readSchedulingSubject(Cluster& cluster, const ObjectRef& ref,
                                                const std::string& component, const Stop& stop) {
    const CatalogPtr catalog = TRY(cluster.catalog(Freshness::Cached, stop));
    const Query allNodes{
        .kind = TRY(catalog->require("v1", "Node")), .detail = Detail::Taints, .freshness = Freshness::Cached};
    auto listing = std::async(std::launch::async, [&] { return cluster.list(allNodes, stop); });
    SchedulingSubject subject{ref, TRY(cluster.require(ref, stop)), component};
    JsonPtr workload = subject.object;
    if (const SpecEditor* editor = specEditorFor(*ref.kind))
        workload = TRY(editor->readScheduling(cluster, subject, stop));
    else if (!component.empty())
        return invalid(Tr::tr("%1 describes no install, and so has no components."), ref.label());
    else
        subject.current = TRY(readScheduling(*subject.object));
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
                          const PolicyLookup& policyOf, const ReconcileOptions& options, const Stop& stop) {
    Json edited = *subject.object;
    const Scheduling valid = TRY(SchedulingBuilder(wanted).build());
    const SpecEditor* editor = specEditorFor(*subject.ref.kind);
    TRY(editor ? editor->writeScheduling(edited, subject.component, valid) : writeScheduling(edited, valid));
    Plan plan = TRY(planEdit(cluster, subject.ref, subject.object, edited, policyOf, options, stop));
    plan.title = say(Tr::tr("Schedule %1"),
                     subject.ref.label() + (subject.component.empty() ? "" : " (" + qs(subject.component) + ")"));
    plan.reason = "Scheduled";
    // Half of the change, such as the selector without its toleration, is not what the nodes were judged for.
    plan.steps.front().grain = Grain::Whole;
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
        plan.add(
            Code::MayBeReverted,
            wayOf(subject.installer->via).installer()->adviceToLast(qs(trimmed(valuesSnippet(subject, wanted)))),
            subject.ref);
    return plan;
}

std::string valuesSnippet(const SchedulingSubject& subject, const Scheduling& scheduling) {
    Json values = Json::object();
    scheduling.write(values);
    return toYaml(wayOf(subject.installer.value().via).installer()->inputFor(*subject.object, values));
}

} // namespace mainstay
