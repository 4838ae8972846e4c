#include "core/actions/reconcile.h"

#include "core/actions/applied_manifest.h"
#include "core/actions/autoscalers.h"
#include "core/actions/complete_plan.h"
#include "core/actions/holds.h"
#include "core/actions/installer.h"
#include "core/actions/owner_guards.h"
#include "core/actions/place_manifests.h"
#include "core/actions/stale.h"
#include "core/base/concurrency.h"
#include "core/ownership/hold.h"
#include "core/ownership/reference_way.h"
#include "core/patch/text_keys.h"
#include "core/plan/removals.h"
#include "core/plan/steps.h"
#include "core/plan/workloads.h"
#include <set>

namespace mainstay {
namespace {

/// A source that lists the owner itself, and none of its members, holds its peers. They must not go when it does.
bool describesMembers(const FoundOwner& owner, const std::set<ObjectKey>& desired) {
    return !desired.contains(owner.anchor->key()) ||
           std::ranges::any_of(owner.members,
                               [&](const MetadataPtr& member) { return desired.contains(member->key()); });
}

using Sharing = Installer::Sharing;

class Reconciliation {
public:
    Reconciliation(Cluster& cluster, const FoundOwner* owner, const DesiredState& state,
                   const ReconcileOptions& options, const Stop& stop)
        : cluster_(cluster), owner_(owner), via_(owner ? owner->owner.via : Via::None),
          installer_(wayOf(via_).installer()),
          version_(state.version.empty() && owner ? installedVersion(*owner) : state.version), state_(state),
          options_(options), stop_(stop), autoscalers_(cluster, stop) {
        plan_ = {.context = cluster.name(),
                 .title = say(Tr::tr("Reconcile %1"), owner ? owner->owner.label() : state.origin),
                 .source = state.origin,
                 .reason = "Reconciled"};
        plan_.addEach(Code::Source, state.warnings);
    }

    Result<Plan> run() {
        if (options_.prune && (!owner_ || !state_.desired))
            return invalid(Tr::tr("Pruning needs an owner and its desired state."));
        TRY(state_.desired ? compareWithSource() : compareWithLastApplied());
        TRY(autoscalers_.reportGaps(plan_));
        if (owner_)
            guardOwner(cluster_, plan_, *owner_, state_, options_, stop_);
        blockOnHolds(cluster_, plan_, owner_, options_.startsLoop ? HoldsOn::AllObjects : HoldsOn::Writes, stop_);
        Plan plan = TRY(completePlan(cluster_, std::move(plan_), stop_));
        if (withholdsRemovals())
            withholdConsequences(plan);
        return plan;
    }

private:
    [[nodiscard]] bool withholdsRemovals() const {
        return options_.defersRemovals || (state_.desired && !state_.desired->gaps.isEmpty());
    }

    [[nodiscard]] bool includes(const ObjectRef& ref, bool stale) const {
        return !options_.includes || options_.includes(ref, stale);
    }

    Result<std::vector<Wanted>> place(const Manifests& manifests, QStringList& warnings) {
        const bool ownerSays = owner_ && !owner_->owner.ns.empty();
        const std::string& ns = ownerSays             ? owner_->owner.ns
                                : options_.ns.empty() ? cluster_.identity().defaultNamespace
                                                      : options_.ns;
        auto placed = TRY(placeManifests(cluster_, manifests, ns, warnings, stop_));
        std::erase_if(placed, [this](const Wanted& each) { return installer_ && !installer_->keeps(each.object); });
        return placed;
    }

    /// Reads the objects and their kinds' schemas side by side.
    Result<std::vector<Result<JsonPtr>>> read(const std::vector<ObjectRef>& refs) {
        std::vector<KindPtr> kinds;
        for (const ObjectRef& ref : refs) {
            if (schemas_.try_emplace(ref.kind.get()).second)
                kinds.push_back(ref.kind);
        }
        auto loading = std::async(std::launch::async, [&] {
            return tryEachInParallel(kinds.size(), kOverlap, [&](std::size_t index) -> Result<> {
                schemas_.at(kinds[index].get()) = TRY(cluster_.schema(*kinds[index], stop_));
                return {};
            });
        });
        auto objects = readAfresh(cluster_, refs, owner_, stop_);
        TRY(loading.get());
        return objects;
    }

    Result<> readOriginals() {
        if (!state_.original)
            return {};
        Manifests served;
        const CatalogPtr catalog = TRY(cluster_.catalog(Freshness::Cached, stop_));
        std::ranges::copy_if(state_.original->items, std::back_inserter(served.items), [&](const Manifest& each) {
            return catalog->findFor(textAt(each.object, {"apiVersion"}), textAt(each.object, {"kind"})) != nullptr;
        });
        QStringList unheeded;
        for (Wanted& each : TRY(place(served, unheeded)))
            originals_[each.ref.key()] = std::move(each.object);
        return {};
    }

    Result<> compareWithSource() {
        QStringList warnings;
        std::vector<Wanted> wanted = TRY(place(*state_.desired, warnings));
        plan_.addEach(Code::Source, warnings);
        TRY(readOriginals());
        std::set<ObjectKey> desiredKeys;
        for (const Wanted& each : wanted) {
            desiredKeys.insert(each.ref.key());
            if (includes(each.ref, false))
                autoscalers_.expect(each.object);
        }
        std::erase_if(wanted, [this](const Wanted& each) { return !includes(each.ref, false); });
        std::vector<ObjectRef> refs;
        for (const Wanted& each : wanted) {
            if (!each.awaitsDefinition)
                refs.push_back(each.ref);
        }
        auto found = TRY(read(refs));
        std::vector<Result<JsonPtr>> lives;
        for (std::size_t next = 0; const Wanted& each : wanted)
            lives.push_back(each.awaitsDefinition ? JsonPtr() : std::move(found[next++]));
        usesLastApplied_ = std::ranges::any_of(
            lives, [](const auto& live) { return live && *live && !annotationOf(**live, kLastApplied).empty(); });

        anyExists_ = std::ranges::any_of(lives, [](const auto& live) { return live && *live; });
        TRY(surveyLives(wanted, lives));
        createsMembers_ = via_ == Via::OwnerReference && describesMembers(*owner_, desiredKeys);
        plan_.steps.resize(wanted.size());
        for (std::size_t index = 0; index < wanted.size(); ++index) {
            if (!lives[index])
                plan_.steps[index] = TRY(unreadStep(wanted[index].ref, lives[index].error()));
        }
        forEachInParallel(wanted.size(), std::thread::hardware_concurrency(), [&](std::size_t index) {
            if (lives[index])
                plan_.steps[index] = stepFor(wanted[index], *lives[index]);
        });
        for (std::size_t index = 0; index < wanted.size(); ++index) {
            Step& step = plan_.steps[index];
            step.origin = wanted[index].origin;
            if (step.before() && !wanted[index].isBeside())
                guardTakeover(step);
            plan_.partlyChecked = plan_.partlyChecked || wanted[index].lacksValues;
            if (createsMembers_ && !step.before() && step.after &&
                !listAt(*step.after, {"metadata", "ownerReferences"}).empty())
                plan_.add(Code::GoesWithOwner,
                          say(Tr::tr("Deleting %2 will also delete %1."), step.ref.label(), owner_->owner.label()),
                          step.ref);
            if (step.before() && lacksSecretValues(step.ref, *step.before())) {
                plan_.partlyChecked = true;
                if (!hasCode(plan_.findings, Code::PartlyChecked))
                    plan_.add(Code::PartlyChecked,
                              Tr::tr("The snapshot holds no Secret values, so they were not compared."));
            }
        }
        if (!takenOver_.isEmpty())
            plan_.add(Code::SharedObjects,
                      say(Tr::tr("These objects are shared with another install, and will pass to this one: %1"),
                          takenOver_.join(", ")));
        const QStringList& gaps = state_.desired->gaps;
        if (!gaps.isEmpty())
            plan_.add(Code::PartialSource, say(Tr::tr("The source is incomplete, so nothing is removed. %1"),
                                               firstFew(gaps, 4).join(' ')));
        const QString whyNoneIsPruned = !options_.only.empty()    ? Tr::tr("Only some fields were asked for.")
                                        : !gaps.isEmpty()         ? Tr::tr("The source is incomplete.")
                                        : options_.defersRemovals ? Tr::tr("The source has only just changed.")
                                                                  : QString();
        return owner_
                   ? addStale(cluster_, *owner_, {desiredKeys, originals_}, options_, whyNoneIsPruned, plan_, stop_)
                   : Result<>();
    }

    /// Asks the server all that stepFor() needs besides the objects themselves.
    Result<> surveyLives(std::vector<Wanted>& wanted, const std::vector<Result<JsonPtr>>& lives) {
        QStringList warnings;
        for (std::size_t index = 0; index < wanted.size(); ++index) {
            const ObjectRef& ref = wanted[index].ref;
            const JsonPtr live = lives[index].value_or(nullptr);
            if (!wanted[index].awaitsDefinition)
                TRY(dropUnknownFields(cluster_, wanted[index], live, schemas_.at(ref.kind.get()), warnings, stop_));
            if (installer_ && lives[index] && !live && !wanted[index].isBeside())
                TRY(installer_->completeMissing(cluster_, *owner_, wanted[index].object, stop_));
            for (const Owner& claim :
                 installer_&& live ? installersOf(metadataOf(ref.kind, *live)) : std::vector<Owner>()) {
                if (claim == owner_->owner)
                    sibling_ = live;
                else if (claim.via == via_ && !running_.contains(claim))
                    running_[claim] = TRY(installer_->isRunning(cluster_, claim, stop_));
            }
        }
        plan_.addEach(Code::Source, warnings);
        return {};
    }

    /// Only what another manager has taken or added can be found in an object without a desired state.
    Step handEditsIn(const ObjectRef& ref, const JsonPtr& live, const Management& management,
                     const QString& note = {}) {
        Step step = idleStep(ref, live, note);
        step.comparison.sides.schema = schemas_.at(ref.kind.get());
        step.comparison.changes =
            findHandEdits(live, step.comparison.sides.schema, compareOptions(ref, *live, management));
        return step;
    }

    /// What cannot be read is reported, and never planned as missing.
    Result<Step> unreadStep(const ObjectRef& ref, const Error& error) {
        if (!isDenial(error))
            return about(ref.label(), Result<Step>(Failure(error)));
        plan_.partlyChecked = true;
        plan_.unread.push_back(ref);
        plan_.add(Code::UnreadObject,
                  say(Tr::tr("%1 could not be read, and so was not compared: %2"), ref.label(), error.message),
                  ref);
        return idleStep(ref, nullptr, Tr::tr("It could not be read."));
    }

    /// Whoever is to own the object: the named owner, or with none the installer whose marks it bears.
    [[nodiscard]] std::optional<Owner> installerOf(const ObjectRef& ref, const JsonPtr& live,
                                                   bool isBeside = false) const {
        if (isInstaller(via_) && !isBeside)
            return owner_->owner;
        const auto installers = live ? installersOf(metadataOf(ref.kind, *live)) : std::vector<Owner>();
        return installers.empty() ? std::nullopt : std::optional(installers.front());
    }

    [[nodiscard]] Management managementOf(const std::optional<Owner>& installer, const JsonPtr& live,
                                          const Json& desired = {}) const {
        if (installer)
            return wayOf(installer->via).installer()->managementOf((live ? live : sibling_).get(), state_);
        if (live)
            return Management::of(*live, desired);
        return usesLastApplied_ && !createsMembers_ ? Management{std::string(kClientSideManager), false, true}
                                                    : Management{std::string(kOwnManager), true};
    }

    /// Adds what the owner's own tool adds as it applies.
    void stamp(Json& manifest, const ObjectRef& ref, const std::optional<Owner>& installer,
               const std::string& version, const JsonPtr& live) const {
        if (installer)
            wayOf(installer->via).installer()->stamp(manifest, *installer, version, live.get());
        if (via_ != Via::OwnerReference || ref.key() == owner_->anchor->key() ||
            !canBeOwnedBy(*ref.kind, ref.ns, *owner_->anchor))
            return;
        if (!live && createsMembers_)
            wayOf(via_).adopt(manifest, *owner_);
        for (const Json& reference : live ? listAt(*live, {"metadata", "ownerReferences"}) : Json::array_t()) {
            if (textAt(reference, {"uid"}) == owner_->anchor->uid &&
                !member(member(&manifest, "metadata"), "ownerReferences"))
                manifest["metadata"]["ownerReferences"].push_back(reference);
        }
    }

    [[nodiscard]] bool lacksSecretValues(const ObjectRef& ref, const Json& live) const {
        return ref.kind->isSecret() && !cluster_.api() && !live.contains("data");
    }

    CompareOptions compareOptions(const ObjectRef& ref, const Json& live, Management management) {
        FieldPaths ignore = ignoredIn(options_.ignore, ref);
        if (lacksSecretValues(ref, live))
            ignore.insert(ignore.end(), {FieldPath{"data"}, FieldPath{"type"}, FieldPath{"immutable"}});

        return {Intent::Reconcile, std::move(management), options_.only,
                std::move(ignore), options_.removeExtra,  [this, ref] { return autoscalers_.of(ref); }};
    }

    /// Was this missing Job or Pod there once, and would it only run a second time?
    [[nodiscard]] bool hasRunBefore(const ObjectRef& ref, const Json& desired) const {
        if (!runsOnce(desired))
            return false;
        const Json& spec = at(desired, {"spec"});
        if (const auto ran = options_.ranJobs.find(ref.key()); ran != options_.ranJobs.end())
            return ran->second == spec;
        const auto original = originals_.find(ref.key());
        return spec.contains("ttlSecondsAfterFinished") &&
               (original != originals_.end()
                    ? at(original->second, {"spec"}) == spec
                    : (options_.resumesLoop || options_.startsLoop) && anyExists_ && !state_.original);
    }

    /// A manifest that shares no field with another tool's apply is not that tool's, and must not replace it.
    static bool isAnothers(const Management& management, const Json& live, const Json& desired) {
        const auto entry =
            Claims(live).latest([&](const FieldManager& each) { return management.isAppliedBy(each); });
        return entry && isForeignApplier(*entry) && !holdsAnyOf(*entry, desired);
    }

    Step stepFor(Wanted& wanted, const JsonPtr& live) {
        const ObjectRef& ref = wanted.ref;
        Json& desired = wanted.object;
        if (wanted.lacksValues)
            return idleStep(ref, withoutSecretValues(live),
                            live ? QString() : Tr::tr("It is missing, but the source does not have its values."));
        const bool adHoc = !owner_ || wanted.isBeside();
        auto installer = installerOf(ref, live, wanted.isBeside());
        for (const Owner& other : live && !adHoc ? otherInstallers(ref, *live) : std::vector<Owner>()) {
            const Sharing sharing = sharingWith(other, ref, *live);
            if (sharing == Sharing::Yield && running_.at(other))
                return handEditsIn(
                    ref, live, managementOf(other, live),
                    say(Tr::tr("It is shared with %1, which is newer and decides its state."), other.label()));
            if (sharing == Sharing::Joint)
                installer = other;
        }
        Management management = managementOf(installer, live, desired);
        if (adHoc && live && isAnothers(management, *live, desired)) {
            management = {std::string(kOwnManager), true};
            installer.reset();
        }
        const Schema schema =
            schemas_.contains(ref.kind.get()) ? schemas_.at(ref.kind.get()) : Schema::builtinFor(desired);
        stamp(desired, ref, installer, adHoc ? "" : version_, live);
        if (!live) {
            if (!options_.only.empty())
                return idleStep(ref, nullptr, Tr::tr("It is missing, but only some fields were asked for."));
            if (hasRunBefore(ref, desired)) {
                Step step = idleStep(
                    ref, nullptr,
                    Tr::tr("It is missing, but is not run again. To run it, reconcile its manifest by itself."));
                step.comparison.sides.desired = share(std::move(desired));
                return step;
            }
            const bool repeats =
                originals_.contains(ref.key()) && at(desired, {"spec"}).contains("ttlSecondsAfterFinished");
            Step step =
                createStep(ref, share(std::move(desired)), schema, managementFor(management, options_.patchType));
            if (repeats)
                step.findings.push_back(
                    {Code::Source,
                     say(Tr::tr(
                             "%1 leaves no trace once it has run, so each reconcile from this source runs it again."),
                         ref.label()),
                     ref});
            return step;
        }
        JsonPtr original = installer ? nullptr : lastApplied(*live);
        if (const auto found = originals_.find(ref.key()); found != originals_.end()) {
            stamp(found->second, ref, installer, "", live);
            original = share(std::move(found->second));
        }
        CompareOptions comparing = compareOptions(ref, *live, management);
        comparing.withNulls = wanted.withNulls;
        Step step{.ref = ref,
                  .comparison = compare({original, live, share(std::move(desired)), schema}, comparing),
                  .standing = adHoc ? Standing::AdHoc : Standing::Listed,
                  .grain = Grain::Fields,
                  .patchType = options_.patchType,
                  .mayReplace = options_.replace,
                  .phase = phaseOf(ref)};
        if (withholdsRemovals()) {
            step.mayReplace = step.mayReplace && !options_.defersRemovals;
            if (withholdRemovals(step.comparison))
                step.notes << Tr::tr("What the source lacks is not removed.");
        }
        const auto hold = Hold::on(metadataOf(ref.kind, *live));
        if (hold || isDeleting(*live)) {
            step.notes << (hold ? hold->describe() : Tr::tr("It is being deleted."));
            step.grain = Grain::Whole;
            for (Change& change : step.comparison.changes)
                change.chosen = false;
        }
        rebuild(step);
        return step;
    }

    [[nodiscard]] std::vector<Owner> otherInstallers(const ObjectRef& ref, const Json& live) const {
        std::vector<Owner> claims = installer_ ? installersOf(metadataOf(ref.kind, live)) : std::vector<Owner>();
        std::erase_if(claims, [this](const Owner& claim) { return claim == owner_->owner; });
        return claims;
    }

    [[nodiscard]] Sharing sharingWith(const Owner& other, const ObjectRef& ref, const Json& live) const {
        return other.via == via_ ? installer_->sharing(owner_->owner, version_, other, metadataOf(ref.kind, live))
                                 : Sharing::None;
    }

    void guardTakeover(Step& step) {
        for (const Owner& other : otherInstallers(step.ref, *step.before())) {
            const Sharing sharing = sharingWith(other, step.ref, *step.before());
            if (sharing == Sharing::Take)
                takenOver_ << step.ref.label();
            else if (sharing == Sharing::Yield && !running_.at(other))
                step.findings.push_back(
                    {Code::Downgrade,
                     say(Tr::tr("This takes back to an older version what %1 has left behind."), other.label())});
            else if (sharing == Sharing::None)
                step.findings.push_back({Code::OtherOwner,
                                         say(Tr::tr("%1 belongs to %2."), step.ref.label(), other.label()),
                                         step.ref});
        }
    }

    Result<> compareWithLastApplied() {
        std::vector<ObjectRef> refs;
        if (via_ == Via::OwnerReference)
            refs.push_back(owner_->anchor->ref());
        for (const MetadataPtr& member : owner_->members) {
            if (!isRemadeByController(*member) && !isToolsRecord(*member) && includes(member->ref(), false))
                refs.push_back(member->ref());
        }
        auto lives = TRY(read(refs));
        for (std::size_t index = 0; index < refs.size(); ++index) {
            const ObjectRef& ref = refs[index];
            if (!lives[index])
                plan_.steps.push_back(TRY(unreadStep(ref, lives[index].error())));
            if (!lives[index] || !*lives[index])
                continue;
            const JsonPtr& live = *lives[index];
            const auto installer = installerOf(ref, live);
            if (const JsonPtr applied = installer ? nullptr : ownManifestOf(*live, owner_->owner)) {
                Wanted wanted{ref, *applied};
                wanted.object["apiVersion"] = ref.kind->apiVersion();
                plan_.steps.push_back(stepFor(wanted, live));
                continue;
            }
            plan_.steps.push_back(handEditsIn(ref, live, managementOf(installer, live)));
            plan_.partlyChecked = true;
        }
        if (plan_.partlyChecked)
            plan_.add(
                Code::PartlyChecked,
                Tr::tr("Partly checked: with no desired state, only fields that another manager took or added can "
                       "be found, and none can be restored."),
                {}, Remedy::ChooseSource);
        return {};
    }

    Cluster& cluster_;
    const FoundOwner* owner_;
    Via via_;
    /// Null unless the owner has one.
    const Installer* installer_;
    std::string version_;
    const DesiredState& state_;
    const ReconcileOptions& options_;
    const Stop& stop_;
    Autoscalers autoscalers_;
    Plan plan_;
    std::map<const Kind*, Schema> schemas_;
    std::map<ObjectKey, Json> originals_;
    QStringList takenOver_;
    /// One of the owner's live members, by which a missing one is written.
    JsonPtr sibling_;
    /// The tool's other owners whose marks the objects bear, and whether each still runs.
    std::map<Owner, bool> running_;
    /// Objects that exist were applied by kubectl, so new ones beside them are too.
    bool usesLastApplied_ = false;
    /// New objects get a reference to the owner.
    bool createsMembers_ = false;
    bool anyExists_ = false;
};

} // namespace

Result<Plan> planReconcile(Cluster& cluster, const FoundOwner* owner, const DesiredState& state,
                           const ReconcileOptions& options, const Stop& stop) {
    if (!owner && !state.desired)
        return withRemedy(Remedy::ChooseSource, invalid(Tr::tr("There is neither an owner nor a desired state.")));
    if (!state.desired)
        TRY(requireOwner(cluster, *owner, stop));
    return Reconciliation(cluster, owner, state, options, stop).run();
}

ReconcileOptions withDeclined(ReconcileOptions options, const Plan& reviewed) {
    std::set<ObjectKey> declined;
    for (const Step& step : reviewed.steps) {
        if (!step.selected && step.cause.empty())
            declined.insert(step.ref.key());
        for (const Change& change : shownChanges(step.changes())) {
            if (step.isAdjustable() && change.isDeviation() && !change.chosen)
                options.ignore.push_back(IgnoreRule::within(step.ref, change.path));
        }
    }
    options.includes = [declined = std::move(declined)](const ObjectRef& ref, bool) {
        return !declined.contains(ref.key());
    };
    return options;
}

} // namespace mainstay
