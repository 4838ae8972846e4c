#include "core/actions/finish.h"

#include "core/actions/complete_plan.h"
#include "core/actions/holds.h"
#include "core/actions/recorded_entry.h"
#include "core/document/object.h"
#include "core/execute/freshness.h"
#include "core/plan/steps.h"

namespace mainstay {
namespace {

Failure cannotFinish(const Step& step, const QString& how) {
    return fail(ErrorKind::Conflict, Tr::tr("%1 cannot be finished: %2. Plan the change again, or undo the entry."),
                step.ref.label(), how);
}

/// Does the live object differ from the one that the step was to create?
bool isAnothers(const Step& creation, const JsonPtr& live) {
    const Sides sides{nullptr, live, creation.patches.front().body, creation.comparison.sides.schema};
    return std::ranges::any_of(compare(sides, {}).changes, &Change::chosen);
}

/// The step that still has to be written, given what the cluster now holds.
Result<Step> remainderOf(Step step, StepState state, const JsonPtr& live) {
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
    const bool wasNotSent =
        state == StepState::NotWritten || (state == StepState::Failed && step.patches.size() == 1);
    if (step.action != Action::Update && step.action != Action::Delete && !isOld && wasNotSent &&
        isAnothers(step, live))
        return isDefaultAccount(step.ref) ? Result<Step>(step) : cannotFinish(step, Tr::tr("it has been created"));

    const Schema& schema = step.comparison.sides.schema;
    if (step.action == Action::Update && isOld)
        step.comparison = compare({before, live, step.after, schema}, {.intent = Intent::Edit});
    const bool valuesWritten = step.action == Action::Update ? isOld && step.changes().empty() : live && !isOld;
    if (valuesWritten) {
        // What remains is the patch that follows the values with their managers, and any after that.
        const auto rest = std::find_if(step.patches.begin() + (step.patches.size() > 1 ? 1 : 0), step.patches.end(),
                                       isManagedFieldsPatch);
        if (rest == step.patches.end())
            return done();
        step.action = Action::Update;
        step.patches.erase(step.patches.begin(), rest);
        step.after = live;
        return step;
    }
    // An earlier request of the same step may have changed its managers, or paused it.
    Step unmanaged = step;
    unmanaged.patches.clear();
    const bool halfRetired = step.action == Action::Delete && !step.patches.empty();
    if (const auto how = howItMoved(unmanaged, before, live); how && !halfRetired)
        return cannotFinish(step, *how);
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
        step.comparison.sides.schema = TRY(cluster.schema(*step.ref.kind, stop));
        if (!steps[index].valuesMissing.isEmpty() && step.action != Action::Delete)
            plan.add(Code::Incomplete, step.ref.label() + ": " + steps[index].valuesMissing, step.ref);
        else
            plan.steps.push_back(TRY(remainderOf(std::move(step), steps[index].state, lives[index])));
    }
    while (entry.finishes != 0)
        entry = journal.entry(entry.finishes).value_or(JournalEntry());
    const bool writesValues = std::ranges::any_of(
        plan.steps, [](const Step& step) { return step.writes() && step.after && !step.metadataOnly; });
    if (entry.undoes == 0 && writesValues)
        blockOnHolds(cluster, plan, nullptr, HoldsOn::Writes, stop);
    return completePlan(cluster, std::move(plan), stop, {.takesBack = entry.undoes != 0});
}

} // namespace mainstay
