#include "app/cli/commands.h"
#include "core/client/table.h"
#include "core/ownership/controllers.h"
#include "core/ownership/read_graph.h"
#include "core/report/operator_report.h"
#include "core/report/tree_report.h"

namespace mainstay::cli {
namespace {

QStringList headerOf(QStringList columns, bool withContext) {
    if (withContext)
        columns.prepend(Tr::tr("Context"));
    for (QString& column : columns)
        column = column.toUpper();
    return columns;
}

} // namespace

Result<int> runOperators(Invocation& invocation) {
    TRY(invocation.requireOutput());
    const auto clusters = TRY(invocation.openAll());
    std::vector<std::pair<GraphPtr, std::vector<Operator>>> found(clusters.size());
    TRY(tryEachInParallel(clusters.size(), clusters.size(), [&](std::size_t index) -> Result<> {
        Cluster& cluster = *clusters[index];
        const GraphPtr graph =
            TRY(about(qs(cluster.name()), readGraph(cluster, {.health = true}, invocation.stop))).graph;
        found[index] = {graph, TRY(about(qs(cluster.name()), findControllers(cluster, *graph, invocation.stop)))};
        return {};
    }));
    Json list = Json::array();
    std::vector<QStringList> rows{headerOf(operatorColumns() << Tr::tr("Kinds"), clusters.size() > 1)};
    std::vector<Incomplete> incomplete;
    for (const auto& [graph, operators] : found) {
        for (const Gap& gap : graph->inventory().gaps)
            incomplete.push_back({graph->context(), gap.resource, gap.reason()});
        for (const Operator& each : operators) {
            list.push_back(operatorToJson(*graph, each));
            QStringList kinds;
            for (const Operator::Objects& objects : each.kinds) {
                if (!objects.nodes.empty())
                    kinds << qs(objects.nodes.size()) + ' ' + oneLine(qs(objects.kind->name));
            }
            rows.push_back(QStringList(clusters.size() > 1 ? 1 : 0, qs(graph->context()))
                           << operatorCells(*graph, each) << firstFew(kinds, 4).join(", "));
        }
    }
    if (invocation.args.wantsJson()) {
        printJson({{"operators", list}, {"incomplete", incompleteToJson(incomplete)}});
        return kDone;
    }
    if (list.empty())
        inform(Tr::tr("There are no custom kinds, and so no operators."));
    else
        print(formatTable(rows, colouredOutput()));
    inform(reportIncomplete(incomplete));
    return kDone;
}

Result<int> runList(Invocation& invocation) {
    TRY(invocation.requireOutput());
    const Values& values = invocation.args.values;
    const auto clusters = TRY(invocation.openAll());
    Json tables = Json::array();
    for (const ClusterPtr& cluster : clusters) {
        const KindPtr kind =
            TRY(TRY(cluster->catalog(Freshness::Cached, invocation.stop))->resolve(values.text("TYPE")));
        const std::string ns =
            values.has("all-namespaces")
                ? ""
                : values.text("namespace", cluster->api() ? cluster->identity().defaultNamespace : "");
        const Table table = TRY(readTable(*cluster, kind, ns, invocation.stop));
        const auto texts = [](const QStringList& cells) {
            Strings all;
            std::ranges::transform(cells, std::back_inserter(all), &QString::toStdString);
            return all;
        };
        std::vector<QStringList> rows{headerOf(table.columns, clusters.size() > 1)};
        Json& json = tables.emplace_back(
            Json{{"context", cluster->name()}, {"columns", texts(table.columns)}, {"rows", Json::array()}});
        for (const Table::Row& row : table.rows) {
            if (invocation.args.wantsJson())
                json["rows"].push_back(texts(row.cells));
            else
                rows.push_back(QStringList(clusters.size() > 1 ? 1 : 0, qs(cluster->name())) << row.cells);
        }
        if (!invocation.args.wantsJson() && table.rows.empty())
            inform(Tr::tr("No objects were found. Name a namespace with -n, or all of them with -A."));
        else if (!invocation.args.wantsJson())
            print(formatTable(rows, colouredOutput()));
    }
    if (invocation.args.wantsJson())
        printJson({{"tables", tables}});
    return kDone;
}

} // namespace mainstay::cli
