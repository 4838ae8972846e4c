#include "core/actions/edit.h"

#include "core/actions/complete_plan.h"
#include "core/document/yaml_writer.h"
#include "core/ownership/istio_way.h"
#include "core/patch/target.h"
#include "core/plan/steps.h"

#include <set>

namespace mainstay {
namespace {

JsonPtr editable(const JsonPtr& object) {
    return share(normalizedManifest(*object));
}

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

Result<> addMembers(Cluster& cluster, Plan& plan, const Source& source, ReconcileOptions options,
                    const Stop& stop) {
    const JsonPtr live = plan.steps.front().before();
    const JsonPtr edited = plan.steps.front().after;
    const FoundOwner install = TRY(findOwner(cluster, istio::ownerDescribedBy(*live), stop));
    const auto istioctl = Istioctl::find(istioctlFor(source), stop);
    if (!istioctl && source.istioctl.isEmpty()) {
        plan.add(Code::PartlyChecked,
                 say(Tr::tr("Only the IstioOperator itself is previewed and changed, not its members. %1"),
                     istioctl.error().message),
                 {}, Remedy::ChooseIstioctl);
        return {};
    }
    TRY(istioctl);

    auto original = std::async(std::launch::async, [&] { return istioctl->render({*live}, {}, cluster, stop); });
    DesiredState state{.istioVersion = istioctl->version(), .renderedByIstioctl = true};
    state.desired = TRY(istioctl->render({*edited}, {}, cluster, stop));
    state.original = TRY(original.get());
    const auto changed = changedBetween(*state.original, *state.desired);

    const Metadata anchor = metadataOf(plan.steps.front().ref.kind, *live);
    const bool operated = istio::hasOperator(anchor);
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
    std::ranges::copy(members.findings, std::back_inserter(plan.findings));
    if (operated && istio::isPaused(anchor))
        plan.add(Code::Paused,
                 Tr::tr("This IstioOperator is paused, so its members change only once it is resumed."),
                 anchor.ref());
    plan.unlisted = members.unlisted;
    std::erase_if(plan.steps, [](const Step& step) { return step.by == istio::kManager; });
    for (Step& step : members.steps) {
        // What the operator deletes is journalled, and judged, like any other consequence.
        if (operated && (step.action == Action::Delete || !step.cause.empty())) {
            step.cause = anchor.uid;
            step.otherCauses.clear();
        }
        if (operated && step.by.empty())
            step.by = istio::kManager;
        (operated ? plan.forecast : plan.steps).push_back(std::move(step));
    }
    return {};
}

} // namespace

std::string editableYaml(const JsonPtr& object) {
    return toYaml(*masked(editable(object)));
}

Result<Json> parseEdit(const JsonPtr& opened, const std::string& yaml) {
    const Manifests manifests = TRY(parseManifests(yaml, "YAML"));
    if (manifests.items.size() != 1 || keyOf(manifests.items.front().object) != keyOf(*opened) ||
        at(manifests.items.front().object, {"apiVersion"}) != at(*opened, {"apiVersion"}))
        return invalid(Tr::tr(
            "The text must hold this one object. Its apiVersion, kind, name and namespace cannot be changed."));
    const JsonPtr start = editable(opened);
    const Comparison typed =
        compare({masked(start), start, share(normalizedManifest(manifests.items.front().object)),
                 Schema::builtinFor(*opened)},
                {.intent = Intent::Edit});
    return isSecret(*opened) ? targetOf(typed, Selection(typed), MergeStyle::Strategic) : *typed.sides.desired;
}

Result<Plan> planEdit(Cluster& cluster, const ObjectRef& ref, const JsonPtr& opened, const Json& edited,
                      const Source& istioctl, const ReconcileOptions& options, const Stop& stop) {
    const JsonPtr live = TRY(cluster.require(ref, stop));
    Step step = editStep(
        ref, {editable(opened), live, share(normalizedManifest(edited)), TRY(cluster.schema(*ref.kind, stop))});
    step.mayReplace = options.replace;
    rebuild(step);
    Plan plan{.context = cluster.name(), .title = say(Tr::tr("Edit %1"), ref.label()), .reason = "Edited"};
    for (const Owner& claim : installersOf(metadataOf(ref.kind, *live)))
        plan.add(Code::MayBeReverted,
                 say(Tr::tr("%1 belongs to %2, which will revert a direct edit."), ref.label(), claim.label()),
                 ref);
    const bool changesSpec = ref.kind->isIstioOperator() && at(*live, {"spec"}) != at(*step.after, {"spec"});
    if (changesSpec) {
        step.adjustable = false;
        step.phase = phase::kPrepare;
    }
    plan.steps.push_back(std::move(step));
    plan = TRY(completePlan(cluster, std::move(plan), stop));
    if (changesSpec)
        TRY(addMembers(cluster, plan, istioctl, options, stop));
    return plan;
}

} // namespace mainstay
