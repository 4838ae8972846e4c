#include "core/actions/edit.h"

#include "core/actions/complete_plan.h"
#include "core/actions/edit_verdicts.h"
#include "core/actions/owner_guess.h"
#include "core/document/yaml_writer.h"
#include "core/patch/target.h"
#include "core/plan/steps.h"

namespace mainstay {
namespace {

JsonPtr editable(const JsonPtr& object) {
    return share(normalizedManifest(*object));
}

struct MovedEdit {
    MetadataPtr owner;
    Json edited;
};

/// Offers to make the changes that would not last in the owner's spec. If that `isTaken`, they leave the step.
std::optional<MovedEdit> offerOwner(Step& step, const std::vector<Holder>& holders, bool isTaken) {
    std::optional<MovedEdit> moved;
    for (Change& edit : step.comparison.changes) {
        const auto guess =
            edit.lasts == Lasting::Kept || step.ref.kind->isSecret() ? std::nullopt : guessSourceOf(edit, holders);
        if (!guess || (moved && moved->owner != guess->owner))
            continue;
        if (!moved)
            moved = {guess->owner, *guess->owner->object};
        guess->path.set(moved->edited, *edit.desired);
        edit.chosen = edit.chosen && !isTaken;
        step.findings.push_back({Code::MayBeReverted,
                                 say(Tr::tr("A guess: %1 may come from %2 in %3, which has the same value."),
                                     edit.path.toString(), guess->path.toString(), guess->owner->ref().label()),
                                 step.ref, Remedy::EditOwner});
    }
    if (!isTaken || !moved)
        return std::nullopt;
    rebuild(step);
    return moved;
}

/// Adds an edit that is made where it was typed to a Plan that makes the rest of it in the owner.
Result<> addRest(Cluster& cluster, Plan& plan, Step rest, const Stop& stop) {
    std::erase_if(rest.comparison.changes, std::not_fn(&Change::chosen));
    std::erase_if(rest.findings, [](const Finding& each) { return each.code == Code::MayBeReverted; });
    if (!rest.writes())
        return {};
    Plan own = TRY(completePlan(cluster, {.context = cluster.name(), .steps = {std::move(rest)}}, stop));
    plan.steps.append_range(std::views::as_rvalue(own.steps));
    plan.findings.append_range(std::views::as_rvalue(own.findings));
    plan.preconditions.append_range(std::views::as_rvalue(own.preconditions));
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
                      const PolicyLookup& policyOf, const ReconcileOptions& options, const Stop& stop) {
    const JsonPtr live = TRY(cluster.require(ref, stop));
    Step step = editStep(
        ref, {editable(opened), live, share(normalizedManifest(edited)), TRY(cluster.schema(*ref.kind, stop))});
    step.mayReplace = options.replace;
    rebuild(step);
    Plan plan{.context = cluster.name(), .title = say(Tr::tr("Edit %1"), ref.label()), .reason = "Edited"};
    const auto holders = TRY(judgeEdit(cluster, step, policyOf, stop));
    if (const auto moved = offerOwner(step, holders, options.onOwner)) {
        ReconcileOptions plain = options;
        plain.onOwner = false;
        plan =
            TRY(planEdit(cluster, moved->owner->ref(), moved->owner->object, moved->edited, policyOf, plain, stop));
        plan.steps.front().notes << say(Tr::tr("This is a guess: the value that was edited in %1 stands here too."),
                                        ref.label());
        TRY(addRest(cluster, plan, std::move(step), stop));
        return plan;
    }
    if (options.onOwner)
        return invalid(Tr::tr("No edited value that would not last stands in the spec of an owner of %1."),
                       ref.label());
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
