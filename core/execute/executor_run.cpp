#include "core/client/access.h"
#include "core/document/object.h"
#include "core/execute/consequences.h"
#include "core/execute/executor.h"
#include "core/execute/freshness.h"
#include "core/execute/readiness.h"
#include "core/plan/derived_findings.h"
#include "core/plan/steps.h"

#include <span>

// A Plan's way from its approval to the cluster. executor.cpp has what comes before.

namespace mainstay {
namespace {

std::string describeWrite(const Step& step) {
    Strings fields;
    for (const Change& change : step.changes()) {
        if (change.chosen)
            fields.push_back(change.path.toString());
    }
    return step.action == Verb::Update   ? "Changed " + oneLine(qs(join(fields, ", ")), 600).toStdString()
           : step.action == Verb::Create ? "Created"
           : step.action == Verb::Delete ? "Deleted"
                                         : "Replaced";
}

/// Would the next object most likely fail in the same way?
bool concernsAll(const Error& error) {
    return contains(std::array{ErrorKind::Unreachable, ErrorKind::SignIn, ErrorKind::Cancelled, ErrorKind::Io},
                    error.kind);
}

} // namespace

class Executor::Run {
public:
    Run(Executor& executor, ApprovedPlan approved, const ApplyOptions& options, Stop stop)
        : executor_(executor), journal_(*executor.journal_), lifted_(approved.lifted()),
          consent_(approved.consent()), plan_(std::move(approved).release()), options_(options),
          stop_(std::move(stop)) {}

    Outcome run() {
        const auto result =
            prepare().and_then([this] { return writePhases(); }).and_then([this] { return retryRefused(); });
        outcome_.stopped = !result && !failedOnlyToWait_;
        if (!result)
            outcome_.error = result.error();
        if (outcome_.entry != 0)
            conclude();
        if (outcome_.count(StepState::Written) > 0)
            executor_.events_->flush();
        return std::move(outcome_);
    }

private:
    ApiCluster& cluster() { return *executor_.cluster_->api(); }

    void collectSteps() {
        outcome_.writes.clear();
        steps_.clear();
        for (const Step& step : plan_.steps) {
            if (step.writes())
                steps_.push_back(&step);
        }
        std::ranges::stable_sort(steps_, {},
                                 [](const Step* step) { return std::pair(step->phase, step->isFollowUp()); });
        for (const Step* step : steps_)
            outcome_.writes.push_back({step->ref, step->action});
    }

    Result<> prepare() {
        collectSteps();
        TRY(executor_.writable());
        if (plan_.context != cluster().name())
            return refused(Tr::tr("This Plan was made for %1, not for %2."), plan_.context, cluster().name());
        TRY(executor_.dryRun(plan_, Check::All, stop_));
        collectSteps();
        if (const Step* step = plan_.forbiddenStep())
            return refused(Tr::tr("%1: the server's dry run failed: %2"), step->ref.label(), step->verdict.message);
        if (!plan_.hasWork())
            return {};
        auto user = std::async(std::launch::async, [this] { return authenticatedUser(cluster(), stop_); });
        auto uid = std::async(std::launch::async, [this] { return clusterId(cluster(), stop_); });
        TRY(verifySteps());
        TRY(verifyPreconditions());
        TRY(verifyLosses(Writes::Pending));
        const std::string id = TRY(uid.get());
        if (!isOneOf(plan_.clusterId, {"", id}))
            return refused(Tr::tr("Another cluster now answers as %1, and nothing is written to it."),
                           plan_.context);
        return beginEntry(id, user.get());
    }

    /// So that a Plan does not stop half way over something that had moved before it began.
    Result<> verifySteps() {
        return tryEachInParallel(steps_.size(), kOverlap, [this](std::size_t index) -> Result<> {
            const Step& step = *steps_[index];
            if (!step.before() || step.links)
                return {};
            const JsonPtr head = TRY(cluster().getMetadata(step.ref, stop_));
            if (head ? versionOf(*head) == versionOf(*step.before()) : step.action == Verb::Delete)
                return {};
            const auto how = howItMoved(step, step.before(), TRY(cluster().get(step.ref, stop_)));
            return how ? movedError(step.ref, *how) : Result<>();
        });
    }

    Result<> verifyPreconditions() {
        return tryEachInParallel(plan_.preconditions.size(), kOverlap, [this](std::size_t index) -> Result<> {
            const Precondition& condition = plan_.preconditions[index];
            if (latest_.contains(condition.ref.key()))
                return {};
            Step reading = idleStep(condition.ref, condition.object);
            reading.grain = condition.whole ? Grain::Whole : Grain::Metadata;
            const JsonPtr fresh = TRY(cluster().get(condition.ref, stop_));
            const auto how = howItMoved(reading, withoutSecretValues(condition.object), withoutSecretValues(fresh));
            return how ? movedError(condition.ref, *how) : Result<>();
        });
    }

    /// Whatever the planner did or forgot, nothing is deleted or lost that was not in sight at the approval.
    Result<> verifyLosses(Writes updates) {
        TRY(confirmConsequences(cluster(), plan_, updates, stop_));
        TRY(executor_.assess(plan_, Check::All, stop_));
        const auto subjectOf = [](const Finding& each) {
            return std::pair(each.code, each.object ? each.object->label() : each.text);
        };
        std::set<std::pair<Code, QString>> lifted;
        std::ranges::transform(lifted_, std::inserter(lifted, lifted.end()), subjectOf);
        for (const Finding& blocker : plan_.blockers()) {
            const bool isPast = blocker.object && latest_.contains(blocker.object->key());
            if (!isPast && !lifted.contains(subjectOf(blocker)))
                return refused(Tr::tr("Stopped by a blocker that the review did not show. %1"), blocker.text);
        }
        return {};
    }

    Result<> beginEntry(const std::string& uid, const std::string& user) {
        std::vector<const Step*> recorded = steps_;
        std::ranges::copy_if(plan_.effects(), std::back_inserter(recorded), std::not_fn(&Step::writes));
        const JournalEntry entry{.time = now(),
                                 .context = plan_.context,
                                 .server = cluster().identity().address,
                                 .clusterId = uid,
                                 .user = user,
                                 .title = plan_.title,
                                 .undoes = plan_.undoes,
                                 .finishes = plan_.finishes,
                                 .writes = static_cast<std::int64_t>(steps_.size()),
                                 .unattended = plan_.unattended};
        outcome_.entry = TRY(journal_.begin(entry, recorded, TRY(executor_.settings_.preferences()).journalDays));
        for (const Step& step : plan_.steps) {
            if (!step.restoresUid.empty() && step.action == Verb::None && step.before())
                TRY(noteNewUid(step.restoresUid, uidOf(*step.before())));
            else if (!step.restoresUid.empty())
                awaitedUids_.insert(step.restoresUid);
            if (!step.replacesUid.empty() && step.action != Verb::Update)
                awaitedUids_.insert(step.replacesUid);
        }
        return {};
    }

    /// An earlier run that was stopped may have written istiod, and left it on its way.
    [[nodiscard]] std::vector<ObjectRef> unwrittenControlPlane() const {
        std::vector<ObjectRef> workloads = workloadsIn(plan_);
        std::erase_if(workloads, [this](const ObjectRef& ref) {
            return phaseOf(ref) != phase::kControlPlane || latest_.contains(ref.key());
        });
        return workloads;
    }

    /// Waiting may take minutes, in which anything can have moved.
    Result<> await(const std::vector<ObjectRef>& workloads, Clock::time_point deadline) {
        if (!options_.wait || workloads.empty())
            return {};
        TRY(waitUntilReady(cluster(), workloads, deadline, std::bind_front(&Run::report, this), stop_));
        waited_ = true;
        return verifyPreconditions();
    }

    Result<> writeEach(const std::vector<std::size_t>& positions) {
        if (positions.empty())
            return {};
        const auto deletes = [this](std::size_t position) {
            return steps_[position]->deletes() && !steps_[position]->isFollowUp();
        };
        if ((waited_ || !refusals_.empty()) && std::ranges::any_of(positions, deletes))
            TRY(verifyLosses(Writes::Done));
        TRY(executor_.writable());
        return tryEachInParallel(positions.size(), kOverlap, [&](std::size_t index) -> Result<> {
            const std::size_t position = positions[index];
            auto written = write(position);
            if (!written && (!plan_.takesBack || concernsAll(written.error())))
                return written;
            const std::scoped_lock lock(mutex_);
            refusals_.erase(position);
            if (!written)
                refusals_[position] = written.error().message;
            return {};
        });
    }

    Result<> writePhases() {
        const auto deadline = Clock::now() + options_.wait.value_or(std::chrono::seconds());
        for (std::size_t next = 0; next < steps_.size();) {
            const Phase phase = steps_[next]->phase;
            std::vector<ObjectRef> workloads;
            std::vector<std::size_t> first;
            std::vector<std::size_t> followUps;
            for (; next < steps_.size() && steps_[next]->phase == phase; ++next) {
                const Step& step = *steps_[next];
                (step.isFollowUp() ? followUps : first).push_back(next);
                if (rollsOut(*step.ref.kind) && step.action != Verb::Delete && !step.isMetadataOnly() &&
                    !step.isRefused())
                    workloads.push_back(step.ref);
            }
            if (!workloads.empty() && phase > phase::kControlPlane)
                TRY(await(unwrittenControlPlane(), deadline));
            TRY(writeEach(first));
            TRY(writeEach(followUps));
            const auto ready = await(workloads, deadline);
            failedOnlyToWait_ = !ready && outcome_.count(StepState::Written) == steps_.size();
            TRY(ready);
        }
        return {};
    }

    /// What an undo has removed since may have been in the way, as a Service is that holds a node port.
    Result<> retryRefused() {
        std::set<std::size_t> again = skipped_;
        for (const auto& [position, why] : refusals_)
            again.insert(position);
        std::map<std::pair<Phase, bool>, std::vector<std::size_t>> batches;
        for (const std::size_t position : refusals_.empty() ? std::set<std::size_t>() : again)
            batches[{steps_[position]->phase, steps_[position]->isFollowUp()}].push_back(position);
        for (const auto& [order, positions] : batches)
            TRY(writeEach(positions));
        return {};
    }

    [[nodiscard]] bool namesAwaitedUid(const Json::array_t& references) const {
        return std::ranges::any_of(
            references, [this](const Json& each) { return awaitedUids_.contains(textAt(each, {"uid"})); });
    }

    /// The step as it must be sent now that earlier ones have been written; nothing if what it follows was not.
    Result<std::optional<Step>> current(const Step& planned) {
        std::unique_lock lock(mutex_);
        Step step = planned.dependence == Dependence::Certain ? newUids_.applyTo(planned) : planned;
        const auto earlier = latest_.find(step.ref.key());
        if (earlier != latest_.end())
            step.comparison.sides.live = earlier->second;
        if (step.isFollowUp() && awaitedUids_.contains(newUids_.latest(step.cause)))
            return std::nullopt;
        if (!step.links) {
            if (step.after && namesAwaitedUid(listAt(*step.after, {"metadata", "ownerReferences"})))
                return refused(
                    Tr::tr("Its owner was not brought back, and the garbage collector would delete it."));
            return step;
        }
        if (!step.before() || uidOf(*step.before()).empty() ||
            namesAwaitedUid(listAt(*step.links, {"ownerReferences"})))
            return std::nullopt;
        lock.unlock();
        const JsonPtr live = TRY(cluster().get(step.ref, stop_));
        if (!live || uidOf(*live) != uidOf(*step.before()))
            return movedError(step.ref, Tr::tr("it has been deleted"));
        return linkStep(step, live);
    }

    /// A new CRD takes a moment to be served.
    Result<> checkDeferred(const Step& step) {
        const auto deadline = Clock::now() + std::chrono::seconds(15);
        for (;;) {
            const auto verdict = executor_.patcher().dryRun(step, stop_);
            const bool mayPass =
                wroteDefinition_ && step.phase >= phase::kCustom && step.dependence != Dependence::None &&
                (failedWith(verdict, ErrorKind::NotFound) || failedWith(verdict, ErrorKind::Unsupported) ||
                 (step.dependence == Dependence::Possible && failedWith(verdict, ErrorKind::Rejected)));
            if (verdict || !mayPass || Clock::now() > deadline || !sleepFor(Milliseconds(100), stop_))
                return verdict ? Result<>() : Failure(verdict.error());
        }
    }

    Result<> noteNewUid(const std::string& old, const std::string& fresh) {
        newUids_.add(old, fresh);
        return old == fresh ? Result<>() : journal_.recordNewUid(outcome_.entry, old, fresh);
    }

    /// A controller that has just been woken may be adding the same references.
    Result<> write(std::size_t position) {
        constexpr int kMostAttempts = 8;
        for (int attempt = 1;; ++attempt) {
            auto written = writeOnce(position);
            if (!steps_[position]->links || !failedWith(written, ErrorKind::Conflict) || attempt == kMostAttempts)
                return written;
        }
    }

    Result<> writeOnce(std::size_t position) {
        const QString subject = steps_[position]->ref.label();
        const auto due = TRY(about(subject, current(*steps_[position])));
        if (!due) {
            const std::scoped_lock lock(mutex_);
            skipped_.insert(position);
            return {};
        }
        const Step& step = *due;
        if (step.obstacle)
            return refused(step.obstacle->text);
        if (step.verdict.state == Verdict::State::Deferred || step.isRefused())
            TRY(about(subject, checkDeferred(step)));
        Outcome::Write& write = outcome_.writes[position];
        const auto applied = executor_.patcher().apply(step, [&]() -> Result<> {
            if (stop_.stop_requested())
                return cancelled();
            if (options_.beforeWrite)
                TRY(options_.beforeWrite(step));
            TRY(journal_.mark(outcome_.entry, position, StepState::Unknown));
            write.state = StepState::Unknown;
            return {};
        });
        if (!applied) {
            const ErrorKind kind = applied.error().kind;
            if (write.state == StepState::Unknown && kind != ErrorKind::Unreachable && kind != ErrorKind::Server)
                std::ignore = journal_.mark(outcome_.entry, position, write.state = StepState::Failed);
            return kind == ErrorKind::Conflict && applied.error().reason.empty()
                       ? Failure(applied.error())
                       : about(subject, Result<>(Failure(applied.error())));
        }
        write.state = StepState::Written;
        write.stored = applied->stored;
        TRY(noteWritten(step, applied->stored));
        if (applied->needed)
            recordEvent(step, uidOf(applied->stored ? *applied->stored : *applied->before));
        report(verbLabel(steps_[position]->action) + ' ' + subject);
        return journal_.markWritten(outcome_.entry, position, step, applied->before, applied->stored);
    }

    Result<> noteWritten(const Step& step, const JsonPtr& stored) {
        const std::scoped_lock lock(mutex_);
        latest_[step.ref.key()] = stored;
        ++done_;
        if (step.ref.kind->isCrd())
            wroteDefinition_ = true;
        if (!step.replacesUid.empty())
            newUids_.add(step.replacesUid, uidOf(*stored));
        awaitedUids_.erase(stored ? uidOf(*stored) : "");
        return step.restoresUid.empty() ? Result<>() : noteNewUid(step.restoresUid, uidOf(*stored));
    }

    void recordEvent(const Step& step, const std::string& uid) {
        const auto own = plan_.events.find(uid);
        executor_.events_->record(
            own != plan_.events.end() ? own->second : EventNote{step.ref, uid, plan_.reason, describeWrite(step)});
    }

    void report(const QString& message, const QString& cause = {}) {
        const std::scoped_lock lock(mutex_);
        if (options_.onProgress)
            options_.onProgress({done_, steps_.size(), message, cause});
    }

    void collectLosses() {
        std::set<std::string> begun;

        for (std::size_t position = 0; position < steps_.size(); ++position) {
            const StepState state = outcome_.writes[position].state;
            if (state == StepState::Written || state == StepState::Unknown)
                begun.insert(steps_[position]->id());
        }
        for (const Step* step : plan_.effects()) {
            if (!step->losses.empty() && begun.contains(step->writes() ? step->id() : step->cause))
                outcome_.losses.insert(outcome_.losses.end(), step->losses.begin(), step->losses.end());
        }
    }

    /// Returns whether another undo may get further.
    bool collectMisses() {
        Findings& missed = outcome_.missed;
        for (const auto& [position, why] : refusals_)
            missed.push_back(asRefusedUndo({Code::DryRunFailed, why, steps_[position]->ref}));
        for (const Finding& each : plan_.outstanding)
            missed.push_back(consent_.lifts(each.code) ? each : asRefusedUndo(each));
        std::ranges::copy_if(plan_.findings, std::back_inserter(missed), [](const Finding& each) {
            return each.code == Code::UndoLimit || each.code == Code::SecretKeys;
        });
        QStringList objects;
        for (const Finding& each : missed) {
            if (each.code == Code::UndoRefused ||
                (each.code == Code::SecretKeys && !consent_.lifts(Code::Incomplete)))
                addOnce(objects, each.object->label());
        }
        if (!objects.isEmpty())
            outcome_.error =
                refused(Tr::tr("The undo is incomplete for %1."), firstFew(objects, 8).join(", ")).error();
        return hasCode(missed, Code::UndoRefused);
    }

    void conclude() {
        using enum JournalEntry::Outcome;
        collectLosses();
        const bool isOpen = outcome_.stopped || (plan_.takesBack && collectMisses());
        const auto ended = !isOpen ? Done : outcome_.error->kind == ErrorKind::Cancelled ? Cancelled : Failed;
        if (const auto closed = journal_.end(outcome_.entry, ended, outcome_.error ? outcome_.error->message : "");
            !closed)
            outcome_.warnings << closed.error().message;
    }

    Executor& executor_;
    Journal& journal_;
    Findings lifted_;
    Consent consent_;
    Plan plan_;
    const ApplyOptions& options_;
    Stop stop_;
    /// Those that write, in the order of their phases.
    std::vector<const Step*> steps_;
    Outcome outcome_;
    /// Of the objects that are yet to get a new one.
    std::set<std::string> awaitedUids_;
    bool waited_ = false;
    bool failedOnlyToWait_ = false;
    std::atomic<bool> wroteDefinition_ = false;

    std::mutex mutex_;
    std::size_t done_ = 0;
    UidMap newUids_;
    std::map<ObjectKey, JsonPtr> latest_;
    /// By position: why an undo could not write a step.
    std::map<std::size_t, QString> refusals_;
    /// The positions of the steps that wait for one that was not written.
    std::set<std::size_t> skipped_;
};

Outcome Executor::apply(ApprovedPlan approved, const ApplyOptions& options, const Stop& stop) {
    return Run(*this, std::move(approved), options, stop).run();
}

} // namespace mainstay
