#include "core/plan/plan.h"

#include "core/document/object.h"
#include "core/document/pod_template.h"
#include "core/patch/equivalence.h"
#include "core/patch/text_keys.h"
#include "core/plan/derived_findings.h"
#include "core/plan/workloads.h"

namespace mainstay {

std::string_view verbName(Verb action) {
    constexpr std::array kNames{"none", "create", "update", "replace", "delete"};
    return kNames.at(std::to_underlying(action));
}

QString verbLabel(Verb action) {
    switch (action) {
    case Verb::Create: return Tr::tr("create");
    case Verb::Update: return Tr::tr("change");
    case Verb::Replace: return Tr::tr("replace");
    case Verb::Delete: return Tr::tr("delete");
    case Verb::None: break;
    }
    return Tr::tr("keep");
}

std::string_view cascadeName(Cascade cascade) {
    constexpr std::array kNames{"Background", "Foreground", "Orphan"};
    return kNames.at(std::to_underlying(cascade));
}

std::string_view verdictName(Verdict::State state) {
    constexpr std::array kNames{"not checked", "passed", "failed", "deferred", "not permitted"};
    return kNames.at(std::to_underlying(state));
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

std::string Step::id() const {
    return before() ? uidOf(*before()) : join({"new", ref.kind->qualifiedResource(), ref.ns, ref.name}, " ");
}

bool Step::restartsPods() const {
    if (!before() || !after || ref.kind->group != "apps" || ref.kind->name == "ReplicaSet" || action == Verb::None)
        return false;
    const auto path = podTemplatePath(*before());
    const Json* changed = path ? path->find(*after) : nullptr;
    return changed && ((action == Verb::Replace && cascade != Cascade::Orphan) ||
                       !equivalent(*path->find(*before()), *changed, comparison.sides.schema.below(*path)));
}

int Step::ignoredCount() const {
    std::ptrdiff_t count = std::ranges::count_if(
        comparison.filtered, [](const Change& change) { return change.ignored && change.isDeviation(); });
    for (const Change& change : changes())
        count += change.ignoredKeys;
    return static_cast<int>(count);
}

bool Step::takes(ChangeClass type) const {
    return writes() && std::ranges::any_of(shownChanges(changes()), [type](const Change& change) {
               return change.chosen && change.type == type;
           });
}

SecretMask Step::mask() const {
    const Sides& sides = comparison.sides;
    return SecretMask({sides.original.get(), sides.live.get(), sides.desired.get(), after.get()});
}

void Plan::select(std::size_t step, bool selected) {
    steps.at(step).selected = selected;
    followCauses();
}

void Plan::followCauses() {
    std::map<std::string, bool> active;
    const auto note = [&](const Step& step) {
        // An edit that cannot be split brings about whatever was forecast of it.
        if (step.by.empty() && !step.links)
            active[step.id()] |= step.deletes() || mayDropClaims(step) || (step.writes() && !step.isAdjustable());
    };
    for (const Step& step : steps) {
        if (step.cause.empty())
            note(step);
    }
    for (auto* list : {&steps, &forecast}) {
        for (Step& step : *list) {
            if (const auto other =
                    std::ranges::find_if(step.otherCauses, [&](const std::string& id) { return active[id]; });
                other != step.otherCauses.end())
                step.cause = *other;
            if (const auto cause = active.find(step.cause); !step.cause.empty() && cause != active.end())
                step.selected = cause->second;
            if (step.isFollowUp())
                note(step);
        }
    }
}

void Plan::leaveOut(const std::map<std::size_t, QString>& notesByStep) {
    if (notesByStep.empty())
        return;
    for (const auto& [index, note] : notesByStep) {
        Step& step = steps.at(index);
        step.action = Verb::None;
        step.grain = Grain::Whole;
        step.after = step.before();
        step.patches.clear();
        step.notes << note;
        for (Change& change : step.comparison.changes)
            change.chosen = false;
    }
    followCauses();
    std::erase_if(steps, [](const Step& step) { return !step.cause.empty() && !step.selected; });
}

std::vector<std::size_t> Plan::rootsOf(const std::vector<const Step*>& effects) const {
    std::map<std::string, const Step*> byId;
    for (const Step& step : steps) {
        if (step.writes() && !step.links)
            byId[step.id()] = &step;
    }
    std::vector<std::size_t> roots;
    for (const Step* root : effects) {
        while (!root->cause.empty())
            root = byId.at(root->cause);
        roots.push_back(static_cast<std::size_t>(root - steps.data()));
    }
    return roots;
}

std::vector<Step*> Plan::effects() {
    std::vector<Step*> found;
    for (auto* list : {&steps, &forecast}) {
        for (Step& step : *list) {
            if (step.happens() && (list == &steps || !step.cause.empty()))
                found.push_back(&step);
        }
    }
    return found;
}

std::vector<const Step*> Plan::effects() const {
    const std::vector<Step*> found = const_cast<Plan*>(this)->effects();
    return {found.begin(), found.end()};
}

bool Plan::hasViableWrite() const {
    return std::ranges::any_of(steps, [](const Step& step) {
        return step.writes() && !step.isRefused() && step.dependence != Dependence::Certain;
    });
}

std::size_t Plan::writeCount() const {
    return static_cast<std::size_t>(std::ranges::count_if(steps, &Step::writes));
}

const Step* Plan::forbiddenStep() const {
    const auto found = std::ranges::find_if(steps, [](const Step& step) {
        return step.writes() && step.verdict.state == Verdict::State::NotPermitted;
    });
    return found == steps.end() || (takesBack && hasViableWrite()) ? nullptr : &*found;
}

bool Plan::differs() const {
    return hasCode(findings, Code::NotApplied) || std::ranges::any_of(steps, [](const Step& step) {
               return step.action != Verb::None || std::ranges::any_of(step.changes(), &Change::isDeviation);
           });
}

void Plan::addEach(Code code, const QStringList& texts) {
    for (const QString& text : texts)
        add(code, text);
}

Findings Plan::allFindings() const {
    Findings all = findings;
    if (!comparedSides)
        all.append_range(std::views::as_rvalue(derivedFindings(*this)));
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
    Findings blockers = plan.blockers();
    Findings standing = blockers;
    std::erase_if(standing, [&](const Finding& blocker) { return consent.lifts(blocker.code); });
    if (!standing.empty())
        return refused(Tr::tr("Blocked, and nothing was written. %1"), textsOf(standing).join('\n'));
    return ApprovedPlan(std::move(plan), std::move(blockers), consent);
}

} // namespace mainstay
