#include "core/plan/plan.h"

#include "core/document/object.h"
#include "core/document/pod_template.h"
#include "core/patch/equivalence.h"
#include "core/plan/derived_findings.h"

namespace mainstay {

std::string_view actionName(Action action) {
    constexpr std::array kNames{"none", "create", "update", "replace", "delete"};
    return kNames.at(static_cast<std::size_t>(action));
}

QString actionLabel(Action action) {
    switch (action) {
    case Action::Create: return Tr::tr("create");
    case Action::Update: return Tr::tr("change");
    case Action::Replace: return Tr::tr("replace");
    case Action::Delete: return Tr::tr("delete");
    case Action::None: break;
    }
    return Tr::tr("keep");
}

std::string_view cascadeName(Cascade cascade) {
    constexpr std::array kNames{"Background", "Foreground", "Orphan"};
    return kNames.at(static_cast<std::size_t>(cascade));
}

std::string_view verdictName(Verdict::State state) {
    constexpr std::array kNames{"not checked", "passed", "failed", "deferred", "not permitted"};
    return kNames.at(static_cast<std::size_t>(state));
}

QString verdictLabel(Verdict::State state) {
    switch (state) {
    case Verdict::State::Passed: return Tr::tr("passed");
    case Verdict::State::Failed: return Tr::tr("failed");
    case Verdict::State::Deferred: return Tr::tr("deferred");
    case Verdict::State::NotPermitted: return Tr::tr("not permitted");
    case Verdict::State::Unchecked: break;
    }
    return Tr::tr("not checked");
}

bool Step::restartsPods() const {
    if (!before() || !after || ref.kind->group != "apps" || ref.kind->name == "ReplicaSet" ||
        action == Action::None)
        return false;
    const auto path = podTemplatePath(*before());
    const Json* changed = path ? path->find(*after) : nullptr;
    return changed && (action == Action::Replace ||
                       !equivalent(*path->find(*before()), *changed, comparison.sides.schema.below(*path)));
}

bool Step::takes(ChangeClass type) const {
    return writes() && std::ranges::any_of(changes(), [type](const Change& change) {
               return change.chosen && change.type == type;
           });
}

SecretMask Step::mask() const {
    const Sides& sides = comparison.sides;
    return SecretMask({sides.original.get(), sides.live.get(), sides.desired.get(), after.get()});
}

void Plan::select(std::size_t step, bool selected) {
    const JsonPtr object = steps.at(step).before();
    steps[step].selected = selected;
    for (Step& other : steps) {
        if (object && !other.cause.empty() && other.cause == uidOf(*object))
            other.selected = selected;
    }
}

std::size_t Plan::writeCount() const {
    return static_cast<std::size_t>(std::ranges::count_if(steps, &Step::writes));
}

const Step* Plan::forbiddenStep() const {
    const auto found = std::ranges::find_if(steps, [](const Step& step) {
        return step.writes() && step.verdict.state == Verdict::State::NotPermitted;
    });
    return found == steps.end() ? nullptr : &*found;
}

bool Plan::differs() const {
    return std::ranges::any_of(steps, [](const Step& step) {
        return step.action != Action::None || std::ranges::any_of(step.changes(), &Change::isDeviation);
    });
}

void Plan::addEach(Code code, const QStringList& texts) {
    for (const QString& text : texts)
        add(code, text);
}

Findings Plan::allFindings() const {
    Findings all = findings;
    if (!comparedSides)
        std::ranges::move(derivedFindings(*this), std::back_inserter(all));
    std::stable_partition(all.begin(), all.end(), std::mem_fn(&Finding::blocks));
    return all;
}

Findings Plan::blockers() const {
    Findings all = allFindings();
    std::erase_if(all, std::not_fn(&Finding::blocks));
    return all;
}

Result<ApprovedPlan> ApprovedPlan::approve(Plan plan, const Consent& consent) {
    if (plan.comparedSides)
        return refused(Tr::tr("A comparison cannot be applied."));
    Findings standing = plan.blockers();
    std::erase_if(standing, [&](const Finding& blocker) { return consent.lifts(blocker.code); });
    if (!standing.empty())
        return refused(Tr::tr("Blocked, and nothing was written. %1"), textsOf(standing).join('\n'));
    return ApprovedPlan(std::move(plan));
}

} // namespace mainstay
