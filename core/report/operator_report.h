#pragma once

#include "core/ownership/operators.h"

#include <QStringList>

namespace mainstay {

Json operatorToJson(const Graph& graph, const Operator& each);

/// Name, version, health, its objects, and who installed it.
QStringList operatorColumns();
QStringList operatorCells(const Graph& graph, const Operator& each);
/// "12", or "1 of 12 degraded"
QString describeCount(std::size_t objects, std::size_t unwell);

} // namespace mainstay
