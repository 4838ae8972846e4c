#include "ui/diagnose/events_view.h"

#include "ui/lists/polled_page.h"

namespace mainstay::ui {

class EventsView::Model : public QAbstractTableModel {
public:
    enum Column { kReason, kObject, kAge, kMessage, kColumns };

    using QAbstractTableModel::QAbstractTableModel;

    /// It keeps the rows that there are, and so the view its place.
    void setEvents(std::vector<ObjectEvent> fresh) {
        const int before = rowCount({});
        const auto after = static_cast<int>(fresh.size());
        if (after != before)
            after > before ? beginInsertRows({}, before, after - 1) : beginRemoveRows({}, after, before - 1);
        events = std::move(fresh);
        if (after != before)
            after > before ? endInsertRows() : endRemoveRows();
        if (after > 0)
            emit dataChanged(index(0, 0), index(after - 1, kColumns - 1));
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(events.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : kColumns;
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation /*orientation*/, int role) const override {
        return role == Qt::DisplayRole
                   ? QStringList{Tr::tr("Reason"), Tr::tr("Object"), Tr::tr("Age"), Tr::tr("Message")}.value(
                         section)
                   : QVariant();
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const ObjectEvent& event = events.at(static_cast<std::size_t>(index.row()));
        if (role == Qt::DecorationRole && index.column() <= kObject)
            return index.column() == kObject ? kindIcon(*event.object.kind)
                                             : glyphOf(event.isWarning ? Tone::Warning : Tone::Neutral);
        if (role == Qt::ToolTipRole)
            return tooltipText(event.object.label() + '\n' +
                               qs(event.message + (event.source.empty() ? "" : " (" + event.source + ")")));
        if (role != Qt::DisplayRole)
            return {};
        switch (index.column()) {
        case kReason: return oneLine(qs(event.reason)) + (event.count > 1 ? " ×" + qs(event.count) : "");
        case kObject: return oneLine(qs(event.object.name));
        case kAge: return formatAge(now() - event.time);
        default: return oneLine(qs(event.message), 1000);
        }
    }

    std::vector<ObjectEvent> events;
};

EventsView::EventsView(QWidget* parent) : QWidget(parent), model_(new Model(this)) {
    named(list_, "events", Tr::tr("Events"))->setModel(model_);
    list_->setItemDelegate(new RoomyDelegate(this));
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setFrameShape(QFrame::NoFrame);
    for (const auto& [column, width] : {std::pair{Model::kReason, 9.5}, {Model::kObject, 12.0}, {Model::kAge, 2.8}})
        list_->setColumnWidth(column, ems(width));
    notice_->setObjectName("eventsNotice");
    QVBoxLayout* column = flushColumn(this);
    column->addWidget(notice_);
    column->addWidget(list_, 1);
    setFocusProxy(list_);

    readSoon_.setSingleShot(true);
    connect(&readSoon_, &QTimer::timeout, this, &EventsView::read);
    connect(list_, &QTreeView::activated, this, [this](const QModelIndex& index) {
        if (const auto node =
                subject_.graph().find(model_->events.at(static_cast<std::size_t>(index.row())).object.key()))
            emit nodeRequested({subject_.context->name, subject_.graph()[*node].id});
    });
}

void EventsView::setSubject(const Selection& subject) {
    const bool isSame = subject.isSameAs(subject_);
    subject_ = subject;
    if (!isSame)
        restart();
}

void EventsView::showEvent(QShowEvent* /*event*/) {
    restart();
}

void EventsView::hideEvent(QHideEvent* /*event*/) {
    feed_.reset();
}

void EventsView::restart() {
    feed_.reset();
    job_.cancel();
    model_->setEvents({});
    notice_->show(Tone::Neutral, subject_.isEmpty() ? Tr::tr("Select an object or an owner first.")
                                                    : Tr::tr("Reading the cluster…"));
    if (subject_.isEmpty() || !isVisible())
        return;
    feed_.emplace(subject_.context->session, subject_.graph(), subject_.nodes.front(), [this] {
        if (!isPosted_.exchange(true))
            inbox_.post([this] {
                isPosted_ = false;
                readSoon();
            });
    });
    readSoon();
}

void EventsView::readSoon() {
    if (!readSoon_.isActive() || readSoon_.remainingTime() > 200)
        readSoon_.start(Milliseconds(200));
}

void EventsView::read() {
    if (!feed_ || job_.isRunning()) {
        feed_ ? readSoon() : readSoon_.stop();
        return;
    }
    job_.start(feed_->reader(subject_.sharedGraph(), subject_.nodes.front()),
               [this](Result<EventFeed::Events> read) {
                   const QString problem = read ? read->problems.join('\n') : read.error().message;
                   notice_->show(problem.isEmpty() ? Tone::Neutral : Tone::Warning,
                                 !problem.isEmpty()     ? say(Tr::tr("Not readable: %1"), problem)
                                 : !read->items.empty() ? QString()
                                 : read->isLoading
                                     ? Tr::tr("Reading the cluster…")
                                     : say(Tr::tr("%1 has no recent Events."), subject_.node().asOwner().label()));
                   model_->setEvents(read ? std::move(read->items) : std::vector<ObjectEvent>());
                   // Ages move on, and an Event may have come before the graph had its object.
                   if (!readSoon_.isActive())
                       readSoon_.start(std::chrono::seconds(5));
               });
}

} // namespace mainstay::ui
