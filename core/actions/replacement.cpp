#include "core/actions/replacement.h"

#include "core/client/inventory.h"
#include "core/document/object.h"
#include "core/ownership/owner.h"
#include "core/plan/steps.h"
#include "core/plan/workloads.h"

namespace mainstay {
namespace {

Result<std::optional<Step>> followUp(Cluster& cluster, const Step& replacement, const Metadata& dependent,
                                     const Stop& stop) {
    const bool isRemade = isRemadeByController(dependent);
    // A StatefulSet's own controller claims them again, if the new policy says so.
    const bool isUnwanted = dependent.kind->is("", "PersistentVolumeClaim") &&
                            replacement.ref.kind->is("apps", "StatefulSet") &&
                            at(*replacement.before(), {"spec", "persistentVolumeClaimRetentionPolicy"}) !=
                                at(*replacement.after, {"spec", "persistentVolumeClaimRetentionPolicy"});
    const auto rescaling = Rescaling::by(replacement);
    const JsonPtr live = isUnwanted || (rescaling && rescaling->drops(dependent.name)) ||
                                 (isRemade && takesOn(replacement, dependent))
                             ? nullptr
                             : TRY(cluster.get(dependent.ref(), stop));
    if (!live)
        return std::nullopt;
    Json::array_t references = listAt(*live, {"metadata", "ownerReferences"});
    std::erase_if(references, [&](const Json& each) { return textAt(each, {"uid"}) != replacement.replacesUid; });
    if (references.empty())
        return std::nullopt;
    Step step = isRemade ? deleteStep(dependent.ref(), live) : linkStep(dependent.ref(), live, references, *live);
    step.cause = replacement.replacesUid;
    step.phase = replacement.phase;
    return step;
}

/// Its controller has taken on what was there before it, as a new StatefulSet does with old claims.
Result<> spareElders(Cluster& cluster, Step& removal, const MetadataList& dependents, std::vector<Step>& followUps,
                     const Stop& stop) {
    const UnixTime created = metadataOf(removal.ref.kind, *removal.before()).created;
    const auto isElder = [&](const MetadataPtr& each) {
        return each->created < created && !isRemadeByController(*each);
    };
    if (std::ranges::none_of(dependents, isElder))
        return {};
    removal.cascade = Cascade::Orphan;
    for (const MetadataPtr& dependent : dependents) {
        const bool stays = isElder(dependent) || dependent->owners.size() > 1;
        if (const JsonPtr live = stays ? nullptr : TRY(cluster.get(dependent->ref(), stop))) {
            Step& step = followUps.emplace_back(deleteStep(dependent->ref(), live));
            step.cause = uidOf(*removal.before());
            step.phase = removal.phase;
        }
    }
    return {};
}

} // namespace

Result<> spareDependents(Cluster& cluster, Plan& plan, const Stop& stop) {
    std::map<std::string, MetadataList> byNamespace;
    std::set<ObjectKey> written;
    for (const Step* step : plan.effects())
        written.insert(step->ref.key());
    std::vector<Step> followUps;
    for (Step& step : plan.steps) {
        if (!step.deletes() || step.isFollowUp() || step.cascade == Cascade::Orphan)
            continue;
        const bool isSet = step.ref.kind->is("apps", "StatefulSet");
        if (step.action == Verb::Delete && (!plan.takesBack || (!isSet && phaseOf(step.ref) != phase::kCustom)))
            continue;
        const auto [objects, isNew] = byNamespace.try_emplace(step.ref.ns);
        if (auto read = isNew ? takeInventory(cluster, {.ns = step.ref.ns}, stop) : Inventory();
            isNew && !isDenied(read))
            objects->second = TRY(std::move(read)).objects;
        MetadataList dependents;
        std::ranges::copy_if(objects->second, std::back_inserter(dependents), [&](const MetadataPtr& each) {
            return std::ranges::find(each->owners, uidOf(*step.before()), &OwnerReference::uid) !=
                   each->owners.end();
        });
        if (step.action == Verb::Delete) {
            std::erase_if(dependents, [&](const MetadataPtr& each) { return written.contains(each->key()); });
            TRY(spareElders(cluster, step, dependents, followUps, stop));
            continue;
        }
        const auto outlives = [](const MetadataPtr& each) { return !isRemadeByController(*each); };
        if (!isSet && std::ranges::none_of(dependents, outlives))
            continue;
        step.cascade = Cascade::Orphan;
        step.replacesUid = uidOf(*step.before());
        for (const MetadataPtr& dependent : dependents) {
            if (auto next = TRY(about(dependent->ref().label(), followUp(cluster, step, *dependent, stop))))
                followUps.push_back(std::move(*next));
        }
    }
    plan.steps.append_range(std::views::as_rvalue(followUps));
    return {};
}

} // namespace mainstay
