#pragma once

#include "core/diagnose/cause.h"
#include "core/diagnose/relations.h"
#include "core/workspace/details.h"
#include "ui/common/selection.h"

namespace mainstay::ui {

/// What the overview shows beyond the graph, once it has been read.
struct OverviewExtras {
    const Details* details = nullptr;
    /// What relies on the selected owner, in words.
    QString users{};
    const Result<Relations>* relations = nullptr;
    const Diagnosis* diagnosis = nullptr;
};

/// The selection as HTML, with all that comes from a cluster escaped. Its links are `node:ID`, `command:ID`,
/// `revert:INDEX` and `finalizer:INDEX`.
QString overviewHtml(const Selection& selection, const OverviewExtras& extras);

} // namespace mainstay::ui
