#include "ui/diagnose/log_view.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QShowEvent>
#include <QStyledItemDelegate>

namespace mainstay::ui {
namespace {

/// A Pod's name begins with its workload's, and ends with what tells it from its siblings.
class SourceDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->textElideMode = Qt::ElideMiddle;
    }
};

} // namespace

LogView::LogView(QWidget* parent) : QWidget(parent) {
    named(search_, "logSearch", Tr::tr("Search the logs"))->setPlaceholderText(Tr::tr("Search the logs"));
    search_->setClearButtonEnabled(true);
    named(container_, "logContainer", Tr::tr("Container"))->addItem(Tr::tr("All containers"));
    named(previous_, "logPrevious", previous_->text())
        ->setToolTip(tooltipText(Tr::tr("Each container's run before its last restart")));
    named(operator_, "logOperator", operator_->text())
        ->setToolTip(tooltipText(Tr::tr("Its operator's lines about it, in place of its Pods'")));
    named(table_, "logs", Tr::tr("Logs"))->setModel(model_);
    table_->setFrameShape(QFrame::NoFrame);
    table_->horizontalHeader()->hide();
    table_->horizontalHeader()->setStretchLastSection(true);
    table_->setItemDelegateForColumn(LogModel::kSource, new SourceDelegate(this));
    notice_->setObjectName("logNotice");
    count_->setWordWrap(false);
    count_->setContentsMargins(ems(0.5), 2, ems(0.5), 2);

    QHBoxLayout* controls = rowOf({search_, container_, previous_, operator_});
    controls->setContentsMargins(ems(0.5), ems(0.3), ems(0.5), ems(0.3));
    controls->setSpacing(ems(0.5));
    QVBoxLayout* column = flushColumn(this);
    column->addLayout(controls);
    column->addWidget(notice_);
    column->addWidget(table_, 1);
    column->addWidget(count_);
    setFocusProxy(search_);

    connect(search_, &QLineEdit::textChanged, this,
            [this](const QString& text) { model_->setSearch(text.toStdString()); });
    connect(container_, &QComboBox::activated, this, &LogView::restart);
    connect(previous_, &QCheckBox::toggled, this, &LogView::restart);
    connect(operator_, &QCheckBox::toggled, this, [this] {
        listContainers({});
        restart();
    });
    connect(model_, &LogModel::modelReset, this, [this] {
        const int letter = table_->fontMetrics().horizontalAdvance('0');
        table_->setColumnWidth(LogModel::kTime, 14 * letter);
        table_->setColumnWidth(LogModel::kSource, 36 * letter);
        table_->scrollToBottom();
        showState();
    });
}

void LogView::setSubject(const Selection& subject) {
    const bool isSame = subject.isSameAs(subject_) || (subject.isEmpty() && subject_.isEmpty());
    subject_ = subject;
    if (isSame)
        return;
    listContainers({});
    restart();
}

void LogView::showEvent(QShowEvent* event) {
    if (!event->spontaneous())
        restart();
}

void LogView::hideEvent(QHideEvent* event) {
    if (event->spontaneous())
        return;
    reading_.cancel();
    model_->clear();
}

void LogView::listContainers(const Strings& names) {
    while (names.empty() && container_->count() > 1)
        container_->removeItem(1);
    for (const std::string& name : names) {
        if (container_->findData(qs(name)) < 0)
            container_->addItem(oneLine(qs(name)), qs(name));
    }
}

void LogView::restart() {
    constexpr std::int64_t kPastLines = 1000;
    constexpr std::size_t kLinesAtOnce = 2000;
    reading_.cancel();
    notices_.clear();
    hasReadThePast_ = subject_.isEmpty() || !subject_.context->session->hub();
    if (hasReadThePast_)
        notices_ << (subject_.isEmpty() ? Tr::tr("Select an object or an owner first.")
                                        : Tr::tr("A snapshot has no logs."));
    model_->clear();
    if (hasReadThePast_ || !isVisible())
        return;
    const LogOptions options{.ofOperator = operator_->isChecked(),
                             .follows = true,
                             .previous = previous_->isChecked(),
                             .tail = kPastLines,
                             .container = container_->currentData().toString().toStdString(),
                             .mostBytes = LogModel::kMostBytes};
    reading_.start(
        [this, options, session = subject_.context->session, graph = subject_.sharedGraph(),
         top = subject_.nodes.front()](const Stop& stop, const Job::Post& post) {
            const auto onLines = [&](LogLines lines) {
                // Each batch waits for the one before, so that a busy window holds up the reading and no queue
                // grows.
                auto first = lines.end() - std::min<std::ptrdiff_t>(std::ssize(lines), LogModel::kMostLines);
                do {
                    const auto last = first + std::min<std::ptrdiff_t>(lines.end() - first, kLinesAtOnce);
                    const auto batch = std::make_shared<const LogLines>(
                        std::make_move_iterator(std::exchange(first, last)), std::make_move_iterator(last));
                    std::stop_source shown;
                    const std::stop_callback ended(stop, [&] { shown.request_stop(); });
                    post([this, batch, shown] mutable {
                        addLines(batch);
                        shown.request_stop();
                    });
                    sleepFor(std::chrono::hours(1), shown.get_token());
                } while (first != lines.end());
            };
            const auto onNotice = [&](const QString& text) {
                post([this, text] {
                    notices_ << text;
                    showState();
                });
            };
            return readLogs(
                *session->hub(), graph, top, options,
                {onLines, onNotice, [&](const Strings& names) { post([this, names] { listContainers(names); }); }},
                stop);
        },
        [this](const Result<>& read) {
            hasReadThePast_ = true;
            if (!read)
                notices_ << read.error().message;
            showState();
        });
}

void LogView::addLines(const LogModel::Batch& batch) {
    const QScrollBar* bar = table_->verticalScrollBar();
    const bool isAtTheEnd = bar->value() == bar->maximum();
    const QPersistentModelIndex top = isAtTheEnd ? QModelIndex() : table_->indexAt({0, 0});
    const int across = table_->horizontalScrollBar()->value();
    hasReadThePast_ = true;
    if (!batch->empty())
        model_->append(batch);
    // One who has scrolled back keeps their line in sight while older ones are dropped.
    if (isAtTheEnd)
        table_->scrollToBottom();
    else
        table_->verticalScrollBar()->setValue(std::max(0, top.row()));
    if (const int width =
            table_->fontMetrics().horizontalAdvance('0') * static_cast<int>(model_->widestLine() + 12);
        width > table_->columnWidth(LogModel::kText)) {
        table_->horizontalHeader()->setStretchLastSection(false);
        table_->setColumnWidth(LogModel::kText, width);
        table_->horizontalHeader()->setStretchLastSection(true);
    }
    table_->horizontalScrollBar()->setValue(across);
    showState();
}

void LogView::showState() {
    const auto lines = static_cast<int>(model_->lineCount());
    const QString held = model_->hasDropped() ? Tr::tr("The last %Ln line(s)", nullptr, lines)
                                              : Tr::tr("%Ln line(s)", nullptr, lines);
    QStringList facts{subject_.isEmpty() ? "" : subject_.node().asOwner().label(),
                      hasReadThePast_ ? held : Tr::tr("Reading the cluster…"),
                      search_->text().isEmpty() ? "" : Tr::tr("%Ln match(es)", nullptr, model_->rowCount({}))};
    facts.removeAll("");
    count_->setText(facts.join(" · "));
    notice_->show(Tone::Warning, firstFew(notices_, 3).join('\n'));
}

} // namespace mainstay::ui
