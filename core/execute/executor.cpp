#include "core/execute/executor.h"

#include "core/client/access.h"
#include "core/document/object.h"
#include "core/execute/consequences.h"
#include "core/execute/freshness.h"
#include "core/execute/readiness.h"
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

bool hasDoubt(const Step& step) {
    return std::ranges::any_of(step.changes(),
                               [](const Change& change) { return change.chosen && change.doubtful; });
}

std::string describeWrite(const Step& step) {
    Strings fields;
    for (const Change& change : step.changes()) {
        if (change.chosen)
            fields.push_back(change.path.toString());
    }
    return step.action == Action::Update   ? "Changed " + oneLine(qs(join(fields, ", ")), 600).toStdString()
           : step.action == Action::Create ? "Created"
           : step.action == Action::Delete ? "Deleted"
                                           : "Replaced";
}

} // namespace

/// One Plan on its way to the cluster.
class Executor::Run {
public:
    Run(Executor& executor, Plan plan, const ApplyOptions& options, Stop stop)
        : executor_(executor), journal_(*executor.journal_), plan_(std::move(plan)), options_(options),
          stop_(std::move(stop)) {}

    Outcome run() {
        const auto result = prepare().and_then([this] { return writePhases(); });
        if (!result)
            outcome_.error = result.error();
        if (outcome_.entry != 0) {
            using enum JournalEntry::Outcome;
            const auto ended = result ? Done : failedWith(result, ErrorKind::Cancelled) ? Cancelled : Failed;
            if (const auto closed = journal_.end(outcome_.entry, ended, result ? "" : result.error().message);
                !closed)
                outcome_.warnings << closed.error().message;
        }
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
        std::ranges::stable_sort(steps_, {}, &Step::phase);
        for (const Step* step : steps_)
            outcome_.writes.push_back({step->ref, step->action});
    }

    Result<> prepare() {
        collectSteps();
        TRY(executor_.writable());
        if (plan_.context != cluster().name())
            return refused(Tr::tr("This Plan was made for %1, not for %2."), plan_.context, cluster().name());
        TRY(executor_.check(plan_, stop_));
        collectSteps();
        for (const Step* step : steps_) {
            if (step->verdict.state == Verdict::State::Failed ||
                step->verdict.state == Verdict::State::NotPermitted)
                return refused(Tr::tr("%1: the server's dry run failed: %2"), step->ref.label(),
                               step->verdict.message);
        }
        if (!plan_.hasWork())
            return {};
        auto user = std::async(std::launch::async, [this] { return authenticatedUser(cluster(), stop_); });
        auto uid = std::async(std::launch::async, [this] { return clusterUid(cluster(), stop_); });
        TRY(verifySteps());
        TRY(verifyPreconditions());
        TRY(confirmConsequences(cluster(), plan_, stop_));
        return beginEntry(TRY(uid.get()), user.get());
    }

    /// So that a Plan does not stop half way over something that had moved before it began.
    Result<> verifySteps() {
        return tryEachInParallel(steps_.size(), kOverlap, [this](std::size_t index) -> Result<> {
            const Step& step = *steps_[index];
            if (!step.before())
                return {};
            const JsonPtr head = TRY(cluster().getMetadata(step.ref, stop_));
            if (head ? versionOf(*head) == versionOf(*step.before()) : step.action == Action::Delete)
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
            reading.metadataOnly = !condition.whole;
            const JsonPtr fresh = TRY(cluster().get(condition.ref, stop_));
            const auto how = howItMoved(reading, withoutSecretValues(condition.object), withoutSecretValues(fresh));
            return how ? movedError(condition.ref, *how) : Result<>();
        });
    }

    Result<> beginEntry(const std::string& uid, const std::string& user) {
        std::vector<const Step*> recorded = steps_;
        for (const Step& step : plan_.steps) {
            if (step.selected && step.action != Action::None && !step.by.empty())
                recorded.push_back(&step);
        }
        const JournalEntry entry{.time = now(),
                                 .context = plan_.context,
                                 .server = cluster().identity().address,
                                 .clusterUid = uid,
                                 .user = user,
                                 .title = plan_.title,
                                 .undoes = plan_.undoes,
                                 .finishes = plan_.finishes,
                                 .writes = static_cast<std::int64_t>(steps_.size())};
        outcome_.entry = TRY(journal_.begin(entry, recorded, TRY(executor_.settings_.preferences()).journalDays));
        for (const Step& step : plan_.steps) {
            if (!step.restoresUid.empty() && step.action == Action::None && step.before())
                TRY(noteNewUid(step.restoresUid, uidOf(*step.before())));
            else if (!step.restoresUid.empty())
                awaitedUids_.insert(step.restoresUid);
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

    Result<> writePhases() {
        const auto deadline = Clock::now() + options_.wait.value_or(std::chrono::seconds());
        for (std::size_t first = 0, end = 0; first < steps_.size(); first = end) {
            std::vector<ObjectRef> workloads;
            for (; end < steps_.size() && steps_[end]->phase == steps_[first]->phase; ++end) {
                if (rollsOut(*steps_[end]->ref.kind) && steps_[end]->action != Action::Delete &&
                    !steps_[end]->metadataOnly)
                    workloads.push_back(steps_[end]->ref);
            }
            if (!workloads.empty() && steps_[first]->phase > phase::kControlPlane)
                TRY(await(unwrittenControlPlane(), deadline));
            const bool deletes = std::ranges::any_of(std::span(steps_).subspan(first, end - first),
                                                     [](const Step* step) { return step->deletes(); });
            if (deletes && waited_)
                TRY(confirmConsequences(cluster(), plan_, stop_));
            TRY(executor_.writable());
            TRY(tryEachInParallel(end - first, kOverlap, [&](std::size_t index) { return write(first + index); }));
            TRY(await(workloads, deadline));
        }
        return {};
    }

    /// The step as it must be sent now that earlier ones have been written.
    Result<Step> current(const Step& planned) {
        const std::scoped_lock lock(mutex_);
        Step step = planned.dependence == Dependence::Certain ? newUids_.applyTo(planned) : planned;
        if (const auto earlier = latest_.find(step.ref.key()); earlier != latest_.end())
            step.comparison.sides.live = earlier->second;
        for (const Json& owner :
             step.after ? listAt(*step.after, {"metadata", "ownerReferences"}) : Json::array_t()) {
            if (awaitedUids_.contains(textAt(owner, {"uid"})))
                return refused(
                    Tr::tr("Its owner %1 was not brought back, and the garbage collector would delete it."),
                    textAt(owner, {"name"}));
        }
        return step;
    }

    /// A new CRD takes a moment to be served.
    Result<> checkDeferred(const Step& step) {
        const auto deadline = Clock::now() + std::chrono::seconds(15);
        for (;;) {
            const auto verdict = executor_.patcher().dryRun(step, stop_);
            const bool mayPass =
                failedWith(verdict, ErrorKind::NotFound) || failedWith(verdict, ErrorKind::Unsupported) ||
                (step.dependence == Dependence::Possible && failedWith(verdict, ErrorKind::Rejected));
            if (verdict || !mayPass || Clock::now() > deadline || !sleepFor(Milliseconds(100), stop_))
                return verdict ? Result<>() : Failure(verdict.error());
        }
    }

    Result<> noteNewUid(const std::string& old, const std::string& fresh) {
        newUids_.add(old, fresh);
        return old == fresh ? Result<>() : journal_.recordNewUid(outcome_.entry, old, fresh);
    }

    Result<> write(std::size_t position) {
        const QString subject = steps_[position]->ref.label();
        const Step step = TRY(about(subject, current(*steps_[position])));
        if (step.verdict.state == Verdict::State::Deferred)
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
            return kind == ErrorKind::Conflict ? Failure(applied.error())
                                               : about(subject, Result<>(Failure(applied.error())));
        }
        write.state = StepState::Written;
        write.stored = applied->stored;
        recordEvent(step, uidOf(applied->stored ? *applied->stored : *applied->before));
        {
            const std::scoped_lock lock(mutex_);
            latest_[step.ref.key()] = applied->stored;
            if (!step.restoresUid.empty())
                TRY(noteNewUid(step.restoresUid, uidOf(*applied->stored)));
            ++done_;
        }
        report(actionLabel(step.action) + ' ' + subject);
        return journal_.markWritten(outcome_.entry, position, step, applied->before, applied->stored);
    }

    void recordEvent(const Step& step, const std::string& uid) {
        const auto own = plan_.events.find(uid);
        executor_.events_->record(
            own != plan_.events.end() ? own->second : EventNote{step.ref, uid, plan_.reason, describeWrite(step)});
    }

    void report(const QString& message) {
        const std::scoped_lock lock(mutex_);
        if (options_.onProgress)
            options_.onProgress({done_, steps_.size(), message});
    }

    Executor& executor_;
    Journal& journal_;
    Plan plan_;
    const ApplyOptions& options_;
    Stop stop_;
    /// Those that write, in the order of their phases.
    std::vector<const Step*> steps_;
    Outcome outcome_;
    std::set<std::string> awaitedUids_;
    bool waited_ = false;

    std::mutex mutex_;
    std::size_t done_ = 0;
    UidMap newUids_;
    std::map<ObjectKey, JsonPtr> latest_;
};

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
    const auto answer = patcher().dryRun(step, stop);
    if (answer) {
        step.verdict = {Passed, {}, answer->warnings};
        settle(step, answer->stored);
        return {};
    }
    const Error& error = answer.error();
    if (isUnanswered(error) || (error.kind == ErrorKind::Conflict && error.reason.empty()))
        return Failure(error);
    step.verdict = {isMissingRight(error)                     ? NotPermitted
                    : step.dependence == Dependence::Possible ? Deferred
                                                              : Failed,
                    error.message};
    return {};
}

void Executor::warnOfUnsealedSecrets(Plan& plan) const {
    QStringList secrets;
    for (const Step& step : plan.steps) {
        if (step.selected && holdsSecretValues(step) && step.before() && step.action != Action::None)
            secrets << step.ref.label();
    }
    std::erase_if(plan.findings, [](const Finding& each) { return each.code == Code::SecretKeys; });
    if (const auto sealing = secrets.isEmpty() ? Result<>() : journal_->canSeal(); !sealing)
        plan.add(Code::SecretKeys,
                 say(Tr::tr("This cannot be undone for %1, because Secret values are stored only under a key "
                            "in the system keychain. %2"),
                     oneLine(secrets.join(", "), 400), sealing.error().message));
}

Result<> Executor::check(Plan& plan, const Stop& stop, Check which) {
    if (plan.comparedSides)
        return {};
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
    if (which == Check::All) {
        warnOfUnsealedSecrets(plan);
        return {};
    }
    for (Step* step : steps)
        step->verdict = {};
    return {};
}

Outcome Executor::apply(ApprovedPlan approved, const ApplyOptions& options, const Stop& stop) {
    return Run(*this, std::move(approved).release(), options, stop).run();
}

} // namespace mainstay
