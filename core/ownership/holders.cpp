#include "core/ownership/holders.h"

#include "core/client/json_list.h"
#include "core/document/object.h"
#include "core/document/operator_rules.h"
#include "core/ownership/find_owner.h"
#include "core/plan/steps.h"

namespace mainstay {
namespace {

class HolderSearch {
public:
    HolderSearch(Cluster& cluster, const Metadata& object, const Stop& stop)
        : cluster_(cluster), object_(object), stop_(stop) {}

    Result<std::vector<Holder>> run() {
        catalog_ = TRY(cluster_.catalog(Freshness::Cached, stop_));
        for (const OwnerReference& reference : object_.owners) {
            const Owner named{Via::OwnerReference, reference.apiVersion, reference.kind, object_.ns,
                              reference.name};
            TRY(add(named, Via::OwnerReference, followReference(cluster_, object_, reference, stop_)));
        }
        for (const Mark* mark : operatorMarks()) {
            if (object_.owners.empty() && found_.empty())
                TRY(mark->listedIn ? addLister(*mark) : addMarked(*mark));
        }
        for (const Owner& claim : labelClaims(object_))
            TRY(addClaim(claim, false));
        for (const Way* way : labelWays()) {
            if (const auto weak =
                    found_.empty() && object_.owners.empty() ? way->weakClaimOn(object_) : std::nullopt)
                TRY(addClaim(*weak, true));
        }
        return std::move(found_);
    }

private:
    Result<> add(const Owner& named, Via via, const Result<MetadataPtr>& read) {
        if (isDenied(read))
            found_.push_back({named, via, nullptr, true});
        else if (const MetadataPtr whole = TRY(about(named.label(), read)); whole && whole->key() != object_.key())
            found_.push_back(Holder::of(whole, via));
        return {};
    }

    [[nodiscard]] Result<MetadataPtr> read(const ObjectRef& ref) const {
        const JsonPtr object = TRY(cluster_.get(ref, stop_));
        return object ? slimmed(ref.kind, *withoutSecretValues(object), Detail::Whole) : nullptr;
    }

    [[nodiscard]] Result<MetadataPtr> search(const KindPtr& kind, const std::string& ns,
                                             const std::function<bool(const Metadata&)>& test) const {
        const Query query{.kind = kind, .ns = kind->namespaced ? ns : "", .detail = leastDetail(*kind)};
        for (const MetadataPtr& each : TRY(cluster_.list(query, stop_))) {
            if (test(*each))
                return read(each->ref());
        }
        return nullptr;
    }

    Result<> addMarked(const Mark& mark) {
        const auto named = mark.readFrom(object_);
        const KindPtr kind = named ? catalog_->find(named->key.group, named->key.kind) : nullptr;
        if (!kind || (named->id.empty() && kind->namespaced && named->key.ns.empty()))
            return {};
        const ObjectRef ref{kind, kind->namespaced ? named->key.ns : "", named->key.name};
        return add(Owner::byReference(ref), Via::Marks,
                   named->id.empty() ? read(ref) : search(kind, "", [&](const Metadata& each) {
                       return mark.idOf(each) == named->id;
                   }));
    }

    Result<> addLister(const Mark& mark) {
        for (const KindPtr& kind : mark.isFor(*object_.kind) ? catalog_->watchable() : std::vector<KindPtr>()) {
            const auto lister =
                mark.isOwnedBy(*kind)
                    ? search(kind, "", [&](const Metadata& each) { return mark.lists(each, object_); })
                    : MetadataPtr();
            // Nothing on the object says that it has such an owner, so one that cannot be read is not assumed.
            if (!isDenied(lister))
                TRY(add({}, Via::Marks, lister));
        }
        return {};
    }

    Result<> addClaim(const Owner& claim, bool isWeak) {
        const Way& way = wayOf(claim.via);
        // Controllers copy labels to what they make.
        if (std::ranges::any_of(found_, [&](const Holder& parent) {
                return parent.via < Via::FirstTool && parent.object && way.claimOn(*parent.object) == claim;
            }))
            return {};
        const KindPtr kind =
            way.embodiment() == Way::Embodiment::Never ? nullptr : catalog_->findFor(claim.apiVersion, claim.kind);
        const auto anchor =
            kind ? search(kind, claim.ns,
                          [&](const Metadata& each) { return contains(way.embodiedBy(each), claim); })
                 : MetadataPtr();
        if (isDenied(anchor))
            found_.push_back({claim, claim.via, nullptr, true});
        else if (const MetadataPtr object = TRY(about(claim.label(), anchor));
                 object || (!isWeak && way.embodiment() != Way::Embodiment::Always))
            found_.push_back(
                {object && !isInstaller(claim.via) ? way.embodiedBy(*object).front() : claim, claim.via, object});
        return {};
    }

    Cluster& cluster_;
    const Metadata& object_;
    const Stop& stop_;
    CatalogPtr catalog_;
    std::vector<Holder> found_;
};

} // namespace

KindPtr Holder::kind() const {
    return object ? object->kind : assumedKind(owner.apiVersion, owner.kind, !owner.ns.empty());
}

Result<MetadataPtr> followReference(Cluster& cluster, const Metadata& child, const OwnerReference& reference,
                                    const Stop& stop) {
    const auto kind = TRY(cluster.catalog(Freshness::Cached, stop))->require(reference.apiVersion, reference.kind);
    if (failedWith(kind, ErrorKind::NotFound) || (kind && (*kind)->namespaced && child.ns.empty()))
        return nullptr;
    const KindPtr known = TRY(kind);
    const JsonPtr object = TRY(cluster.get({known, known->namespaced ? child.ns : "", reference.name}, stop));
    return object && uidOf(*object) == reference.uid ? slimmed(known, *withoutSecretValues(object), Detail::Whole)
                                                     : nullptr;
}

Result<std::vector<Holder>> holdersOf(Cluster& cluster, const Metadata& object, const Stop& stop) {
    return HolderSearch(cluster, object, stop).run();
}

Result<std::vector<Holder>> chainOf(Cluster& cluster, const Naming& naming, const Stop& stop) {
    std::vector<Holder> chain;
    MetadataList pending;
    if (wayNamedBy(naming)) {
        const FoundOwner found = TRY(findOwner(cluster, naming, stop));
        TRY(requireOwner(cluster, found, stop));
        chain.push_back({found.owner, found.owner.via, found.anchor});
        // Whoever has an installer run marks its members.
        if (const auto member = std::ranges::find_if_not(
                found.members, [](const MetadataPtr& each) { return isToolsRecord(*each); });
            !found.anchor && member != found.members.end())
            pending.push_back(*member);
    } else {
        const ObjectRef ref = TRY(resolveObject(cluster, naming, stop));
        chain.push_back(Holder::of(
            slimmed(ref.kind, *withoutSecretValues(TRY(cluster.require(ref, stop))), Detail::Whole), Via::None));
    }
    if (chain.front().object)
        pending.push_back(chain.front().object);
    for (std::size_t next = 0; next < pending.size(); ++next) {
        for (const Holder& holder : TRY(holdersOf(cluster, *pending[next], stop))) {
            if (std::ranges::any_of(chain, [&](const Holder& known) {
                    return known.owner == holder.owner ||
                           (known.object && holder.object && known.object->key() == holder.object->key());
                }))
                continue;
            chain.push_back(holder);
            if (holder.object)
                pending.push_back(holder.object);
        }
    }
    return chain;
}

} // namespace mainstay
