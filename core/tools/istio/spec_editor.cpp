#include "core/tools/istio/spec_editor.h"

#include "core/actions/schedule.h"
#include "core/plan/steps.h"
#include "core/tools/istio/components.h"
#include "core/tools/istio/istioctl.h"
#include "core/tools/istio/labels.h"

namespace mainstay {
namespace {

/// The objects whose manifests differ between two renders, those that only one has included.
std::set<std::pair<std::string, std::string>> changedBetween(const Manifests& before, const Manifests& after) {
    std::map<std::pair<std::string, std::string>, std::vector<const Json*>> sides;
    for (const Manifests* side : {&before, &after}) {
        for (const Manifest& manifest : side->items)
            sides[{textAt(manifest.object, {"kind"}), nameOf(manifest.object)}].push_back(&manifest.object);
    }
    std::set<std::pair<std::string, std::string>> changed;
    for (const auto& [id, versions] : sides) {
        if (versions.size() != 2 || *versions[0] != *versions[1])
            changed.insert(id);
    }
    return changed;
}

/// Where files are the source, what differs from the IstioOperator's render may be just what they ask for.
void keepDrift(Step& step) {
    if (!step.isAdjustable())
        return;
    for (Change& change : step.comparison.changes)
        change.chosen = change.chosen && change.type != ChangeClass::Drift;
    rebuild(step);
}

Result<> addRenderedMembers(Cluster& cluster, Plan& plan, const PolicyLookup& policyOf, ReconcileOptions options,
                            const Stop& stop) {
    const JsonPtr live = plan.steps.front().before();
    const JsonPtr edited = plan.steps.front().after;
    const FoundOwner install = TRY(findOwner(cluster, istio::ownerDescribedBy(*live), stop));
    const Metadata anchor = metadataOf(plan.steps.front().ref.kind, *live);
    const bool operated = istio::hasOperator(anchor);
    Policy policy = TRY(policyOf(install.owner));
    // An operator knows nothing of what Mainstay remembers.
    if (operated)
        policy = {{.programs = policy.source.programs}};
    const Source& source = policy.source;
    options.ignore = TRY(parseIgnoreRules(policy.ignore));
    const auto istioctl = Istioctl::find(programFor(source, kIstioctl), stop);
    if (!istioctl && source.program(kIstioctl).isEmpty()) {
        plan.add(Code::PartlyChecked,
                 say(Tr::tr("Only the IstioOperator itself is previewed and changed, not its members. %1"),
                     istioctl.error().message),
                 {}, Remedy::ChooseProgram);
        return {};
    }
    TRY(istioctl);

    auto original =
        std::async(std::launch::async, [&] { return istioctl->render({*live}, source.values, cluster, stop); });
    DesiredState state{.version = istioctl->version(), .renderedBy = {{kIstioctl, istioctl->path()}}};
    state.desired = TRY(istioctl->render({*edited}, source.values, cluster, stop));
    state.original = TRY(original.get());
    const auto changed = changedBetween(*state.original, *state.desired);

    options.prune = true;
    options.upgrade = options.upgrade || operated;
    // A running operator prunes every stale member. Mainstay itself touches only what this edit changes.
    options.includes = [&](const ObjectRef& ref, bool stale) {
        return (stale && operated) || changed.contains({ref.kind->name, ref.name});
    };
    if (operated)
        options.prunes = [version = istio::versionOf(install)](const Metadata& member) {
            return istio::prunes(member, version);
        };
    Plan members = TRY(planReconcile(cluster, &install, state, options, stop));
    // For an operator, the members are only a forecast, and this edit is just what it follows.
    if (operated)
        std::erase_if(members.findings, [](const Finding& each) {
            return contains(std::array{Code::OperatorReverts, Code::Downgrade, Code::VersionChange}, each.code);
        });
    if (operated && !isOneOf(istio::versionOf(install), {"", state.version}))
        plan.add(Code::PartlyChecked,
                 say(Tr::tr("This %1 is %2, but the install is %3."), kIstioctl, state.version,
                     istio::versionOf(install)),
                 {}, Remedy::ChooseProgram);
    plan.findings.append_range(members.findings);
    if (operated && istio::isPaused(anchor))
        plan.add(Code::Paused,
                 Tr::tr("This IstioOperator is paused, so its members change only once it is resumed."),
                 anchor.ref());
    if (!source.paths.isEmpty()) {
        plan.add(
            Code::MayBeReverted,
            say(Tr::tr("The remembered source %1 lacks this edit, and a reconcile from it takes the edit back."),
                source.paths.join(", ")));
        std::ranges::for_each(members.steps, keepDrift);
    }
    plan.unlisted = members.unlisted;
    std::erase_if(plan.steps, [](const Step& step) { return step.by == istio::kManager; });
    for (Step& step : members.steps) {
        // What the operator deletes is journalled, and judged, like any other consequence.
        if (operated && (step.action == Verb::Delete || !step.cause.empty())) {
            step.cause = anchor.uid;
            step.otherCauses.clear();
        }
        if (operated && step.by.empty())
            step.by = istio::kManager;
        (operated ? plan.forecast : plan.steps).push_back(std::move(step));
    }
    return {};
}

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

/// What applies where a component says nothing itself.
Scheduling defaultsOf(const Json& istioOperator, const IstioComponent& component) {
    const Json& values = at(istioOperator, {"spec", "values"});
    if (!isOneOf(component.label, {"Cni", "Ztunnel"}))
        return Scheduling::read({{"nodeSelector", at(values, {"global", "defaultNodeSelector"})},
                                 {"tolerations", at(values, {"global", "defaultTolerations"})}});
    // These two charts must run on every node, and take none of the global defaults.
    Scheduling defaults = Scheduling::read(at(values, {component.name}));
    if (defaults.tolerations.empty())
        defaults.tolerations = {{.op = "Exists", .effect = "NoSchedule"},
                                {"CriticalAddonsOnly", "Exists"},
                                {.op = "Exists", .effect = "NoExecute"}};
    return defaults;
}

class IstioOperatorEditor : public SpecEditor {
public:
    [[nodiscard]] bool edits(const Kind& kind) const override { return istio::isIstioOperator(kind); }

    Result<> addMembers(Cluster& cluster, Plan& plan, const PolicyLookup& policyOf, ReconcileOptions options,
                        const Stop& stop) const override {
        return addRenderedMembers(cluster, plan, policyOf, std::move(options), stop);
    }

    [[nodiscard]] Strings components(const Json& spec) const override {
        Strings names{"pilot"};
        for (const IstioComponent& each : istioComponents(spec)) {
            if (each.enabled)
                addOnce(names, each.name);
        }
        return names;
    }

    [[nodiscard]] std::string componentOf(const Json& workload) const override {
        const auto& label = labelOf(workload, istio::kComponent);
        return label.ends_with("Gateways") ? nameOf(workload) : lowerCase(label);
    }

    Result<JsonPtr> readScheduling(Cluster& cluster, SchedulingSubject& subject, const Stop& stop) const override {
        const IstioComponent component = TRY(findIstioComponent(*subject.object, subject.component));
        const Json* holder = (component.path / FieldPath{"k8s"}).find(*subject.object);
        subject.current = holder ? Scheduling::read(*holder) : Scheduling();
        subject.defaults = defaultsOf(*subject.object, component);
        return workloadOf(cluster, *subject.object, component, stop);
    }

    Result<> writeScheduling(Json& spec, const std::string& component,
                             const Scheduling& scheduling) const override {
        editIstioComponent(spec, TRY(findIstioComponent(spec, component)),
                           [&](Json& entry) { writeSchedulingAt(entry, {"k8s"}, scheduling); });
        return {};
    }
};

} // namespace

const SpecEditor& istioOperatorEditor() {
    static const IstioOperatorEditor kEditor;
    return kEditor;
}

} // namespace mainstay
