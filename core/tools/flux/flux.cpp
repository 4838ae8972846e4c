#include "core/tools/flux/flux.h"

#include "core/ownership/graph.h"
#include "core/tools/rules/rule_way.h"

namespace mainstay {
namespace {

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

class FluxWay : public RuleWay {
public:
    FluxWay() : RuleWay("flux") {}

    [[nodiscard]] Embodiment embodiment() const override { return Embodiment::Always; }
    [[nodiscard]] bool ownsThroughInstaller(const Owner& owner) const override {
        return owner.kind == "HelmRelease";
    }
    [[nodiscard]] bool reverts(const Metadata& member) const override {
        constexpr std::string_view kDetection = "helm.toolkit.fluxcd.io/driftDetection";
        return !isDisabled(member, "reconcile") && member.annotations.get(kDetection) != "disabled" &&
               member.labels.get(kDetection) != "disabled";
    }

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
    return {.facts = {.annotations = {"kustomize.toolkit.fluxcd.io/", "helm.toolkit.fluxcd.io/driftDetection"}},
            .way = std::make_shared<FluxWay>()};
}

} // namespace mainstay
