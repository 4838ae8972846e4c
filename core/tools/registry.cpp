#include "core/tools/applyset/applyset.h"
#include "core/tools/argocd/argocd.h"
#include "core/tools/flux/flux.h"
#include "core/tools/helm/helm.h"
#include "core/tools/istio/istio.h"
#include "core/tools/kubernetes/kubernetes.h"

namespace mainstay {
namespace {

/// Where two tools claim an object, the earlier one has precedence.
const std::vector<Tool>& tools() {
    static const std::vector<Tool> kTools{
        kubernetesTool(), istioTool(), helmTool(), argoCdTool(), fluxTool(), applySetTool(),
    };
    return kTools;
}

template <typename Part>
auto gathered(Part partOf) {
    std::remove_cvref_t<decltype(partOf(Tool()))> all;
    for (const Tool& tool : tools())
        std::ranges::copy(partOf(tool), std::back_inserter(all));
    return all;
}

template <typename Fact>
Fact gatheredFacts(Fact ToolFacts::*fact) {
    return gathered([fact](const Tool& tool) { return tool.facts.*fact; });
}

} // namespace

const ToolFacts& toolFacts() {
    static const ToolFacts kFacts{
        gatheredFacts(&ToolFacts::annotations),  gatheredFacts(&ToolFacts::health),
        gatheredFacts(&ToolFacts::installKinds), gatheredFacts(&ToolFacts::namelessKinds),
        gatheredFacts(&ToolFacts::remadeMaps),   gatheredFacts(&ToolFacts::controlPlanes)};
    return kFacts;
}

const std::vector<FieldRule>& toolFieldRules() {
    static const auto kRules = gathered([](const Tool& tool) { return tool.fieldRules; });
    return kRules;
}

const std::vector<const Way*>& labelWays() {
    static const auto kWays =
        gathered([](const Tool& tool) { return std::vector<const Way*>(tool.way ? 1 : 0, tool.way.get()); });
    return kWays;
}

const std::vector<Action>& allActions() {
    static const auto kActions =
        gathered([](const Tool& tool) { return tool.actions ? tool.actions() : std::vector<Action>(); });
    return kActions;
}

const std::vector<Export>& allExports() {
    static const auto kExports =
        gathered([](const Tool& tool) { return tool.exports ? tool.exports() : std::vector<Export>(); });
    return kExports;
}

} // namespace mainstay
