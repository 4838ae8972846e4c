#pragma once

#include "core/workspace/frame.h"

namespace mainstay::ui {

/// Names a node across frames.
struct NodeKey {
    std::string context;
    NodeId id = 0;

    static NodeKey of(const Row& row) { return {row.graph->context(), row.node->id}; }
    /// The key that the same node has in this frame. An owner's changes when its own object is read.
    [[nodiscard]] NodeKey in(const Frame& frame) const;
    bool operator==(const NodeKey&) const = default;
};

/// The selected nodes as they are in one frame. They all lie in the context of the first.
struct Selection {
    FramePtr frame{};
    const ContextInfo* context = nullptr;
    std::vector<NodeIndex> nodes{};

    /// With nothing selected, the owner in view stands in.
    static Selection resolve(const FramePtr& frame, const std::vector<NodeKey>& keys);

    [[nodiscard]] bool isEmpty() const { return nodes.empty(); }
    [[nodiscard]] const Graph& graph() const { return *context->graph(); }
    [[nodiscard]] const Node& node() const { return graph()[nodes.front()]; }
    [[nodiscard]] NodeKey key() const { return {context->name, node().id}; }
    [[nodiscard]] const GraphPtr& sharedGraph() const { return context->state.survey->graph; }
    /// Do both begin with the same node, in the same session?
    [[nodiscard]] bool isSameAs(const Selection& other) const {
        return !isEmpty() && !other.isEmpty() && key() == other.key() && context->session == other.context->session;
    }
    /// The install, release or application that the first node belongs to, or else its topmost owner.
    [[nodiscard]] NodeIndex managerIndex() const;
    [[nodiscard]] const Node& manager() const { return graph()[managerIndex()]; }
    /// Those of the nodes that exist as objects.
    [[nodiscard]] std::vector<ObjectRef> objects() const;
};

} // namespace mainstay::ui
