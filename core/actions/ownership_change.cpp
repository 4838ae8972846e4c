#include "core/actions/ownership_change.h"

#include "core/actions/complete_plan.h"
#include "core/actions/installer.h"
#include "core/client/json_list.h"
#include "core/document/object.h"
#include "core/ownership/holders.h"
#include "core/ownership/ref_manager.h"
#include "core/ownership/reference_way.h"
#include "core/plan/steps.h"

#include <set>

namespace mainstay {
namespace {

std::vector<ObjectRef> withoutRepeats(std::vector<ObjectRef> objects) {
    std::set<ObjectKey> seen;
    std::erase_if(objects, [&](const ObjectRef& ref) { return !seen.insert(ref.key()).second; });
    return objects;
}

/// Turns ownership changes into the steps of one Plan, with their guards.
class OwnershipPlanner : public PatchControl, public EventRecorder {
public:
    OwnershipPlanner(Cluster& cluster, FoundOwner owner, const QString& title, const Stop& stop)
        : plan{.context = cluster.name(), .title = title}, cluster_(cluster), owner_(std::move(owner)),
          stop_(stop) {}

    Result<> adopt(const MetadataPtr& listed) override {
        const JsonPtr live = TRY(readAgain(*listed));
        const Metadata object = metadataOf(listed->kind, *live);
        const Way& way = wayOf(owner_.owner.via);
        const bool owned = owner_.owner.via == Via::OwnerReference
                               ? object.controller() && object.controller()->uid == owner_.anchor->uid
                               : contains(labelClaims(object), owner_.owner);
        if (owned) {
            plan.steps.push_back(idleStep(object.ref(), withoutSecretValues(live),
                                          say(Tr::tr("It already belongs to %1."), owner_.owner.label())));
            return {};
        }
        plan.steps.push_back(metadataStep(object.ref(), live, [&](Json& target) { way.adopt(target, owner_); }));
        way.vetAdoption(object, owner_, plan);
        guardOtherClaims(object);
        if (object.deleted != 0)
            plan.add(Code::BeingDeleted, say(Tr::tr("%1 is being deleted."), object.ref().label()), object.ref());
        return owner_.owner.via == Via::OwnerReference ? guardCycle(object) : Result<>();
    }

    Result<> release(const MetadataPtr& listed) override {
        return release(listed->ref(), TRY(readAgain(*listed)), {owner_});
    }

    Result<> release(const ObjectRef& ref, const JsonPtr& live, const std::vector<FoundOwner>& owners) {
        plan.steps.push_back(metadataStep(ref, live, [&](Json& target) {
            for (const FoundOwner& owner : owners)
                wayOf(owner.owner.via).release(target, owner);
        }));
        for (const FoundOwner& owner : owners) {
            TRY(requireWritable(owner.owner));
            wayOf(owner.owner.via).vetRelease(metadataOf(ref.kind, *live), owner, plan);
        }
        return {};
    }

    void record(const EventNote& note) override { plan.events.insert_or_assign(note.uid, note); }

    Result<> requireAdopter() {
        TRY(requireWritable(owner_.owner));
        if (const Installer* installer = wayOf(owner_.owner.via).installer();
            !installer || !installer->adoptsAhead())
            TRY(requireOwner(cluster_, owner_, stop_));
        if (owner_.anchor)
            plan.preconditions.push_back({owner_.anchor->ref(), owner_.anchor->object});
        return {};
    }

    void blockIfOwnerIsDeleted() {
        if (owner_.anchor && owner_.anchor->deleted != 0)
            plan.add(Code::BeingDeleted, say(Tr::tr("%1 is being deleted."), owner_.owner.label()),
                     owner_.anchor->ref());
    }

    Plan plan;

private:
    Result<JsonPtr> readAgain(const Metadata& listed) {
        JsonPtr live = listed.object ? listed.object : TRY(cluster_.require(listed.ref(), stop_));
        const Metadata fresh = metadataOf(listed.kind, *live);
        const auto controllerOf = [](const Metadata& each) {
            return each.controller() ? each.controller()->uid : "";
        };
        if (fresh.uid != listed.uid || fresh.labels != listed.labels || controllerOf(fresh) != controllerOf(listed))
            return fail(ErrorKind::Conflict, Tr::tr("%1 changed while it was being read. Try again."),
                        listed.ref().label());
        return live;
    }

    void guardOtherClaims(const Metadata& object) {
        for (const Owner& claim : labelClaims(object)) {
            if (claim.via == owner_.owner.via)
                plan.add(Code::OtherOwner, say(Tr::tr("%1 belongs to %2."), object.ref().label(), claim.label()),
                         object.ref());
            else if (isInstaller(claim.via))
                plan.add(Code::SharedObjects,
                         say(Tr::tr("%1 still belongs to %2 as well, which may prune or delete it."),
                             object.ref().label(), claim.label()),
                         object.ref());
        }
    }

    Result<> guardCycle(const Metadata& child) {
        std::vector<MetadataPtr> pending{owner_.anchor};
        std::set<std::string> seen;
        while (!pending.empty()) {
            const MetadataPtr ancestor = pending.back();
            pending.pop_back();
            if (ancestor->uid == child.uid) {
                plan.add(Code::OwnershipCycle,
                         say(Tr::tr("%1 would own itself: this makes a cycle."), child.ref().label()), child.ref());
                break;
            }
            for (const OwnerReference& reference : ancestor->owners) {
                if (!seen.insert(reference.uid).second)
                    continue;
                if (!ancestors_.contains(reference.uid)) {
                    ancestors_[reference.uid] = TRY(followReference(cluster_, *ancestor, reference, stop_));
                    if (const MetadataPtr& found = ancestors_[reference.uid])
                        plan.preconditions.push_back({found->ref(), found->object});
                }
                if (ancestors_[reference.uid])
                    pending.push_back(ancestors_[reference.uid]);
            }
        }
        return {};
    }

    Cluster& cluster_;
    FoundOwner owner_;
    const Stop& stop_;
    std::map<std::string, MetadataPtr> ancestors_;
};

Result<MetadataList> claimCandidates(Cluster& cluster, const FoundOwner& owner, Strings names, Plan& plan,
                                     const Stop& stop) {
    const CatalogPtr catalog = TRY(cluster.catalog(Freshness::Cached, stop));
    if (names.empty())
        names = {"configmaps",
                 "daemonsets.apps",
                 "ingresses.networking.k8s.io",
                 "jobs.batch",
                 "poddisruptionbudgets.policy",
                 "rolebindings.rbac.authorization.k8s.io",
                 "secrets",
                 "serviceaccounts",
                 "services",
                 "statefulsets.apps"};
    std::vector<KindPtr> kinds;
    for (const auto& name : names)
        addOnce(kinds, TRY(catalog->resolve(trimmed(name))));
    Inventory inventory = TRY(takeInventory(cluster, {.ns = owner.owner.ns}, stop, kinds));
    if (!inventory.gaps.empty())
        plan.add(Code::Unread, say(Tr::tr("Not fully readable: %1"), inventory.gapNames()));
    return std::move(inventory.objects);
}

/// An owner by labels holds whatever its manifest lists, so no selector can say that it should let something go.
Result<> claimByLabels(OwnershipPlanner& planner, const MetadataList& candidates, const Selector& selector) {
    for (const MetadataPtr& object : candidates) {
        if (!selector.matches(object->labels))
            continue;
        if (const auto owners = ownersOf(*object); owners.empty() && object->deleted == 0)
            TRY(planner.adopt(object));
        else
            planner.plan.steps.push_back(
                idleStep(object->ref(), share(objectFrom(*object)),
                         owners.empty() ? Tr::tr("It is being deleted.")
                                        : say(Tr::tr("It already belongs to %1."), owners.front().label())));
    }
    return {};
}

} // namespace

std::vector<Owner> ownersOf(const Metadata& object) {
    std::vector<Owner> owners = labelClaims(object);
    for (const OwnerReference& reference : object.owners)
        addOnce(owners, Owner{Via::OwnerReference, reference.apiVersion, reference.kind, "", reference.name});
    return owners;
}

Result<Plan> planAdopt(Cluster& cluster, const std::vector<ObjectRef>& objects, const FoundOwner& owner,
                       const Stop& stop) {
    OwnershipPlanner planner(cluster, owner,
                             say(Tr::tr("Adopt %1 into %2"), describeObjects(objects), owner.owner.label()), stop);
    planner.plan.reason = "Adopted";
    TRY(planner.requireAdopter());
    planner.blockIfOwnerIsDeleted();
    for (const ObjectRef& ref : withoutRepeats(objects))
        TRY(planner.adopt(slimmed(ref.kind, *TRY(cluster.require(ref, stop)), Detail::Whole)));
    return completePlan(cluster, std::move(planner.plan), stop);
}

Result<OwnerChoice> chooseOwnerNamed(Cluster& cluster, const Naming& naming, const Stop& stop) {
    if (naming.owner)
        return [chosen = *naming.owner](const Owner& owner) { return owner == chosen; };
    const Way* way = wayNamedBy(naming);
    if (!way) {
        const ObjectRef ref = TRY(resolveObject(cluster, naming, stop));
        return [ref](const Owner& owner) {
            return owner.name == ref.name && ref.kind->is(groupOf(owner.apiVersion), owner.kind);
        };
    }
    return [way, name = TRY(splitNaming(naming)).second, revision = naming.revision](const Owner& owner) {
        return &wayOf(owner.via) == way && way->goesBy(owner, name) && isOneOf(revision, {"", owner.revision});
    };
}

Result<Plan> planRelease(Cluster& cluster, const std::vector<ObjectRef>& objects, const OwnerChoice& choice,
                         const Stop& stop) {
    OwnershipPlanner planner(cluster, {}, say(Tr::tr("Release %1"), describeObjects(objects)), stop);
    planner.plan.reason = "Released";
    for (const ObjectRef& ref : withoutRepeats(objects)) {
        const JsonPtr live = TRY(cluster.require(ref, stop));
        const Metadata object = metadataOf(ref.kind, *live);
        std::vector<FoundOwner> chosen;
        QStringList names;
        for (const Owner& owner : ownersOf(object)) {
            names << owner.label();
            if (choice && !choice(owner))
                continue;
            FoundOwner& found = chosen.emplace_back(FoundOwner{owner});
            const auto reference = std::ranges::find_if(object.owners, [&](const auto& each) {
                return each.name == owner.name && each.kind == owner.kind;
            });
            if (owner.via == Via::OwnerReference)
                found.anchor = followReference(cluster, object, *reference, stop).value_or(nullptr);
        }
        if (!choice && chosen.size() > 1)
            return withRemedy(Remedy::NameOwner,
                              invalid(Tr::tr("%1 has several owners: %2."), ref.label(), names.join(", ")));
        if (chosen.empty())
            planner.plan.steps.push_back(idleStep(ref, withoutSecretValues(live),
                                                  names.isEmpty()
                                                      ? Tr::tr("It has no owner.")
                                                      : say(Tr::tr("It belongs only to %1."), names.join(", "))));
        else
            TRY(planner.release(ref, live, chosen));
    }
    return completePlan(cluster, std::move(planner.plan), stop);
}

Result<Plan> planClaim(Cluster& cluster, const FoundOwner& owner, const ClaimRequest& request, const Stop& stop) {
    OwnershipPlanner planner(cluster, owner, say(Tr::tr("Claim for %1"), owner.owner.label()), stop);
    planner.plan.reason = "Adopted";
    TRY(planner.requireAdopter());
    const auto selector =
        request.selector ? *request.selector : selectorOf(owner.anchor ? *owner.anchor->object : Json());
    if (!selector || selector->selectsEverything())
        return withRemedy(Remedy::GiveSelector,
                          invalid(Tr::tr("%1 has no selector that narrows anything."), owner.owner.label()));
    const MetadataList candidates = TRY(claimCandidates(cluster, owner, request.kinds, planner.plan, stop));
    if (owner.owner.via != Via::OwnerReference) {
        planner.blockIfOwnerIsDeleted();
        TRY(claimByLabels(planner, candidates, *selector));
        return completePlan(cluster, std::move(planner.plan), stop);
    }

    const auto reread = [&]() -> Result<MetadataPtr> {
        const JsonPtr fresh = TRY(cluster.get(owner.anchor->ref(), stop));
        return fresh ? slimmed(owner.anchor->kind, *fresh, Detail::Metadata) : nullptr;
    };
    ControllerRefManager manager(owner.anchor, *selector, reread, planner, planner);
    std::map<ObjectKey, QString> reasons;
    for (const ClaimDecision& decision : TRY(manager.claim(candidates))) {
        const Metadata& object = *decision.object;
        const bool changes = decision.outcome == ClaimDecision::Outcome::Adopt ||
                             decision.outcome == ClaimDecision::Outcome::Release;
        reasons[object.key()] = decision.why;
        if (!changes && (selector->matches(object.labels) ||
                         (object.controller() && object.controller()->uid == owner.anchor->uid)))
            planner.plan.steps.push_back(idleStep(object.ref(), share(objectFrom(object))));
    }
    for (Step& step : planner.plan.steps)
        step.notes << reasons[step.ref.key()];
    return completePlan(cluster, std::move(planner.plan), stop);
}

} // namespace mainstay
