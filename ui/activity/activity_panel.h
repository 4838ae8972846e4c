#pragma once

#include "core/base/inbox.h"
#include "core/workspace/activity_feed.h"
#include "ui/common/selection.h"
#include "ui/common/widgets.h"

#include <QTabWidget>
#include <QTimer>

namespace mainstay::ui {

/// What is happening: the selected owner's changes as they come, and each loop's state and log.
class ActivityPanel : public QTabWidget {
    Q_OBJECT

public:
    enum Tab { kChanges, kLoops };

    explicit ActivityPanel(QWidget* parent = nullptr);

    void setSelection(const Selection& selection);
    void addLoopEvent(const LoopEvent& event);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void follow();
    void showChanges();
    void showLoops();

    Selection selection_;
    QLabel* followed_ = hintLabel();
    QTreeWidget* changes_;
    QTreeWidget* loops_;
    QTreeWidget* log_;

    /// Changes arrive on the connection's thread, and are shown a batch at a time.
    Inbox inbox_;
    std::mutex mutex_;
    std::deque<ActivityItem> arrived_;
    QTimer showSoon_;
    std::optional<NodeKey> followedKey_;
    SessionPtr followedSession_;
    std::unique_ptr<ActivityFeed> feed_;
};

} // namespace mainstay::ui
