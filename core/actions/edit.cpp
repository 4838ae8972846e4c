#include "core/actions/edit.h"

#include "core/actions/complete_plan.h"
#include "core/document/yaml_writer.h"
#include "core/patch/target.h"
#include "core/plan/steps.h"

namespace mainstay {
namespace {

JsonPtr editable(const JsonPtr& object) {
    return share(normalizedManifest(*object));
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
                      const PolicyLookup& policyOf, const ReconcileOptions& options, const Stop& stop) {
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
    const SpecEditor* editor = specEditorFor(*ref.kind);
    const bool changesSpec = editor && at(*live, {"spec"}) != at(*step.after, {"spec"});
    if (changesSpec) {
        step.grain = Grain::Whole;
        step.phase = phase::kPrepare;
    }
    plan.steps.push_back(std::move(step));
    plan = TRY(completePlan(cluster, std::move(plan), stop));
    if (changesSpec)
        TRY(editor->addMembers(cluster, plan, policyOf, options, stop));
    return plan;
}

} // namespace mainstay
