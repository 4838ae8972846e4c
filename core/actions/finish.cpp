#include "core/actions/finish.h"

#include "core/actions/complete_plan.h"
#include "core/actions/holds.h"
#include "core/actions/recorded_entry.h"
#include "core/document/object.h"
#include "core/execute/freshness.h"
#include "core/journal/withheld_values.h"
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
    // The executor builds it anew from the object as it is by then.
    if (step.links) {
        step.comparison.sides.live = live ? withoutSecretValues(live) : before;
        return live || uidOf(*before).empty() ? step : done();
    }
    if (step.action == Verb::Delete && (!isOld || (isDeleting(*live) && step.patches.empty())))
        return done();
    if (step.action == Verb::Replace && !live)
        step.action = Verb::Create;
    step.comparison.sides.live = live;
    step.comparison.sides.desired = step.after;
    if (step.action == Verb::Create && !live)
        return step;
    const bool wasNotSent =
        state == StepState::NotWritten || (state == StepState::Failed && step.patches.size() == 1);
    if (step.action != Verb::Update && step.action != Verb::Delete && !isOld && wasNotSent &&
        isAnothers(step, live))
        return isDefaultAccount(step.ref) ? Result<Step>(step) : cannotFinish(step, Tr::tr("it has been created"));

    const Schema& schema = step.comparison.sides.schema;
    if (step.action == Verb::Update && isOld)
        step.comparison = compare({before, live, step.after, schema}, {.intent = Intent::Edit});
    const bool valuesWritten = step.action == Verb::Update ? isOld && step.changes().empty() : live && !isOld;
    if (valuesWritten) {
        // What remains is the patch that follows the values with their managers, and any after that.
        const auto rest = std::find_if(step.patches.begin() + (step.patches.size() > 1 ? 1 : 0), step.patches.end(),
                                       isManagedFieldsPatch);
        if (rest == step.patches.end())
            return done();
        step.action = Verb::Update;
        step.patches.erase(step.patches.begin(), rest);
        step.after = live;
        step.replacesUid.clear();
        return step;
    }
    // An earlier request of the same step may have changed its managers, or paused it.
    Step unmanaged = step;
    unmanaged.patches.clear();
    const bool halfRetired = step.action == Verb::Delete && !step.patches.empty();
    if (const auto how = howItMoved(unmanaged, before, live); how && !halfRetired)
        return cannotFinish(step, *how);
    return step;
}

/// The objects that have been created in another's place, whether or not the journal has heard of it.
UidMap successorsAmong(const std::vector<RecordedStep>& steps, const std::vector<JsonPtr>& lives) {
    UidMap successors;
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const Step& step = steps[index].step;
        const bool isOld = lives[index] && step.before() && steps[index].state != StepState::Written &&
                           uidOf(*lives[index]) == uidOf(*step.before());
        if (!lives[index] || (isOld && step.action != Verb::Update))
            continue;
        for (const std::string& old : {step.restoresUid, step.replacesUid}) {
            if (!old.empty() && old != uidOf(*lives[index]))
                successors.add(old, uidOf(*lives[index]));
        }
    }
    return successors;
}

Result<EntryId> latestUnfinished(Cluster& cluster, Journal& journal, const Stop& stop) {
    if (const auto entry = TRY(latestEntry(cluster, journal, &JournalEntry::canBeFinished, stop)))
        return entry->id;
    return fail(ErrorKind::NotFound, Tr::tr("The journal has nothing to finish in %1."), cluster.name());
}

} // namespace

Result<Plan> planFinish(Cluster& cluster, Journal& journal, EntryId id, const Stop& stop) {
    const auto entries =
        TRY(openEntries(cluster, journal, id != 0 ? id : TRY(latestUnfinished(cluster, journal, stop)), stop));
    const JournalEntry& entry = entries.back();
    if (!entry.canBeFinished())
        return refused(Tr::tr("Entry %1 is %2, so there is nothing to finish."), id != 0 ? id : entry.id,
                       outcomeLabel(id != 0 ? TRY(journal.entry(id)) : entry));
    std::vector<RecordedStep> steps = TRY(journal.steps(entry.id));
    std::erase_if(steps, [](const RecordedStep& each) {
        return (each.state == StepState::Written && each.step.replacesUid.empty()) || !each.step.by.empty();
    });
    const std::vector<JsonPtr> lives = TRY(readRecorded(cluster, steps, stop));
    Plan plan{.context = cluster.name(),
              .title = say(Tr::tr("Finish %1: %2"), entries.front().id, entries.front().title),
              .finishes = entry.id,
              .takesBack = entry.takesBack};
    const UidMap successors = successorsAmong(steps, lives);
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const RecordedStep& recorded = steps[index];
        const JsonPtr& live = lives[index];
        if (recorded.state == StepState::Written)
            continue;
        Refilled known =
            recorded.values == RecordedStep::Values::Withheld
                ? refill(recorded.step, live)
                : Refilled{.step = recorded.step, .canBeSent = recorded.values == RecordedStep::Values::Present};
        const ObjectRef& ref = recorded.step.ref;
        if (recorded.step.action != Verb::Delete && (!known.canBeSent || !known.unknown.empty())) {
            plan.add(Code::Incomplete,
                     say(Tr::tr("%1 cannot be finished, because the journal does not have its values. %2"),
                         ref.label(), recorded.sealProblem)
                         .trimmed(),
                     ref);
            continue;
        }
        Step step = successors.applyTo(known.step);
        if (!step.replacesUid.empty() || step.isFollowUp())
            step.comparison.sides.live = known.step.before();
        step.comparison.sides.schema = TRY(cluster.schema(*ref.kind, stop));
        auto remainder = remainderOf(std::move(step), recorded.state, live);
        if (!remainder && plan.takesBack)
            plan.outstanding.push_back({Code::Incomplete, remainder.error().message, ref});
        else
            plan.steps.push_back(TRY(std::move(remainder)));
    }
    const bool writesValues = std::ranges::any_of(
        plan.steps, [](const Step& step) { return step.writes() && step.after && !step.isMetadataOnly(); });
    if (!plan.takesBack && writesValues)
        blockOnHolds(cluster, plan, nullptr, HoldsOn::Writes, stop);
    return completePlan(cluster, std::move(plan), stop);
}

} // namespace mainstay
