#include "ui/activity/history_page.h"

#include <QDateTime>
#include <QLocale>

namespace mainstay::ui {

HistoryPage::HistoryPage(std::shared_ptr<Journal> journal, QWidget* parent)
    : QWidget(parent), journal_(std::move(journal)),
      history_(flatList("history", Tr::tr("History"),
                        {Tr::tr("Entry"), Tr::tr("Time"), Tr::tr("Context"), Tr::tr("User"), Tr::tr("Outcome"),
                         Tr::tr("Plan")})) {
    for (int column = 0; const int width : {4, 8, 8, 9, 8})
        history_->setColumnWidth(column++, ems(width));
    setFocusProxy(history_);
    QPushButton* open =
        primary(button(Tr::tr("Open"), "openEntry", this, [this] { emit openRequested(*currentEntry()); }));
    QPushButton* undo = button(Tr::tr("Undo…"), "undoEntry", this, [this] { emit undoRequested(*currentEntry()); });
    QPushButton* finish =
        button(Tr::tr("Finish…"), "finishEntry", this, [this] { emit finishRequested(*currentEntry()); });
    const auto enable = [=, this] {
        const JournalEntry* entry = currentEntry();
        open->setEnabled(entry != nullptr);
        undo->setEnabled(entry && entry->outcome != JournalEntry::Outcome::Running);
        finish->setEnabled(entry && entry->canBeFinished());
    };
    connect(history_, &QTreeWidget::currentItemChanged, this, enable);
    connect(history_, &QTreeWidget::itemActivated, open, &QPushButton::click);
    enable();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(ems(1), ems(0.75), ems(1), ems(0.5));
    column->addLayout(
        rowOf({headingLabel(Tr::tr("History")), nullptr,
               button(Tr::tr("Refresh"), "refreshHistory", this, [this] { readHistory(); }), finish, undo, open}));
    column->addWidget(historyNotice_);
    column->addWidget(history_, 1);
}

void HistoryPage::showEvent(QShowEvent* /*event*/) {
    readHistory();
}

const JournalEntry* HistoryPage::currentEntry() const {
    const int row = history_->currentItem() ? history_->indexOfTopLevelItem(history_->currentItem()) : -1;
    return row < 0 ? nullptr : &entries_.at(static_cast<std::size_t>(row));
}

void HistoryPage::readHistory() {
    if (!isVisible())
        return;
    readingHistory_.start(
        [journal = journal_](const Stop&) { return journal->history(); },
        [this](Result<std::vector<JournalEntry>> read) {
            historyNotice_->show(read ? Tone::Neutral : Tone::Bad, !read ? read.error().message
                                                                   : read->empty()
                                                                       ? Tr::tr("Nothing has been written yet.")
                                                                       : "");
            history_->clear();
            entries_ = std::move(read).value_or(std::vector<JournalEntry>());
            constexpr std::size_t kMostEntries = 500;
            entries_.resize(std::min(entries_.size(), kMostEntries));
            for (const JournalEntry& entry : entries_) {
                QTreeWidgetItem* row =
                    listRow({qs(entry.id),
                             QLocale().toString(QDateTime::fromSecsSinceEpoch(entry.time), QLocale::ShortFormat),
                             qs(entry.context), qs(entry.user), outcomeLabel(entry),
                             entry.title + (entry.error.isEmpty() ? "" : " — " + entry.error)});
                row->setIcon(4, glyphOf(entry.canBeFinished() ? Tone::Warning
                                        : entry.undoneBy != 0 ? Tone::Neutral
                                                              : Tone::Good));
                history_->addTopLevelItem(row);
            }
            history_->setCurrentItem(history_->topLevelItem(0));
        });
}

} // namespace mainstay::ui
