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
    void show(const Plan* plan, const Step* step, bool sameRows, const std::optional<FieldPath>& startAt = {});
    void setEditable(bool editable);
    /// Lets a field be ignored for good, from its context menu.
    void offerIgnoring() { offersIgnoring_ = true; }

    /// In a comparison, lets a field be taken from either side into the other.
    void offerTaking() { offersTaking_ = true; }
    /// For a Plan that is only to be read.
    void hideChoices();
    /// Moves to the next change, or with -1 to the one before.
    void jump(int direction);

signals:
    /// There is no further change in this step.
    void jumpedPast(int direction);
    void changeToggled(std::size_t change, bool chosen);
    void patchTypeChosen(mainstay::PatchType type);
    void takeRequested(const mainstay::FieldPath& path, bool intoFirst);
    void ignoreRequested(const mainstay::FieldPath& path);

private:
    QWidget* createChangesTab();
    void align(const std::optional<FieldPath>& startAt = {});
    void showTaking();
    void renderTexts();
    void showCounts();
    void showMenu(const QPoint& position);
    [[nodiscard]] QStringList paneTitles(const Alignment& alignment) const;

    const Plan* plan_ = nullptr;
    const Step* step_ = nullptr;
    Strings revealed_;
    bool editable_ = true;
    bool offersIgnoring_ = false;
    bool offersTaking_ = false;
    bool offersChoices_ = true;
    /// Into the first side, and into the second.
    std::array<QPushButton*, 2> take_{};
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
