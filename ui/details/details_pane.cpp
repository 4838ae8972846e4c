#include "ui/details/details_pane.h"

#include "core/workspace/object_events.h"
#include <QEvent>
#include <QScrollBar>

namespace mainstay::ui {
namespace {

constexpr int kYamlTab = 1;
constexpr int kEventsTab = 2;

QWidget* withNotice(Notice* notice, QWidget* content) {
    auto* page = new QWidget;
    QVBoxLayout* column = flushColumn(page);
    column->addWidget(notice);
    column->addWidget(content, 1);
    return page;
}

} // namespace

DetailsPane::DetailsPane(QWidget* parent) : QWidget(parent) {
    named(this, "details", Tr::tr("Details"));
    named(overview_, "overview", Tr::tr("Overview"))->setOpenLinks(false);
    overview_->document()->setDocumentMargin(ems(0.6));
    overview_->setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    events_ = flatList("events", Tr::tr("Events"), {Tr::tr("Reason"), Tr::tr("Age"), Tr::tr("Message")});
    events_->setColumnWidth(0, ems(8));
    events_->setColumnWidth(1, ems(2.6));
    reveal_ = button(Tr::tr("Reveal"), "reveal", this, [this] {
        secretValues_ = SecretValues::Reveal;
        read();
    });
    yamlNotice_->addButton(reveal_);
    for (QFrame* view : std::initializer_list<QFrame*>{overview_, yaml_, events_})
        view->setFrameShape(QFrame::NoFrame);
    named(tabs_, "detailTabs", Tr::tr("Details"))->setDocumentMode(true);
    tabs_->addTab(overview_, Tr::tr("Overview"));
    tabs_->addTab(withNotice(yamlNotice_, named(yaml_, "yaml", "YAML")), "YAML");
    tabs_->addTab(withNotice(eventsNotice_, events_), Tr::tr("Events"));
    name_->setObjectName("detailsName");
    name_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    name_->setTextInteractionFlags(Qt::TextSelectableByMouse);

    auto* heading = new QGridLayout;
    heading->setContentsMargins(ems(0.6), ems(0.5), ems(0.6), ems(0.4));
    heading->setVerticalSpacing(0);
    heading->setHorizontalSpacing(ems(0.5));
    heading->addWidget(icon_, 0, 0, 2, 1);
    heading->addWidget(name_, 0, 1);
    heading->addWidget(place_, 1, 1);
    heading->setColumnStretch(1, 1);
    auto* content = new QWidget;
    QVBoxLayout* column = flushColumn(content);
    column->addLayout(heading);
    column->addWidget(tabs_, 1);
    auto* empty = new Placeholder;
    empty->set(Tr::tr("Nothing selected"),
               Tr::tr("Select an object to see who owns it, who set each field, and its events."));
    pages_->addWidget(empty);
    pages_->addWidget(content);
    flushColumn(this)->addWidget(pages_);

    for (QTimer* timer : {&readSoon_, &eventsSoon_, &usersSoon_})
        timer->setSingleShot(true);
    connect(&readSoon_, &QTimer::timeout, this, &DetailsPane::read);
    connect(&eventsSoon_, &QTimer::timeout, this, &DetailsPane::readEvents);
    connect(tabs_, &QTabWidget::currentChanged, this, &DetailsPane::readEvents);
    connect(tabs_, &QTabWidget::currentChanged, this, [this](int tab) { emit yamlShown(tab == kYamlTab); });
    connect(&usersSoon_, &QTimer::timeout, this, &DetailsPane::readUsers);
    connect(overview_, &QTextBrowser::anchorClicked, this, &DetailsPane::followLink);
}

void DetailsPane::setSelection(const Selection& selection) {
    const bool isSame = !selection.isEmpty() && !selection_.isEmpty() && selection.key() == selection_.key() &&
                        selection.context->session == selection_.context->session;
    if (!isSame)
        eventWatch_.reset();
    selection_ = selection;
    if (!isSame)
        startOver();
    if (selection.isEmpty())
        return;
    if (selection.node().object->resourceVersion != readVersion_ && !readSoon_.isActive() && !reading_.isRunning())
        readSoon_.start(Milliseconds(250));
    if (!usersSoon_.isActive())
        usersSoon_.start(Milliseconds(2000));
    const Metadata& object = *selection.node().object;
    QStringList place{
        qs(object.kind->name), qs(object.ns), qs(selection.context->name),
        selection.nodes.size() > 1 ? Tr::tr("%n selected", nullptr, static_cast<int>(selection.nodes.size())) : ""};
    place.removeAll("");
    place_->setText(oneLine(place.join(" · ")));
    showOverview();
}

void DetailsPane::startOver() {
    for (Job* job : {&reading_, &readingEvents_, &readingUsers_})
        job->cancel();
    details_.reset();
    users_.clear();
    usersRead_.reset();
    secretValues_ = SecretValues::Leave;
    yaml_->setLines({});
    yamlNotice_->hide();
    events_->clear();
    overview_->verticalScrollBar()->setValue(0);
    pages_->setCurrentIndex(selection_.isEmpty() ? 0 : 1);
    if (selection_.isEmpty())
        return;
    const Metadata& object = *selection_.node().object;
    icon_->setPixmap(kindIcon(*object.kind).pixmap(QSize(ems(2), ems(2)), devicePixelRatio()));
    name_->setText(oneLine(qs(object.name), 300));
    name_->setToolTip(tooltipText(qs(object.name)));
    usersSoon_.start(Milliseconds(40));
    readSoon_.start(Milliseconds(40));
    eventsSoon_.start(Milliseconds(40));
}

void DetailsPane::read() {
    if (selection_.isEmpty())
        return;
    const Node& node = selection_.node();
    const SessionPtr session = selection_.context->session;
    readVersion_ = node.object->resourceVersion;
    reveal_->hide();
    if (!node.isPresent()) {
        yamlNotice_->show(Tone::Neutral, Tr::tr("There is no such object in the cluster."));
        return;
    }
    reading_.start([session, ref = node.object->ref(), values = secretValues_](
                       const Stop& stop) { return readDetails(session->executor()->cluster(), ref, values, stop); },
                   [this](Result<Details> read) {
                       const bool hidesValues = read && selection_.node().object->kind->isSecret() &&
                                                secretValues_ == SecretValues::Leave;
                       reveal_->setVisible(hidesValues);
                       yamlNotice_->show(read ? Tone::Neutral : Tone::Bad,
                                         !read         ? read.error().message
                                         : hidesValues ? Tr::tr("This Secret's values have not been fetched.")
                                                       : "");
                       if (!read)
                           return;
                       yaml_->setLines(std::move(read->yaml));
                       details_ = std::move(*read);
                       setSelection(Selection(selection_));
                       emit detailsRead();
                   });
}

void DetailsPane::readUsers() {
    const auto* owner = selection_.isEmpty() ? nullptr : selection_.node().owner.get();
    if (!owner)
        return;
    const auto& graph = selection_.context->state.survey->graph;
    if (std::exchange(usersRead_, graph).lock() == graph)
        return;
    readingUsers_.start(
        [graph, owner = *owner](const Stop&) -> Result<QString> {
            return wayOf(owner.via).describeUsers(*graph, owner).value_or("");
        },
        [this](const Result<QString>& users) {
            users_ = users.value_or("");
            showOverview();
        });
}

void DetailsPane::readEvents() {
    if (selection_.isEmpty() || tabs_->currentIndex() != kEventsTab) {
        eventWatch_.reset();
        return;
    }
    const SessionPtr session = selection_.context->session;
    const MetadataPtr object = selection_.node().object;
    if (!eventWatch_ && session->hub()) {
        const auto onEvent = [this](const Event&) -> Result<> {
            inbox_.post([this] { eventsSoon_.start(eventsSoon_.isActive() ? eventsSoon_.remainingTime() : 200); });
            return {};
        };
        eventWatch_ = session->hub()->subscribe(eventsOf(*object), {onEvent}).value_or(nullptr);
    }
    readingEvents_.start(
        [session, object](const Stop& stop) {
            return mainstay::readEvents(session->executor()->cluster(), *object, stop);
        },
        [this](const Result<std::vector<ObjectEvent>>& events) {
            constexpr std::size_t kMostShown = 200;
            events_->clear();
            eventsNotice_->show(events ? Tone::Neutral : Tone::Bad, !events           ? events.error().message
                                                                    : events->empty() ? Tr::tr("No recent events.")
                                                                                      : "");
            for (const ObjectEvent& event : events ? std::span(*events).first(std::min(events->size(), kMostShown))
                                                   : std::span<const ObjectEvent>()) {
                QTreeWidgetItem* row =
                    listRow({qs(event.reason) + (event.count > 1 ? " ×" + qs(event.count) : ""),
                             formatAge(now() - event.time),
                             qs(event.message + (event.source.empty() ? "" : " (" + event.source + ")"))});
                row->setIcon(0, glyphOf(event.isWarning ? Tone::Warning : Tone::Neutral));
                events_->addTopLevelItem(row);
            }
        });
}

void DetailsPane::showOverview() {
    const QString html = overviewHtml(selection_, {details(), users_});
    if (std::exchange(html_, html) == html)
        return;
    const int position = overview_->verticalScrollBar()->value();
    overview_->setHtml(html);
    overview_->verticalScrollBar()->setValue(position);
}

void DetailsPane::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange && !selection_.isEmpty())
        showOverview();
}

void DetailsPane::followLink(const QUrl& url) {
    const Strings& finalizers = selection_.node().object->finalizers;
    if (url.scheme() == "node")
        emit nodeRequested({selection_.context->name, url.path().toULongLong()});
    else if (url.scheme() == "command")
        emit commandRequested(url.path());
    else if (url.scheme() == "finalizer" && url.path().toUInt() < finalizers.size())
        emit finalizerRemovalRequested(finalizers[url.path().toUInt()]);
}

} // namespace mainstay::ui
