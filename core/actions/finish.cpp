#include "core/actions/complete_plan.h"
#include "core/actions/undo.h"
#include "core/document/object.h"
#include "core/execute/freshness.h"
#include "core/plan/steps.h"

namespace mainstay {
namespace {

/// The step that still has to be written, given what the cluster now holds.
Result<Step> remainderOf(Step step, const JsonPtr& live) {
    const JsonPtr before = step.before();
    const bool isOld = live && before && uidOf(*live) == uidOf(*before);
    const auto done = [&] {
        Step idle = idleStep(step.ref, withoutSecretValues(live), Tr::tr("It has been written."));
        idle.restoresUid = step.restoresUid;
        return idle;
    };
    if (step.action == Action::Delete && (!isOld || (isDeleting(*live) && step.patches.empty())))
        return done();
    if (step.action == Action::Replace && !live)
        step.action = Action::Create;
    step.comparison.sides.live = live;
    step.comparison.sides.desired = step.after;
    if (step.action == Action::Create && !live)
        return step;

    const Schema& schema = step.comparison.sides.schema;
    if (step.action == Action::Update && isOld)
        step.comparison = compare({before, live, step.after, schema}, {.intent = Intent::Edit});
    const bool valuesWritten = step.action == Action::Update ? isOld && step.changes().empty() : live && !isOld;
    if (valuesWritten) {
        if (step.patches.empty() || !isManagedFieldsPatch(step.patches.back()))
            return done();
        step.action = Action::Update;
        step.patches = {step.patches.back()};
        step.after = live;
        return step;
    }
    // An earlier request of the same step may have changed its managers, or paused it.
    Step unmanaged = step;
    unmanaged.patches.clear();
    const bool halfRetired = step.action == Action::Delete && !step.patches.empty();
    if (const auto how = howItMoved(unmanaged, before, live); how && !halfRetired)
        return fail(ErrorKind::Conflict,
                    Tr::tr("%1 cannot be finished: %2. Plan the change again, or undo the entry."),
                    step.ref.label(), *how);
    return step;
}

} // namespace

Result<Plan> planFinish(Cluster& cluster, Journal& journal, EntryId id, const Stop& stop) {
    auto [entry, steps] = TRY(openEntry(cluster, journal, id, stop));
    if (!entry.canBeFinished())
        return refused(Tr::tr("Entry %1 is %2, so there is nothing to finish."), id, outcomeLabel(entry));
    std::erase_if(
        steps, [](const RecordedStep& each) { return each.state == StepState::Written || !each.step.by.empty(); });
    const std::vector<JsonPtr> lives = TRY(readRecorded(cluster, steps, stop));
    Plan plan{.context = cluster.name(), .title = say(Tr::tr("Finish %1: %2"), id, entry.title), .finishes = id};
    UidMap restored;
    for (std::size_t index = 0; index < steps.size(); ++index) {
        if (const Step& step = steps[index].step;
            !step.restoresUid.empty() && lives[index] && step.action == Action::Create)
            restored.add(step.restoresUid, uidOf(*lives[index]));
    }
    for (std::size_t index = 0; index < steps.size(); ++index) {
        Step step = restored.applyTo(steps[index].step);
        step.comparison.sides.schema = cluster.schema(*step.ref.kind, stop);
        if (!steps[index].valuesMissing.isEmpty() && step.action != Action::Delete)
            plan.blockers.push_back({step.ref.label() + ": " + steps[index].valuesMissing, true});
        else
            plan.steps.push_back(TRY(remainderOf(std::move(step), lives[index])));
    }
    return completePlan(cluster, std::move(plan), stop);
}

} // namespace mainstay
