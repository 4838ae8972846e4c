#pragma once

#include "ui/diagnose/diagnosis_watch.h"

#include <QListView>

namespace mainstay::ui {

/// What needs attention, the worst first, each with its cause and one action. Return takes that action.
class ConcernList : public QListView {
    Q_OBJECT

public:
    explicit ConcernList(QWidget* parent = nullptr);

    /// A null one ends all diagnoses.
    void setFrame(const FramePtr& frame);
    [[nodiscard]] std::optional<NodeKey> currentNode() const;
    [[nodiscard]] static int rowHeight();

signals:
    void rowsChanged();
    void nodeRequested(const mainstay::ui::NodeKey& key);
    void commandRequested(const mainstay::ui::NodeKey& key, const QString& id);
    void revertRequested(const std::string& context, const mainstay::Culprit& change);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Item;
    class Model;
    class Delegate;

    /// Only what is in sight is diagnosed, and the first few that are only on their way.
    void watchShown();
    void refill();
    void act(const Item& item);
    void open(const Item& item);

    FramePtr frame_;
    Model* model_;
    std::map<std::pair<std::string, NodeId>, std::unique_ptr<DiagnosisWatch>> watches_;
};

} // namespace mainstay::ui
