#pragma once

#include "ui/common/job.h"
#include "ui/common/widgets.h"
#include "ui/review/panes.h"

#include <QCheckBox>
#include <QComboBox>
#include <QScrollBar>
#include <QTabWidget>
#include <QToolButton>

namespace mainstay::ui {

/// One step of a Plan: its changes in aligned panes, the object that results, and the exact patch.
class StepView : public QWidget {
    Q_OBJECT

public:
    explicit StepView(QWidget* parent = nullptr);

    /// Both must stay until the next call. With `sameRows`, only the step's choices, result or verdict have
    /// changed.
    void show(const Plan* plan, const Step* step, bool sameRows);
    void setEditable(bool editable);
    /// Lets a field be ignored for good, from its context menu.
    void offerIgnoring() { offersIgnoring_ = true; }

    /// Moves to the next change, or with -1 to the one before.
    void jump(int direction);

signals:
    /// There is no further change in this step.
    void jumpedPast(int direction);
    void changeToggled(std::size_t change, bool chosen);
    void patchTypeChosen(mainstay::PatchType type);
    void ignoreRequested(const mainstay::FieldPath& path);

private:
    QWidget* createChangesTab();
    void align();
    void renderTexts();
    void showCounts();
    void showMenu(const QPoint& position);
    [[nodiscard]] QStringList paneTitles() const;

    const Plan* plan_ = nullptr;
    const Step* step_ = nullptr;
    Strings revealed_;
    bool editable_ = true;
    bool offersIgnoring_ = false;
    QLabel* title_;
    QLabel* note_;
    QComboBox* patchType_;
    QTabWidget* tabs_;
    Panes* panes_;
    QScrollBar* across_;
    CodeView* result_;
    CodeView* patch_;
    std::map<ChangeClass, QToolButton*> filters_;
    Job aligning_;
    Job rendering_;
};

} // namespace mainstay::ui
