#include "core/tasks/fleet.h"

namespace mainstay {
namespace {

/// Among all the revisions of one owner.
void markOddVersions(const std::vector<Fleet::Row*>& rows) {
    std::vector<Fleet::Cell*> cells;
    std::map<std::string_view, int> counts;
    for (Fleet::Row* row : rows) {
        for (auto& cell : row->cells) {
            if (cell && !cell->version.empty())
                ++counts[cells.emplace_back(&*cell)->version];
        }
    }
    if (counts.size() < 2)
        return;
    const int most = std::ranges::max(std::views::values(counts));
    // Where no version is the commonest, each is odd.
    const bool isTie = std::ranges::count(std::views::values(counts), most) > 1;
    for (Fleet::Cell* cell : cells)
        cell->isOdd = isTie || counts.at(cell->version) < most;
}

/// The lower, the sooner it is listed.
int rankOf(const Fleet::Row& row) {
    int rank = 3;
    for (const auto& cell : row.cells) {
        if (cell)
            rank = std::min(rank, cell->health == Health::State::Degraded ? 0
                                  : cell->isOdd                           ? 1
                                  : cell->drift >= Drift::NotApplied      ? 2
                                                                          : 3);
    }
    return rank;
}

} // namespace

std::vector<OwnerSummary> summarizeOwners(const Graph& graph, const std::vector<Operator>& operators) {
    std::vector<NodeIndex> nodes;
    for (NodeIndex index = 0; index < graph.nodes().size(); ++index) {
        if (graph[index].owner)
            nodes.push_back(index);
    }
    for (const Operator& each : operators)
        nodes.append_range(each.owners);
    std::vector<OwnerSummary> summaries;
    for (const NodeIndex index : nodes) {
        const Node& node = graph[index];
        const Owner owner = node.asOwner();
        const Way& way = wayOf(owner.via);
        // Some tools' members name their owner by an id.
        summaries.push_back(
            {index, owner,
             node.isPresent() && owner.kind != node.object->kind->name ? node.object->name : way.givenName(owner),
             way.versionOf(graph, index)});
    }
    std::ranges::sort(summaries, {},
                      [](const OwnerSummary& each) { return std::tie(each.owner.via, each.name, each.owner); });
    return summaries;
}

Fleet Fleet::of(const std::vector<Part>& parts) {
    using Name = std::tuple<Via, std::string_view, std::string_view, std::string_view, std::string_view>;
    const auto nameOf = [](const OwnerSummary& each) {
        return Name(each.owner.via, each.name, each.owner.ns, each.owner.kind, groupOf(each.owner.apiVersion));
    };
    std::set<Name> revised;
    for (const Part& part : parts) {
        std::set<Name> seen;
        for (const OwnerSummary& each : part.owners) {
            if (!each.owner.revision.empty() && !seen.insert(nameOf(each)).second)
                revised.insert(nameOf(each));
        }
    }

    Fleet fleet;
    std::map<std::tuple<bool, Name, std::string_view>, Row> rows;
    for (const Part& part : parts) {
        for (const OwnerSummary& each : part.owners) {
            const Node& node = (*part.graph)[each.node];
            const std::string_view revision =
                revised.contains(nameOf(each)) ? std::string_view(each.owner.revision) : "";
            Row& row = rows[{each.owner.via < Via::FirstTool, nameOf(each), revision}];
            if (!row.kind)
                row = {node.object->kind, each.owner.ns, each.name, std::string(revision),
                       std::vector<std::optional<Cell>>(parts.size())};
            const auto checked = part.drift.find(each.owner);
            const Drift drift = node.object->health.outOfSync ? Drift::Drifted
                                : checked == part.drift.end() ? Drift::Unchecked
                                                              : checked->second;
            row.cells[fleet.contexts.size()] = {node.id, each.version, each.owner.revision, node.rolledUp, drift};
        }
        fleet.contexts.push_back(part.graph->context());
    }
    std::array<std::vector<Row>, 4> ranked;
    std::map<Name, std::vector<Row*>> revisions;
    for (auto& [key, row] : rows)
        revisions[std::get<Name>(key)].push_back(&row);
    if (parts.size() > 1)
        std::ranges::for_each(std::views::values(revisions), markOddVersions);
    for (Row& row : std::views::values(rows))
        ranked.at(static_cast<std::size_t>(rankOf(row))).push_back(std::move(row));
    fleet.rows.append_range(ranked | std::views::join | std::views::as_rvalue);
    return fleet;
}

} // namespace mainstay
