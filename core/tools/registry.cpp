#include "core/base/files.h"
#include "core/tools/argocd/argocd.h"
#include "core/tools/flux/flux.h"
#include "core/tools/helm/helm.h"
#include "core/tools/istio/istio.h"
#include "core/tools/kubernetes/kubernetes.h"
#include "core/tools/rules/rule_file.h"
#include "core/tools/rules/rule_way.h"

static void loadRuleResources() {
    Q_INIT_RESOURCE(rules);
}

namespace mainstay {
namespace {

/// Where two tools claim an object, the earlier one has precedence.
const std::vector<Tool>& tools() {
    static const std::vector<Tool> kTools{
        kubernetesTool(), istioTool(), helmTool(), argoCdTool(), fluxTool(),
    };
    return kTools;
}

/// Those, and what the rule files add. A command that needs none of that does not read them.
const std::vector<Tool>& allTools() {
    static const auto kTools = [] {
        std::vector<Tool> all = tools();
        all.push_back(ruleFilesTool());
        for (const OperatorRules& rules : ruleBook().operators) {
            if (rules.deploys && std::ranges::count(codedWays(), rules.name, &Way::name) == 0)
                all.push_back({.way = std::make_shared<RuleWay>(rules.name)});
        }
        return all;
    }();
    return kTools;
}

template <typename Part>
auto gathered(const std::vector<Tool>& from, Part partOf) {
    std::remove_cvref_t<decltype(partOf(Tool()))> all;
    for (const Tool& tool : from)
        all.append_range(partOf(tool));
    return all;
}

template <typename Fact>
Fact gatheredFacts(Fact ToolFacts::* fact) {
    return gathered(allTools(), [fact](const Tool& tool) { return tool.facts.*fact; });
}

std::vector<const Way*> waysOf(const Tool& tool) {
    return tool.way ? std::vector{tool.way.get()} : std::vector<const Way*>();
}

} // namespace

const RuleBook& ruleBook() {
    static const RuleBook kBook = [] {
        loadRuleResources();
        return readRuleBook(configFolder() + "/tools");
    }();
    return kBook;
}

const ToolFacts& toolFacts() {
    static const ToolFacts kFacts{
        gatheredFacts(&ToolFacts::annotations),  gatheredFacts(&ToolFacts::health),
        gatheredFacts(&ToolFacts::installKinds), gatheredFacts(&ToolFacts::namelessKinds),
        gatheredFacts(&ToolFacts::remadeMaps),   gatheredFacts(&ToolFacts::controlPlanes)};
    return kFacts;
}

const std::vector<FieldRule>& toolFieldRules() {
    static const auto kRules = gathered(allTools(), [](const Tool& tool) { return tool.fieldRules; });
    return kRules;
}

const std::vector<const Way*>& labelWays() {
    static const auto kWays = gathered(allTools(), waysOf);
    return kWays;
}

const std::vector<const Way*>& codedWays() {
    static const auto kWays = gathered(tools(), waysOf);
    return kWays;
}

const std::vector<Action>& allActions() {
    static const auto kActions =
        gathered(tools(), [](const Tool& tool) { return tool.actions ? tool.actions() : std::vector<Action>(); });
    return kActions;
}

const std::vector<Export>& allExports() {
    static const auto kExports =
        gathered(tools(), [](const Tool& tool) { return tool.exports ? tool.exports() : std::vector<Export>(); });
    return kExports;
}

} // namespace mainstay
