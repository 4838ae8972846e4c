#pragma once

#include "ui/common/selection.h"

#include <QTableView>

namespace mainstay::ui {

/// Owners by context, with version, health and drift in each cell.
class FleetGrid : public QTableView {
    Q_OBJECT

public:
    explicit FleetGrid(QWidget* parent = nullptr);

    void setFrame(const FramePtr& frame);
    /// Those of the selected cells that lie in the current row, from left to right.
    [[nodiscard]] std::vector<NodeKey> selectedNodes() const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitColumns();

    class Model;
    class Delegate;
    Model* model_;
};

} // namespace mainstay::ui
