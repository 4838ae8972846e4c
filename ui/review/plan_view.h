#pragma once

#include "ui/review/step_list.h"
#include "ui/review/step_view.h"

#include <QSplitter>

namespace mainstay::ui {

/// A Plan to read: its objects with a search and a filter, beside the changes of the current one.
class PlanView : public QSplitter {
public:
    explicit PlanView(QWidget* parent = nullptr);

    /// The Plan must stay until the next call, and the one before until this returns. With `sameSteps`, it is a
    /// later state of that.
    void setPlan(const Plan* plan, const PlanOutline& outline, bool sameSteps);

    StepList* const steps = new StepList;
    StepView* const step = new StepView;

private:
    void showStep(bool sameRows);

    const Plan* plan_ = nullptr;
    QLineEdit* search_ = new QLineEdit;
    QComboBox* classes_ = new QComboBox;
};

} // namespace mainstay::ui
