#include "core/actions/stale.h"

#include "core/actions/installer.h"
#include "core/client/api_cluster.h"
#include "core/document/object.h"
#include "core/plan/steps.h"

namespace mainstay {
namespace {

bool isDirectMember(const Metadata& object, const FoundOwner& owner) {
    if (isRemadeByController(object) || isToolsRecord(object))
        return false;
    if (owner.owner.via == Via::OwnerReference)
        return std::ranges::find(object.owners, owner.anchor->uid, &OwnerReference::uid) != object.owners.end();
    return contains(labelClaims(object), owner.owner);
}

/// Did a person's manifest make this child, as opposed to its owner's controller?
bool cameFromAManifest(const Json& child, const Metadata& owner) {
    const Claims claims(child);
    // A person may have applied no more than a label to what a controller made.
    const Claims reference = claims.below(placeOf({{"uid", owner.uid}}), Schema());
    if (reference.latest(std::not_fn(isPersonsTool)))
        return false;
    if (claims.latest([](const FieldManager& each) { return each.applies() && isPersonsTool(each); }))
        return true;
    // Controllers copy their owner's annotations, and some keep a last-applied of their own.
    const JsonPtr applied = lastApplied(child);
    const auto writer = claims.below({"metadata", "annotations", kLastApplied}, Schema()).latest();
    return applied && nameOf(*applied) == nameOf(child) && keyOf(*applied).kind == keyOf(child).kind &&
           (!writer || isPersonsTool(*writer));
}

/// An installer's marks are also on what a controller derives from one of its members.
bool bearsCopiedMarks(const Metadata& member, const Json& object, const FoundOwner& owner) {
    const OwnerReference* controller = member.controller();
    const Claims labels = Claims(object).below({"metadata", "labels"}, Schema());
    return (controller && (!owner.anchor || controller->uid != owner.anchor->uid)) ||
           (!labels.all().empty() && !labels.latest(std::not_fn(&FieldManager::isControlPlane)));
}

/// A Secret's values are fetched only if it may be deleted.
std::vector<Result<JsonPtr>> readStale(Cluster& cluster, const std::vector<ObjectRef>& refs, bool prunes,
                                       const Stop& stop) {
    const auto isSkimmed = [&](const ObjectRef& ref) { return !prunes && ref.kind->isSecret() && cluster.api(); };
    std::vector<ObjectRef> whole;
    std::ranges::copy_if(refs, std::back_inserter(whole), std::not_fn(isSkimmed));
    auto read = cluster.getEach(whole, stop);
    std::vector<Result<JsonPtr>> objects;
    for (std::size_t next = 0; const ObjectRef& ref : refs) {
        objects.push_back(!isSkimmed(ref)
                              ? std::move(read[next++])
                              : cluster.api()->getMetadata(ref, stop).transform([](const JsonPtr& head) {
                                    return head ? share({{"apiVersion", "v1"},
                                                         {"kind", "Secret"},
                                                         {"metadata", at(*head, {"metadata"})}})
                                                : nullptr;
                                }));
    }
    return objects;
}

} // namespace

Result<> addStale(Cluster& cluster, const FoundOwner& owner, const Listed& listed, const ReconcileOptions& options,
                  const QString& whyNoneIsPruned, Plan& plan, const Stop& stop) {
    const Via via = owner.owner.via;
    const auto whyNotPruned = [&](const Metadata& member) -> std::optional<QString> {
        if (options.prunes)
            return options.prunes(member) ? std::nullopt
                                          : std::optional(Tr::tr("Its installer does not prune it."));
        if (auto protection = protectionFromPruning(member))
            return protection;
        if (!whyNoneIsPruned.isEmpty())
            return whyNoneIsPruned;
        if (auto why = isInstaller(via) && !listed.original.contains(member.key())
                           ? wayOf(via).installer()->whyUnlistedStay()
                           : std::nullopt)
            return why;
        if (via == Via::OwnerReference && member.owners.size() > 1)
            return Tr::tr("It has another owner too.");
        return std::nullopt;
    };
    std::vector<ObjectRef> refs;
    for (const MetadataPtr& member : owner.members) {
        if (!listed.desired.contains(member->key()) && isDirectMember(*member, owner) &&
            (!options.includes || options.includes(member->ref(), true)))
            refs.push_back(member->ref());
    }
    // The members come from a cache, so each is judged by a fresh read.
    auto lives = readStale(cluster, refs, options.prune, stop);
    std::vector<Gap> gaps = owner.gaps;
    for (std::size_t index = 0; index < refs.size(); ++index) {
        const ObjectRef& ref = refs[index];
        if (isDenied(lives[index]) && !options.prune) {
            gaps.push_back({ref.kind->qualifiedResource(), lives[index].error()});
            continue;
        }
        const JsonPtr live = TRY(about(ref.label(), std::move(lives[index])));
        const Metadata member = live ? metadataOf(ref.kind, *live) : Metadata();
        if (!live || !isDirectMember(member, owner) || member.deleted != 0)
            continue;
        if (!listed.original.contains(ref.key()) && !options.prunes &&
            (via == Via::OwnerReference ? !cameFromAManifest(*live, *owner.anchor)
                                        : bearsCopiedMarks(member, *live, owner)))
            continue;
        const auto kept = whyNotPruned(member);
        plan.steps
            .emplace_back(options.prune && !kept ? deleteStep(ref, live)
                                                 : idleStep(ref, withoutSecretValues(live), kept.value_or("")))
            .standing = Standing::Stale;
    }
    if (!gaps.empty())
        plan.add(Code::Unread, say(Tr::tr("There may be more stale objects. Not fully readable: %1"),
                                   Inventory{.gaps = gaps}.gapNames()));
    return {};
}

} // namespace mainstay
