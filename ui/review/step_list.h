#pragma once

#include "core/execute/executor.h"

#include <QTreeView>

namespace mainstay::ui {

/// The objects of a Plan that there is something to say about, each with its check box and its dry-run verdict.
class StepList : public QTreeView {
    Q_OBJECT

public:
    explicit StepList(QWidget* parent = nullptr);

    /// The Plan must stay until the next call. With `sameSteps`, it is a later state of the one before.
    void setPlan(const Plan* plan, bool sameSteps);
    /// Shows what became of each step, until the next Plan.
    void setOutcome(const Outcome& outcome);
    void moveBy(int rows);
    void setEditable(bool editable);
    /// An index into the Plan's steps, which runs on into its forecast.
    [[nodiscard]] std::optional<std::size_t> currentStep() const;

signals:
    void stepToggled(std::size_t step, bool selected);
    void stepChosen();

private:
    class Model;
    Model* model_;
};

const Step& stepAt(const Plan& plan, std::size_t index);

} // namespace mainstay::ui
