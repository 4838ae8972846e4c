#include "core/ownership/forest.h"

namespace mainstay {
namespace {

using NodeMarks = std::vector<bool>;

/// Also marks all that can be reached from a marked node along `edges`.
NodeMarks spread(const Graph& graph, NodeMarks marks, std::vector<Edge> Node::* edges) {
    std::vector<NodeIndex> pending;
    for (NodeIndex index = 0; index < marks.size(); ++index) {
        if (marks[index])
            pending.push_back(index);
    }
    while (!pending.empty()) {
        const Node& node = graph[pending.back()];
        pending.pop_back();
        for (const Edge& edge : node.*edges) {
            if (!marks[edge.node])
                pending.push_back(edge.node);
            marks[edge.node] = true;
        }
    }
    return marks;
}

NodeMarks marked(const Graph& graph, const Forest::NodeTest& test) {
    NodeMarks marks(graph.nodes().size());
    for (NodeIndex index = 0; test && index < marks.size(); ++index)
        marks[index] = test(graph, graph[index]);
    return marks;
}

} // namespace

/// Lays out one part.
class Forest::Planter {
public:
    Planter(Forest& forest, const Part& part, const Layout& layout)
        : forest_(forest), rows_(forest.rows_), graph_(*part.graph), layout_(layout),
          salt_(std::hash<std::string>()(graph_.context())), visible_(graph_.nodes().size(), true),
          matches_(marked(graph_, layout.search)), aboveMatch_(spread(graph_, matches_, &Node::owners)),
          troubled_(spread(graph_, marked(graph_, layout.trouble), &Node::owners)),
          expanded_(graph_.nodes().size()) {
        if (layout.filter)
            visible_ = spread(graph_, marked(graph_, layout.filter), &Node::owners);
        if (layout.search) {
            const NodeMarks belowMatch = spread(graph_, matches_, &Node::children);
            for (NodeIndex index = 0; index < visible_.size(); ++index)
                visible_[index] = visible_[index] && (aboveMatch_[index] || belowMatch[index]);
        }
        for (const NodeIndex root : part.roots)
            roots_.push_back({root});
    }

    /// Appends the rows that stand at the top of this part. They must be followed by grow().
    void plantRoots(RowIndex parent) {
        addChildren(parent, roots_, layout_.places ? Row::Heading::Namespace : Row::Heading::None);
    }

    void grow() {
        // A node with several owners opens under its first one if that is shown, and else wherever it comes first.
        std::size_t nextFirst = 0;
        std::size_t nextOther = 0;
        fillHeadings();
        while (nextFirst < underFirstOwner_.size() || nextOther < underOtherOwner_.size()) {
            open(nextFirst < underFirstOwner_.size() ? underFirstOwner_[nextFirst++]
                                                     : underOtherOwner_[nextOther++]);
            fillHeadings();
        }
    }

    [[nodiscard]] Row headingRow(Row::Heading heading, std::string_view title) const {
        return {.graph = &graph_,
                .id = salt_ + 31 * std::hash<std::string_view>()(title) + std::to_underlying(heading),
                .heading = heading,
                .title = title};
    }

private:
    /// What an edge is filed under.
    struct Group {
        Row::Heading heading = Row::Heading::None;
        std::string_view title{};

        auto operator<=>(const Group&) const = default;
    };

    [[nodiscard]] Row::Heading foldOf(const Edge& edge) const {
        const Node& node = graph_[edge.node];
        const Kind& kind = *node.object->kind;
        if (!layout_.trouble || layout_.search || troubled_[edge.node] || edge.via == Via::None)
            return Row::Heading::None;
        if (kind.isCrd())
            return Row::Heading::Definitions;
        if (kind.is("apps", "ControllerRevision") ||
            (kind.is("apps", "ReplicaSet") && node.children.empty() && node.object->health.detail == "0/0"))
            return Row::Heading::Revisions;
        return kind.is("", "Endpoints") || kind.is("discovery.k8s.io", "EndpointSlice") ? Row::Heading::Endpoints
                                                                                        : Row::Heading::None;
    }

    /// Without a `heading`, the edges are under one already.
    [[nodiscard]] Group groupOf(const Edge& edge, std::optional<Row::Heading> heading) const {
        const Node& node = graph_[edge.node];
        if (heading == Row::Heading::Namespace)
            return node.owner ? Group() : Group{*heading, node.object->ns};
        if (const Row::Heading fold = heading ? foldOf(edge) : Row::Heading::None; fold != Row::Heading::None)
            return {fold};
        const auto component = heading == Row::Heading::Component ? componentOf(node, edge.via) : "";
        return component.empty() ? Group() : Group{*heading, component};
    }

    /// Groups stay together, ranked by their worst. Otherwise the order is the graph's.
    [[nodiscard]] std::vector<Edge> troubleFirst(std::vector<Edge> edges,
                                                 std::optional<Row::Heading> heading) const {
        const auto urgency = [this](const Edge& edge) {
            return !troubled_[edge.node] ? 0 : graph_[edge.node].rolledUp == Health::State::Degraded ? -2 : -1;
        };
        std::map<Group, int> worst;
        for (const Edge& edge : edges) {
            int& known = worst[groupOf(edge, heading)];
            known = std::min(known, urgency(edge));
        }
        std::ranges::stable_sort(edges, {}, [&](const Edge& edge) {
            const Group group = groupOf(edge, heading);
            return std::tuple(group == Group() ? urgency(edge) : worst[group], group, urgency(edge));
        });
        return edges;
    }

    void append(RowIndex parent, Row row) {
        if (rows_[parent].childCount++ == 0)
            rows_[parent].firstChild = static_cast<RowIndex>(rows_.size());
        row.parent = parent;
        rows_.push_back(row);
    }

    void addChildren(RowIndex parent, const std::vector<Edge>& edges, std::optional<Row::Heading> heading) {
        const bool isRanked = layout_.trouble && edges.size() > 1 && heading != Row::Heading::Namespace;
        const std::vector<Edge> ranked = isRanked ? troubleFirst(edges, heading) : std::vector<Edge>();
        Group openGroup;
        for (const Edge& edge : isRanked ? ranked : edges) {
            if (!visible_[edge.node])
                continue;
            const Node& node = graph_[edge.node];
            if (const Group group = groupOf(edge, heading); group != Group()) {
                if (std::exchange(openGroup, group) != group) {
                    headings_.push_back({static_cast<RowIndex>(rows_.size()), {}});
                    append(parent, headingRow(group.heading, group.title));
                }
                headings_.back().second.push_back(edge);
                continue;
            }
            const RowIndex above = rows_[parent].node ? parent : rows_[parent].parent;
            const bool underFirst = edge.via == Via::None || &graph_[node.owners.front().node] == rows_[above].node;
            (underFirst ? underFirstOwner_ : underOtherOwner_).push_back(static_cast<RowIndex>(rows_.size()));
            const bool leads = layout_.search && std::ranges::any_of(node.children, [this](const Edge& each) {
                                   return aboveMatch_[each.node];
                               });
            append(parent, {.graph = &graph_,
                            .node = &node,
                            .id = salt_ ^ node.id,
                            .via = edge.via,
                            .health = node.rolledUp,
                            .matches = matches_[edge.node],
                            .leadsToMatch = leads,
                            .troubled = troubled_[edge.node]});
        }
    }

    void fillHeadings() {
        for (const auto& [row, edges] : std::exchange(headings_, {}))
            addChildren(row, edges, std::nullopt);
    }

    void open(RowIndex index) {
        const Node& node = *rows_[index].node;
        const auto nodeIndex = static_cast<NodeIndex>(&node - graph_.nodes().data());
        rows_[index].repeated = expanded_[nodeIndex];
        if (expanded_[nodeIndex])
            return;
        expanded_[nodeIndex] = true;
        forest_.matchCount_ += matches_[nodeIndex] ? 1 : 0;
        addChildren(index, node.children,
                    layout_.components && node.owner ? Row::Heading::Component : Row::Heading::None);
    }

    Forest& forest_;
    std::vector<Row>& rows_;
    const Graph& graph_;
    const Layout& layout_;
    std::uint64_t salt_;
    std::vector<Edge> roots_;
    NodeMarks visible_;
    NodeMarks matches_;
    NodeMarks aboveMatch_;
    NodeMarks troubled_;
    NodeMarks expanded_;
    std::vector<RowIndex> underFirstOwner_;
    std::vector<RowIndex> underOtherOwner_;
    std::vector<std::pair<RowIndex, std::vector<Edge>>> headings_;
};

Forest::Forest(std::vector<Part> parts, const Layout& layout) : parts_(std::move(parts)), rows_(1) {
    std::vector<Planter> planters;
    for (const Part& part : parts_)
        planters.emplace_back(*this, part, layout);
    const bool byContext = layout.places && parts_.size() > 1;
    if (byContext) {
        rows_[0].firstChild = 1;
        rows_[0].childCount = static_cast<RowIndex>(parts_.size());
        for (std::size_t part = 0; part < parts_.size(); ++part)
            rows_.push_back(planters[part].headingRow(Row::Heading::Context, parts_[part].graph->context()));
    }
    for (std::size_t part = 0; part < parts_.size(); ++part)
        planters[part].plantRoots(byContext ? static_cast<RowIndex>(part + 1) : 0);
    for (Planter& planter : planters)
        planter.grow();

    // Children always come after their parent, so one pass backwards fills the headings in.
    for (auto row = rows_.rbegin(); row + 1 != rows_.rend(); ++row) {
        if (Row& parent = rows_[row->parent]; !parent.node) {
            parent.health = std::max(parent.health, row->health);
            parent.troubled = parent.troubled || row->troubled;
            parent.leadsToMatch = parent.leadsToMatch || row->matches || row->leadsToMatch;
        }
    }
}

std::optional<RowIndex> Forest::find(const std::string& context, NodeId id) const {
    const std::uint64_t wanted = std::hash<std::string>()(context) ^ id;
    const auto found = std::ranges::find_if(
        rows_, [wanted](const Row& row) { return row.id == wanted && row.node && !row.repeated; });
    return found == rows_.end() ? std::nullopt : std::optional(indexOf(*found));
}

void Forest::walk(const Visitor& enter, const Visitor& leave) const {
    std::vector<std::pair<RowIndex, RowIndex>> stack{{0, 0}};
    while (!stack.empty()) {
        auto& [index, next] = stack.back();
        const Row& row = rows_[index];
        if (next < row.childCount) {
            const RowIndex child = row.firstChild + next++;
            enter(rows_[child], stack.size() - 1);
            stack.emplace_back(child, 0);
            continue;
        }
        stack.pop_back();
        if (leave && !stack.empty())
            leave(row, stack.size() - 1);
    }
}

} // namespace mainstay
