#include "core/tools/flux/flux.h"

#include "core/document/conditions.h"
#include "core/ownership/graph.h"

namespace mainstay {
namespace {

Owner fluxOwner(bool isHelm, std::string_view ns, std::string_view name) {
    return {viaNamed("flux"), isHelm ? "helm.toolkit.fluxcd.io/v2" : "kustomize.toolkit.fluxcd.io/v1",
            isHelm ? "HelmRelease" : "Kustomization", std::string(ns), std::string(name)};
}

Health fluxHealth(const Json& object) {
    return flagAt(object, {"spec", "suspend"}) ? Health{Health::State::Suspended} : conditionHealth(object);
}

bool deletesMembers(const Metadata& owner) {
    const Json& spec = at(*owner.object, {"spec"});
    const auto& policy = textAt(spec, {"deletionPolicy"});
    const bool orphans = isOneOf(policy, {"", "MirrorPrune"}) ? at(spec, {"prune"}) == false : policy == "Orphan";
    return contains(owner.finalizers, "finalizers.fluxcd.io") && !orphans && !flagAt(spec, {"suspend"});
}

bool isDisabled(const Metadata& member, const std::string& what) {
    const std::string key = "kustomize.toolkit.fluxcd.io/" + what;
    return member.annotations.get(key) == "disabled" || member.labels.get(key) == "disabled";
}

std::string inventoryId(const Metadata& member) {
    return join(
        {member.ns, qs(member.name).replace(':', "__").toStdString(), member.kind->group, member.kind->name}, "_");
}

class FluxWay : public Way {
public:
    [[nodiscard]] std::string_view name() const override { return "flux"; }
    [[nodiscard]] QString label() const override { return Tr::tr("Flux labels"); }

    [[nodiscard]] std::optional<Owner> claimOn(const Metadata& object) const override {
        const Labels& labels = object.labels;
        if (object.kind->is("", "Endpoints"))
            return std::nullopt;
        if (const auto name = labels.get("helm.toolkit.fluxcd.io/name"); !name.empty())
            return fluxOwner(true, labels.get("helm.toolkit.fluxcd.io/namespace"), name);
        if (const auto name = labels.get("kustomize.toolkit.fluxcd.io/name"); !name.empty())
            return fluxOwner(false, labels.get("kustomize.toolkit.fluxcd.io/namespace"), name);
        return std::nullopt;
    }

    [[nodiscard]] std::vector<Owner> embodiedBy(const Metadata& object) const override {
        const bool isHelm = object.kind->is("helm.toolkit.fluxcd.io", "HelmRelease");
        if (!isHelm && !object.kind->is("kustomize.toolkit.fluxcd.io", "Kustomization"))
            return {};
        return {fluxOwner(isHelm, object.ns, object.name)};
    }

    [[nodiscard]] Embodiment embodiment() const override { return Embodiment::Always; }
    [[nodiscard]] bool ownsThroughInstaller(const Owner& owner) const override {
        return owner.kind == "HelmRelease";
    }
    [[nodiscard]] bool reverts(const Metadata& member) const override { return !isDisabled(member, "reconcile"); }

    [[nodiscard]] std::optional<Removal> removalOf(const Graph& graph, NodeIndex owner,
                                                   Cascade /*cascade*/) const override {
        const Node& node = graph[owner];
        if (!node.isPresent() || !deletesMembers(*node.object))
            return std::nullopt;
        const Json& inventory = at(*node.object->object, {"status", "inventory"});
        std::set<std::string> listed;
        for (const Json& entry : listAt(inventory, {"entries"}))
            listed.insert(textAt(entry, {"id"}));
        const auto goes = [&](const Node& member) {
            // It uninstalls the release. What has only its labels came from crds/, or is a copy.
            if (ownsThroughInstaller(*node.owner))
                return !member.isPresent();
            // Without an inventory, as after a restore, it may list its members again at any moment.
            return (inventory.is_null() || listed.contains(inventoryId(*member.object))) &&
                   !isDisabled(*member.object, "prune") && !isDisabled(*member.object, "reconcile");
        };
        Removal removal{"Flux"};
        for (const Edge& child : node.children) {
            if (child.via == node.owner->via && goes(graph[child.node]))
                removal.nodes.push_back(child.node);
        }
        return removal;
    }
};

} // namespace

Tool fluxTool() {
    return {.facts = {.annotations = {"kustomize.toolkit.fluxcd.io/"},
                      .health = {{{"kustomize.toolkit.fluxcd.io", "Kustomization"}, {"suspend"}, fluxHealth},
                                 {{"helm.toolkit.fluxcd.io", "HelmRelease"}, {"suspend"}, fluxHealth}}},
            .way = std::make_shared<FluxWay>()};
}

} // namespace mainstay
