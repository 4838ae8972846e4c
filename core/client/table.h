#pragma once

#include "core/client/cluster.h"

#include <QStringList>

namespace mainstay {

/// Objects of one kind, in the columns that kubectl get shows.
struct Table {
    struct Row {
        MetadataPtr object;
        QStringList cells;
    };

    QStringList columns;
    std::vector<Row> rows{};
};

/// `ns` is empty for all namespaces, which adds a column. A snapshot has only names, health and ages.
Result<Table> readTable(Cluster& cluster, const KindPtr& kind, const std::string& ns, const Stop& stop);

/// One object's cells with their headings, the wide ones included, but for its name and age. A snapshot has none.
Result<std::vector<std::pair<QString, QString>>> readColumns(Cluster& cluster, const ObjectRef& ref,
                                                             const Stop& stop);

} // namespace mainstay
