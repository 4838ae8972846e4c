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

} // namespace mainstay
