#pragma once

#include "ui/common/selection.h"
#include "ui/lists/polled_page.h"

#include <QTreeView>

namespace mainstay::ui {

/// The objects of one kind in one context, in the server's own columns.
class TablePage : public PolledPage {
    Q_OBJECT

public:
    explicit TablePage(QWidget* parent = nullptr);

    QTreeView* const view = new QTreeView;

signals:
    void nodeSelected(const mainstay::ui::NodeKey& key);

private:
    class Model;

    [[nodiscard]] std::size_t stampOf(const Frame& frame) const override;
    void read(const FramePtr& frame) override;

    Model* model_;
    QLabel* title_ = headingLabel();
};

} // namespace mainstay::ui
