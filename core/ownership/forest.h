#pragma once

#include "core/ownership/graph.h"

namespace mainstay {

using RowIndex = std::uint32_t;

/// One line of a tree: an object, an owner, or a heading.
struct Row {
    enum class Heading : std::uint8_t { None, Context, Namespace, Component, Definitions, Revisions, Endpoints };

    const Graph* graph = nullptr;
    /// Null for a heading.
    const Node* node = nullptr;
    /// The same from one forest to the next, and unique among its siblings.
    std::uint64_t id = 0;
    Heading heading = Heading::None;
    std::string_view title{};
    Via via = Via::None;
    Health::State health = Health::State::None;
    /// It has several owners, and its children are shown under another of them.
    bool repeated = false;
    /// It is what the search asked for, or leads to something that is.
    bool matches = false;
    bool leadsToMatch = false;
    /// It is in trouble, or leads to something that is.
    bool troubled = false;
    RowIndex parent = 0;
    RowIndex firstChild = 0;
    RowIndex childCount = 0;
};

/// Graphs laid out as trees. Each row's children stand together, and row 0 is the unseen top.
class Forest {
public:
    using NodeTest = std::function<bool(const Graph&, const Node&)>;

    struct Part {
        GraphPtr graph;
        std::vector<NodeIndex> roots;
    };
    struct Layout {
        /// Put an Istio install's members under their components.
        bool components = false;
        /// Put plain roots under their namespaces, and the parts under their contexts if there are several.
        bool places = false;
        /// Shows only the nodes that pass, and their owners.
        NodeTest filter{};
        /// Shows only the nodes that pass, their owners, and what they own.
        NodeTest search{};
        /// If set, the nodes that pass, and their owners, come first. Definitions, earlier revisions and Endpoints
        /// that do not are folded under a heading each.
        NodeTest trouble{};
    };

    Forest() : rows_(1) {}
    Forest(std::vector<Part> parts, const Layout& layout);

    [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }
    [[nodiscard]] const Row& operator[](RowIndex index) const { return rows_[index]; }
    [[nodiscard]] std::span<const Row> childrenOf(const Row& row) const {
        return std::span(rows_).subspan(row.firstChild, row.childCount);
    }
    [[nodiscard]] RowIndex indexOf(const Row& row) const { return static_cast<RowIndex>(&row - rows_.data()); }
    [[nodiscard]] const std::vector<Part>& parts() const { return parts_; }
    [[nodiscard]] std::size_t matchCount() const { return matchCount_; }
    /// Where a node is shown in full.
    [[nodiscard]] std::optional<RowIndex> find(const std::string& context, NodeId id) const;

    /// Calls `enter` for each row from the top down, and `leave` after its children. Depth starts at 0.
    using Visitor = std::function<void(const Row&, std::size_t depth)>;
    void walk(const Visitor& enter, const Visitor& leave = {}) const;

private:
    class Planter;

    std::vector<Part> parts_;
    std::vector<Row> rows_;
    std::size_t matchCount_ = 0;
};
using ForestPtr = std::shared_ptr<const Forest>;

} // namespace mainstay
