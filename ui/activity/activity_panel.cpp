#include "ui/activity/activity_panel.h"

#include <QDateTime>
#include <QSplitter>

namespace mainstay::ui {
namespace {

constexpr std::size_t kMostRows = 500;

QString clockTime(UnixTime time) {
    return time == 0 ? QString() : QDateTime::fromSecsSinceEpoch(time).toString("HH:mm:ss");
}

void prepend(QTreeWidget& list, const QList<QTreeWidgetItem*>& rows) {
    list.insertTopLevelItems(0, rows);
    if (const int excess = list.topLevelItemCount() - static_cast<int>(kMostRows); excess > 0)
        list.model()->removeRows(kMostRows, excess);
}

QTreeWidget* withWidths(QTreeWidget* list, std::initializer_list<double> widths) {
    for (int column = 0; const double width : widths)
        list->setColumnWidth(column++, ems(width));
    return list;
}

Tone keeperTone(const KeeperStatus& keeper) {
    using enum KeeperStatus::State;
    if (keeper.state == Watching || keeper.state == Converged)
        return keeper.drift.overall == Drift::Drifted ? Tone::Warning : Tone::Good;
    return keeper.state == Failing                               ? Tone::Bad
           : keeper.state == Starting || keeper.state == Standby ? Tone::Busy
                                                                 : Tone::Warning;
}

} // namespace

ActivityPanel::ActivityPanel(QWidget* parent)
    : QTabWidget(parent),
      changes_(
          withWidths(flatList("changes", Tr::tr("Changes"),
                              {Tr::tr("Time"), Tr::tr("Object"), Tr::tr("Field manager"), Tr::tr("What changed")}),
                     {4.5, 22, 11})),
      loops_(withWidths(flatList("loops", Tr::tr("Loops"),
                                 {Tr::tr("Owner"), Tr::tr("Context"), Tr::tr("On drift"), Tr::tr("State"),
                                  Tr::tr("Last result"), Tr::tr("Next retry"), Tr::tr("Last repair")}),
                        {19, 7, 5, 12, 16, 6})),
      log_(withWidths(flatList("loopLog", Tr::tr("Loop log"),
                               {Tr::tr("Time"), Tr::tr("Owner"), Tr::tr("Context"), Tr::tr("Message")}),
                      {4.5, 19, 7})) {
    named(this, "activity", Tr::tr("Activity"))->setDocumentMode(true);
    auto* changes = new QWidget;
    followed_->setContentsMargins(ems(0.4), ems(0.2), ems(0.4), ems(0.2));
    flushColumn(changes)->addWidget(followed_);
    changes->layout()->addWidget(changes_);
    auto* loops = new QSplitter(Qt::Vertical);
    loops->addWidget(loops_);
    loops->addWidget(log_);
    addTab(changes, Tr::tr("Activity"));
    addTab(loops, Tr::tr("Loops"));

    showSoon_.setSingleShot(true);
    connect(&showSoon_, &QTimer::timeout, this, &ActivityPanel::showChanges);
    connect(this, &QTabWidget::currentChanged, this, [this] { showEvent(nullptr); });
}

void ActivityPanel::showEvent(QShowEvent* /*event*/) {
    setSelection(Selection(selection_));
}

void ActivityPanel::hideEvent(QHideEvent* /*event*/) {
    follow();
}

void ActivityPanel::setSelection(const Selection& selection) {
    selection_ = selection;
    follow();
    if (isVisible() && currentIndex() == kLoops && selection.frame)
        showLoops();
}

void ActivityPanel::follow() {
    const bool wanted = isVisible() && !selection_.isEmpty() && selection_.context->session->hub();
    const auto key =
        wanted ? std::optional(NodeKey{selection_.context->name, selection_.manager().id}) : std::nullopt;
    const SessionPtr session = wanted ? selection_.context->session : nullptr;
    followed_->setText(wanted ? say(Tr::tr("Changes to %1 and all that it owns, from now on."),
                                    selection_.manager().asOwner().label())
                              : Tr::tr("Select an owner in a live context to follow its changes."));
    if (key == followedKey_ && session == followedSession_)
        return;
    feed_.reset();
    followedKey_ = key;
    followedSession_ = session;
    changes_->clear();
    {
        const std::scoped_lock lock(mutex_);
        arrived_.clear();
    }
    if (!wanted)
        return;
    feed_ = std::make_unique<ActivityFeed>(*session->hub(), selection_.graph(), selection_.managerIndex(),
                                           [this](ActivityItem item) {
                                               const std::scoped_lock lock(mutex_);
                                               if (arrived_.empty())
                                                   inbox_.post([this] { showSoon_.start(Milliseconds(100)); });
                                               arrived_.push_front(std::move(item));
                                               arrived_.resize(std::min(arrived_.size(), kMostRows));
                                           });
}

void ActivityPanel::showChanges() {
    std::unique_lock lock(mutex_);
    const auto items = std::exchange(arrived_, {});
    lock.unlock();
    QList<QTreeWidgetItem*> rows;
    for (const ActivityItem& item : items) {
        rows << listRow({clockTime(item.time), item.ref.label(), qs(item.manager), item.what});
        rows.back()->setIcon(1, kindIcon(*item.ref.kind));
    }
    prepend(*changes_, rows);
}

void ActivityPanel::showLoops() {
    const auto& keepers = selection_.frame->keepers;
    while (loops_->topLevelItemCount() > static_cast<int>(keepers.size()))
        delete loops_->topLevelItem(0);
    for (int row = 0; const KeeperStatus& keeper : keepers) {
        QTreeWidgetItem* item =
            row < loops_->topLevelItemCount() ? loops_->topLevelItem(row) : new QTreeWidgetItem(loops_);
        const QStringList texts{keeper.owner.label(),
                                qs(keeper.context),
                                keeper.mode == KeepOptions::Mode::Repair ? Tr::tr("Repair") : Tr::tr("Notify"),
                                keeperStateLabel(keeper.state) +
                                    (keeper.detail.isEmpty() ? "" : ": " + keeper.detail),
                                clockTime(keeper.lastRun) + ' ' + keeper.drift.summary(),
                                clockTime(keeper.nextRetry),
                                keeper.lastRepair};
        if (item->data(0, Qt::UserRole).toStringList() != texts) {
            setRowTexts(*item, texts);
            item->setData(0, Qt::UserRole, texts);
            item->setIcon(3, glyphOf(keeperTone(keeper)));
        }
        ++row;
    }
}

void ActivityPanel::addLoopEvent(const LoopEvent& event) {
    prepend(*log_, {listRow({clockTime(event.time), event.owner.label(), qs(event.context), event.message})});
}

} // namespace mainstay::ui
