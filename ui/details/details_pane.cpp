#include "ui/details/details_pane.h"

#include <QEvent>
#include <QScrollBar>

namespace mainstay::ui {
namespace {

QWidget* yamlPage(Notice* notice, QLineEdit* find, QWidget* content) {
    auto* page = new QWidget;
    QVBoxLayout* column = flushColumn(page);
    QHBoxLayout* bar = rowOf({find});
    bar->setContentsMargins(4, 4, 4, 4);
    column->addLayout(bar);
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

    reveal_ = button(Tr::tr("Reveal"), "reveal", this, [this] {
        secretValues_ = SecretValues::Reveal;
        read();
    });
    yamlNotice_->addButton(reveal_);
    for (QFrame* view : std::initializer_list<QFrame*>{overview_, yaml_})
        view->setFrameShape(QFrame::NoFrame);
    named(tabs_, "detailTabs", Tr::tr("Details"))->setDocumentMode(true);
    tabs_->addTab(overview_, Tr::tr("Overview"));
    tabs_->addTab(yamlPage(yamlNotice_, find_, named(yaml_, "yaml", "YAML")), "YAML");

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
               Tr::tr("Select an object to see who owns it, what it uses, and who set each field."));
    pages_->addWidget(empty);
    pages_->addWidget(content);
    flushColumn(this)->addWidget(pages_);

    for (QTimer* timer : {&readSoon_, &relationsSoon_, &usersSoon_})
        timer->setSingleShot(true);
    connect(&readSoon_, &QTimer::timeout, this, &DetailsPane::read);
    connect(&relationsSoon_, &QTimer::timeout, this, &DetailsPane::readRelations);
    connect(&diagnosis_, &DiagnosisWatch::changed, this, [this] {
        if (diagnosis_.result())
            showOverview();
    });

    connect(&usersSoon_, &QTimer::timeout, this, &DetailsPane::readUsers);
    connect(overview_, &QTextBrowser::anchorClicked, this, &DetailsPane::followLink);
}

void DetailsPane::setSelection(const Selection& selection) {
    const bool isSame = selection.isSameAs(selection_);
    const bool hasMoved = isSame && selection.node().object->generation != selection_.node().object->generation;
    selection_ = selection;
    // The owner in view has its cause above the tree.
    const bool mayHaveCause =
        !selection.isEmpty() && selection.frame->view.owner != selection.node().id &&
        (selection.node().rolledUp > Health::State::Healthy || selection.node().object->kind->is("", "Service") ||
         selection.node().object->kind->name.ends_with("WebhookConfiguration"));
    diagnosis_.setSubject(mayHaveCause ? selection : Selection());
    if (!isSame)
        startOver();
    if (selection.isEmpty())
        return;
    if (selection.node().object->resourceVersion != readVersion_ && !readSoon_.isActive() && !reading_.isRunning())
        readSoon_.start(Milliseconds(250));
    // What it uses, and what uses it, may come and go without any change to itself.
    if (hasMoved || !relationsSoon_.isActive())
        relationsSoon_.start(hasMoved ? Milliseconds(250) : std::chrono::seconds(20));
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
    for (Job* job : {&reading_, &readingRelations_, &readingUsers_})
        job->cancel();
    details_.reset();
    users_.clear();
    usersRead_.reset();
    secretValues_ = SecretValues::Leave;
    yaml_->setLines({});
    yamlNotice_->hide();
    relations_.reset();
    emit relationsChanged();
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
    relationsSoon_.start(Milliseconds(150));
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
    reading_.start(
        [session, graph = selection_.sharedGraph(), index = selection_.nodes.front(), values = secretValues_](
            const Stop& stop) { return readDetails(session->executor()->cluster(), *graph, index, values, stop); },
        [this](Result<Details> read) {
            const bool hidesValues =
                read && selection_.node().object->kind->isSecret() && secretValues_ == SecretValues::Leave;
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

void DetailsPane::readRelations() {
    if (selection_.isEmpty() || selection_.node().presence == Node::Presence::Virtual ||
        !selection_.context->session->executor())
        return;
    readingRelations_.start(
        [session = selection_.context->session, ref = selection_.node().object->ref()](const Stop& stop) {
            return mainstay::readRelations(session->executor()->cluster(), ref, stop);
        },
        [this](Result<Relations> read) {
            relations_ = failedWith(read, ErrorKind::NotFound) ? Relations() : std::move(read);
            showOverview();
            emit relationsChanged();
        });
}

void DetailsPane::showOverview() {
    const auto& diagnosis = diagnosis_.result();
    const QString html = overviewHtml(selection_, {details(), users_, relations_ ? &*relations_ : nullptr,
                                                   diagnosis && *diagnosis ? &**diagnosis : nullptr});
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
    else if (url.scheme() == "revert")
        emit revertRequested(selection_.context->name,
                             diagnosis_.result().value()->causes.at(url.path().toUInt()).change.value());
    else if (url.scheme() == "command")
        emit commandRequested(url.path());
    else if (url.scheme() == "finalizer" && url.path().toUInt() < finalizers.size())
        emit finalizerRemovalRequested(finalizers[url.path().toUInt()]);
}

bool DetailsPane::startFinding() {
    if (!find_->isVisible() || !isAncestorOf(window()->focusWidget()))
        return false;
    find_->setFocus(Qt::ShortcutFocusReason);
    return true;
}

} // namespace mainstay::ui
