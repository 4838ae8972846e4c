#include "core/tools/istio/find_install.h"

#include "core/ownership/find_owner.h"
#include "core/ownership/graph.h"
#include "core/tools/istio/labels.h"

namespace mainstay {
namespace {

std::vector<FoundOwner> installsIn(const Graph& graph, const std::function<bool(const Node&)>& test) {
    std::vector<FoundOwner> installs;
    for (const Node& node : graph.nodes()) {
        if (node.owner && node.owner->via == istio::via() && test(node))
            installs.push_back(ownerIn(graph, *node.owner));
    }
    std::ranges::sort(installs, {}, &FoundOwner::owner);
    return installs;
}

/// A revision that was removed, and whose labels are still on what all revisions share.
bool isRemnant(const FoundOwner& install) {
    return !install.anchor &&
           std::ranges::all_of(install.members, [](const MetadataPtr& each) { return istio::isBase(*each); });
}

/// An upgrade that changed the labels can leave a few objects under the old ones.
bool isRunning(const FoundOwner& install) {
    return std::ranges::any_of(install.members,
                               [](const MetadataPtr& each) { return each->kind->group == "apps"; });
}

} // namespace

Result<FoundOwner> findInstall(Cluster& cluster, const std::string& name, const Naming& naming, const Stop& stop) {
    const std::string& ns = naming.ns.empty() ? cluster.identity().defaultNamespace : naming.ns;
    const Graph graph =
        TRY(readCandidates(cluster, istio::owner(ns, name, naming.revision), Freshness::Cached, stop));
    auto named = installsIn(graph, [&](const Node& node) {
        return (wayOf(istio::via()).goesBy(*node.owner, name) || node.object->name == name) &&
               isOneOf(naming.revision, {"", node.owner->revision});
    });
    // With no namespace given, an install elsewhere will do, as long as it is the only one.
    const auto isElsewhere = [&](const FoundOwner& install) { return install.owner.ns != ns; };
    if (!naming.ns.empty() || !std::ranges::all_of(named, isElsewhere))
        std::erase_if(named, isElsewhere);
    if (named.empty())
        return FoundOwner{.owner = istio::owner(naming.ns, name, naming.revision), .gaps = graph.inventory().gaps};
    if (!std::ranges::all_of(named, isRemnant))
        std::erase_if(named, isRemnant);
    const auto isAlias = [&](const FoundOwner& install) { return install.owner.name != name; };
    if (std::ranges::any_of(named, [&](const FoundOwner& each) { return !isAlias(each) && isRunning(each); }))
        std::erase_if(named, isAlias);
    std::set<std::pair<std::string, std::string>> places;
    for (const FoundOwner& install : named)
        places.emplace(install.owner.ns, install.owner.revision);
    if (places.size() == 1)
        return std::ranges::max(named, {}, isRunning);
    Strings choices;
    for (const auto& [place, revision] : places)
        choices.push_back(join({"-n", place, "--revision", revision}, " "));
    return invalid(Tr::tr("There are several installs named %1. Choose one: %2"), name, join(choices, "; "));
}

Result<FoundOwner> findInstallOf(Cluster& cluster, const Json& istioOperator, const Stop& stop) {
    const Owner described = istio::ownerDescribedBy(istioOperator);
    // From 1.24, the namespace in the labels is the one that Istio runs in.
    const auto& given = textAt(istioOperator, {"spec", "values", "global", "istioNamespace"});
    const std::string runsIn =
        istio::owner(given.empty() ? textAt(istioOperator, {"spec", "namespace"}) : given, "", "").ns;
    const Strings names = istio::labelNames(described);
    const Graph graph = TRY(readCandidates(cluster, described, Freshness::Cached, stop));
    const auto candidates = installsIn(graph, [&](const Node& node) {
        const Owner& owner = *node.owner;
        return owner.revision == described.revision && contains(names, owner.name) &&
               isOneOf(owner.ns, {described.ns, runsIn});
    });
    if (candidates.empty())
        return FoundOwner{.owner = described, .gaps = graph.inventory().gaps};
    return std::ranges::max(candidates, {}, [&](const FoundOwner& each) {
        return std::pair(isRunning(each), each.owner == described);
    });
}

Result<std::vector<Owner>> listInstalls(Cluster& cluster, const Stop& stop) {
    // With no name, the selector takes every install.
    const Graph graph = TRY(readCandidates(cluster, istio::owner("", "", ""), Freshness::Cached, stop));
    std::vector<Owner> owners;
    std::ranges::transform(installsIn(graph, [](const Node&) { return true; }), std::back_inserter(owners),
                           &FoundOwner::owner);
    return owners;
}

} // namespace mainstay
