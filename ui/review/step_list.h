#pragma once

#include "core/execute/executor.h"
#include "core/report/plan_outline.h"

#include <QTreeView>

namespace mainstay::ui {

/// The objects of a Plan by risk, each with its check box and its dry-run verdict. The same change in many objects
/// is one row, with those objects below it.
class StepList : public QTreeView {
    Q_OBJECT

public:
    explicit StepList(QWidget* parent = nullptr);

    /// The Plan must stay until the next call. With `sameSteps`, it is a later state of the one before.
    void setPlan(const Plan* plan, const PlanOutline& outline, bool sameSteps);
    /// Leaves the rows whose name, fields or values hold the words, and that have a change of the class.
    void setFilter(const QString& words, std::optional<ChangeClass> type);
    /// Shows what became of each step, until the next Plan.
    void setOutcome(const Outcome& outcome);
    void moveBy(int rows);
    void setEditable(bool editable);
    void hideChoices();
    /// As stepAt() counts.
    [[nodiscard]] std::optional<std::size_t> currentStep() const;
    /// The change that the current row is about: the shared one, or else the step's first of its own.
    [[nodiscard]] std::optional<FieldPath> currentPath() const;

signals:
    void stepToggled(std::size_t step, bool selected);
    void changesToggled(const std::vector<mainstay::PlanOutline::Place>& places, bool chosen);
    void stepChosen();

private:
    void refill();

    class Model;
    Model* model_;
};

} // namespace mainstay::ui
