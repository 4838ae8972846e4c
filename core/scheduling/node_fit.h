#pragma once

#include "core/document/metadata.h"
#include "core/document/selector.h"
#include "core/scheduling/scheduling.h"

namespace mainstay {

/// As much of a Node as scheduling needs.
struct NodeInfo {
    std::string name;
    Labels labels;
    std::vector<Taint> taints{};
    bool cordoned = false;

    /// The node must have been read with its taints.
    static NodeInfo of(const Metadata& node);
};

struct NodeFit {
    /// One reason against a node. It is put into words only when shown, since typing re-judges every node.
    struct Reason {
        enum class Type { Selector, Affinity, Taint, Cordon, RuntimeClass, NodeName };

        Type type = Type::Selector;
        std::string subject{};
        /// For a selector, the node's own value.
        std::optional<std::string> found{};

        [[nodiscard]] QString text() const;
    };

    const NodeInfo* node = nullptr;
    std::vector<Reason> reasons{};

    [[nodiscard]] bool fits() const { return reasons.empty(); }
    [[nodiscard]] QStringList reasonTexts() const;
};

/// What a Pod asks of a node, besides its Scheduling.
struct Demands {
    /// `affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution`; null for none.
    Json requiredAffinity{};
    /// What its RuntimeClass adds.
    Scheduling runtimeClass{};
    /// Set if it names a RuntimeClass that does not exist.
    std::string missingRuntimeClass{};
    std::string nodeName{};
    /// A DaemonSet's Pods tolerate cordons and node conditions of themselves.
    bool isDaemon = false;
    bool usesHostNetwork = false;
};

/// Judges each node, giving every reason. The results point into `nodes`.
std::vector<NodeFit> matchNodes(const std::vector<NodeInfo>& nodes, const Scheduling& scheduling,
                                const Demands& demands);

/// Says what matchNodes() leaves out.
QString whatIsNotJudged();

} // namespace mainstay
