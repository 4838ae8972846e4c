#pragma once

#include "ui/common/widgets.h"
#include "ui/home/concern_list.h"
#include "ui/home/fleet_grid.h"

namespace mainstay::ui {

/// What needs attention in all open contexts, and below it their owners side by side.
class HomePage : public QWidget {
    Q_OBJECT

public:
    explicit HomePage(QWidget* parent = nullptr);

    /// A null one puts it to rest.
    void setFrame(const FramePtr& frame);
    /// What the window's commands are about while Home shows.
    [[nodiscard]] std::vector<NodeKey> selectedNodes() const;

    ConcernList* const concerns = new ConcernList;

signals:
    void nodesSelected();
    void nodeRequested(const mainstay::ui::NodeKey& key);
    void commandRequested(const mainstay::ui::NodeKey& key, const QString& id);
    void comparisonRequested(const mainstay::ui::NodeKey& key, const mainstay::ui::NodeKey& other);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showConcerns();
    void showCells();
    void compare();

    FramePtr frame_;
    bool isInGrid_ = false;
    QLabel* count_ = hintLabel();
    QWidget* upper_ = new QWidget;
    Notice* calm_ = new Notice;
    FleetGrid* grid_ = new FleetGrid;
    Placeholder* noOwners_ = new Placeholder;
    QLabel* hint_ = hintLabel();
    QPushButton* compare_;
    QPushButton* rollOut_;
};

} // namespace mainstay::ui
