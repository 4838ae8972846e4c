#pragma once

#include "core/ownership/operators.h"

#include <QStringList>

namespace mainstay {

Json operatorToJson(const Graph& graph, const Operator& each);

/// Name, version, health, who installed it, and its objects.
QStringList operatorColumns();
QStringList operatorCells(const Graph& graph, const Operator& each);
/// "12, 1 degraded"
QString describeCount(std::size_t objects, std::size_t unwell);

} // namespace mainstay
