#include "core/actions/undo.h"

#include "core/actions/complete_plan.h"
#include "core/actions/recorded_entry.h"
#include "core/actions/restoration.h"
#include "core/actions/reversal.h"
#include "core/base/concurrency.h"
#include "core/document/object.h"
#include "core/execute/volumes.h"
#include "core/journal/withheld_values.h"
#include "core/ownership/deletion.h"
#include "core/ownership/holders.h"
#include "core/ownership/reference_way.h"
#include "core/patch/field_ledger.h"
#include "core/plan/derived_findings.h"
#include "core/plan/steps.h"
#include "core/plan/workloads.h"

namespace mainstay {
namespace {

using Values = RecordedStep::Values;

bool isSame(const JsonPtr& a, const JsonPtr& b) {
    return a && b && uidOf(*a) == uidOf(*b);
}

/// Reads the steps' objects, once the deletions that have only just been asked for are through.
Result<std::vector<JsonPtr>> readSettled(Cluster& cluster, const std::vector<RecordedStep>& steps, UnixTime written,
                                         const Stop& stop) {
    constexpr UnixTime kUsualDeletion = 15;
    for (const UnixTime deadline = std::min(written, now()) + kUsualDeletion;;) {
        std::vector<JsonPtr> lives = TRY(readRecorded(cluster, steps, stop));
        std::set<std::string> standing;
        bool isUnderWay = false;
        for (std::size_t index = 0; index < steps.size(); ++index) {
            const Step& step = steps[index].step;
            if (step.action == Verb::Update || !isSame(lives[index], step.before()))
                continue;
            if (step.by.empty() && !isDeleting(*lives[index]))
                standing.insert(uidOf(*lives[index]));
            const bool isCollected =
                isOneOf(step.by, {kGarbageCollector, kTokenController}) && !standing.contains(step.cause);
            isUnderWay = isUnderWay || isDeleting(*lives[index]) || isCollected;
        }
        if (!isUnderWay || now() >= deadline)
            return lives;
        if (!sleepFor(Milliseconds(200), stop))
            return cancelled();
    }
}

/// The first place where someone other than the control plane has made `live` differ from `reference`.
std::optional<FieldPath> changeSince(const JsonPtr& reference, const JsonPtr& live, const Schema& schema) {
    const Claims claims(*live);
    for (const Change& change : differences(reference, live, schema)) {
        const auto manager = claims.below(change.path, schema).latest();
        if (!change.desired || (manager && !manager->writesStatus() && !manager->isControlPlane()))
            return change.path;
    }
    return std::nullopt;
}

class Undoing {
public:
    Undoing(Cluster& cluster, const JournalEntry& entry, const Stop& stop)
        : plan_{.context = cluster.name(),
                .title = say(Tr::tr("Undo %1: %2"), entry.id, entry.title),
                .reason = "Undone",
                .undoes = entry.id,
                .takesBack = true},
          cluster_(cluster), stop_(stop) {}

    Result<Plan> run(std::vector<RecordedStep> steps, const std::vector<JsonPtr>& lives) {
        std::vector<Past> pasts;
        for (std::size_t index = 0; index < steps.size(); ++index) {
            if (steps[index].step.action == Verb::Delete && !isSame(lives[index], steps[index].step.before()))
                gone_.insert(steps[index].step.ref.key());
        }
        for (std::size_t index = 0; index < steps.size(); ++index) {
            const Past& past = pasts.emplace_back(TRY(recall(std::move(steps[index]), lives[index])));
            missesASecret_ = missesASecret_ || (past.step().removes() && !past.lostValues.empty());
            if (comesBack(past) || past.isBack) {
                returning_.insert(uidOf(*past.before()));
                returningKeys_.insert(past.ref().key());
            }
        }
        for (auto past = pasts.rbegin(); past != pasts.rend(); ++past)
            TRY(reverse(*past));
        plan_.steps.append_range(std::views::as_rvalue(links_));
        restoreChildrenFirst(plan_);
        return completePlan(cluster_, std::move(plan_), stop_);
    }

private:
    Result<> findAccount(Past& past) {
        const Json& secret = *past.before();
        if (!past.ref().kind->isSecret() || textAt(secret, {"type"}) != "kubernetes.io/service-account-token")
            return {};
        const ObjectRef ref{assumedKind("v1", "ServiceAccount", true), past.ref().ns,
                            annotationOf(secret, kTokenAccountName)};
        past.outlivedAccount = gone_.contains(ref.key());
        if (const auto read = past.outlivedAccount ? nullptr : cluster_.get(ref, stop_);
            !past.outlivedAccount && !isDenied(read)) {
            const JsonPtr account = TRY(about(ref.label(), read));
            past.lacksAccount = !account;
            past.outlivedAccount = account && uidOf(*account) != annotationOf(secret, kTokenAccountUid);
        }
        return {};
    }

    Result<Past> recall(RecordedStep recorded, const JsonPtr& live) {
        Past past{std::move(recorded), live};
        Step& step = past.recorded.step;
        const bool isRemoval = step.removes();
        if (step.action == Verb::Delete)
            TRY(findAccount(past));
        if (!isRemoval || !past.isRemade() || isDefaultAccount(step.ref))
            past.schema = TRY(cluster_.schema(*step.ref.kind, stop_));
        if (past.recorded.values == Values::Withheld) {
            Refilled refilled =
                refill(step, step.action == Verb::Delete && !isSame(live, step.before()) ? nullptr : live);
            step = std::move(refilled.step);
            past.lostValues = past.outlivedAccount ? Strings() : std::move(refilled.unknown);
        } else if (past.recorded.values == Values::Absent) {
            past.lostValues = {"data"};
        }
        if (isRemoval && live && !isSame(live, step.before()) && !isDeleting(*live) && past.lostValues.empty() &&
            !past.isRemade()) {
            Json expected = restorable(*step.before());
            FieldPath{"metadata", "ownerReferences"}.graft(expected, *live);
            past.isBack = !changeSince(share(std::move(expected)), live, past.schema) && !hasAnotherVolume(past);
        }
        return past;
    }

    static bool hasAnotherVolume(const Past& past) {
        const auto old = volumeOf(*past.ref().kind, *past.before());
        const auto current = past.live ? volumeOf(*past.ref().kind, *past.live) : std::nullopt;
        return old && (!current || current->name != old->name);
    }

    static bool comesBack(const Past& past) {
        const Step& step = past.step();
        if (!step.removes() || !past.lostValues.empty() || past.isBack || past.lacksAccount)
            return false;
        if (past.live)
            return step.action == Verb::Replace && !isSame(past.live, step.before());
        return !hasRunToItsEnd(*step.ref.kind, *step.before()) && !past.isRemade() && !isErased(past);
    }

    static bool isErased(const Past& past) {
        return isVolume(*past.ref().kind) && reclaimPolicyOf(*past.before()) == "Delete";
    }

    void list(const Past& past, const QString& note) {
        plan_.steps.push_back(idleStep(past.ref(), withoutSecretValues(past.live), note));
    }

    void skip(const Past& past, const QString& why) {
        plan_.add(Code::UndoLimit, say(Tr::tr("%1 is left as it is. %2"), past.ref().label(), why), past.ref());
        list(past, why);
    }

    void missValues(const Past& past) {
        const QString values = oneLine(qs(join(past.lostValues, ", ")), 400);
        if (const QString& problem = past.recorded.sealProblem; !problem.isEmpty())
            plan_.outstanding.push_back(
                {Code::Incomplete,
                 say(Tr::tr("%1: %2 cannot be read from the journal. %3"), past.ref().label(), values, problem),
                 past.ref(), Remedy::UnlockKeychain});
        else
            plan_.add(Code::SecretKeys,
                      say(Tr::tr("%1: %2 cannot be brought back, because there was no keychain to store it under."),
                          past.ref().label(), values),
                      past.ref());
    }

    Result<> reverse(const Past& past) {
        const Step& step = past.step();
        const bool isThere = isSame(past.live, past.before());
        if (step.action == Verb::Create)
            removeCreated(past);
        else if (comesBack(past))
            return bringBack(past);
        else if (past.isBack)
            return finishBringingBack(past);
        else if (step.action == Verb::Update && !isThere)
            skip(past, Tr::tr("It has been deleted or replaced since."));
        else if (step.action == Verb::Update)
            return step.by.empty() ? revertFields(past) : relink(past, past.live);
        else if (isThere && !isDeleting(*past.live) && step.action == Verb::Delete && !step.patches.empty())
            return revertFields(past);
        else if (isDefaultAccount(step.ref) && (!past.live || !accountSettings(*past.before()).empty()))
            restoreAccount(past);
        else if (past.isRemade())
            list(past, Tr::tr("Its controller makes it again."));
        else if (isThere && isDeleting(*past.live))
            plan_.outstanding.push_back(
                {Code::BeingDeleted,
                 say(Tr::tr("%1 is still terminating, and can be brought back only once it is gone."),
                     step.ref.label()),
                 step.ref});
        else if (isThere) {
            list(past, Tr::tr("It is still there."));
            return relink(past, past.live);
        } else
            return explainAbsence(past);
        return {};
    }

    Result<> explainAbsence(const Past& past) {
        const auto volume = past.live && hasAnotherVolume(past)
                                ? TRY(keptVolumeOf(cluster_, past.ref(), *past.before(), stop_))
                                : std::nullopt;
        if (volume) {
            plan_.outstanding.push_back(
                {Code::Incomplete,
                 say(Tr::tr(
                         "%1 has been created again without its data, which is on %2. It can be brought back once the new one is gone."),
                     past.ref().label(), volume->label()),
                 past.ref()});
        } else if (past.live && past.step().action == Verb::Delete) {
            skip(past, Tr::tr("It has been created again since."));
        } else if (past.lacksAccount) {
            plan_.outstanding.push_back(
                {Code::Incomplete,
                 say(Tr::tr("%1 would be deleted again at once, because its ServiceAccount is gone."),
                     past.ref().label()),
                 past.ref()});
        } else if (!past.lostValues.empty()) {
            missValues(past);
            list(past, Tr::tr("Its values are not to be had."));
        } else {
            skip(past, isErased(past) ? Tr::tr("Its data has been deleted.")
                                      : Tr::tr("It had finished, and would run again if it came back."));
        }
        return {};
    }

    void restoreAccount(const Past& past) {
        const ObjectRef& ref = past.ref();
        const bool isThere = past.live && !isDeleting(*past.live);
        Json account = isThere ? *past.live
                               : Json{{"apiVersion", "v1"},
                                      {"kind", "ServiceAccount"},
                                      {"metadata", {{"name", ref.name}, {"namespace", ref.ns}}}};
        account.merge_patch(accountSettings(*past.before()));
        plan_.steps.push_back(isThere
                                  ? editStep(ref, {past.live, past.live, share(std::move(account)), past.schema})
                                  : createStep(ref, share(std::move(account)), past.schema, {.serverSide = true}));
    }

    /// For a step that removes the live object.
    static void flagChangesSince(const Past& past, Step& step) {
        const JsonPtr& written = past.step().after;
        if (past.recorded.values != Values::Present) {
            step.removesOwnValues =
                !past.isWritten() || std::ranges::all_of(mapAt(*past.live, {"data"}), [&](const auto& entry) {
                    return isAsWritten(*written, *past.live, entry.first);
                });
            if (!step.removesOwnValues)
                step.findings.push_back(
                    {Code::ChangedSince,
                     say(Tr::tr("%1 has been written to since, and its values cannot be compared or brought back."),
                         step.ref.label()),
                     step.ref});
        }
        if (const auto path = past.isWritten() && past.recorded.values != Values::Absent
                                  ? changeSince(written, past.live, past.schema)
                                  : std::nullopt)
            step.findings.push_back(changedSince(step.ref, *path));
    }

    void removeCreated(const Past& past) {
        const Step& step = past.step();
        if (!past.live || isDeleting(*past.live) || isDefaultAccount(step.ref)) {
            list(past, past.live && !isDeleting(*past.live) ? Tr::tr("Its controller makes it again.")
                                                            : Tr::tr("It is gone."));
            return;
        }
        // Where the write's end is not on record, its manager is all there is to know the object by.
        const auto isOurs = [&](const FieldManager& each) {
            return !step.patches.empty() && each.name() == step.patches.front().manager;
        };
        if (!isSame(past.live, step.after) &&
            (past.recorded.state != StepState::Unknown || !Claims(*past.live).latest(isOurs))) {
            skip(past, Tr::tr("It has been created again since."));
            return;
        }
        Step& removal = plan_.steps.emplace_back(deleteStep(step.ref, past.live));
        removal.phase = phase::kRemoval + phase::kLinks - std::min(step.phase, phase::kLinks);
        flagChangesSince(past, removal);
        // It may be the successor of one that cannot come back.
        removal.removesOwnValues = removal.removesOwnValues && !missesASecret_;
    }

    Result<bool> ownerIsAlive(const Past& past, const Json& reference) {
        const Metadata child = metadataOf(
            past.ref().kind,
            {{"metadata", {{"namespace", past.ref().ns}, {"ownerReferences", Json::array({reference})}}}});
        const auto [known, isNew] = alive_.try_emplace(child.ns + "/" + child.owners.front().uid);
        if (isNew) {
            const MetadataPtr owner = TRY(followReference(cluster_, child, child.owners.front(), stop_));
            known->second = owner && owner->deleted == 0;
        }
        return known->second;
    }

    /// The object as it was, less the references that would have it deleted at once: relink() adds those whose
    /// owner returns.
    Result<Json> withLiveOwners(const Past& past, Json object, const JsonPtr& live) {
        for (const Json& reference : listAt(*past.before(), {"metadata", "ownerReferences"})) {
            const bool returns = returning_.contains(textAt(reference, {"uid"}));
            if (hasReference(live, reference) || (!returns && TRY(ownerIsAlive(past, reference))))
                continue;
            eraseReferences(object, [&](const Json& each) { return each == reference; });
            if (!returns)
                plan_.add(Code::UndoLimit,
                          say(Tr::tr("%1 comes back without its owner %2 %3, which is gone."), past.ref().label(),
                              textAt(reference, {"kind"}), textAt(reference, {"name"})),
                          past.ref());
        }
        return object;
    }

    /// Gives `object` the references that it had, once their owners are back.
    Result<> relink(const Past& past, const JsonPtr& object) {
        Json::array_t references;
        for (const Json& reference : listAt(*past.before(), {"metadata", "ownerReferences"})) {
            // An undo that was killed has put the reference back, and still holds it.
            const auto isOurs = [&](const JsonPtr& each) {
                return Claims(*each).below(placeOf(reference), Schema()).latest(isUndos).has_value();
            };
            const bool wasLost =
                (!hasReference(object, reference) || (isOurs(object) && !isOurs(past.before()))) &&
                (past.step().action != Verb::Update || !hasReference(past.step().after, reference));
            if (returning_.contains(textAt(reference, {"uid"})) || (wasLost && TRY(ownerIsAlive(past, reference))))
                references.push_back(reference);
        }
        if (!references.empty())
            links_.push_back(linkStep(past.ref(), object, references, *past.before()));
        return {};
    }

    Result<> bringBack(const Past& past) {
        const ObjectRef& ref = past.ref();
        Json object = TRY(withLiveOwners(past, restorable(*past.before()), nullptr));
        if (past.outlivedAccount) {
            dropToken(object);
            plan_.add(Code::UndoLimit, say(Tr::tr("%1 comes back with a new token."), ref.label()), ref);
        }
        const auto volume = volumeOf(*ref.kind, *past.before());
        TRY(reunite(cluster_, ref, *past.before(), object, volume && returningKeys_.contains(volume->key()), plan_,
                    stop_));
        const JsonPtr manifest = share(std::move(object));
        Step& step = plan_.steps.emplace_back(createStep(ref, manifest, past.schema, {}));
        step.patches.push_back(managedFieldsPatch(heldBefore(past, manifest).toJson()));
        step.restoresUid = uidOf(*past.before());
        if (restrictsOthers(*ref.kind))
            step.phase = phase::kRestrictions;
        if (past.live) {
            step.action = Verb::Replace;
            step.comparison.sides.live = past.live;
            flagChangesSince(past, step);
        }
        if (hasRunToItsEnd(*ref.kind, *past.before()))
            plan_.add(Code::UndoLimit, say(Tr::tr("%1 had finished, and will run again."), ref.label()), ref);
        const Phase created = step.phase;
        const std::size_t linked = links_.size();
        TRY(relink(past, manifest));
        if (links_.size() > linked)
            links_.back().phase = std::max(phase::kLinks, created + 1);
        return {};
    }

    Result<> finishBringingBack(const Past& past) {
        Step& step = plan_.steps.emplace_back(metadataStep(past.ref(), past.live, [](Json&) {}));

        if (Claims(*past.live).latest(isUndos) && !heldBefore(past, past.live).holdsSameAs(FieldLedger(*past.live)))
            step.managersAfter = share(heldBefore(past, past.live).toJson());
        rebuild(step);
        step.notes << Tr::tr("It is back already.");
        step.restoresUid = uidOf(*past.before());
        return relink(past, past.live);
    }

    Result<> revertFields(const Past& past) {
        const Step& old = past.step();
        const JsonPtr restored =
            plan_.steps.emplace_back(reversalOf(past, TRY(withLiveOwners(past, *old.before(), past.live))))
                .comparison.sides.desired;
        if (!past.lostValues.empty())
            missValues(past);
        const auto returns = [this](const Json& each) { return returning_.contains(textAt(each, {"uid"})); };
        return std::ranges::any_of(listAt(*old.before(), {"metadata", "ownerReferences"}), returns)
                   ? relink(past, restored)
                   : Result<>();
    }

    Plan plan_;
    Cluster& cluster_;
    const Stop& stop_;
    std::set<ObjectKey> gone_;
    bool missesASecret_ = false;
    /// The old uids of the objects that this Plan brings back, and their names.
    std::set<std::string> returning_;
    std::set<ObjectKey> returningKeys_;
    /// By a child's namespace and its owner's uid.
    std::map<std::string, bool> alive_;
    std::vector<Step> links_;
};

Result<EntryId> latestUndoable(Cluster& cluster, Journal& journal, const Stop& stop) {
    const auto isOpen = [](const JournalEntry& entry) { return !entry.takesBack && entry.undoneBy == 0; };
    if (const auto entry = TRY(latestEntry(cluster, journal, isOpen, stop)))
        return entry->id;
    return fail(ErrorKind::NotFound, Tr::tr("The journal has nothing to undo in %1."), cluster.name());
}

} // namespace

Result<Plan> planUndo(Cluster& cluster, Journal& journal, EntryId id, const Stop& stop) {
    const auto entries =
        TRY(openEntries(cluster, journal, id != 0 ? id : TRY(latestUndoable(cluster, journal, stop)), stop));
    const JournalEntry& entry = entries.front();
    std::vector<RecordedStep> steps = TRY(netSteps(journal, entries));
    const std::vector<JsonPtr> lives = TRY(readSettled(cluster, steps, entries.back().time, stop));
    Plan plan = TRY(Undoing(cluster, entry, stop).run(std::move(steps), lives));
    if (entry.undoneBy == 0)
        return plan;
    // That undo may have left steps out.
    const QString already = say(Tr::tr("Entry %1 has already been undone, by entry %2."), entry.id, entry.undoneBy);
    if (plan.writeCount() == 0)
        return refused(already);
    plan.add(Code::AlreadyUndone, already);
    return plan;
}

} // namespace mainstay
