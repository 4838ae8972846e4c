#include "core/plan/derived_findings.h"

namespace mainstay {
namespace {

void addRefusal(const Step& step, Findings& all) {
    if (step.obstacle)
        all.push_back(*step.obstacle);
    else if (step.verdict.state == Verdict::State::Failed)
        all.push_back({Code::DryRunFailed,
                       say(Tr::tr("%1: the server's dry run failed: %2"), step.ref.label(), step.verdict.message),
                       step.ref});
}

void addConflicts(const Plan& plan, const Step& step, Findings& all) {
    for (const Change& change : step.changes()) {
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

Findings derivedFindings(const Plan& plan) {
    Findings all;
    for (const Step& step : plan.steps) {
        if (step.selected && step.action != Action::None)
            all.insert(all.end(), step.findings.begin(), step.findings.end());
        if (!step.writes())
            continue;
        addRefusal(step, all);
        addConflicts(plan, step, all);
        for (const QString& warning : step.verdict.warnings)
            all.push_back({Code::ServerWarning,
                           say(Tr::tr("The server warns about %1: %2"), step.ref.label(), warning), step.ref});
        if (step.action == Action::Replace)
            all.push_back(
                {Code::Replaced, say(Tr::tr("%1 will be deleted and created anew."), step.ref.label()), step.ref});
    }
    // Among the many changes of an upgrade, these are easily missed.
    if (std::ranges::any_of(plan.steps, [](const Step& step) { return step.takes(ChangeClass::Update); }))
        addForEach(
            plan, Code::RevertsHandEdits, Tr::tr("This also reverts what was changed by hand in %1."),
            [](const Step& step) { return step.takes(ChangeClass::Drift); }, all);
    addForEach(plan, Code::RestartsPods, Tr::tr("This restarts the Pods of %1."), &Step::restartsPods, all);
    return all;
}

} // namespace mainstay
