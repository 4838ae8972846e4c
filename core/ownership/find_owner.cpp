#include "core/ownership/find_owner.h"

#include "core/client/json_list.h"
#include "core/document/manifest.h"

#include <future>
#include <set>

namespace mainstay {
namespace {

const std::string& namespaceFor(const Naming& naming, const Cluster& cluster) {
    return naming.ns.empty() ? cluster.identity().defaultNamespace : naming.ns;
}

FoundOwner withAnchorOf(const FoundOwner& readWhole, FoundOwner found) {
    found.anchor = readWhole.anchor;
    found.anchorReadAt = readWhole.anchorReadAt;
    return found;
}

} // namespace

Result<Graph> readCandidates(Cluster& cluster, const Owner& owner, Freshness freshness, const Stop& stop) {
    const CatalogPtr catalog = TRY(cluster.catalog(Freshness::Cached, stop));
    const Query members{.ns = owner.via == Via::OwnerReference ? owner.ns : "",
                        .labels = wayOf(owner.via).memberSelector(owner),
                        .freshness = freshness};
    std::future<Result<Inventory>> anchors;
    if (const KindPtr kind = catalog->findFor(owner.apiVersion, owner.kind);
        kind && !members.labels.selectsEverything())
        anchors = std::async(std::launch::async, [&, kind] { return takeInventory(cluster, {}, stop, {kind}); });
    Inventory inventory = TRY(takeInventory(cluster, members, stop));
    // The members' lists have the same rights, and so already show a denial as a gap.
    if (auto found = anchors.valid() ? anchors.get() : Inventory();
        !isDenied(found) && !failedWith(found, ErrorKind::NotFound))
        inventory.objects.append_range(std::views::as_rvalue(TRY(std::move(found)).objects));
    return Graph(cluster.name(), std::move(inventory));
}

FoundOwner ownerIn(const Graph& graph, const Owner& owner) {
    const auto index = graph.find(owner);
    FoundOwner found{.owner = owner, .gaps = graph.inventory().gaps};
    if (!index)
        return found;
    const Node& node = graph[*index];
    if (isInstaller(owner.via))
        found.owner = *node.owner;
    if (node.isPresent())
        found.anchor = node.object;
    for (const Edge& child : node.children) {
        // One that both refers to its owner and bears its labels has a single edge.
        const Node& member = graph[child.node];
        if (member.isPresent() && (child.via == owner.via || contains(labelClaims(*member.object), owner)))
            found.members.push_back(member.object);
    }
    return found;
}

Result<std::pair<std::string, std::string>> splitNaming(const Naming& naming) {
    const std::string& text = naming.text;
    const auto parts = split(text, '/');
    if (parts.size() != 2 || parts[0].empty() || pathNameProblem(parts[1]))
        return invalid(Tr::tr("\"%1\" is not of the form TYPE/NAME, such as deployment/web."), text);
    return std::pair(lowerCase(parts[0]), std::string(parts[1]));
}

const Way* wayNamedBy(const Naming& naming) {
    if (naming.owner || naming.object)
        return naming.object ? nullptr : &wayOf(naming.owner->via);
    const std::string type = lowerCase(split(naming.text, '/').front());
    const auto found = std::ranges::find_if(codedWays(), [&](const Way* way) { return way->isNamedBy(type); });
    return found == codedWays().end() ? nullptr : *found;
}

Naming namingOf(const Owner& owner) {
    const std::string group(groupOf(owner.apiVersion));
    const Way& way = wayOf(owner.via);
    const std::string type = !way.spelling().empty() ? std::string(split(way.spelling(), '/').front())
                                                     : owner.kind + (group.empty() ? "" : "." + group);
    return {type + "/" + owner.name, owner.ns, owner.revision};
}

Result<ObjectRef> resolveObject(Cluster& cluster, const Naming& naming, const Stop& stop) {
    if (naming.object)
        return *naming.object;
    const auto [type, name] = TRY(splitNaming(naming));
    const KindPtr kind = TRY(TRY(cluster.catalog(Freshness::Cached, stop))->resolve(type));
    const std::string& ns = namespaceFor(naming, cluster);
    return ObjectRef{kind, kind->namespaced ? ns : "", name};
}

Result<FoundOwner> ownerByReference(Cluster& cluster, const ObjectRef& ref, const Stop& stop) {
    const auto now = Clock::now();
    return FoundOwner{.owner = Owner::byReference(ref),
                      .anchor = slimmed(ref.kind, *TRY(cluster.require(ref, stop)), Detail::Whole),
                      .anchorReadAt = now};
}

Result<FoundOwner> findOwner(Cluster& cluster, const Naming& naming, const Stop& stop) {
    if (const auto& owner = naming.owner) {
        const Way& way = wayOf(owner->via);
        auto found = findOwner(cluster, *owner, stop);
        // In another context, its tool may have written the name differently.
        return !found || found->exists() || way.spelling().empty()
                   ? found
                   : way.find(cluster, owner->name, namingOf(*owner), stop);
    }
    if (const Way* way = wayNamedBy(naming)) {
        const std::string name = TRY(splitNaming(naming)).second;
        if (const auto problem = labelValueProblem(name))
            return invalid(*problem);
        return way->find(cluster, name, naming, stop);
    }
    const ObjectRef ref = TRY(resolveObject(cluster, naming, stop));
    const FoundOwner plain = TRY(ownerByReference(cluster, ref, stop));
    const Owner owner = ownerEmbodiedBy(*plain.anchor);
    return withAnchorOf(plain, ownerIn(TRY(readCandidates(cluster, owner, Freshness::Cached, stop)), owner));
}

Result<FoundOwner> findOwner(Cluster& cluster, const Owner& owner, const Stop& stop, Freshness freshness) {
    std::future<Result<FoundOwner>> plain;
    if (owner.via == Via::OwnerReference) {
        const KindPtr kind =
            TRY(TRY(cluster.catalog(Freshness::Cached, stop))->require(owner.apiVersion, owner.kind));
        plain = std::async(std::launch::async,
                           [&, kind] { return ownerByReference(cluster, {kind, owner.ns, owner.name}, stop); });
    }
    FoundOwner found = ownerIn(TRY(readCandidates(cluster, owner, freshness, stop)), owner);
    if (plain.valid())
        return withAnchorOf(TRY(plain.get()), found);
    if (found.anchor && !found.anchor->object)
        return withAnchorOf(TRY(ownerByReference(cluster, found.anchor->ref(), stop)), found);
    return found;
}

std::vector<Result<JsonPtr>> readAfresh(Cluster& cluster, std::vector<ObjectRef> refs, const FoundOwner* owner,
                                        const Stop& stop) {
    constexpr Milliseconds kJustRead{500};
    if (!owner || !owner->anchorReadAt || Clock::now() - *owner->anchorReadAt > kJustRead)
        return cluster.getEach(refs, stop);
    const Metadata& anchor = *owner->anchor;
    const auto own = std::ranges::find_if(
        refs, [&](const ObjectRef& ref) { return *ref.kind == *anchor.kind && ref.key() == anchor.key(); });
    if (own == refs.end())
        return cluster.getEach(refs, stop);
    const auto position = own - refs.begin();
    refs.erase(own);
    auto objects = cluster.getEach(refs, stop);
    objects.insert(objects.begin() + position, anchor.object);
    return objects;
}

Result<> requireOwner(Cluster& cluster, const FoundOwner& found, const Stop& stop) {
    if (found.exists())
        return {};
    QString message = say(Tr::tr("Nothing in %1 belongs to %2."), cluster.name(), found.owner.label());
    QStringList others;
    for (const Owner& other : TRY(wayOf(found.owner.via).listOwners(cluster, stop)))
        others << other.label();
    if (!others.isEmpty())
        message += ' ' + say(Tr::tr("There are: %1."), others.join(", "));
    if (!found.gaps.empty())
        message += ' ' + say(Tr::tr("Not fully readable: %1"), Inventory{.gaps = found.gaps}.gapNames());
    return fail(ErrorKind::NotFound, message);
}

} // namespace mainstay
