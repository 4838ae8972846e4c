#include "core/actions/holds.h"

#include "core/actions/complete_plan.h"
#include "core/document/object.h"
#include "core/ownership/helm_way.h"
#include "core/plan/steps.h"

#include <set>

namespace mainstay {
namespace {

MetadataList holders(const FoundOwner& owner) {
    if (owner.anchor)
        return {owner.anchor};
    MetadataList members = owner.members;
    std::erase_if(members, [](const MetadataPtr& member) { return helm::isReleaseRecord(*member); });
    return members;
}

/// Climbs from objects to their owners, asking the server about each owner once.
class HoldSearch {
public:
    HoldSearch(Cluster& cluster, Plan& plan, Stop stop) : cluster_(cluster), plan_(plan), stop_(std::move(stop)) {}

    void consider(const FoundOwner& owner) {
        installers_.insert(owner.owner);
        if (const auto hold = holdOn(owner))
            plan_.blockers.push_back({owner.owner.label() + ": " + hold->describe()});
        if (owner.anchor && writes_ && uids_.insert(owner.anchor->uid).second)
            climbFrom(*owner.anchor);
    }

    void climbByLabels(const Metadata& object) {
        // A Helm release has no object, so its hold stands on each member, where the comparison finds it.
        for (const Owner& claim : labelClaims(object)) {
            if (claim.via != Via::Istio || !installers_.insert(claim).second)
                continue;
            if (const auto found = findOwner(cluster_, claim, stop_))
                consider(*found);
        }
    }

    void climbFrom(const Metadata& object) {
        climbByLabels(object);
        for (const OwnerReference& reference : object.owners) {
            if (!uids_.insert(reference.uid).second)
                continue;
            if (const MetadataPtr above = followReference(cluster_, object, reference, stop_).value_or(nullptr)) {
                consider({ownerEmbodiedBy(*above), above});
                climbFrom(*above);
            }
        }
    }

private:
    Cluster& cluster_;
    Plan& plan_;
    Stop stop_;
    bool writes_ = plan_.writeCount() > 0;
    std::set<Owner> installers_;
    std::set<std::string> uids_;
};

} // namespace

Result<Plan> planHold(Cluster& cluster, const std::vector<ObjectRef>& objects, const std::optional<Hold>& hold,
                      const Stop& stop) {
    if (hold && trimmed(hold->reason).empty())
        return invalid(Tr::tr("A hold needs a reason."));
    const QString subject = objects.size() == 1 ? objects.front().label()
                                                : Tr::tr("%n object(s)", nullptr, static_cast<int>(objects.size()));
    Plan plan{.context = cluster.name(),
              .title = say(hold ? Tr::tr("Hold %1") : Tr::tr("Lift the hold on %1"), subject),
              .reason = hold ? "Held" : "HoldLifted"};
    for (const ObjectRef& ref : objects) {
        plan.steps.push_back(metadataStep(ref, TRY(cluster.require(ref, stop)), [&](Json& target) {
            if (hold)
                setAnnotation(target, kHoldAnnotation, hold->toAnnotation());
            else
                removeAnnotation(target, kHoldAnnotation);
        }));
    }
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

void blockOnHolds(Cluster& cluster, Plan& plan, const FoundOwner* named, const Stop& stop) {
    HoldSearch search(cluster, plan, stop);
    if (named)
        search.consider(*named);
    // A new object has no owner yet, and most likely belongs with those beside it.
    const bool creates = std::ranges::find(plan.steps, Action::Create, &Step::action) != plan.steps.end();
    for (const Step& step : plan.steps) {
        if (step.before() && step.writes())
            search.climbFrom(metadataOf(step.ref.kind, *step.before()));
        else if (step.before() && creates)
            search.climbByLabels(metadataOf(step.ref.kind, *step.before()));
    }
}

} // namespace mainstay
