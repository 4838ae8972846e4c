#include "ui/shell/browser.h"

#include <QListView>

namespace mainstay::ui {
namespace {

using ContextState = ContextStatus::State;

QString troubleOf(const ContextInfo& context) {
    const Session::State& state = context.state;
    if (state.loggingIn)
        return state.loginMessage.isEmpty() ? Tr::tr("Waiting for the login plugin…")
                                            : state.loginMessage.trimmed();
    if (state.status.state == ContextState::Live || state.status.state == ContextState::Snapshot)
        return {};
    if (state.status.state == ContextState::Connecting)
        return context.graph() ? Tr::tr("Still loading, so this tree is not complete.") : state.status.reason;
    return oneLine(statusLabel(state.status)) + ". " + state.status.reason;
}

} // namespace

Browser::Browser(std::shared_ptr<Journal> journal, QWidget* parent)
    : QWidget(parent), history(new HistoryPage(std::move(journal))),
      retry_(button({}, "retry", this, [this] { retry(); })) {
    named(search, "search", Tr::tr("Search"))->setClearButtonEnabled(true);
    search->setPlaceholderText(Tr::tr("Search by name, kind:pod, health:degraded or a label selector"));
    search->addAction(lineIcon("find"), QLineEdit::LeadingPosition);
    named(namespaces, "namespaces", Tr::tr("Namespace"))->addItem(Tr::tr("All namespaces"));
    namespaces->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    namespaces->setMinimumContentsLength(16);
    auto* choices = new QListView;
    choices->setUniformItemSizes(true);
    namespaces->setView(choices);
    trouble_->setObjectName("trouble");
    trouble_->addButton(retry_);
    for (QWidget* page : std::initializer_list<QWidget*>{placeholder_, tree, graph, home, history})
        pages_->addWidget(page);
    named(tabs_, "tabs", Tr::tr("Views"))->setDocumentMode(true);
    tabs_->setExpanding(false);
    for (const QString& title :
         {Tr::tr("Tree"), Tr::tr("Graph"), Tr::tr("Changes"), Tr::tr("Events"), Tr::tr("Logs"), Tr::tr("Source")})
        tabs_->addTab(title);
    QVBoxLayout* column = flushColumn(this);
    column->addWidget(trouble_);
    column->addWidget(header);
    column->addWidget(cause);
    column->addWidget(searchProblem_);
    column->addWidget(tabs_);
    column->addWidget(pages_, 1);
    connect(search, &QLineEdit::textChanged, this, &Browser::filtersChanged);
    connect(search, &QLineEdit::returnPressed, this, [this] {
        std::optional<NodeKey> first;
        frame_->forest.walk(
            [&](const Row& row, std::size_t) { first = first || !row.matches ? first : NodeKey::of(row); });
        if (first)
            tree->reveal(*first);
        pages_->currentWidget()->setFocus();
    });
    connect(tabs_, &QTabBar::currentChanged, this, [this] {
        if (frame_)
            setFrame(frame_);
        if (showsGraph() && !tree->selectedNodes().empty())
            graph->select(tree->selectedNodes().front());
        emit tabChanged();
    });
    connect(header, &OwnerHeader::scopeChosen, this, &Browser::scopeChosen);
    connect(header, &OwnerHeader::commandRequested, this, &Browser::commandRequested);
    connect(home, &HomePage::commandRequested, this, &Browser::commandRequested);
    connect(namespaces, &QComboBox::activated, this, &Browser::filtersChanged);
    connect(graph, &GraphView::nodeSelected, tree, &OwnershipTree::reveal);
    connect(tree, &OwnershipTree::nodesSelected, this, [this] {
        if (showsGraph() && !tree->selectedNodes().empty())
            graph->select(tree->selectedNodes().front());
    });
}

void Browser::showFilters(const View& view) {
    const QSignalBlocker quiet(this);
    if (search->text() != qs(view.search))
        search->setText(qs(view.search));
    if (!view.ns.empty() && namespaces->findText(qs(view.ns)) < 0)
        namespaces->addItem(qs(view.ns));
    namespaces->setCurrentIndex(view.ns.empty() ? 0 : namespaces->findText(qs(view.ns)));
}

void Browser::showTab(Tab tab) {
    tabs_->setCurrentIndex(tab);
    pages_->currentWidget()->setFocus();
}

void Browser::setSelection(const Selection& selection) {
    selection_ = selection;
    if (events_)
        events_->setSubject(selection);
    if (logs_)
        logs_->setSubject(selection);
}

QWidget* Browser::tabPage() {
    const int tab = tabs_->currentIndex();
    if (tab == kEvents && !events_) {
        pages_->addWidget(events_ = new EventsView);
        events_->setSubject(selection_);
        connect(events_, &EventsView::nodeRequested, this, [this](const NodeKey& key) {
            tree->reveal(key);
            showTab(kTree);
        });
    }
    if (tab == kLogs && !logs_) {
        pages_->addWidget(logs_ = new LogView);
        logs_->setSubject(selection_);
    }
    if (showsSource() && !source_) {
        pages_->addWidget(source_ = new SourceTabs);
        connect(source_, &SourceTabs::commandRequested, this, &Browser::commandRequested);
    }
    return std::array<QWidget*, 6>{tree, graph, source_, events_, logs_, source_}.at(static_cast<std::size_t>(tab));
}

void Browser::setFrame(const FramePtr& frame) {
    frame_ = frame;
    tree->setFrame(frame);
    graph->setFrame(frame);
    if (listedNamespaces_ != frame->namespaces) {
        listedNamespaces_ = frame->namespaces;
        const QString chosen = namespaces->currentIndex() > 0 ? namespaces->currentText() : QString();
        QStringList names{Tr::tr("All namespaces")};
        for (const auto& name : listedNamespaces_)
            names << qs(name);
        namespaces->clear();
        namespaces->addItems(names);
        showFilters({.search = search->text().toStdString(), .ns = chosen.toStdString()});
    }
    searchProblem_->show(Tone::Warning, frame->searchProblem);
    PolledPage* list = listPage();
    for (PolledPage* page : std::initializer_list<PolledPage*>{operators_, table_}) {
        if (page)
            page->setFrame(page == list ? frame : nullptr);
    }
    const View::Page page = frame->view.page;
    home->setFrame(page == View::Page::Home ? frame : nullptr);
    if (const QSignalBlocker quiet(tabs_); !frame->view.owner && showsSource())
        tabs_->setCurrentIndex(kTree);
    pages_->setCurrentWidget(page == View::Page::Home      ? home
                             : page == View::Page::History ? history
                             : list                        ? list
                             : showPlaceholder()           ? placeholder_
                                                           : tabPage());
    tabs_->setVisible(!list && page == View::Page::Objects);
    showOwner();
    showTrouble();
}

void Browser::showOwner() {
    const Selection owner = Selection::resolve(frame_, {});
    header->setSubject(owner);
    cause->setSubject(owner);
    if (source_)
        source_->setSubject(showsSource() ? owner : Selection(),
                            tabs_->currentIndex() == kSource ? SourceTabs::Tab::Source : SourceTabs::Tab::Changes);
    for (const Tab tab : {kChanges, kSource}) {
        if (tabs_->isTabVisible(tab) != frame_->view.owner.has_value())
            tabs_->setTabVisible(tab, frame_->view.owner.has_value());
    }
    const KeeperStatus* keeper = keeperOf(owner);
    const auto count = keeper ? std::ranges::count_if(std::views::values(keeper->drift.objects),
                                                      [](Drift each) { return each > Drift::PartlyChecked; })
                              : 0;
    if (const QString title = Tr::tr("Changes") + (count > 0 ? " (" + qs(count) + ')' : "");
        tabs_->tabText(kChanges) != title)
        tabs_->setTabText(kChanges, title);
}

bool Browser::showsSource() const {
    return tabs_->currentIndex() == kChanges || tabs_->currentIndex() == kSource;
}

bool Browser::wantsDetails() const {
    return !frame_ || (frame_->view.page == View::Page::Objects && !showsSource() &&
                       (tabs_->isHidden() || tabs_->currentIndex() != kLogs));
}

std::vector<NodeKey> Browser::selectedNodes() const {
    if (frame_ && frame_->view.page == View::Page::Home)
        return home->selectedNodes();
    return !frame_ || (frame_->view.page == View::Page::Objects && !showsSource()) ? tree->selectedNodes()
                                                                                   : std::vector<NodeKey>();
}

PolledPage* Browser::listPage() {
    if (std::ranges::none_of(frame_->contexts, [this](const ContextInfo& each) {
            return frame_->isInView(each) && each.graph() && each.session->executor();
        }))
        return nullptr;
    if (frame_->view.page == View::Page::Operators && !operators_) {
        pages_->addWidget(operators_ = new OperatorsPage);
        connect(operators_, &OperatorsPage::scopeChosen, this, &Browser::scopeChosen);
    }
    if (!frame_->view.resource.empty() && !table_) {
        pages_->addWidget(table_ = new TablePage);
        connect(table_, &TablePage::nodeSelected, tree, &OwnershipTree::reveal);
        connect(table_->view, &QWidget::customContextMenuRequested, this,
                [this](const QPoint& at) { emit tableMenuRequested(table_->view->viewport()->mapToGlobal(at)); });
    }
    if (frame_->view.page == View::Page::Operators)
        return operators_;
    return frame_->view.resource.empty() ? nullptr : table_;
}

void Browser::showTrouble() {
    constexpr qsizetype kMostLines = 4;
    QStringList lines;
    Tone tone = Tone::Busy;
    bool loggingIn = false;
    bool retryable = false;
    for (const ContextInfo& context : frame_->contexts) {
        // With one context in view and nothing of it to show, the placeholder says it all.
        if (!frame_->isInView(context) || troubleOf(context).isEmpty() ||
            (!frame_->view.context.empty() && !context.graph()))
            continue;
        // Home lists these among its concerns.
        if (frame_->view.page == View::Page::Home && !context.state.loggingIn &&
            contains(std::array{ContextState::Stale, ContextState::SignInNeeded, ContextState::Failed},
                     context.state.status.state))
            continue;
        lines << oneLine(qs(context.name)) + ": " + troubleOf(context);
        loggingIn = loggingIn || context.state.loggingIn;
        if (context.state.status.state != ContextState::Connecting && !std::exchange(retryable, true))
            tone = toneOf(context.state.status.state);
    }
    if (lines.isEmpty())
        tone = Tone::Warning;
    lines += frame_->ruleProblems;
    if (!frame_->problem.isEmpty()) {
        lines.prepend(frame_->problem);
        tone = Tone::Bad;
    }

    retry_->setText(loggingIn ? Tr::tr("Cancel Login") : Tr::tr("Retry"));
    retry_->setVisible(loggingIn || retryable);
    trouble_->show(tone, firstFew(lines, kMostLines).join('\n'));
}

void Browser::retry() {
    const bool loggingIn = std::ranges::any_of(frame_->contexts, [this](const ContextInfo& each) {
        return frame_->isInView(each) && each.state.loggingIn;
    });
    for (const ContextInfo& context : frame_->contexts) {
        if (frame_->isInView(context) && loggingIn)
            context.session->cancelLogin();
        else if (frame_->isInView(context) && !troubleOf(context).isEmpty())
            context.session->retry();
    }
}

bool Browser::showPlaceholder() {
    const Forest& forest = frame_->forest;
    if (std::ranges::any_of(forest.childrenOf(forest[0]),
                            [](const Row& row) { return row.node || row.childCount > 0; }))
        return false;
    const View& view = frame_->view;
    const ContextInfo* context = frame_->context(view.context);
    const bool loading = std::ranges::any_of(frame_->contexts, [this](const ContextInfo& each) {
        return frame_->isInView(each) && each.state.status.state == ContextState::Connecting;
    });
    placeholder_->setAction({}, {});
    if (context && !context->session) {
        placeholder_->set(say(Tr::tr("%1 is not open"), context->name),
                          Tr::tr("Mainstay connects, and signs in, only to the contexts that you open."));
        placeholder_->setAction(Tr::tr("Open"), [this, name = context->name] { emit openRequested(name); });
    } else if (context && !context->graph()) {
        const Session::State& state = context->state;
        placeholder_->set(state.loggingIn ? Tr::tr("Signing in") : statusLabel(state.status),
                          state.loggingIn ? troubleOf(*context) : state.status.reason, loading || state.loggingIn);
        placeholder_->setAction(state.loggingIn ? Tr::tr("Cancel Login")
                                : loading       ? QString()
                                                : Tr::tr("Retry"),
                                [this] { retry(); });
    } else if (loading || !frame_->ready) {
        placeholder_->set(Tr::tr("Connecting"), {}, true);
    } else if (!view.search.empty() || !view.ns.empty()) {
        placeholder_->set(Tr::tr("Nothing matches"),
                          Tr::tr("Try other words, another namespace, or all open contexts."));
    } else {
        placeholder_->set(view.owner ? Tr::tr("This owner is gone") : Tr::tr("Nothing here"),
                          view.shortlist ? Tr::tr("No object in the open contexts is on this list.") : QString());
    }
    return true;
}

} // namespace mainstay::ui
