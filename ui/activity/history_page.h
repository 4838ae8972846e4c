#pragma once

#include "core/journal/journal.h"
#include "ui/common/job.h"
#include "ui/common/widgets.h"

namespace mainstay::ui {

/// The journal: all that Mainstay has written from this computer, the newest first.
class HistoryPage : public QWidget {
    Q_OBJECT

public:
    explicit HistoryPage(std::shared_ptr<Journal> journal, QWidget* parent = nullptr);

    void readHistory();

signals:
    void openRequested(const mainstay::JournalEntry& entry);
    void undoRequested(const mainstay::JournalEntry& entry);
    void finishRequested(const mainstay::JournalEntry& entry);

protected:
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] const JournalEntry* currentEntry() const;

    std::shared_ptr<Journal> journal_;
    QTreeWidget* history_;
    Notice* historyNotice_ = new Notice;
    std::vector<JournalEntry> entries_;
    Job readingHistory_;
};

} // namespace mainstay::ui
