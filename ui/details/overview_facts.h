#pragma once

#include "ui/details/overview.h"
#include "ui/details/overview_table.h"

namespace mainstay::ui {

// The parts of an overview that rest on what the server was asked.

void addCauses(OverviewTable& table, const Diagnosis& diagnosis);
/// Columns, containers, conditions and certificates.
void addStatus(OverviewTable& table, const Details& details);
void addRelations(OverviewTable& table, const Graph& graph, const Result<Relations>& relations);
void addAnnotations(OverviewTable& table, const Json& object);

} // namespace mainstay::ui
