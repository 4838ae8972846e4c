#include "core/plan/derived_findings.h"

#include "core/patch/text_keys.h"
#include "core/plan/removals.h"

namespace mainstay {
namespace {

void addRefusal(const Step& step, bool goesOn, Findings& all) {
    if (!step.isRefused() || (!step.obstacle && !goesOn && step.verdict.state == Verdict::State::NotPermitted))
        return;
    const Finding refusal = step.obstacle.value_or(Finding{
        Code::DryRunFailed,
        say(Tr::tr("%1: the server's dry run failed: %2"), step.ref.label(), step.verdict.message), step.ref});
    all.push_back(goesOn ? asRefusedUndo(refusal) : refusal);
}

/// An apply removes all that its manager holds and it leaves out, so part of a manifest can take most of an object.
void addForeignRemovals(const Step& step, Findings& all) {
    if (step.standing != Standing::AdHoc || !step.before())
        return;
    const Claims claims(*step.before());
    std::map<std::string, QStringList> removed;
    for (const Change& change : step.changes()) {
        if (!change.chosen || !change.live || change.isOrder || change.type == ChangeClass::Extra)
            continue;
        if (change.desired &&
            (change.live->is_string() ||
             !shrinks(*change.live, *change.desired, step.comparison.sides.schema.below(change.path))))
            continue;
        if (const auto holder = claims.below(change.path, step.comparison.sides.schema).latest(isForeignApplier))
            removed[holder->name()] << qs(change.path.toString());
    }
    for (const auto& [manager, fields] : removed)
        all.push_back({Code::ForeignFields,
                       say(Tr::tr("%1: this removes what %2 has applied: %3."), step.ref.label(),
                           oneLine(qs(manager)), firstFew(fields, 8).join(", ")),
                       step.ref, Remedy::SpeakForOwner});
}

void addConflicts(const Plan& plan, const Step& step, Findings& all) {
    for (const Change& change : shownChanges(step.changes())) {
        if (!change.chosen || change.type != ChangeClass::Conflict)
            continue;
        all.push_back(
            plan.undoes != 0
                ? changedSince(step.ref, change.path)
                : Finding{
                      Code::Conflict,
                      say(Tr::tr("Conflict in %1: %2 was changed both in the cluster and in the desired state. The "
                                 "desired value overwrites the live one."),
                          step.ref.label(), change.path.toString()),
                      step.ref});
    }
}

/// A text is one field to the server, so whoever writes some of its keys holds them all.
bool handsOverKeptKeys(const Step& step) {
    return step.comparison.management.manager != kOwnManager &&
           std::ranges::any_of(step.changes(), [](const Change& each) {
               return isTakenInPart(each) && each.type != ChangeClass::Update;
           });
}

/// One finding for all the steps that pass the test.
void addForEach(const Plan& plan, Code code, const QString& pattern, const std::function<bool(const Step&)>& test,
                Findings& all) {
    constexpr qsizetype kNamed = 8;
    QStringList labels;
    for (const Step& step : plan.steps) {
        if (step.writes() && test(step))
            labels << step.ref.label();
    }
    if (!labels.isEmpty())
        all.push_back({code, say(pattern, firstFew(labels, kNamed).join(", "))});
}

} // namespace

Finding changedSince(const ObjectRef& ref, const FieldPath& path) {
    return {
        Code::ChangedSince,
        say(Tr::tr("%1: %2 has changed since. Undoing it overwrites that change."), ref.label(), path.toString()),
        ref};
}

Finding asRefusedUndo(Finding blocker) {
    return {Code::UndoRefused, std::move(blocker.text), std::move(blocker.object), Remedy::UndoAgain};
}

Findings derivedFindings(const Plan& plan) {
    Findings all;
    const bool goesOn = plan.takesBack && plan.hasViableWrite();
    for (const Finding& each : plan.outstanding)
        all.push_back(goesOn ? asRefusedUndo(each) : each);
    for (const Step* effect : plan.effects()) {
        const Step& step = *effect;
        all.append_range(step.losses);
        all.append_range(step.findings);
        if (!step.writes())
            continue;
        addRefusal(step, goesOn, all);
        addForeignRemovals(step, all);
        addConflicts(plan, step, all);
        for (const QString& warning : step.verdict.warnings)
            all.push_back({Code::ServerWarning,
                           say(Tr::tr("The server warns about %1: %2"), step.ref.label(), warning), step.ref});
        if (step.action == Verb::Replace)
            all.push_back(
                {Code::Replaced, say(Tr::tr("%1 will be deleted and created anew."), step.ref.label()), step.ref});
    }
    // Among the many changes of an upgrade, these are easily missed.
    if (std::ranges::any_of(plan.steps, [](const Step& step) { return step.takes(ChangeClass::Update); }))
        addForEach(
            plan, Code::RevertsHandEdits, Tr::tr("This also reverts what was changed by hand in %1."),
            [](const Step& step) { return step.takes(ChangeClass::Drift); }, all);
    addForEach(plan, Code::MayBeReverted,
               Tr::tr("The keys that you keep in %1 last only until its own tool next writes it."),
               handsOverKeptKeys, all);
    addForEach(plan, Code::RestartsPods, Tr::tr("This restarts the Pods of %1."), &Step::restartsPods, all);
    return all;
}

} // namespace mainstay
