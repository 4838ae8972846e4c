#include "core/actions/undo.h"

#include "core/actions/complete_plan.h"
#include "core/client/access.h"
#include "core/document/object.h"
#include "core/ownership/reference_way.h"
#include "core/patch/field_ledger.h"
#include "core/plan/steps.h"

#include "core/actions/recorded_entry.h"
#include <set>

namespace mainstay {
namespace {

Result<EntryId> latestUndoable(Cluster& cluster, Journal& journal, const Stop& stop) {
    const std::string uid = cluster.api() ? TRY(clusterUid(*cluster.api(), stop)) : "";
    const auto entries = TRY(journal.history());
    std::set<EntryId> undos;
    for (auto entry = entries.rbegin(); entry != entries.rend(); ++entry) {
        if (entry->undoes != 0 || undos.contains(entry->finishes))
            undos.insert(entry->id);
    }
    for (const JournalEntry& entry : entries) {
        if (!undos.contains(entry.id) && entry.undoneBy == 0 && isSameCluster(entry, cluster, uid))
            return entry.id;
    }
    return fail(ErrorKind::NotFound, Tr::tr("The journal has nothing to undo in %1."), cluster.name());
}

/// One step per object, from its first before to its last after, and only those that may have happened.
std::vector<RecordedStep> netSteps(std::vector<RecordedStep> recorded) {
    std::set<std::string> deleted;
    std::vector<RecordedStep> net;
    std::map<ObjectKey, std::size_t> positions;
    for (RecordedStep& each : recorded) {
        const Step& step = each.step;
        if (step.by.empty() ? each.state == StepState::NotWritten : !deleted.contains(step.cause))
            continue;
        if (step.by.empty() && step.before())
            deleted.insert(uidOf(*step.before()));
        const auto [position, isFirst] = positions.try_emplace(step.ref.key(), net.size());
        if (isFirst) {
            net.push_back(std::move(each));
        } else if (step.by.empty()) {
            each.step.comparison.sides.live = net[position->second].step.before();
            net[position->second] = std::move(each);
        }
    }
    return net;
}

/// An object as it can be created again.
Json restorable(const Json& old) {
    Json object = withoutServerFields(old);
    const auto& kind = textAt(old, {"kind"});
    // The controller would take this over at once, and so move the managers that are about to be restored.
    if (kind == "Deployment")
        removeAnnotation(object, "deployment.kubernetes.io/revision");
    if (kind == "PersistentVolumeClaim") {
        eraseAt(object, {"spec", "volumeName"});
        for (const char* key : {"pv.kubernetes.io/bind-completed", "pv.kubernetes.io/bound-by-controller"})
            removeAnnotation(object, key);
    }
    // The server derives these from the uid.
    if (kind == "Job" && !flagAt(old, {"spec", "manualSelector"})) {
        eraseAt(object, {"spec", "selector"});
        for (const char* key : {"controller-uid", "batch.kubernetes.io/controller-uid"}) {
            removeLabel(object, key);
            eraseAt(object, {"spec", "template", "metadata", "labels", key});
        }
    }
    return object;
}

/// Created anew, it would run again.
bool hasRunToItsEnd(const Step& step) {
    const Json& status = at(*step.before(), {"status"});
    if (step.ref.kind->is("", "Pod"))
        return isOneOf(textAt(status, {"phase"}), {"Succeeded", "Failed"});
    return step.ref.kind->is("batch", "Job") &&
           std::ranges::any_of(listAt(status, {"conditions"}), [](const Json& condition) {
               return isOneOf(textAt(condition, {"type"}), {"Complete", "Failed"}) &&
                      textAt(condition, {"status"}) == "True";
           });
}

/// What people gave a default ServiceAccount, which its controller remakes bare.
Json accountSettings(const Json& account) {
    Json settings = Json::object();
    for (const FieldPath& path : {FieldPath{"imagePullSecrets"}, FieldPath{"automountServiceAccountToken"},
                                  FieldPath{"metadata", "labels"}, FieldPath{"metadata", "annotations"}})
        path.graft(settings, account);
    return settings;
}

const FieldPaths& controllersNotes() {
    static const FieldPaths kNotes{
        FieldPath{"metadata", "annotations", "deployment.kubernetes.io/revision"},
        FieldPath{"metadata", "annotations", "deprecated.daemonset.template.generation"}};
    return kNotes;
}

class Undoing {
public:
    Undoing(Cluster& cluster, const JournalEntry& entry, const Stop& stop)
        : plan_{.context = cluster.name(),
                .title = say(Tr::tr("Undo %1: %2"), entry.id, entry.title),
                .reason = "Undone",
                .undoes = entry.id},
          cluster_(cluster), stop_(stop) {}

    Result<Plan> run(const std::vector<RecordedStep>& steps) {
        const std::vector<JsonPtr> lives = TRY(readRecorded(cluster_, steps, stop_));
        for (std::size_t index = 0; index < steps.size(); ++index) {
            if (const Step& step = steps[index].step; comesBack(steps[index], lives[index]))
                returning_.insert(uidOf(*step.before()));
        }
        for (std::size_t index = steps.size(); index-- > 0;)
            plan_.steps.push_back(TRY(reverse(steps[index], lives[index])));
        orderByOwners();
        return completePlan(cluster_, std::move(plan_), stop_, {.takesBack = true});
    }

private:
    static bool isSame(const JsonPtr& a, const JsonPtr& b) { return a && b && uidOf(*a) == uidOf(*b); }

    static bool comesBack(const RecordedStep& recorded, const JsonPtr& live) {
        const Step& step = recorded.step;
        if ((step.action != Action::Delete && step.action != Action::Replace) || !recorded.valuesMissing.isEmpty())
            return false;
        const bool replaced = step.action == Action::Replace && live && !isSame(live, step.before());
        return replaced ||
               (!live && !hasRunToItsEnd(step) && !isRemadeByController(metadataOf(step.ref.kind, *step.before())));
    }

    Step skip(const ObjectRef& ref, const JsonPtr& live, const QString& why) {
        plan_.add(Code::UndoLeft, say(Tr::tr("%1 is left as it is. %2"), ref.label(), why), ref);
        return idleStep(ref, withoutSecretValues(live), why);
    }

    Result<Step> reverse(const RecordedStep& recorded, const JsonPtr& live) {
        const Step& step = recorded.step;
        if (step.action == Action::Create)
            return removeCreated(recorded, live);
        if (!recorded.valuesMissing.isEmpty()) {
            plan_.add(Code::Incomplete, step.ref.label() + ": " + recorded.valuesMissing, step.ref);
            return idleStep(step.ref, withoutSecretValues(live), recorded.valuesMissing);
        }
        if (comesBack(recorded, live))
            return bringBack(recorded, live);
        if (step.action == Action::Update || (isSame(live, step.before()) && !isDeleting(*live) &&
                                              !step.patches.empty() && step.action == Action::Delete))
            return isSame(live, step.before())
                       ? revertFields(recorded, live)
                       : skip(step.ref, live, Tr::tr("It has been deleted or replaced since."));
        if (isDefaultAccount(step.ref) && !accountSettings(*step.before()).empty())
            return restoreAccount(step, live);
        if (isRemadeByController(metadataOf(step.ref.kind, *step.before())))
            return idleStep(step.ref, nullptr, Tr::tr("Its controller makes it again."));
        if (!live)
            return skip(step.ref, live, Tr::tr("It had finished, and would run again if it came back."));
        if (!isSame(live, step.before()))
            return skip(step.ref, live, Tr::tr("It has been created again since."));
        if (isDeleting(*live))
            plan_.add(Code::BeingDeleted,
                      say(Tr::tr("%1 is still terminating, and can be brought back only once it is gone."),
                          step.ref.label()),
                      step.ref);
        return idleStep(step.ref, withoutSecretValues(live), Tr::tr("It is still there."));
    }

    Result<Step> restoreAccount(const Step& old, const JsonPtr& live) {
        const Schema schema = TRY(cluster_.schema(*old.ref.kind, stop_));
        Json account = live ? *live
                            : Json{{"apiVersion", "v1"},
                                   {"kind", "ServiceAccount"},
                                   {"metadata", {{"name", old.ref.name}, {"namespace", old.ref.ns}}}};
        account.merge_patch(accountSettings(*old.before()));
        return live ? editStep(old.ref, {live, live, share(std::move(account)), schema})
                    : createStep(old.ref, share(std::move(account)), schema, {.serverSide = true});
    }

    Result<> flagChangesSince(const Step& step, const JsonPtr& live) {
        const Schema schema = TRY(cluster_.schema(*step.ref.kind, stop_));
        const Claims claims(*live);
        for (const Change& change : differences(step.after, live, schema)) {
            const auto manager = claims.below(change.path, schema).latest();
            if (change.desired && (!manager || manager->writesStatus() || manager->isControlPlane()))
                continue;
            plan_.add(Code::ChangedSince,
                      say(Tr::tr("%1: %2 has changed since. Undoing it overwrites that change."), step.ref.label(),
                          change.path.toString()),
                      step.ref);
            break;
        }
        return {};
    }

    Result<Step> removeCreated(const RecordedStep& recorded, const JsonPtr& live) {
        const Step& step = recorded.step;
        if (!live || isDeleting(*live))
            return idleStep(step.ref, nullptr, Tr::tr("It is gone."));
        // Where the write's end is not on record, its manager is all there is to know the object by.
        const auto isOurs = [&](const FieldManager& each) {
            return !step.patches.empty() && each.name() == step.patches.front().manager;
        };
        if (recorded.state == StepState::Written
                ? !isSame(live, step.after)
                : recorded.state == StepState::Failed || !Claims(*live).latest(isOurs))
            return skip(step.ref, live, Tr::tr("It has been created again since."));
        if (recorded.state == StepState::Written && recorded.valuesMissing.isEmpty())
            TRY(flagChangesSince(step, live));
        else if (recorded.state == StepState::Written && versionOf(*live) != versionOf(*step.after))
            plan_.add(
                Code::ChangedSince,
                say(Tr::tr("%1 has been written to since, and its values cannot be compared or brought back."),
                    step.ref.label()),
                step.ref);
        Step removal = deleteStep(step.ref, live);
        removal.phase = phase::kRemoval + phase::kCustom - step.phase;
        return removal;
    }

    /// A reference to an owner that is gone for good would have the object deleted at once.
    Result<> dropDeadReferences(const ObjectRef& ref, Json& object, const JsonPtr& live) {
        const Metadata child = metadataOf(ref.kind, object);
        const Metadata current = live ? metadataOf(ref.kind, *live) : Metadata();
        for (const OwnerReference& reference : child.owners) {
            const bool present =
                std::ranges::find(current.owners, reference.uid, &OwnerReference::uid) != current.owners.end();
            if (present || returning_.contains(reference.uid) ||
                TRY(followReference(cluster_, child, reference, stop_)))
                continue;
            eraseReferences(object, [&](const Json& each) { return textAt(each, {"uid"}) == reference.uid; });
            plan_.add(Code::UndoLimit,
                      say(Tr::tr("%1 comes back without its owner %2 %3, which is gone."), ref.label(),
                          reference.kind, reference.name),
                      ref);
        }
        return {};
    }

    Result<Step> bringBack(const RecordedStep& recorded, const JsonPtr& live) {
        const Step& old = recorded.step;
        Json object = restorable(*old.before());
        TRY(dropDeadReferences(old.ref, object, nullptr));
        Step step = createStep(old.ref, share(std::move(object)), TRY(cluster_.schema(*old.ref.kind, stop_)), {});
        if (!listAt(*old.before(), {"metadata", "managedFields"}).empty())
            step.patches.push_back(managedFieldsPatch(FieldLedger(*old.before()).toJson()));
        step.restoresUid = uidOf(*old.before());
        if (live) {
            if (recorded.state == StepState::Written)
                TRY(flagChangesSince(old, live));
            step.action = Action::Replace;
            step.comparison.sides.live = live;
        }
        if (hasRunToItsEnd(old))
            plan_.add(Code::UndoLimit, say(Tr::tr("%1 had finished, and will run again."), old.ref.label()),
                      old.ref);
        if (old.ref.kind->name.starts_with("PersistentVolume"))
            plan_.add(Code::UndoLimit,
                      say(Tr::tr("%1 comes back, but the data on its volume does not."), old.ref.label()), old.ref);
        return step;
    }

    Result<Step> revertFields(const RecordedStep& recorded, const JsonPtr& live) {
        const Step& old = recorded.step;
        const JsonPtr after = old.after ? old.after : live;
        Json before = *old.before();
        TRY(dropDeadReferences(old.ref, before, live));
        const Sides sides{after, live, share(std::move(before)), TRY(cluster_.schema(*old.ref.kind, stop_))};
        Step step{.ref = old.ref,
                  .comparison = compare(sides, {.intent = Intent::Edit, .ignore = controllersNotes()}),
                  .phase = old.phase == phase::kPrepare ? phase::kRemoval - 1 : old.phase,
                  .metadataOnly = old.metadataOnly};
        // Differences without meaning must go back too, or the next undo would find the object changed.
        std::ranges::move(std::exchange(step.comparison.cosmetic, {}), std::back_inserter(step.comparison.changes));
        // Where the write's end is not on record, the live object is the only witness of what it did.
        const bool known = recorded.state == StepState::Written;
        FieldLedger ledger(*live);
        ledger.revert(FieldLedger(*old.before()), FieldLedger(known ? *after : *live),
                      known ? FieldPaths() : othersFields(*old.before(), after, live, sides.schema));
        for (const Change& change : step.changes()) {
            if (change.type == ChangeClass::Conflict)
                ledger.copyFrom(FieldLedger(*old.before()), change.unit());
        }
        if (!step.changes().empty() || !ledger.holdsSameAs(FieldLedger(*live)))
            step.managersAfter = share(ledger.toJson());
        rebuild(step);
        return step;
    }

    /// Where the live object is neither as it was nor as the step would have made it.
    static FieldPaths othersFields(const Json& before, const JsonPtr& after, const JsonPtr& live,
                                   const Schema& schema) {
        FieldPaths paths;
        for (const Change& change : differences(after, live, schema)) {
            const Json* old = change.path.find(before);
            if (old && change.desired ? *old != *change.desired : old != change.desired.get())
                paths.push_back(change.unit());
        }
        return paths;
    }

    /// An object that names a new uid is written after the object that gets it.
    void orderByOwners() {
        std::map<std::string, Step*> byOldUid;
        for (Step& step : plan_.steps) {
            if (!step.restoresUid.empty())
                byOldUid[step.restoresUid] = &step;
        }
        bool moved = true;
        for (std::size_t pass = 0; moved && pass <= byOldUid.size(); ++pass) {
            moved = false;
            for (auto step = plan_.steps.rbegin(); step != plan_.steps.rend(); ++step) {
                for (const Json& reference : step->writes() && step->after
                                                 ? listAt(*step->after, {"metadata", "ownerReferences"})
                                                 : Json::array_t()) {
                    const auto owner = byOldUid.find(textAt(reference, {"uid"}));
                    if (owner != byOldUid.end() && step->phase <= owner->second->phase) {
                        step->phase = owner->second->phase + 1;
                        moved = true;
                    }
                }
            }
        }
        if (moved)
            plan_.add(Code::OwnershipCycle,
                      Tr::tr("The deleted objects own each other in a cycle, so none can come back first."));
    }

    Plan plan_;
    Cluster& cluster_;
    const Stop& stop_;
    /// The old uids of the objects that this Plan brings back.
    std::set<std::string> returning_;
};

} // namespace

Result<Plan> planUndo(Cluster& cluster, Journal& journal, EntryId id, const Stop& stop) {
    auto [entry, steps] =
        TRY(openEntry(cluster, journal, id != 0 ? id : TRY(latestUndoable(cluster, journal, stop)), stop));
    Plan plan = TRY(Undoing(cluster, entry, stop).run(netSteps(std::move(steps))));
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
