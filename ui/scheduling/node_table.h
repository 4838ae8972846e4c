#pragma once

#include "core/actions/schedule.h"

#include <QTreeView>

namespace mainstay::ui {

/// Each node with its verdict and its reasons; those that fit come first.
class NodeTable : public QTreeView {
    Q_OBJECT

public:
    explicit NodeTable(QWidget* parent = nullptr);

    /// The subject must outlive the table.
    void setFits(const SchedulingSubject& subject, std::vector<NodeFit> fits);
    /// Those that keep the current node from fitting.
    [[nodiscard]] std::vector<Taint> untoleratedTaints() const;
    /// Why the current node does not fit, a line for each reason.
    [[nodiscard]] QString currentReasons() const;

signals:
    void currentNodeChanged();

private:
    class Model;
    Model* model_;
};

} // namespace mainstay::ui
