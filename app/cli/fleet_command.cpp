#include "app/cli/commands.h"
#include "core/document/health.h"
#include "core/ownership/find_owner.h"
#include "core/ownership/read_graph.h"
#include "core/report/tree_report.h"
#include "core/tasks/fleet.h"
#include "core/tasks/policy.h"
#include "core/tasks/reconcile_actions.h"

namespace mainstay::cli {
namespace {

struct SurveyedContext {
    GraphPtr graph;
    std::vector<OwnerSummary> owners;
    std::map<Owner, Drift> drift{};
    std::vector<Incomplete> incomplete{};
};

Result<Drift> checkDrift(Cluster& cluster, const Graph& graph, const Owner& owner, const Policy& policy,
                         const Stop& stop) {
    FoundOwner found = ownerIn(graph, owner);
    if (found.anchor && !found.anchor->object)
        found.anchor = TRY(ownerByReference(cluster, found.anchor->ref(), stop)).anchor;
    return TRY(checkOnce(cluster, found, TRY(checkingOptions(policy)), stop)).drift.overall;
}

Result<SurveyedContext> surveyContext(Cluster& cluster, const Invocation& invocation) {
    const GraphPtr graph = TRY(readGraph(cluster, {.health = true}, invocation.stop)).graph;
    SurveyedContext context{graph, summarizeOwners(*graph, operatorsIn(*graph))};
    if (const std::string ns = invocation.args.values.text("namespace"); !ns.empty())
        std::erase_if(context.owners, [&](const OwnerSummary& each) { return each.owner.ns != ns; });
    for (const Gap& gap : graph->inventory().gaps)
        context.incomplete.push_back({cluster.name(), gap.resource, gap.reason()});
    const PolicyBook book =
        TRY(PolicyBook::open(cluster, invocation.settings, PolicyBook::Use::Reading, invocation.stop));
    std::vector<Result<Drift>> checks(context.owners.size(), Drift::Unchecked);
    forEachInParallel(checks.size(), kOverlap, [&](std::size_t index) {
        if (const Owner& owner = context.owners[index].owner; isInstaller(owner.via) || book.has(owner))
            checks[index] = checkDrift(cluster, *graph, owner, book.of(owner), invocation.stop);
    });
    for (const auto& [each, check] : std::views::zip(context.owners, checks)) {
        context.drift[each.owner] = check.value_or(Drift::Unchecked);
        if (!check)
            context.incomplete.push_back({cluster.name(), each.owner.label().toStdString(), check.error().message});
    }
    return context;
}

Json fleetToJson(const Fleet& fleet) {
    const auto orNull = [](std::string_view text) { return text.empty() ? Json() : Json(text); };
    Json owners = Json::array();
    for (const Fleet::Row& row : fleet.rows) {
        Json contexts = Json::object();
        for (const auto& [name, cell] : std::views::zip(fleet.contexts, row.cells)) {
            if (cell)
                contexts[name] = {{"version", orNull(cell->version)},
                                  {"health", orNull(healthName(cell->health))},
                                  {"drift", orNull(driftName(cell->drift))},
                                  {"revision", orNull(cell->revision)},
                                  {"odd", cell->isOdd}};
        }
        owners.push_back(
            {{"kind", row.kind->name}, {"namespace", row.ns}, {"name", row.name}, {"contexts", contexts}});
    }
    return owners;
}

auto fleetToText(const Fleet& fleet) {
    std::vector<QStringList> lines{{Tr::tr("OWNER")}};
    for (const std::string& context : fleet.contexts)
        lines.front() << oneLine(qs(context));
    for (const Fleet::Row& row : fleet.rows) {
        QStringList& line = lines.emplace_back(
            Owner{.kind = row.kind->name, .ns = row.ns, .name = row.name, .revision = row.revision}.label());
        for (const auto& cell : row.cells) {
            QStringList words = !cell ? QStringList("-")
                                      : QStringList{oneLine(qs(cell->version)) + (cell->isOdd ? "*" : ""),
                                                    healthLabel(cell->health),
                                                    cell->drift >= Drift::Edited ? driftLabel(cell->drift) : ""};
            words.removeAll("");
            line << (words.isEmpty() ? Tr::tr("present") : words.join(' '));
        }
    }
    return formatTable(lines, colouredOutput());
}

} // namespace

Result<int> runFleet(Invocation& invocation) {
    TRY(invocation.requireOutput());
    if (Values& values = invocation.args.values; values.has("all-contexts")) {
        const Kubeconfig kubeconfig = TRY(Kubeconfig::load(qs(values.text("kubeconfig"))));
        values.set("context",
                   {std::from_range, kubeconfig.contexts() | std::views::transform(&ContextConfig::name)});
    }
    const auto opened = TRY(invocation.openEach());
    std::vector<Result<SurveyedContext>> surveyed(opened.size());
    forEachInParallel(opened.size(), opened.size(), [&](std::size_t index) {
        surveyed[index] = opened[index].second.and_then(
            [&](const ClusterPtr& cluster) { return surveyContext(*cluster, invocation); });
    });
    std::vector<Fleet::Part> parts;
    std::vector<Incomplete> incomplete;
    for (const auto& [named, context] : std::views::zip(opened, surveyed)) {
        incomplete.append_range(context ? context->incomplete
                                        : std::vector<Incomplete>(1, {named.first, "*", context.error().message}));
        if (context)
            parts.push_back({context->graph.get(), context->owners, context->drift});
    }
    const Fleet fleet = Fleet::of(parts);
    if (invocation.args.wantsJson())
        printJson({{"owners", fleetToJson(fleet)}, {"incomplete", incompleteToJson(incomplete)}});
    else if (!fleet.rows.empty())
        print(fleetToText(fleet));
    else if (!parts.empty())
        inform(Tr::tr("There are no installs, releases or operators' objects."));
    if (!invocation.args.wantsJson() || parts.empty())
        inform(reportIncomplete(incomplete));
    return parts.empty() ? kFailed : kDone;
}

} // namespace mainstay::cli
