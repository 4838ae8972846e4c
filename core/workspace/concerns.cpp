#include "core/workspace/concerns.h"

#include "core/document/health.h"
#include "core/document/pause_note.h"
#include "core/document/schema.h"
#include "core/workspace/frame.h"

namespace mainstay {
namespace {

using Type = Concern::Type;

Concern concernWith(Type type, const ContextInfo& context, const Node& node, const QString& summary) {
    const Owner owner = node.asOwner();
    const QString name = qs(node.isPresent() ? node.object->name : wayOf(owner.via).givenName(owner));
    return {type,
            context.name,
            node.id,
            node.object->kind,
            oneLine(name + (isOneOf(owner.revision, {"", "default"}) ? "" : " · " + qs(owner.revision))),
            summary};
}

void addOwners(const Frame& frame, const ContextInfo& context, std::vector<Concern>& concerns) {
    const Survey& survey = *context.state.survey;
    const Graph& graph = *survey.graph;
    for (const NodeIndex index : survey.unwell) {
        const Health::State state = graph[index].rolledUp;
        const Type type = state == Health::State::Degraded   ? Type::Degraded
                          : state == Health::State::Deleting ? Type::Deleting
                                                             : Type::Progressing;
        concerns.push_back(concernWith(type, context, graph[index], healthLabel(state)));
    }
    for (const KeeperStatus& keeper : frame.keepers) {
        const auto index = keeper.context == context.name && keeper.drift.overall >= Drift::Edited
                               ? graph.find(keeper.owner)
                               : std::nullopt;
        if (index && !graph[*index].object->health.outOfSync)
            concerns.push_back(concernWith(Type::Drifted, context, graph[*index], keeper.drift.sentence()));
    }
    for (const OwnerSummary& each : survey.summaries) {
        const Node& node = graph[each.node];
        if (node.object->health.outOfSync)
            concerns.push_back(concernWith(Type::Drifted, context, node, Tr::tr("Out of sync with its source")));
        if (isPaused(*node.object))
            concerns.push_back(concernWith(Type::Paused, context, node, describePause(*node.object)));
    }
}

} // namespace

std::vector<Concern> concernsIn(const Frame& frame) {
    using enum ContextStatus::State;
    std::vector<Concern> concerns;
    for (const ContextInfo& context : frame.contexts) {
        const ContextStatus& status = context.state.status;
        if (context.session && contains(std::array{Stale, SignInNeeded, Failed}, status.state))
            concerns.push_back({.type = Type::Unreachable,
                                .context = context.name,
                                .name = statusLabel(status),
                                .summary = status.reason});
        if (context.graph())
            addOwners(frame, context, concerns);
    }
    // Among equals, production comes first, and then what a tool has installed.
    std::ranges::stable_sort(concerns, {}, [](const Concern& each) {
        return std::tuple(each.type, !suggestsProduction(each.context), each.kind && !isCustomKind(*each.kind));
    });
    return concerns;
}

QString concernLabel(Concern::Type type) {
    return QStringList{healthLabel(Health::State::Degraded),    Tr::tr("Failed"),
                       healthLabel(Health::State::Deleting),    driftLabel(Drift::Drifted),
                       healthLabel(Health::State::Progressing), Tr::tr("Paused")}
        .at(std::to_underlying(type));
}

} // namespace mainstay
