#pragma once

#include "ui/details/overview.h"
#include "ui/details/overview_table.h"

#include <QWidget>

namespace mainstay::ui {

/// A form for an object that describes an install, beside its YAML.
class SpecForm : public QWidget {
public:
    /// Starts over from this object; null for none.
    virtual void setObject(const Json* object) = 0;

    /// Makes one change in the YAML, which is the one record of the edit.
    std::function<void(const std::function<void(Json&)>&)> edit;
    /// Gets what is wrong in the form now; empty if nothing is.
    std::function<void(const QString&)> onProblem;
};

/// What one tool adds to the details and the editor.
struct ToolPages {
    void (*addOverview)(OverviewTable&, const Selection&, const OverviewExtras&);
    SpecForm* (*makeSpecForm)();
};

/// Null if it adds nothing. ui/tools/registry.cpp defines it.
const ToolPages* toolPagesOf(Via via);

} // namespace mainstay::ui
