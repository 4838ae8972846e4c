#include "core/loop/keeper.h"

#include "core/actions/holds.h"
#include "core/actions/installer.h"
#include "core/actions/ownership_change.h"
#include "core/document/pause_note.h"
#include "core/execute/lease.h"
#include "core/ownership/hold.h"
#include "core/plan/workloads.h"
#include <QRandomGenerator>

namespace mainstay {
namespace {

using KeeperState = KeeperStatus::State;

QString describeRepair(const Step& step) {
    QStringList fields;
    for (const Change& change : step.changes()) {
        if (change.chosen)
            fields << qs(change.path.toString()) + (change.manager.empty() || change.type == ChangeClass::Update
                                                        ? ""
                                                        : " (" + qs(change.manager) + ")");
    }
    return oneLine(
        verbLabel(step.action) + ' ' + step.ref.label() + (fields.isEmpty() ? "" : ": " + fields.join(", ")), 600);
}

/// One object that cannot be written must not keep the others from being repaired. Nothing is pruned meanwhile,
/// since that object may be the successor, and nothing is written that may depend on it.
QStringList setAside(Plan& plan, QString (*problemOf)(const Step&)) {
    QStringList problems;
    for (std::size_t index = 0; index < plan.steps.size(); ++index) {
        if (const Step& step = plan.steps[index]; step.writes() && !problemOf(step).isEmpty()) {
            problems << problemOf(step);
            plan.select(index, false);
        }
    }
    for (std::size_t index = 0; index < plan.steps.size(); ++index) {
        if (!problems.isEmpty() &&
            (plan.steps[index].isStale() || plan.steps[index].verdict.state == Verdict::State::Deferred))
            plan.select(index, false);
    }
    return problems;
}

/// When the first of the holds on these objects ends.
std::optional<Clock::time_point> firstExpiry(const FoundOwner& owner) {
    std::optional<Clock::time_point> first;
    MetadataList objects = owner.members;
    objects.push_back(owner.anchor);
    for (const MetadataPtr& object : objects) {
        if (const auto hold = object ? Hold::on(*object) : std::nullopt; hold && hold->until != 0)
            first = std::min(first.value_or(Clock::time_point::max()),
                             Clock::now() + std::chrono::seconds(std::min<UnixTime>(hold->until - now(), 86400)));
    }
    return first;
}

/// Stops what it guards after a few seconds, so that a dead cluster cannot hold up a shutdown.
class ShortDeadline {
public:
    [[nodiscard]] Stop token() const { return source_.get_token(); }

private:
    std::stop_source source_;
    std::jthread timer_{[this](const Stop& done) {
        sleepFor(std::chrono::seconds(5), done);
        source_.request_stop();
    }};
};

} // namespace

Keeper::Keeper(WatchHub& hub, Executor& executor, const FoundOwner& owner, KeepOptions options, Hooks hooks)
    : executor_(executor), owner_(owner.owner), options_(std::move(options)), hooks_(std::move(hooks)),
      source_(options_.source, std::exchange(options_.files, std::nullopt)),
      status_{hub.cluster()->name(), owner_, options_.mode}, watch_(hub, owner,
                                                                    [this] {
                                                                        ++backlog_;
                                                                        lastEvent_ = Clock::now();
                                                                        dirty_ = true;
                                                                        hooks_.wake();
                                                                    }),
      reconciler_(reconcilerFrom(
          [this](const ReconcileRequest& request, const MetadataPtr&) { return check(request.stop); })) {
    options_.reconcile.checksLease = false;
    options_.reconcile.startsLoop = false;
    options_.reconcile.resumesLoop = true;
    if (!repairs())
        return;
    elector_.emplace(*hub.cluster(), leaseOf(owner_), LeaderElector::newIdentity());
    election_ = std::jthread([this](const Stop& stop) { surviving([&] { campaign(stop); }); });
}

Keeper::~Keeper() {
    election_ = {};
    if (!elector_ || !elector_->isLeader())
        return;
    const ShortDeadline deadline;
    // An owner that is being deleted keeps the finalizer until its members have been released.
    surviving([&] {
        if (const MetadataPtr object = anchor(); options_.releaseOnDelete && object && object->deleted == 0)
            std::ignore =
                setOwnFinalizer(*watch_.api(), *object, std::string(kOwnFinalizer), false, deadline.token());
        std::ignore = elector_->release(deadline.token());
    });
}

void Keeper::campaign(const Stop& stop) {
    constexpr int kJitterMilliseconds = 1000;
    std::optional<std::tuple<bool, std::string, QString>> last;
    do {
        const auto ticked =
            executor_.writable().and_then([&] { return catching([&] { return elector_->tick(stop); }); });
        const std::tuple seen(elector_->isLeader(), elector_->holder(),
                              ticked ? QString() : ticked.error().message);
        if (std::exchange(last, seen) != seen && !stop.stop_requested()) {
            update([&](KeeperStatus&) { leaseProblem_ = std::get<QString>(seen); });
            dirty_ = true;
            hooks_.wake();
        }
    } while (sleepFor(LeaderElector::kRetryPeriod +
                          Milliseconds(leads() ? 0 : QRandomGenerator::global()->bounded(kJitterMilliseconds)),
                      stop));
}

KeeperStatus Keeper::status() const {
    const std::scoped_lock lock(mutex_);
    return status_;
}

void Keeper::update(const std::function<void(KeeperStatus&)>& edit) {
    {
        const std::scoped_lock lock(mutex_);
        edit(status_);
    }
    hooks_.onStatus();
}

void Keeper::log(std::string type, const QString& message) const {
    hooks_.onEvent({now(), watch_.name(), owner_, std::move(type), message});
}

void Keeper::warn(const QStringList& warnings) {
    for (const QString& warning : warnings) {
        if (warned_.insert(warning).second)
            log("warning", warning);
    }
}

void Keeper::setState(KeeperState state, const QString& detail) {
    bool changed = false;
    update([&](KeeperStatus& status) {
        changed = status.state != state || status.detail != detail;
        status.state = state;
        status.detail = detail;
        status.nextRetry = 0;
    });
    if (changed && state != KeeperState::Watching)
        log("state", keeperStateLabel(state) + (detail.isEmpty() ? "" : ": " + detail));
}

void Keeper::noteFailure(const Error& error, Milliseconds retryIn) {
    dirty_ = true;
    // An object that moved under a write is no failure: the retry sees its new state.
    if (error.kind == ErrorKind::Conflict && retryIn < std::chrono::seconds(1))
        return;
    setState(KeeperState::Failing, error.message);
    update([&](KeeperStatus& status) {
        status.nextRetry = now() + std::chrono::ceil<std::chrono::seconds>(retryIn).count();
    });
}

Next Keeper::noteOwnerGone() {
    setState(KeeperState::OwnerGone, Tr::tr("Nothing is repaired any more."));
    return Next::done();
}

Next Keeper::idle() const {
    std::optional<Milliseconds> delay;
    if (recheckAt_)
        delay = std::chrono::ceil<Milliseconds>(*recheckAt_ - Clock::now());
    if (source_.hasFiles())
        delay = std::min(delay.value_or(SourceFollower::kRest), SourceFollower::kRest);
    return delay ? Next::after(*delay) : Next::done();
}

/// While edits pour in, it waits for a lull, so that a burst collapses into a few reconciles.
std::optional<Milliseconds> Keeper::burstDelay() {
    constexpr int kBurstEvents = 4;
    constexpr Milliseconds kLull{120};
    constexpr Milliseconds kLongestWait{3000};
    const auto quiet = std::chrono::duration_cast<Milliseconds>(Clock::now() - lastEvent_.load());
    if (backlog_ < kBurstEvents || quiet >= kLull) {
        burstSince_.reset();
        return std::nullopt;
    }
    if (!burstSince_)
        burstSince_ = Clock::now();
    if (Clock::now() - *burstSince_ < kLongestWait)
        return kLull - quiet;
    burstSince_ = Clock::now();
    return std::nullopt;
}

Result<Next> Keeper::reconcile(const ReconcileRequest& request, const MetadataPtr& anchor) {
    if (!dirty_ && !source_.filesChanged() && (!recheckAt_ || Clock::now() < *recheckAt_))
        return idle();
    if (const auto delay = burstDelay())
        return Next::after(*delay);
    dirty_ = false;
    if (!burstSince_)
        backlog_ = 0;
    if (const auto trouble = watch_.trouble()) {
        // The watch wakes the loop when it has recovered.
        if (trouble->kind != ErrorKind::Cancelled)
            setState(KeeperState::Failing, trouble->message);
        return Next::done();
    }
    ledFromTheStart_ = leads();
    if (!options_.releaseOnDelete || !ledFromTheStart_ || anchor->uid.empty())
        return reconciler_->reconcile(request, anchor);
    return FinalizingReconciler(
               std::string(kOwnFinalizer), [this](const std::string&) -> ApiCluster& { return *watch_.api(); },
               reconciler_,
               [this](const ReconcileRequest& each, const MetadataPtr&) { return releaseMembers(each.stop); })
        .reconcile(request, anchor);
}

Result<Next> Keeper::check(const Stop& stop) {
    const FoundOwner owner = TRY(watch_.current(stop));
    const std::string stamp = join({std::to_string(owner.anchor ? owner.anchor->generation : 0),
                                    watch_.recordsStamp(), installedVersion(owner)},
                                   " ");
    const auto state = source_.current(watch_, owner, stamp, stop);
    if (!state && state.error().kind != ErrorKind::Invalid && state.error().kind != ErrorKind::Io)
        return Failure(state.error());
    if (!state || !*state) {
        if (!state)
            setState(KeeperState::Suspended, state.error().message);
        recheckAt_ = Clock::now() + (state ? SourceFollower::kRest / 2 : std::chrono::minutes(1));
        return idle();
    }
    watch_.followRecords((*state)->records);
    const auto changedAt = repairs() && !options_.reviewed ? source_.changedAt() : std::nullopt;
    const auto removalsDue = changedAt ? *changedAt + options_.removalDelay : Clock::time_point::min();
    options_.reconcile.defersRemovals = Clock::now() < removalsDue;
    auto planned = planReconcile(watch_, &owner, **state, options_.reconcile, stop);
    if (failedWith(planned, ErrorKind::NotFound) ||
        (planned && std::ranges::any_of(planned->steps,
                                        [](const Step& each) { return each.dependence == Dependence::Certain; })))
        TRY(watch_.catalog(Freshness::Current, stop));
    Plan plan = TRY(std::move(planned));
    std::vector<ObjectRef> refs;
    for (const Step& step : plan.steps) {
        if (step.by.empty())
            refs.push_back(step.ref);
    }
    watch_.follow(refs);
    noteJobs(plan, false);
    options_.reconcile.resumesLoop = false;
    TRY(executor_.check(plan, stop, Executor::Check::Doubtful));

    const DriftReport report = DriftReport::of(plan, owner_);
    const KeeperStatus before = status();
    update([&](KeeperStatus& status) {
        status.drift = report;
        status.origin = (*state)->origin;
        status.lastRun = now();
        ++status.reconciles;
    });
    if (report.overall == Drift::Drifted && before.drift.overall != Drift::Drifted &&
        before.drift.overall != Drift::Unchecked)
        log("drift", report.summary());
    recheckAt_ = firstExpiry(owner);
    if (options_.reconcile.defersRemovals)
        recheckAt_ = std::min(recheckAt_.value_or(removalsDue), removalsDue);
    if (!repairs())
        setState(KeeperState::Watching);
    else if (const auto held = restraint(owner, **state, plan))
        setState(held->first, held->second);
    else if (plan.writeCount() > 0 && !source_.isStillCurrent(watch_, owner, stop))
        recheckAt_ = Clock::now() + SourceFollower::kRest;
    else
        TRY(repair(std::move(plan), stop));
    return idle();
}

std::optional<std::pair<KeeperState, QString>> Keeper::restraint(const FoundOwner& owner, const DesiredState& state,
                                                                 const Plan& plan) {
    const auto suspended = [](const QString& why) { return std::pair(KeeperState::Suspended, why); };
    if (!allowedVersion_)
        allowedVersion_ = options_.reconcile.upgrade ? state.version : "";
    const std::string installed = installedVersion(owner);
    if (const auto allowed = executor_.writable(); !allowed)
        return suspended(allowed.error().message);
    if (options_.reviewed && !isSameDesiredState(*options_.reviewed, state))
        return std::pair(KeeperState::AwaitingReview,
                         Tr::tr("The desired state has changed since it was reviewed."));
    if (!installed.empty() && !isOneOf(state.version, {"", installed, *allowedVersion_}))
        return suspended(
            say(Tr::tr("The source is for version %1, but the install is %2."), state.version, installed));
    if (const auto change = std::ranges::find(plan.findings, Code::VersionChange, &Finding::code);
        change != plan.findings.end() && state.renderedBy.empty() && !options_.reconcile.upgrade)
        return suspended(say(Tr::tr("A loop does not change the version unasked. %1"), change->text));
    if (!state.unsettled.isEmpty())
        return suspended(state.unsettled);
    if (!state.desired && (plan.partlyChecked || plan.steps.empty()))
        return suspended(Tr::tr("There is no desired state to keep it at."));
    if (const auto hold = holdOn(owner))
        return suspended(hold->describe());
    if (const Metadata* anchor = owner.anchor.get()) {
        if (anchor->deleted != 0)
            return suspended(say(Tr::tr("%1 is being deleted."), owner_.label()));
        const Installer* installer = wayOf(owner_.via).installer();
        if (const auto why = installer ? installer->whyPaused(*anchor) : std::nullopt)
            return suspended(*why);
        if (PauseNote::on(*anchor) && isPaused(*anchor))
            return suspended(describePause(*anchor));
    }
    // Winning the Lease wakes the loop again, and that round adds the finalizer before it writes.
    if (leads())
        return ledFromTheStart_ ? std::nullopt : std::optional(std::pair(KeeperState::Starting, QString()));
    const std::scoped_lock lock(mutex_);
    if (!leaseProblem_.isEmpty())
        return std::pair(KeeperState::Failing, say(Tr::tr("The Lease cannot be taken: %1"), leaseProblem_));
    const std::string holder = elector_->holder();
    return holder.empty() ? std::pair(KeeperState::Starting, QString())
                          : std::pair(KeeperState::Standby, say(Tr::tr("%1 holds the Lease."), holder));
}

Result<Outcome> Keeper::execute(Plan plan, const Stop& stop) {
    const auto stillLeads = [this](const Step&) {
        return leads() ? Result<>() : refused(Tr::tr("The Lease was lost."));
    };
    plan.clusterId = options_.approvedFor;
    return executor_.apply(TRY(ApprovedPlan::approve(std::move(plan))), {.beforeWrite = stillLeads}, stop);
}

/// `written` says that the Plan's selected steps have been.
void Keeper::noteJobs(const Plan& plan, bool written) {
    for (const Step& step : plan.steps) {
        const JsonPtr& desired = step.comparison.sides.desired;
        if (desired && runsOnce(*desired) && (written ? step.selected : step.action == Verb::None))
            options_.reconcile.ranJobs[step.ref.key()] = at(*desired, {"spec"});
    }
}

Result<> Keeper::repair(Plan plan, const Stop& stop) {
    const QStringList fights = fights_.yield(plan);
    for (const QString& fight : fights) {
        if (!status().fights.contains(fight))
            log("fight", fight);
    }
    update([&](KeeperStatus& status) { status.fights = fights; });
    if (!fights.isEmpty())
        recheckAt_ = std::min(recheckAt_.value_or(Clock::time_point::max()), Clock::now() + FightDetector::kTruce);
    constexpr std::chrono::minutes kKeychainRest{15};
    const bool keychainRests = keychainRefusal_ && Clock::now() < keychainRefusal_->first;
    if (keychainRests)
        plan.sealing = Failure(keychainRefusal_->second);
    plan.unattended = true;
    TRY(executor_.check(plan, stop));
    if (plan.sealing && !*plan.sealing && !keychainRests)
        keychainRefusal_ = {Clock::now() + kKeychainRest, plan.sealing->error()};
    QStringList left;
    for (const Finding& finding : plan.findings) {
        if (finding.code == Code::LeftByLoop || finding.code == Code::PartialSource)
            left << finding.text;
    }
    warn(left);
    if (options_.reconcile.defersRemovals)
        left << Tr::tr("The source has changed, so removals wait until it has stood for a minute.");
    const QStringList obstacles = setAside(plan, [](const Step& step) {
        const auto blocker = std::ranges::find_if(step.findings, &Finding::blocks);
        return step.obstacle ? step.obstacle->text : blocker != step.findings.end() ? blocker->text : QString();
    });
    const QStringList refusals = setAside(plan, [](const Step& step) {
        using enum Verdict::State;
        return step.verdict.state == Failed || step.verdict.state == NotPermitted
                   ? step.ref.label() + ": " + step.verdict.message
                   : QString();
    });
    if (plan.writeCount() > 0) {
        plan.reason = "Repaired";
        plan.title = say(Tr::tr("Repair %1"), owner_.label());
        const Outcome outcome = TRY(execute(plan, stop));
        warn(textsOf(plan.findings) + textsOf(outcome.losses) + outcome.warnings);
        backlog_ -= static_cast<int>(outcome.count(StepState::Written));
        for (Step& step : plan.steps) {
            if (step.happens() && !step.by.empty() && step.action == Verb::Delete && !outcome.stopped &&
                !isRemadeByController(metadataOf(step.ref.kind, *step.before())))
                log("repaired", describeRepair(step) + " (" + qs(step.by) + ')');
            step.selected = step.writes() && std::ranges::any_of(outcome.writes, [&](const Outcome::Write& write) {
                                return write.state == StepState::Written && write.ref.name == step.ref.name &&
                                       write.ref.key() == step.ref.key();
                            });
            if (!step.selected)
                continue;
            log("repaired", describeRepair(step));
            update([&](KeeperStatus& status) {
                ++status.repairs;
                status.lastRepair = describeRepair(step);
            });
        }
        fights_.noteRepaired(plan);
        noteJobs(plan, true);
        if (outcome.error)
            return Failure(*outcome.error);
    }
    // The server may think otherwise later, so these are tried again.
    if (!refusals.isEmpty())
        return refused((refusals + obstacles).join(' '));
    setState(obstacles.isEmpty() ? KeeperState::Converged : KeeperState::Failing,
             (obstacles + fights + left).join(' '));
    return {};
}

Result<> Keeper::releaseMembers(const Stop& stop) {
    Cluster& cluster = *watch_.api();
    std::vector<ObjectRef> members;
    const FoundOwner owner = TRY(findOwner(cluster, owner_, stop, Freshness::Current));
    // A member that is overlooked goes with its owner, so the finalizer stays while a list may yet succeed.
    for (const Gap& gap : owner.gaps) {
        if (!isDenial(gap.error))
            return about(qs(gap.resource), Result<>(Failure(gap.error)));
    }
    if (!owner.gaps.empty())
        warn({say(Tr::tr("Members of these kinds cannot be listed, and so are not released: %1"),
                  Inventory{.gaps = owner.gaps}.gapNames())});
    if (owner.anchor && contains(owner.anchor->finalizers, "foregroundDeletion"))
        warn({Tr::tr(
            "The owner is being deleted in the foreground, which deletes members before they can be released.")});
    for (const MetadataPtr& member : owner.members) {
        if (!isToolsRecord(*member))
            members.push_back(member->ref());
    }
    const auto isOurs = [this](const Owner& each) {
        return each.via == Via::OwnerReference ? each.kind == owner_.kind && each.name == owner_.name
                                               : each == owner_;
    };
    const Outcome outcome = TRY(execute(TRY(planRelease(cluster, members, isOurs, stop)), stop));
    if (outcome.error)
        return Failure(*outcome.error);
    log("released", Tr::tr("Released %n object(s), because their owner is being deleted.", nullptr,
                           static_cast<int>(members.size())));
    return {};
}

} // namespace mainstay
