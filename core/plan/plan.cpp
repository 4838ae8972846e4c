#include "core/plan/plan.h"

#include "core/document/object.h"
#include "core/document/pod_template.h"
#include "core/patch/equivalence.h"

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

std::vector<Blocker> Plan::allBlockers() const {
    std::vector<Blocker> all = blockers;
    for (const Step& step : steps) {
        if (!step.writes())
            continue;
        if (!step.obstacle.isEmpty())
            all.push_back({step.ref.label() + ": " + step.obstacle});
        else if (step.verdict.state == Verdict::State::Failed)
            all.push_back(
                {say(Tr::tr("%1: the server's dry run failed: %2"), step.ref.label(), step.verdict.message)});
        for (const Change& change : step.changes()) {
            if (undoes != 0 && change.chosen && change.type == ChangeClass::Conflict)
                all.push_back({say(Tr::tr("%1: %2 has changed since. Undoing it overwrites that change."),
                                   step.ref.label(), change.path.toString()),
                               true});
        }
    }
    return all;
}

QStringList Plan::allWarnings() const {
    QStringList all = warnings;
    QStringList restarted;
    QStringList restored;
    for (const Step& step : steps) {
        if (!step.writes())
            continue;
        for (const Change& change : step.changes()) {
            if (undoes == 0 && change.chosen && change.type == ChangeClass::Conflict)
                all << say(
                    Tr::tr("Conflict in %1: %2 was changed both in the cluster and in the desired state. The "
                           "desired value overwrites the live one."),
                    step.ref.label(), change.path.toString());
        }
        for (const QString& warning : step.verdict.warnings)
            all << say(Tr::tr("The server warns about %1: %2"), step.ref.label(), warning);
        if (step.action == Action::Replace)
            all << say(Tr::tr("%1 will be deleted and created anew."), step.ref.label());
        if (step.restartsPods())
            restarted << step.ref.label();
        if (step.takes(ChangeClass::Drift))
            restored << step.ref.label();
    }
    constexpr qsizetype kNamed = 8;
    // Among the many changes of an upgrade, these are easily missed.
    if (!restored.isEmpty() &&
        std::ranges::any_of(steps, [](const Step& step) { return step.takes(ChangeClass::Update); }))
        all << say(Tr::tr("This also reverts what was changed by hand in %1."),
                   firstFew(restored, kNamed).join(", "));
    if (!restarted.isEmpty())
        all << say(Tr::tr("This restarts the Pods of %1."), firstFew(restarted, kNamed).join(", "));
    return all;
}

Result<ApprovedPlan> ApprovedPlan::approve(Plan plan, Force force) {
    if (plan.comparedSides)
        return refused(Tr::tr("A comparison cannot be applied."));
    QStringList standing;
    for (const Blocker& blocker : plan.allBlockers()) {
        if (!blocker.overridable || force == Force::No)
            standing << blocker.reason;
    }
    if (!standing.isEmpty())
        return refused(Tr::tr("Blocked, and nothing was written. %1"), standing.join('\n'));
    return ApprovedPlan(std::move(plan));
}

} // namespace mainstay
