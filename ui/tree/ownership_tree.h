#pragma once

#include "ui/tree/tree_model.h"

#include <QTreeView>

namespace mainstay::ui {

/// The live ownership tree. Its selection follows an object even when that moves to another owner.
class OwnershipTree : public QTreeView {
    Q_OBJECT

public:
    explicit OwnershipTree(QWidget* parent = nullptr);

    void setFrame(const FramePtr& frame);
    /// The current one first.
    [[nodiscard]] const std::vector<NodeKey>& selectedNodes() const { return selected_; }
    /// Selects a node and scrolls to it, now or as soon as a frame holds it.
    void reveal(const NodeKey& key);
    [[nodiscard]] std::optional<NodeKey> nodeAt(const QPoint& position) const;

signals:
    void nodesSelected();

protected:
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void openUp(bool viewChanged);
    void restoreSelection();

    TreeModel* model_;
    std::vector<NodeKey> selected_;
    bool updating_ = false;
    bool scrollsToSelection_ = false;
    /// The rows that have been opened for the user once in this view. If they close one, it stays closed.
    std::set<std::uint64_t> opened_;
};

} // namespace mainstay::ui
