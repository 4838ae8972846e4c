#include "core/ownership/find_owner.h"

#include "core/client/json_list.h"
#include "core/document/manifest.h"
#include "core/ownership/helm_way.h"
#include "core/ownership/istio_way.h"

#include <future>
#include <set>

namespace mainstay {
namespace {

/// Reads whatever may belong to the owner, and whatever may stand for it.
Result<Graph> candidates(Cluster& cluster, const Owner& owner, Freshness freshness, const Stop& stop) {
    const CatalogPtr catalog = TRY(cluster.catalog(Freshness::Cached, stop));
    const Query members{.ns = owner.via == Via::OwnerReference ? owner.ns : "",
                        .labels = wayOf(owner.via).memberSelector(owner),
                        .freshness = freshness};
    std::future<Result<Inventory>> anchors;
    if (const KindPtr kind = catalog->findFor(owner.apiVersion, owner.kind); kind && owner.via == Via::Istio)
        anchors = std::async(std::launch::async, [&, kind] { return takeInventory(cluster, {}, stop, {kind}); });
    Inventory inventory = TRY(takeInventory(cluster, members, stop));
    // The members' lists have the same rights, and so already show a denial as a gap.
    if (auto found = anchors.valid() ? anchors.get() : Inventory();
        !isDenied(found) && !failedWith(found, ErrorKind::NotFound))
        std::ranges::move(TRY(std::move(found)).objects, std::back_inserter(inventory.objects));
    return Graph(cluster.name(), std::move(inventory));
}

const std::string& namespaceFor(const Naming& naming, const Cluster& cluster) {
    return naming.ns.empty() ? cluster.identity().defaultNamespace : naming.ns;
}

FoundOwner withAnchorOf(const FoundOwner& readWhole, FoundOwner found) {
    found.anchor = readWhole.anchor;
    found.anchorReadAt = readWhole.anchorReadAt;
    return found;
}

std::set<Owner> installsIn(const Graph& graph) {
    std::set<Owner> installs;
    for (const Node& node : graph.nodes()) {
        if (node.owner && node.owner->via == Via::Istio)
            installs.insert(*node.owner);
    }
    return installs;
}

Result<FoundOwner> findInstall(Cluster& cluster, const std::string& name, const Naming& naming, const Stop& stop) {
    const std::string ns = namespaceFor(naming, cluster);
    const Graph graph = TRY(candidates(cluster, istio::owner(ns, name, ""), Freshness::Cached, stop));
    std::vector<Owner> named;
    for (const Owner& install : installsIn(graph)) {
        const bool hasName = install.name == name || graph[*graph.find(install)].object->name == name;
        if (hasName && (naming.revision.empty() || install.revision == naming.revision))
            named.push_back(install);
    }
    // With no namespace given, an install elsewhere will do, as long as it is the only one.
    const auto isElsewhere = [&](const Owner& install) { return install.ns != ns; };
    if (!naming.ns.empty() || !std::ranges::all_of(named, isElsewhere))
        std::erase_if(named, isElsewhere);
    if (named.empty())
        return FoundOwner{.owner = istio::owner(naming.ns, name, naming.revision), .gaps = graph.inventory().gaps};
    if (named.size() > 1) {
        Strings choices;
        for (const Owner& install : named)
            choices.push_back("-n " + install.ns + " --revision " + install.revision);
        return invalid(Tr::tr("There are several installs named %1. Choose one: %2"), name, join(choices, "; "));
    }
    const Owner& install = named.front();
    return install.name == name ? ownerIn(graph, install) : findOwner(cluster, install, stop);
}

} // namespace

FoundOwner ownerIn(const Graph& graph, const Owner& owner) {
    const auto index = graph.find(owner);
    FoundOwner found{.owner = owner, .gaps = graph.inventory().gaps};
    if (!index)
        return found;
    const Node& node = graph[*index];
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
        return invalid(Tr::tr("\"%1\" is not of the form TYPE/NAME, such as deployment/istiod."), text);
    return std::pair(lowerCase(parts[0]), std::string(parts[1]));
}

bool namesIstioOperator(std::string_view type) {
    return isOneOf(type.substr(0, type.find('.')), {"istiooperator", "istiooperators", "iop", "io"}) &&
           (type.find('.') == std::string_view::npos || type.ends_with(".install.istio.io"));
}

Result<ObjectRef> resolveObject(Cluster& cluster, const Naming& naming, const Stop& stop) {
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
    const auto [type, name] = TRY(splitNaming(naming));
    if ((type == "helm" || namesIstioOperator(type)) && labelValueProblem(name))
        return invalid(*labelValueProblem(name));
    if (namesIstioOperator(type))
        return findInstall(cluster, name, naming, stop);
    if (type == "helm")
        return findOwner(cluster, helm::owner(namespaceFor(naming, cluster), name), stop);
    const ObjectRef ref = TRY(resolveObject(cluster, naming, stop));
    const FoundOwner plain = TRY(ownerByReference(cluster, ref, stop));
    const Owner owner = ownerEmbodiedBy(*plain.anchor);
    return withAnchorOf(plain, ownerIn(TRY(candidates(cluster, owner, Freshness::Cached, stop)), owner));
}

Result<FoundOwner> findOwner(Cluster& cluster, const Owner& owner, const Stop& stop, Freshness freshness) {
    std::future<Result<FoundOwner>> plain;
    if (owner.via == Via::OwnerReference) {
        const KindPtr kind =
            TRY(TRY(cluster.catalog(Freshness::Cached, stop))->require(owner.apiVersion, owner.kind));
        plain = std::async(std::launch::async, [&, kind] {
            return ownerByReference(cluster, {kind, owner.ns, owner.name}, stop);
        });
    }
    FoundOwner found = ownerIn(TRY(candidates(cluster, owner, freshness, stop)), owner);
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
    if (found.owner.via == Via::Istio) {
        const Graph graph = TRY(candidates(cluster, istio::owner("", "", ""), Freshness::Cached, stop));
        for (const Owner& install : installsIn(graph))
            others << install.label();
    }
    if (!others.isEmpty())
        message += ' ' + say(Tr::tr("There are: %1."), others.join(", "));
    if (!found.gaps.empty())
        message += ' ' + say(Tr::tr("Not fully readable: %1"), Inventory{.gaps = found.gaps}.gapNames());
    return fail(ErrorKind::NotFound, message);
}

} // namespace mainstay
