#include "core/scheduling/node_fit.h"

#include "core/document/object.h"

namespace mainstay {
namespace {

using ReasonType = NodeFit::Reason::Type;

struct AffinityTerm {
    std::vector<Requirement> labels;
    Json::array_t fields;
    /// An empty or malformed term matches no node.
    bool usable = true;

    static AffinityTerm fromJson(const Json& json) {
        AffinityTerm term{{}, listAt(json, {"matchFields"})};
        for (const Json& expression : listAt(json, {"matchExpressions"})) {
            auto requirement = Requirement::fromJson(expression);
            term.usable = term.usable && requirement;
            if (requirement)
                term.labels.push_back(std::move(*requirement));
        }
        term.usable = term.usable && !(term.labels.empty() && term.fields.empty());
        return term;
    }

    /// What the node lacks; nothing if it matches.
    [[nodiscard]] std::optional<std::string> unmetBy(const NodeInfo& node) const {
        Strings unmet;
        for (const Requirement& requirement : labels) {
            if (!requirement.matches(node.labels))
                unmet.push_back(requirement.toString());
        }
        for (const Json& field : fields) {
            const Strings names = stringsAt(field, {"values"});
            const bool wanted = textAt(field, {"operator"}) == "In";
            if (contains(names, node.name) != wanted)
                unmet.push_back(std::string("metadata.name") + (wanted ? "=" : "!=") + join(names, ","));
        }
        return usable && unmet.empty() ? std::nullopt : std::optional(join(unmet, ","));
    }
};

Tolerations allTolerations(const Scheduling& scheduling, const Demands& demands) {
    Tolerations all = scheduling.tolerations;
    all.append_range(demands.runtimeClass.tolerations);
    // Admission gives every Pod these two.
    for (const std::string condition : {"not-ready", "unreachable"})
        all.push_back({"node.kubernetes.io/" + condition, "Exists", "", "NoExecute"});
    if (demands.isDaemon) {
        for (const std::string condition : {"disk-pressure", "memory-pressure", "pid-pressure", "unschedulable"})
            all.push_back({"node.kubernetes.io/" + condition, "Exists", "", "NoSchedule"});
        if (demands.usesHostNetwork)
            all.push_back({"node.kubernetes.io/network-unavailable", "Exists", "", "NoSchedule"});
    }
    return all;
}

void judgeAffinity(const std::vector<AffinityTerm>& terms, NodeFit& fit) {
    Strings unmet;
    for (const AffinityTerm& term : terms) {
        auto lacking = term.unmetBy(*fit.node);
        if (!lacking)
            return;
        unmet.push_back(std::move(*lacking));
    }
    fit.reasons.push_back({ReasonType::Affinity, join(unmet, " | ")});
}

void judgeTaints(const Tolerations& tolerations, NodeFit& fit) {
    static const Taint kCordon{"node.kubernetes.io/unschedulable", "", "NoSchedule"};
    const auto isTolerated = [&](const Taint& taint) {
        return std::ranges::any_of(tolerations, [&](const Toleration& each) { return each.tolerates(taint); });
    };
    if (fit.node->cordoned && !isTolerated(kCordon))
        fit.reasons.push_back({ReasonType::Cordon});
    for (const Taint& taint : fit.node->taints) {
        if (taint.effect != "PreferNoSchedule" && !isTolerated(taint) && !(fit.node->cordoned && taint == kCordon))
            fit.reasons.push_back({ReasonType::Taint, taint.toString()});
    }
}

} // namespace

NodeInfo NodeInfo::of(const Metadata& node) {
    const Json& spec = at(*node.object, {"spec"});
    NodeInfo info{node.name, node.labels, {}, flagAt(spec, {"unschedulable"})};
    for (const Json& taint : listAt(spec, {"taints"}))
        info.taints.push_back({textAt(taint, {"key"}), textAt(taint, {"value"}), textAt(taint, {"effect"})});
    return info;
}

QString NodeFit::Reason::text() const {
    switch (type) {
    case Type::Selector:
        return found ? say(Tr::tr("needs %1, but has %2"), subject, *found)
                     : say(Tr::tr("lacks the label %1"), subject);
    case Type::Affinity: return say(Tr::tr("does not meet the node affinity %1"), subject);
    case Type::Taint: return say(Tr::tr("has the taint %1, which is not tolerated"), subject);
    case Type::Cordon: return Tr::tr("is cordoned");
    case Type::NodeName: return say(Tr::tr("is not the named node %1"), subject);
    case Type::RuntimeClass: break;
    }
    return found ? say(Tr::tr("the RuntimeClass selects another value for %1, so the Pod is refused"), subject)
                 : say(Tr::tr("the RuntimeClass %1 does not exist, so the Pod is refused"), subject);
}

QStringList NodeFit::reasonTexts() const {
    QStringList texts;
    for (const Reason& reason : reasons)
        texts << reason.text();
    return texts;
}

std::vector<NodeFit> matchNodes(const std::vector<NodeInfo>& nodes, const Scheduling& scheduling,
                                const Demands& demands) {
    NodeSelector selector = scheduling.nodeSelector;
    std::vector<NodeFit::Reason> refusals;
    if (!demands.missingRuntimeClass.empty())
        refusals.push_back({ReasonType::RuntimeClass, demands.missingRuntimeClass});
    for (const auto& [key, value] : demands.runtimeClass.nodeSelector) {
        if (selector.try_emplace(key, value).first->second != value)
            refusals.push_back({ReasonType::RuntimeClass, key, value});
    }
    std::vector<AffinityTerm> terms;
    std::ranges::transform(listAt(demands.requiredAffinity, {"nodeSelectorTerms"}), std::back_inserter(terms),
                           AffinityTerm::fromJson);
    const Tolerations tolerations = allTolerations(scheduling, demands);

    std::vector<NodeFit> fits;
    fits.reserve(nodes.size());
    for (const NodeInfo& node : nodes) {
        NodeFit& fit = fits.emplace_back(NodeFit{&node, refusals});
        if (!demands.nodeName.empty() && demands.nodeName != node.name)
            fit.reasons.push_back({ReasonType::NodeName, demands.nodeName});
        for (const auto& [key, value] : selector) {
            if (const auto found = node.labels.find(key); found != value)
                fit.reasons.push_back({ReasonType::Selector, std::string(key).append("=").append(value),
                                       std::optional<std::string>(found)});
        }
        if (!demands.requiredAffinity.is_null())
            judgeAffinity(terms, fit);
        judgeTaints(tolerations, fit);
    }
    return fits;
}

QString whatIsNotJudged() {
    return Tr::tr("Not judged: free resources, host ports, volumes, Pod affinity and topology spread.");
}

} // namespace mainstay
