#include "ui/shell/main_window.h"

#include "core/actions/recorded_entry.h"
#include "core/base/files.h"
#include "core/tasks/why.h"
#include "ui/actions/ownership_actions.h"
#include "ui/actions/reconcile_actions.h"
#include "ui/shell/notification.h"

#include <QCloseEvent>
#include <QLoggingCategory>
#include <QMimeData>
#include <QScreen>
#include <QStatusBar>
#include <QToolBar>

namespace mainstay::ui {

/// What the benchmark times the window by.
Q_LOGGING_CATEGORY(milestones, "mainstay.window", QtWarningMsg)

MainWindow::MainWindow(Workspace::Options options, WindowState state, const Start& start)
    : state_(std::move(state)), browser_(new Browser(options.journal)) {
    options.addedKubeconfigs = state_.kubeconfigs;
    // The workspace starts first, so that the cluster is being read while the widgets are made.
    workspace_ = std::make_unique<Workspace>(
        std::move(options),
        Workspace::Listener{[this](FramePtr frame) { receive(std::move(frame)); },
                            [this](const LoopEvent& event) { inbox_.post([=, this] { showLoopEvent(event); }); }});
    open(start);
    setObjectName("mainWindow");
    setWindowTitle("Mainstay");
    setAcceptDrops(true);
    addFileCommands();
    addViewCommands();
    addActionCommands();
    addHelpCommands();
    createToolBar();
    createViews();
    connectPages();
    browser_->showFilters(view_);
    watchConfiguration();
    showSelection();
}

MainWindow::~MainWindow() {
    // Whatever holds a session, and any work that it began, must end before the workspace does.
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete takeCentralWidget();
    Job::cancelAllUnder(this);
    Job::waitForAll();
    workspace_.reset();
}

void MainWindow::createViews() {
    columns_->addWidget(sidebar_);
    columns_->addWidget(browser_);
    columns_->addWidget(details_);
    columns_->setStretchFactor(1, 1);
    columns_->setCollapsible(1, false);
    sidebar_->setMinimumWidth(ems(11));
    browser_->setMinimumWidth(ems(24));
    rows_->addWidget(columns_);
    rows_->addWidget(activity_);
    rows_->setStretchFactor(0, 1);
    rows_->setChildrenCollapsible(false);
    pages_->addWidget(rows_);
    setCentralWidget(pages_);
    statusBar()->addPermanentWidget(counts_);
    if (!restoreGeometry(state_.geometry))
        resize(QSize(ems(92), ems(52)).boundedTo(screen()->availableSize() * 0.95));
    if (!columns_->restoreState(state_.columns))
        columns_->setSizes({ems(17), ems(53), ems(22)});
    if (!rows_->restoreState(state_.rows))
        rows_->setSizes({ems(36), ems(13)});
    activity_->setVisible(state_.showsActivity);
    browser_->header->more->setMenu(ownerMenu_);

    connect(sidebar_, &Sidebar::scopeChosen, this, [this](View scope) {
        scope.search = scope.page == View::Page::Home || scope.page == View::Page::History ? "" : view_.search;
        scope.ns = view_.ns;
        goTo({scope});
    });
    connect(sidebar_, &Sidebar::openRequested, this,
            [this](const std::string& name, bool open) { open ? openContext(name) : workspace_->close(name); });
    connect(sidebar_, &QWidget::customContextMenuRequested, this,
            [this](const QPoint& at) { showContextMenu(sidebar_->mapToGlobal(at), !view_.owner); });
    connect(browser_, &Browser::scopeChosen, this, [this](const View& scope) { goTo({scope}); });
    connect(browser_, &Browser::tableMenuRequested, this, [this](const QPoint& at) { showContextMenu(at, false); });
    connect(browser_, &Browser::openRequested, this, &MainWindow::openContext);
    connect(browser_, &Browser::filtersChanged, this, [this] {
        if (view_.page == View::Page::Home || view_.page == View::Page::History) {
            back_.push_back(here());
            view_.page = View::Page::Objects;
        }
        view_.search = browser_->search->text().toStdString();
        view_.ns =
            browser_->namespaces->currentIndex() > 0 ? browser_->namespaces->currentText().toStdString() : "";
        workspace_->setView(view_);
    });
    connect(browser_->tree, &OwnershipTree::nodesSelected, this, &MainWindow::showSelection);
    for (QAbstractScrollArea* view : std::initializer_list<QAbstractScrollArea*>{browser_->tree, browser_->graph})
        connect(view, &QWidget::customContextMenuRequested, this,
                [this, view](const QPoint& at) { showContextMenu(view->viewport()->mapToGlobal(at), false); });
    connect(details_, &DetailsPane::detailsRead, this, [this] { commands_.refresh(); });
    connect(details_, &DetailsPane::relationsChanged, this, &MainWindow::showRelations, Qt::QueuedConnection);
    connect(details_, &DetailsPane::revertRequested, this, &MainWindow::reviewRevert);
    connect(browser_->cause, &CauseBanner::revertRequested, this, &MainWindow::reviewRevert);
    connect(browser_->cause, &CauseBanner::nodeRequested, this, &MainWindow::reveal);
    connect(browser_, &Browser::tabChanged, this, &MainWindow::showSelection);

    connect(details_, &DetailsPane::nodeRequested, this, &MainWindow::reveal);
    connect(details_, &DetailsPane::commandRequested, this, [this](const QString& id) { commands_.run(id); });
    connect(details_, &DetailsPane::finalizerRemovalRequested, this,
            [this](const std::string& name) { removeFinalizerFromSelection(host(), name); });
}

void MainWindow::connectPages() {
    connect(browser_, &Browser::commandRequested, this, &MainWindow::runOn);
    connect(browser_->home, &HomePage::nodesSelected, this, &MainWindow::showSelection, Qt::QueuedConnection);
    connect(browser_->home, &HomePage::nodeRequested, this, [this](const NodeKey& key) {
        goTo({{key.context, key.id}});
        browser_->showTab(Browser::kTree);
    });
    connect(browser_->home->concerns, &ConcernList::revertRequested, this, &MainWindow::reviewRevert);
    connect(browser_->home, &HomePage::comparisonRequested, this, [this](const NodeKey& key, const NodeKey& other) {
        ActionHost there = host();
        there.selection = Selection::resolve(frame_, {key});
        const Selection theirs = Selection::resolve(frame_, {other});
        compareWith(there, there.selection.node().asOwner(), *theirs.context, theirs.node().asOwner());
    });
    connect(browser_->history, &HistoryPage::openRequested, this, [this](const JournalEntry& entry) {
        ReviewRequest request;
        request.comparison = [journal = workspace_->options().journal, id = entry.id](const Stop&) {
            return recordedPlan(*journal, id);
        };
        host().review(std::move(request));
    });
    connect(browser_->history, &HistoryPage::undoRequested, this,
            [this](const JournalEntry& entry) { reviewEntry(host(), "undo", entry); });
    connect(browser_->history, &HistoryPage::finishRequested, this,
            [this](const JournalEntry& entry) { reviewEntry(host(), "finish", entry); });
}

void MainWindow::runOn(const NodeKey& key, const QString& id) {
    const Selection before = std::exchange(selection_, Selection::resolve(frame_, {key}));
    commands_.refresh();
    commands_.run(id);
    selection_ = before;
    commands_.refresh();
}

void MainWindow::watchConfiguration() {
    // Editors and kubectl replace a file rather than write into it, so its folder is watched too.
    const auto watch = [this] {
        Job::under(this).start(
            [kubeconfig = workspace_->options().kubeconfig,
             added = state_.kubeconfigs](const Stop&) -> Result<QStringList> {
                QStringList paths;
                for (const QString& file :
                     Kubeconfig::searchPath(kubeconfig) + added + QStringList(configFolder() + "/settings.json"))
                    paths << file << QFileInfo(file).absolutePath();
                paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
                return paths;
            },
            [this](const Result<QStringList>& paths) {
                if (paths && !paths->isEmpty())
                    configuration_.addPaths(*paths);
            });
    };
    reloadSoon_.setSingleShot(true);
    reloadSoon_.setInterval(Milliseconds(200));
    connect(&configuration_, &QFileSystemWatcher::fileChanged, &reloadSoon_, qOverload<>(&QTimer::start));
    connect(&configuration_, &QFileSystemWatcher::directoryChanged, &reloadSoon_, qOverload<>(&QTimer::start));
    connect(&reloadSoon_, &QTimer::timeout, this, [this, watch] {
        workspace_->reload();
        watch();
    });
    watch();
}

void MainWindow::open(const Start& start) {
    Strings names = start.contexts;
    if (names.empty() && start.snapshots.isEmpty() && !start.sandbox)
        std::ranges::transform(state_.openContexts, std::back_inserter(names), &QString::toStdString);
    for (const auto& name : names)
        workspace_->open(name);
    for (const QString& path : start.snapshots)
        names.push_back(workspace_->openSnapshot(path));
    if (start.sandbox)
        names.push_back(workspace_->openSandbox());
    view_ = {.context = names.size() == 1 ? names.front() : "", .ns = start.ns};
    if (!start.showsTree && start.snapshots.isEmpty() && start.ns.empty())
        view_ = {.page = View::Page::Home};
    workspace_->setView(view_);
}

void MainWindow::openContext(const std::string& name) {
    workspace_->open(name);
    showOpened(name);
}

void MainWindow::showOpened(const std::string& name) {
    if (view_.page != View::Page::Home && view_.context != name &&
        (!view_.context.empty() || pages_->currentWidget() != rows_))
        goTo({{name}});
}

void MainWindow::receive(FramePtr frame) {
    const std::scoped_lock lock(arrivalMutex_);
    if (!std::exchange(arrived_, std::move(frame)))
        inbox_.post([this] { showFrame(); });
}

void MainWindow::paintEvent(QPaintEvent* /*event*/) {
    if (!std::exchange(painted_, true))
        inbox_.post([] { qCInfo(milestones) << "painted"; });
}

void MainWindow::logMilestones(const Frame& previous) {
    const auto isComplete = [](const ContextInfo* context) {
        return context && context->graph() && context->state.status.state != ContextStatus::State::Connecting;
    };
    for (const ContextInfo& context : frame_->contexts) {
        const ContextInfo* before = previous.context(context.name);
        if (isComplete(&context) && !isComplete(before)) {
            repaint();
            qCInfo(milestones) << "tree complete";
        }
        if (context.state.healthLoaded && !(before && before->state.healthLoaded))
            qCInfo(milestones) << "health loaded";
    }
}

void MainWindow::showFrame() {
    FramePtr previous;
    {
        const std::scoped_lock lock(arrivalMutex_);
        previous = std::exchange(frame_, std::exchange(arrived_, nullptr));
    }
    const bool isIdle = frame_->ready && std::ranges::none_of(frame_->contexts, [](const ContextInfo& each) {
                            return each.session != nullptr;
                        });
    if (isIdle && !welcome_) {
        pages_->addWidget(welcome_ = new WelcomePage(commands_));
        connect(welcome_, &WelcomePage::openRequested, this, &MainWindow::openContext);
    }
    if (isIdle)
        welcome_->setFrame(*frame_);
    pages_->setCurrentWidget(isIdle ? static_cast<QWidget*>(welcome_) : rows_);
    toolBar_->setVisible(!isIdle);
    // A frame that was made for an earlier choice must not move the sidebar's selection back.
    if (frame_->view.hasSameScope(view_))
        sidebar_->setFrame(frame_);
    browser_->setFrame(frame_);
    // Whoever has just arrived can go on by keyboard.
    const bool isElsewhere = sidebar_->hasFocus() || browser_->search->hasFocus();
    const bool hasArrived =
        !previous->ready || wasIdle_ || (previous->view.page != frame_->view.page && !isElsewhere);
    if (!isIdle && (hasArrived || !focusWidget() || !focusWidget()->isVisibleTo(this)))
        browser_->focusPage();
    wasIdle_ = isIdle;
    showSelection();

    std::size_t objects = 0;
    for (const ContextInfo& context : frame_->contexts)
        objects += frame_->isInView(context) && context.graph() ? context.graph()->nodes().size() : 0;
    const bool searches = !frame_->view.search.empty();
    counts_->setText(isIdle     ? QString()
                     : searches ? Tr::tr("%Ln match(es)", nullptr, static_cast<int>(frame_->forest.matchCount()))
                                : Tr::tr("%Ln object(s) watched", nullptr, static_cast<int>(objects)));
    setWindowTitle(frame_->view.context.empty() || isIdle ? "Mainstay"
                                                          : oneLine(qs(frame_->view.context)) + " — Mainstay");
    if (milestones().isInfoEnabled())
        logMilestones(*previous);
}

void MainWindow::showSelection() {
    selection_ = Selection::resolve(frame_, browser_->selectedNodes());
    details_->setVisible(browser_->wantsDetails());
    details_->setSelection(browser_->wantsDetails() ? selection_ : Selection());
    browser_->setSelection(selection_);
    activity_->setSelection(selection_);
    commands_.refresh();
    if (!selection_.isEmpty())
        selection_.context->session->attend(selection_.manager().asOwner());
}

void MainWindow::showRelations() {
    browser_->graph->setRelations(commands_.action("showRelations")->isChecked() ? details_->relations() : nullptr);
}

void MainWindow::reviewRevert(const std::string& context, const Culprit& change) {
    ActionHost there = host();
    there.selection = {frame_, frame_->context(context)};
    there.review(revertPlanner(change), there.request(MenuEntry::Subject::None));
}

void MainWindow::showLoopEvent(const LoopEvent& event) {
    activity_->addLoopEvent(event);
    const KeeperStatus* keeper = frame_->keeper(event.context, event.owner);
    const bool isNews =
        event.type == "fight" || (event.type == "drift" && (!keeper || keeper->mode == KeepOptions::Mode::Notify));
    if (!isNews)
        return;
    const QString title = say(Tr::tr("%1 has drifted in %2"), event.owner.label(), event.context);
    statusBar()->showMessage(oneLine(title + ": " + event.message), 10000);
    if (state_.notifies)
        notify(this, title, event.message);
}

ActionHost MainWindow::host() {
    return {this, selection_, workspace_->options().journal, [this] { browser_->history->readHistory(); }};
}

MainWindow::Place MainWindow::here() const {
    const auto& selected = browser_->tree->selectedNodes();
    return {view_, selected.empty() ? std::nullopt : std::optional(selected.front())};
}

void MainWindow::arriveAt(const Place& place) {
    view_ = place.view;
    browser_->showFilters(view_);
    workspace_->setView(view_);
    if (place.node)
        browser_->tree->reveal(*place.node);
    commands_.refresh();
}

void MainWindow::goTo(const Place& place) {
    back_.push_back(here());
    forward_.clear();
    arriveAt(place);
}

void MainWindow::travel(std::vector<Place>& from, std::vector<Place>& to) {
    to.push_back(here());
    const Place place = from.back();
    from.pop_back();
    arriveAt(place);
}

void MainWindow::reveal(const NodeKey& key) {
    if (frame_->forest.find(key.context, key.id)) {
        goTo({view_, key});
        return;
    }
    const Selection found = Selection::resolve(frame_, {key});
    const bool hasOwner = !found.isEmpty() && found.manager().owner;
    goTo({{key.context, hasOwner ? std::optional(found.manager().id) : std::nullopt}, key});
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls() && std::ranges::all_of(event->mimeData()->urls(), &QUrl::isLocalFile))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    QStringList paths;
    std::ranges::transform(event->mimeData()->urls(), std::back_inserter(paths), &QUrl::toLocalFile);
    const auto within = [&](const QAbstractScrollArea* view) {
        return view->viewport()->mapFrom(this, event->position().toPoint());
    };
    auto key = browser_->tree->isVisible() && browser_->tree->viewport()->rect().contains(within(browser_->tree))
                   ? browser_->tree->nodeAt(within(browser_->tree))
                   : sidebar_->ownerAt(within(sidebar_));
    ActionHost dropped = host();
    if (key)
        dropped.selection = Selection::resolve(frame_, {*key});
    if (dropped.selection.isEmpty())
        goTo({{workspace_->openSnapshot(paths.front())}});
    else
        reviewOwner(dropped, paths);
    event->acceptProposedAction();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (std::ranges::any_of(findChildren<ReviewDialog*>(), &ReviewDialog::isApplying)) {
        showError(this, Tr::tr("A Plan is being written"),
                  Tr::tr("Wait for it, or stop it in its review, before you close the window."));
        event->ignore();
        return;
    }
    state_.geometry = saveGeometry();
    details_->show();

    state_.columns = columns_->saveState();
    state_.rows = rows_->saveState();
    state_.showsActivity = !activity_->isHidden();
    state_.openContexts.clear();
    for (const ContextInfo& context : frame_->contexts) {
        if (context.session && context.origin == ContextInfo::Origin::Kubeconfig)
            state_.openContexts << qs(context.name);
    }
    state_.save();
}

} // namespace mainstay::ui
