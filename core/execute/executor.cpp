#include "core/execute/executor.h"

#include "core/execute/losses.h"
#include "core/journal/withheld_values.h"
#include "core/plan/steps.h"

#include <span>

namespace mainstay {
namespace {

bool isUnanswered(const Error& error) {
    return contains(
        std::array{ErrorKind::Unreachable, ErrorKind::SignIn, ErrorKind::Cancelled, ErrorKind::Throttled},
        error.kind);
}

/// RBAC's refusal, as opposed to an admission plugin's or a quota's, which share its status code.
bool isMissingRight(const Error& error) {
    return error.kind == ErrorKind::Forbidden && error.message.contains(" cannot ") &&
           error.message.contains(" resource ");
}

/// The server cannot always carry over what a manager has applied in another version of the kind.
bool appliesAcrossVersions(const Step& step) {
    if (step.action != Verb::Update || step.patchType != PatchType::Auto || step.patches.empty() ||
        step.patches.back().type != PatchType::Apply)
        return false;
    return std::ranges::any_of(listAt(*step.before(), {"metadata", "managedFields"}), [&](const Json& entry) {
        return textAt(entry, {"apiVersion"}) != step.ref.kind->apiVersion() &&
               step.comparison.management.isAppliedBy(FieldManager(entry));
    });
}

bool hasDoubt(const Step& step) {
    return std::ranges::any_of(step.changes(),
                               [](const Change& change) { return change.chosen && change.doubtful; });
}

} // namespace

Executor::Executor(ClusterPtr cluster, std::shared_ptr<Journal> journal, Settings settings, ReadOnly readOnly)
    : cluster_(std::move(cluster)), journal_(std::move(journal)), settings_(std::move(settings)),
      readOnly_(readOnly) {
    if (cluster_->api())
        events_.emplace(*cluster_->api());
}

Result<> Executor::writable() const {
    if (!cluster_->api())
        return refused(Tr::tr("%1 is a snapshot, and so read-only."), cluster_->name());
    if (readOnly_ == ReadOnly::Yes || TRY(settings_.context(cluster_->name())).readOnly)
        return refused(Tr::tr("The context %1 is read-only."), cluster_->name());
    return {};
}

Result<> Executor::judge(Step& step, const Stop& stop) const {
    using enum Verdict::State;
    if (step.dependence == Dependence::Certain) {
        step.verdict = {Deferred, Tr::tr("It depends on an earlier step, and is checked just before its write.")};
        return {};
    }
    auto answer = patcher().dryRun(step, stop);
    if (!answer && !isUnanswered(answer.error()) && appliesAcrossVersions(step)) {
        step.patchType = PatchType::Merge;
        rebuild(step);
        answer = patcher().dryRun(step, stop);
    }
    if (answer) {
        step.verdict = {Passed, {}, answer->warnings};
        settle(step, answer->stored);
        return {};
    }
    const Error& error = answer.error();
    if (isUnanswered(error) || (error.kind == ErrorKind::Conflict && error.reason.empty()))
        return Failure(error);
    // A replacement must be planned with all that follows from it, so here it is only offered.
    if (!step.mayReplace && noteImmutable(step, error)) {
        step.notes = {error.message};
        return {};
    }
    step.verdict = {isMissingRight(error)                     ? NotPermitted
                    : step.dependence == Dependence::Possible ? Deferred
                                                              : Failed,
                    error.message};
    return {};
}

Result<> Executor::dryRun(Plan& plan, Check which, const Stop& stop) const {
    plan.followCauses();
    markDependences(plan);
    std::vector<Step*> steps;
    for (Step& step : plan.steps) {
        if (step.writes() && !step.obstacle && step.verdict.state == Verdict::State::Unchecked &&
            (which == Check::All || hasDoubt(step)))
            steps.push_back(&step);
    }
    if (const auto allowed = steps.empty() ? Result<>() : writable(); !allowed) {
        for (Step* step : which == Check::All ? steps : std::vector<Step*>())
            step->verdict = {Verdict::State::NotPermitted, allowed.error().message};
        return {};
    }
    TRY(tryEachInParallel(steps.size(), kOverlap, [&](std::size_t index) { return judge(*steps[index], stop); }));
    for (Step* step : which == Check::All ? std::vector<Step*>() : steps)
        step->verdict = {};
    return {};
}

Result<> Executor::assess(Plan& plan, Check which, const Stop& stop) const {
    // The keychain may put a prompt on the screen, so only a Plan that can be written asks it, and only once.
    if (which == Check::All && !plan.sealing &&
        std::ranges::any_of(plan.effects(), [](const Step* step) { return needsKey(*step); }) && writable())
        plan.sealing = journal_->canSeal();
    return assessLosses(*cluster_, plan, stop);
}

Result<> Executor::check(Plan& plan, const Stop& stop, Check which) {
    if (plan.comparedSides)
        return {};
    TRY(dryRun(plan, which, stop));
    TRY(assess(plan, which, stop));
    if (plan.unattended)
        leaveOutLosses(plan);
    return {};
}

void Executor::findImmutables(Cluster& cluster, Plan& plan, const Stop& stop) {
    std::vector<Step*> steps;
    for (Step& step : plan.steps) {
        if (step.mayReplace && step.writes() && step.action == Verb::Update && !step.obstacle)
            steps.push_back(&step);
    }
    if (!cluster.api() || cluster.identity().settings.readOnly)
        return;
    // Any other refusal is met again by the executor's dry run.
    forEachInParallel(steps.size(), kOverlap, [&](std::size_t index) {
        if (const auto answer = ResourcePatcher(*cluster.api()).dryRun(*steps[index], stop); !answer)
            noteImmutable(*steps[index], answer.error());
    });
}

} // namespace mainstay
