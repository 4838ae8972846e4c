#include "core/client/table.h"

#include "core/client/api_cluster.h"
#include "core/document/health.h"

namespace mainstay {
namespace {

constexpr const char* kAsTable = "application/json;as=Table;g=meta.k8s.io;v=v1";

QString cellText(const Json& cell) {
    return cell.is_null() ? QString() : oneLine(qs(scalarText(cell)), 300);
}

Result<Table> serversTable(ApiCluster& cluster, const KindPtr& kind, const std::string& ns, const Stop& stop) {
    TRY(cluster.requireInScope(*kind));
    const std::string path = TRY(collectionPath(*kind, ns));
    Table table;
    std::vector<std::size_t> shown;
    std::string next;
    do {
        const Json page = TRY(cluster.call(
            {.path = withParameters(path, {{"limit", "2000"}, {"continue", next}}), .accept = kAsTable}, stop));
        const auto& columns = listAt(page, {"columnDefinitions"});
        for (std::size_t index = 0; next.empty() && index < columns.size(); ++index) {
            if (integerAt(columns[index], {"priority"}) == 0) {
                shown.push_back(index);
                table.columns << cellText(at(columns[index], {"name"}));
            }
        }
        for (const Json& row : listAt(page, {"rows"})) {
            const auto& cells = listAt(row, {"cells"});
            table.rows.push_back({std::make_shared<const Metadata>(metadataOf(kind, at(row, {"object"}))), {}});
            for (const std::size_t index : shown)
                table.rows.back().cells << (index < cells.size() ? cellText(cells[index]) : QString());
        }
        const std::string& token = textAt(page, {"metadata", "continue"});
        next = token == next ? "" : token;
    } while (!next.empty());
    return table;
}

Result<Table> plainTable(Cluster& cluster, const KindPtr& kind, const std::string& ns, const Stop& stop) {
    Table table{{Tr::tr("Name"), Tr::tr("Health"), Tr::tr("Age")}};
    for (const MetadataPtr& object : TRY(cluster.list({.kind = kind, .ns = ns, .detail = Detail::Health}, stop)))
        table.rows.push_back({object,
                              {oneLine(qs(object->name), 300), healthLabel(object->health.state),
                               object->created == 0 ? QString() : formatAge(now() - object->created)}});
    return table;
}

} // namespace

Result<Table> readTable(Cluster& cluster, const KindPtr& kind, const std::string& ns, const Stop& stop) {
    const std::string scope = kind->namespaced ? ns : "";
    Table table = TRY(cluster.api() ? serversTable(*cluster.api(), kind, scope, stop)
                                    : plainTable(cluster, kind, scope, stop));
    if (kind->namespaced && ns.empty()) {
        table.columns.prepend(Tr::tr("Namespace"));
        for (Table::Row& row : table.rows)
            row.cells.prepend(oneLine(qs(row.object->ns)));
    }
    return table;
}

Result<std::vector<std::pair<QString, QString>>> readColumns(Cluster& cluster, const ObjectRef& ref,
                                                             const Stop& stop) {
    std::vector<std::pair<QString, QString>> shown;
    if (!cluster.api())
        return shown;
    TRY(cluster.requireInScope(*ref.kind));
    const std::string path = withParameters(TRY(objectPath(ref)), {{"includeObject", "None"}});
    const Json table = TRY(cluster.api()->call({.path = path, .accept = kAsTable}, stop));
    for (const Json& row : listAt(table, {"rows"})) {
        for (const auto& [column, cell] :
             std::views::zip(listAt(table, {"columnDefinitions"}), listAt(row, {"cells"}))) {
            const std::string& name = textAt(column, {"name"});
            if (!isOneOf(name, {"Name", "Age", "Created At"}) &&
                !isOneOf(cellText(cell).toStdString(), {"", "<none>"}))
                shown.emplace_back(oneLine(qs(name)), cellText(cell));
        }
    }
    return shown;
}

} // namespace mainstay
