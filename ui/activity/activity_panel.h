#pragma once

#include "core/base/inbox.h"
#include "core/workspace/activity_feed.h"
#include "ui/common/job.h"
#include "ui/common/selection.h"
#include "ui/common/widgets.h"

#include <QTabWidget>
#include <QTimer>

namespace mainstay::ui {

/// What is happening: the selected owner's changes as they come, each loop's state and log, and the journal.
class ActivityPanel : public QTabWidget {
    Q_OBJECT

public:
    enum Tab { kChanges, kLoops, kHistory };

    ActivityPanel(std::shared_ptr<Journal> journal, QWidget* parent = nullptr);

    void setSelection(const Selection& selection);
    void addLoopEvent(const LoopEvent& event);
    void readHistory();

signals:
    void undoRequested(const mainstay::JournalEntry& entry);
    void finishRequested(const mainstay::JournalEntry& entry);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* createHistory();
    void follow();
    void showChanges();
    void showLoops();
    [[nodiscard]] const JournalEntry* currentEntry() const;

    std::shared_ptr<Journal> journal_;
    Selection selection_;
    QLabel* followed_ = hintLabel();
    QTreeWidget* changes_;
    QTreeWidget* loops_;
    QTreeWidget* log_;
    QTreeWidget* history_;
    Notice* historyNotice_ = new Notice;
    std::vector<JournalEntry> entries_;
    Job readingHistory_;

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
