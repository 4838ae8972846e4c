#include "core/actions/holds.h"

#include "core/actions/complete_plan.h"
#include "core/document/object.h"
#include "core/document/operator_rules.h"
#include "core/document/pause_note.h"
#include "core/document/tool_facts.h"
#include "core/ownership/find_owner.h"
#include "core/ownership/holders.h"
#include "core/plan/steps.h"

#include <set>

namespace mainstay {
namespace {

MetadataList holders(const FoundOwner& owner) {
    if (owner.anchor)
        return {owner.anchor};
    MetadataList members = owner.members;
    std::erase_if(members, [](const MetadataPtr& member) { return isToolsRecord(*member); });
    return members;
}

bool mayHaveAnObject(const Owner& owner) {
    return isInstaller(owner.via) && wayOf(owner.via).embodiment() != Way::Embodiment::Never;
}

/// Climbs from objects to their owners, asking the server about each owner once.
class HoldSearch {
public:
    HoldSearch(Cluster& cluster, Plan& plan, HoldsOn scope, Stop stop)
        : cluster_(cluster), plan_(plan), stop_(std::move(stop)),
          writes_(scope == HoldsOn::AllObjects || plan.writeCount() > 0) {}

    void consider(const FoundOwner& owner) {
        installers_.insert(owner.owner);
        if (const auto hold = holdOn(owner))
            plan_.add(Code::Held, owner.owner.label() + ": " + hold->describe());
        if (!writes_)
            return;
        if (owner.anchor) {
            uids_.insert(owner.anchor->uid);
            climbFrom(*owner.anchor);
        } else if (mayHaveAnObject(owner.owner) && !owner.gaps.empty()) {
            confirmAbsence(owner.owner);
        }
    }

    void climbByLabels(const Metadata& object) {
        // The hold of an owner that never has an object stands on each member, where the comparison finds it.
        for (const Owner& claim : labelClaims(object)) {
            if (!mayHaveAnObject(claim) || !installers_.insert(claim).second)
                continue;
            if (const auto found = findOwner(cluster_, claim, stop_))
                consider(*found);
            else
                blockAsUnknown(claim.label(), found.error());
        }
    }

    void climbFrom(const Metadata& object) {
        climbByLabels(object);
        for (const OwnerReference& reference : object.owners) {
            if (!uids_.insert(reference.uid).second)
                continue;
            const auto above = followReference(cluster_, object, reference, stop_);
            if (!above)
                blockAsUnknown(qs(reference.kind + "/" + reference.name), above.error());
            else if (*above)
                consider({ownerEmbodiedBy(**above), *above});
        }
    }

private:
    /// An install seems to have no object also where that kind could not be listed.
    void confirmAbsence(const Owner& install) {
        const auto catalog = cluster_.catalog(Freshness::Cached, stop_);
        const auto kind = catalog.and_then(
            [&](const CatalogPtr& known) { return known->require(install.apiVersion, install.kind); });
        const auto objects = kind.and_then([&](const KindPtr& known) {
            return cluster_.list({.kind = known, .ns = install.ns, .detail = Detail::Whole}, stop_);
        });
        if (!objects && objects.error().kind != ErrorKind::NotFound)
            blockAsUnknown(install.label(), objects.error());
        for (const MetadataPtr& object : objects.value_or(MetadataList())) {
            if (contains(wayOf(install.via).embodiedBy(*object), install))
                consider({install, object});
        }
    }

    void blockAsUnknown(const QString& owner, const Error& error) {
        plan_.add(Code::UnreadOwner,
                  say(Tr::tr("%1 could not be read, and may be held: %2"), owner, error.message));
    }

    Cluster& cluster_;
    Plan& plan_;
    Stop stop_;
    bool writes_;
    std::set<Owner> installers_;
    std::set<std::string> uids_;
};

/// Some operators copy an object's annotations to what they make, and never take them off.
Result<std::vector<ObjectRef>> withCopiesOfHolds(Cluster& cluster, const std::vector<ObjectRef>& objects,
                                                 const Stop& stop) {
    std::vector<ObjectRef> all = objects;
    for (const ObjectRef& ref : objects) {
        const FoundOwner owner =
            isCustomKind(*ref.kind) ? TRY(findOwner(cluster, Owner::byReference(ref), stop)) : FoundOwner();
        for (const MetadataPtr& member : owner.members) {
            const auto copy = member->annotations.find(kHoldAnnotation);
            if (!copy || !owner.anchor || copy != owner.anchor->annotations.find(kHoldAnnotation) ||
                contains(all, member->key(), &ObjectRef::key))
                continue;
            const JsonPtr live = TRY(cluster.get(member->ref(), stop));
            if (live &&
                !Claims(*live).below({"metadata", "annotations", kHoldAnnotation}, Schema()).latest(isPersonsTool))
                all.push_back(member->ref());
        }
    }
    return all;
}

} // namespace

namespace {

Result<> warnOfOperator(Cluster& cluster, const ObjectRef& held, Plan& plan, const Stop& stop) {
    for (const Holder& holder : TRY(chainOf(cluster, {.object = held}, stop))) {
        if (!holder.object || !isCustomKind(*holder.object->kind) || isPaused(*holder.object) ||
            (describesAnInstall(*holder.object->kind) && holder.object->finalizers.empty()))
            continue;
        const Kind& kind = *holder.object->kind;
        plan.add(Code::MayBeReverted,
                 say(Tr::tr("A hold binds only Mainstay. %1 goes on reconciling %2."), operatorTitle(kind),
                     holder.object->ref().label()),
                 holder.object->ref(), rulesOf(kind).pause.empty() ? Remedy::None : Remedy::PauseOperator);
        break;
    }
    return {};
}

} // namespace

Result<Plan> planHold(Cluster& cluster, const std::vector<ObjectRef>& objects, const std::optional<Hold>& hold,
                      const Stop& stop) {
    if (hold && trimmed(hold->reason).empty())
        return invalid(Tr::tr("A hold needs a reason."));
    Plan plan{.context = cluster.name(),
              .title = say(hold ? Tr::tr("Hold %1") : Tr::tr("Lift the hold on %1"), describeObjects(objects)),
              .reason = hold ? "Held" : "HoldLifted"};
    for (const ObjectRef& ref : hold ? objects : TRY(withCopiesOfHolds(cluster, objects, stop))) {
        plan.steps.push_back(metadataStep(ref, TRY(cluster.require(ref, stop)), [&](Json& target) {
            if (hold)
                setAnnotation(target, kHoldAnnotation, hold->toAnnotation());
            else
                removeAnnotation(target, kHoldAnnotation);
        }));
        // Last, or the operator would copy it again.
        if (!contains(objects, ref.key(), &ObjectRef::key))
            plan.steps.back().phase = phase::kLinks;
    }
    if (hold && !objects.empty())
        TRY(warnOfOperator(cluster, objects.front(), plan, stop));
    return completePlan(cluster, std::move(plan), stop);
}

std::vector<ObjectRef> holdersFor(const FoundOwner& owner) {
    std::vector<ObjectRef> refs;
    std::ranges::transform(holders(owner), std::back_inserter(refs), &Metadata::ref);
    return refs;
}

std::optional<Hold> holdOn(const FoundOwner& owner) {
    const MetadataList objects = holders(owner);
    const auto isHeld = [](const MetadataPtr& object) { return Hold::on(*object).has_value(); };
    return !objects.empty() && std::ranges::all_of(objects, isHeld) ? Hold::on(*objects.front()) : std::nullopt;
}

void blockOnHolds(Cluster& cluster, Plan& plan, const FoundOwner* named, HoldsOn scope, const Stop& stop) {
    HoldSearch search(cluster, plan, scope, stop);
    if (named)
        search.consider(*named);
    // A new object has no owner yet, and most likely belongs with those beside it.
    const bool creates = std::ranges::find(plan.steps, Verb::Create, &Step::action) != plan.steps.end();
    for (const Step& step : plan.steps) {
        if (step.before() && (step.writes() || scope == HoldsOn::AllObjects))
            search.climbFrom(metadataOf(step.ref.kind, *step.before()));
        else if (step.before() && creates)
            search.climbByLabels(metadataOf(step.ref.kind, *step.before()));
    }
}

} // namespace mainstay
