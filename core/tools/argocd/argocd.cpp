#include "core/tools/argocd/argocd.h"

#include "core/ownership/graph.h"
#include "core/tools/helm/marks.h"

namespace mainstay {
namespace {

Owner argoApplication(std::string_view ns, std::string_view name) {
    return {viaNamed("argocd"), "argoproj.io/v1alpha1", "Application", std::string(ns), std::string(name)};
}

/// An application outside Argo CD's own namespace goes by NAMESPACE_NAME.
Owner argoInstance(std::string_view instance) {
    const auto parts = split(instance, '_');
    return argoApplication(parts.size() == 2 ? parts.front() : "", parts.back());
}

bool goesWithApplication(const Metadata& member) {
    const auto options = split(member.annotations.get("argocd.argoproj.io/sync-options"), ',');
    return !member.kind->isCrd() && !helm::isKept(member.annotations.get(helm::kResourcePolicy)) &&
           std::ranges::none_of(options, [](std::string_view each) { return trimmed(each) == "Delete=false"; });
}

/// Empty for the cluster that it stands in.
std::string destinationOf(const Json& application) {
    const Json& destination = at(application, {"spec", "destination"});
    const std::string named = textAt(destination, {"server"}) + textAt(destination, {"name"});
    return isOneOf(named, {"https://kubernetes.default.svc", "in-cluster"}) ? "" : named;
}

/// What it has synced, however it tracks that.
std::map<ObjectKey, ObjectRef> resourcesOf(const Json& application) {
    std::map<ObjectKey, ObjectRef> resources;
    for (const Json& each : listAt(application, {"status", "resources"})) {
        const auto& group = textAt(each, {"group"});
        const auto& ns = textAt(each, {"namespace"});
        const ObjectRef ref{assumedKind((group.empty() ? "" : group + "/") + textAt(each, {"version"}),
                                        textAt(each, {"kind"}), !ns.empty()),
                            ns, textAt(each, {"name"})};
        resources.emplace(ref.key(), ref);
    }
    return resources;
}

class ArgoCdWay : public Way {
public:
    [[nodiscard]] std::string_view name() const override { return "argocd"; }
    [[nodiscard]] QString label() const override { return Tr::tr("Argo CD tracking"); }

    [[nodiscard]] std::optional<Owner> claimOn(const Metadata& object) const override {
        const auto id = object.annotations.get("argocd.argoproj.io/tracking-id");
        const auto colon = id.find(':');
        if (colon == std::string_view::npos)
            return std::nullopt;
        // An annotation that names another object was copied. A cluster-scoped object's names any namespace.
        const auto named = id.substr(colon + 1);
        const std::string start = object.kind->group + "/" + object.kind->name + ":";
        const bool namesItself = object.kind->namespaced
                                     ? named == start + object.ns + "/" + object.name
                                     : named.starts_with(start) && named.ends_with("/" + object.name);
        return namesItself ? std::optional(argoInstance(id.substr(0, colon))) : std::nullopt;
    }

    [[nodiscard]] std::optional<Owner> weakClaimOn(const Metadata& object) const override {
        const auto instance = object.labels.find("argocd.argoproj.io/instance")
                                  .value_or(object.labels.get("app.kubernetes.io/instance"));
        return instance.empty() ? std::nullopt : std::optional(argoInstance(instance));
    }

    [[nodiscard]] std::vector<Owner> embodiedBy(const Metadata& object) const override {
        if (!object.kind->is("argoproj.io", "Application"))
            return {};
        return {argoApplication(object.ns, object.name), argoApplication("", object.name)};
    }

    [[nodiscard]] bool reverts(const Metadata& /*member*/) const override { return true; }

    [[nodiscard]] std::optional<Removal> removalOf(const Graph& graph, NodeIndex owner,
                                                   Cascade /*cascade*/) const override {
        const Node& application = graph[owner];
        const auto cascades = [](const std::string& finalizer) {
            return finalizer.starts_with("resources-finalizer.argocd.argoproj.io");
        };
        if (application.isPresent() && std::ranges::none_of(application.object->finalizers, cascades))
            return std::nullopt;
        const Json whole = application.isPresent() ? *application.object->object : Json();
        Removal removal{.by = "Argo CD", .otherCluster = destinationOf(whole)};
        auto listed = resourcesOf(whole);
        const auto add = [&](NodeIndex index) {
            listed.erase(graph[index].object->key());
            if (goesWithApplication(*graph[index].object))
                removal.nodes.push_back(index);
        };
        // Another address may still lead to this cluster, so what is tracked here counts in any case.
        for (const Edge& child : application.children) {
            if (child.via == application.owner->via)
                add(child.node);
        }
        for (NodeIndex index = 0; removal.otherCluster.empty() && index < graph.nodes().size() && !listed.empty();
             ++index) {
            if (graph[index].isPresent() && listed.contains(graph[index].object->key()))
                add(index);
        }
        for (const auto& [key, ref] : listed) {
            if (!removal.otherCluster.empty() && !ref.kind->isCrd())
                removal.elsewhere.push_back(ref);
        }
        return removal;
    }
};

} // namespace

Tool argoCdTool() {
    return {.facts = {.annotations = {"argocd.argoproj.io/tracking-id", "argocd.argoproj.io/sync-options"}},
            .way = std::make_shared<ArgoCdWay>()};
}

} // namespace mainstay
