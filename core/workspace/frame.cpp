#include "core/workspace/frame.h"

#include "core/ownership/search.h"

#include <QDateTime>
#include <QLocale>

namespace mainstay {
namespace {

std::vector<NodeIndex> chosenRoots(const Survey& survey, const View& view) {
    const Graph& graph = *survey.graph;
    std::vector<NodeIndex> roots;
    const KindPtr kind =
        view.resource.empty() ? nullptr : graph.inventory().catalog->resolve(view.resource).value_or(nullptr);
    for (NodeIndex index = 0; kind && index < graph.nodes().size(); ++index) {
        if (graph[index].isPresent() && graph[index].object->kind->is(kind->group, kind->name))
            roots.push_back(index);
    }
    for (const Operator& each : survey.operators) {
        for (const Operator::Objects& objects :
             each.name == view.operatorName ? each.kinds : std::vector<Operator::Objects>())
            std::ranges::copy_if(objects.nodes, std::back_inserter(roots),
                                 [&](NodeIndex index) { return isTopCustomObject(graph, graph[index]); });
    }
    std::ranges::sort(roots, {}, [&](NodeIndex index) {
        const Metadata& object = *graph[index].object;
        return std::tuple<bool, const std::string&, const std::string&, const std::string&>(
            !graph[index].owner, object.ns, object.kind->name, object.name);
    });
    return roots;
}

/// What an object tells of itself, with no source to compare it with.
Drift ownDrift(const Row& row) {
    return !row.node                             ? Drift::Unchecked
           : row.node->object->health.outOfSync  ? Drift::Drifted
           : isHandEdited(*row.graph, *row.node) ? Drift::Edited
                                                 : Drift::Unchecked;
}

std::vector<NodeIndex> rootsInView(const Survey& survey, const View& view) {
    const Graph& graph = *survey.graph;
    if (!view.operatorName.empty() || !view.resource.empty())
        return chosenRoots(survey, view);
    if (view.owner) {
        const auto top = graph.find(*view.owner);
        return top ? std::vector{*top} : std::vector<NodeIndex>();
    }
    if (view.shortlist != Shortlist::Unowned)
        return graph.roots();
    std::vector<NodeIndex> unowned;
    std::ranges::copy_if(graph.roots(), std::back_inserter(unowned),
                         [&](NodeIndex root) { return isOnShortlist(Shortlist::Unowned, graph, graph[root]); });
    return unowned;
}

using DriftByNode = std::unordered_map<const Node*, Drift>;

DriftByNode checkedDrift(const Frame& frame) {
    DriftByNode byNode;
    for (const KeeperStatus& keeper : frame.keepers) {
        const ContextInfo* context = frame.context(keeper.context);
        const Graph* graph = context && frame.isInView(*context) ? context->graph() : nullptr;
        const auto note = [&](std::optional<NodeIndex> index, Drift state) {
            if (index)
                byNode[&(*graph)[*index]] = std::max(byNode[&(*graph)[*index]], state);
        };
        if (!graph)
            continue;
        note(graph->find(keeper.owner), keeper.drift.overall);
        for (const auto& [id, state] : keeper.drift.objects)
            note(graph->find(id), state);
    }
    return byNode;
}

Fleet fleetIn(const Frame& frame) {
    std::vector<Fleet::Part> parts;
    for (const ContextInfo& context : frame.contexts) {
        if (!context.graph())
            continue;
        parts.push_back({context.graph(), context.state.survey->summaries});
        for (const KeeperStatus& keeper : frame.keepers) {
            if (keeper.context == context.name)
                parts.back().drift[keeper.owner] = keeper.drift.overall;
        }
    }
    return Fleet::of(parts);
}

std::vector<Drift> driftByRow(const Frame& frame, const DriftByNode& byNode) {
    const auto& rows = frame.forest.rows();
    std::vector<Drift> drift(rows.size(), Drift::Unchecked);
    for (std::size_t index = rows.size(); index-- > 1;) {
        const Row& row = rows[index];
        const auto found = byNode.empty() ? byNode.end() : byNode.find(row.node);
        const Drift checked = found == byNode.end() ? Drift::Unchecked : found->second;
        // A check against a source knows whether an edit differs from it.
        const Drift own = ownDrift(row);
        const bool showsOwn = own == Drift::Drifted || (own == Drift::Edited && checked != Drift::Clean);
        drift[index] = std::max(drift[index], showsOwn ? own : checked);
        if (!rows[row.parent].node ? drift[index] >= Drift::Edited
                                   : own == Drift::Edited && drift[index] == Drift::Edited)
            drift[row.parent] = std::max(drift[row.parent], std::min(drift[index], Drift::Drifted));
    }
    return drift;
}

} // namespace

QString statusLabel(const ContextStatus& status) {
    switch (status.state) {
    case ContextStatus::State::Live: return Tr::tr("Live");
    case ContextStatus::State::Limited: return Tr::tr("Limited");
    case ContextStatus::State::Stale:
        return say(Tr::tr("Stale since %1"),
                   QLocale().toString(QDateTime::fromSecsSinceEpoch(status.since).time(), QLocale::ShortFormat));
    case ContextStatus::State::SignInNeeded: return Tr::tr("Sign-in needed");
    case ContextStatus::State::Failed: return Tr::tr("Not connected");
    case ContextStatus::State::Snapshot: return Tr::tr("Snapshot");
    case ContextStatus::State::Connecting: break;
    }
    return Tr::tr("Connecting");
}

void Frame::compose() {
    concerns = concernsIn(*this);
    if (view.page == View::Page::Home)
        fleet = fleetIn(*this);
    std::vector<Forest::Part> parts;
    std::set<std::string_view> names;
    for (const ContextInfo& each : contexts) {
        if (!isInView(each) || !each.graph())
            continue;
        if (view.page == View::Page::Objects)
            parts.push_back({each.state.survey->graph, rootsInView(*each.state.survey, view)});
        names.insert(each.state.survey->namespaces.begin(), each.state.survey->namespaces.end());
    }
    namespaces.assign(names.begin(), names.end());

    Forest::Layout layout{.components = true, .places = !view.owner};
    if (!view.ns.empty())
        layout.filter = [this](const Graph&, const Node& node) { return node.object->ns == view.ns; };
    const DriftByNode checked = checkedDrift(*this);
    if (view.owner)
        layout.trouble = [&](const Graph& graph, const Node& node) {
            const auto found = checked.find(&node);
            const bool isChecked = found != checked.end() && found->second != Drift::PartlyChecked;
            return node.health().state >= Health::State::Progressing ||
                   (isChecked ? found->second >= Drift::Edited : isHandEdited(graph, node));
        };
    auto search = Search::parse(view.search);
    if (!search)
        searchProblem = search.error().message;
    for (const Forest::Part& part : search ? parts : std::span<Forest::Part>())
        search->preferExactKind(*part.graph->inventory().catalog);
    const bool listsFinding = view.shortlist && view.shortlist != Shortlist::Unowned;
    if (listsFinding || (search && !search->isEmpty()))
        layout.search = [&](const Graph& graph, const Node& node) {
            return (!listsFinding || isOnShortlist(*view.shortlist, graph, node)) &&
                   (!search || search->matches(node));
        };
    forest = Forest(std::move(parts), layout);
    drift = driftByRow(*this, checked);
}

const ContextInfo* Frame::context(const std::string& name) const {
    const auto found = std::ranges::find(contexts, name, &ContextInfo::name);
    return found == contexts.end() ? nullptr : &*found;
}

const KeeperStatus* Frame::keeper(const std::string& context, const Owner& owner) const {
    const auto found = std::ranges::find_if(
        keepers, [&](const KeeperStatus& each) { return each.context == context && each.owner == owner; });
    return found == keepers.end() ? nullptr : &*found;
}

} // namespace mainstay
