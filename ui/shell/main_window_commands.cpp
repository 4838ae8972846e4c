#include "core/tasks/action.h"
#include "ui/actions/reconcile_actions.h"
#include "ui/shell/help_dialogs.h"
#include "ui/shell/main_window.h"
#include "ui/shell/shell_dialogs.h"
#include "ui/tools/istio/handover_guide.h"

#include <QMenuBar>
#include <QToolBar>

// What the window's commands are, and when each can run.
namespace mainstay::ui {
namespace {

QKeySequence keys(const char* text) {
    return QKeySequence::fromString(text);
}

} // namespace

void MainWindow::addFileCommands() {
    const auto openSnapshot = [this](QFileDialog::FileMode mode) {
        return [this, mode] {
            choosePath(this, mode, {}, [this](const QString& path) { goTo({{workspace_->openSnapshot(path)}}); });
        };
    };
    const auto needsContext = [this] { return selection_.context ? QString() : Tr::tr("Select a context first."); };
    QMenu* menu = menuBar()->addMenu(Tr::tr("&File"));
    commands_.add(
        menu,
        {{"openSnapshot", Tr::tr("&Open Snapshot…"), QKeySequence::Open, openSnapshot(QFileDialog::ExistingFile)},
         {"openFolder", Tr::tr("Open &Folder of Manifests…"), keys("Ctrl+Shift+O"),
          openSnapshot(QFileDialog::Directory)},
         {"saveSnapshot", Tr::tr("&Save Snapshot…"), QKeySequence::Save,
          [this] { saveSnapshotOf(this, selection_.context->session); }, needing(kContext)},
         {"compareFiles", Tr::tr("&Compare Files…"), keys("Ctrl+Shift+D"), [this] { compareFiles(host()); }},
         {"sandbox", Tr::tr("Start the Sand&box"), keys("Ctrl+Shift+B"),
          [this] { showOpened(workspace_->openSandbox()); }}});
    commands_.add(
        menu,
        {{"addKubeconfig", Tr::tr("&Add Kubeconfig…"), keys("Ctrl+Alt+K"),
          [this] {
              choosePath(this, QFileDialog::ExistingFile, {}, [this](const QString& path) {
                  setAddedKubeconfigs(state_.kubeconfigs + QStringList(path));
              });
          }},
         {"forgetKubeconfigs", Tr::tr("Forget Added &Kubeconfigs"), keys("Ctrl+Alt+Shift+K"),
          [this] { setAddedKubeconfigs({}); },
          [this] { return state_.kubeconfigs.isEmpty() ? Tr::tr("No kubeconfig has been added.") : QString(); }}});
    commands_.add(
        menu, {{"toggleContext", Tr::tr("Open Context"), keys("Ctrl+W"),
                [this] {
                    selection_.context->session ? workspace_->close(selection_.context->name)
                                                : openContext(selection_.context->name);
                },
                needsContext,
                [this] { return selection_.context->session ? Tr::tr("Close Context") : Tr::tr("Open Context"); }},
               {"retry", Tr::tr("&Reconnect"), keys("F5"), [this] { selection_.context->session->retry(); },
                [this] {
                    return selection_.context && selection_.context->session
                               ? QString()
                               : Tr::tr("Select an open context first.");
                }},
               {"contextSettings", Tr::tr("Context Se&ttings…"), keys("Ctrl+I"),
                [this] { showContextSettings(this, *workspace_, *selection_.context); }, needsContext}});
    commands_.add(menu, {{"preferences", Tr::tr("&Preferences…"), keys("Ctrl+,"),
                          [this] { showPreferences(this, workspace_->options().settings, state_); }},

                         {"quit", Tr::tr("&Quit"), keys("Ctrl+Q"), [this] { close(); }}});
}

void MainWindow::addViewCommands() {
    const auto needsGraph = [this] {
        return browser_->showsGraph() ? QString() : Tr::tr("Switch to the graph first.");
    };
    const auto showActivity = [this](ActivityPanel::Tab tab) {
        return [this, tab] {
            const bool isShown = activity_->isVisible() && activity_->currentIndex() == tab;
            activity_->setCurrentIndex(tab);
            activity_->setVisible(!isShown);
        };
    };
    const auto show = [this](View::Page page) {
        return [this, page] {
            goTo({{.page = page}});
            browser_->focusPage();
        };
    };
    const auto needsOwner = [this] { return frame_->view.owner ? QString() : Tr::tr("Open an owner first."); };
    const auto nowhere = [](const std::vector<Place>& places) {
        return [&places] { return places.empty() ? Tr::tr("There is nowhere to go.") : QString(); };
    };
    QMenu* menu = menuBar()->addMenu(Tr::tr("&View"));
    commands_.add(
        menu, {{"palette", Tr::tr("Command &Palette…"), keys("Ctrl+K"),
                [this] { showPalette(this, commands_, frame_, [this](const NodeKey& key) { reveal(key); }); }},
               {"find", Tr::tr("&Search"), QKeySequence::Find,
                [this] {
                    if (!details_->startFinding())
                        browser_->search->setFocus(Qt::ShortcutFocusReason);
                }},
               {"back", Tr::tr("&Back"), QKeySequence::Back, [this] { travel(back_, forward_); }, nowhere(back_)},
               {"forward", Tr::tr("&Forward"), QKeySequence::Forward, [this] { travel(forward_, back_); },
                nowhere(forward_)},
               {"focus", Tr::tr("Show &Only This Owner"), keys("Ctrl+Return"),
                [this] { goTo({{selection_.context->name, selection_.node().id}}); }, needing(kNode)},
               {"home", Tr::tr("Ho&me"), keys("Alt+Home"), show(View::Page::Home)},
               {"operators", Tr::tr("Ope&rators"), keys("Ctrl+4"), show(View::Page::Operators)},
               {"showHistory", Tr::tr("&History"), keys("Ctrl+3"), show(View::Page::History)},
               {"listKind", Tr::tr("List a &Kind…"), keys("Ctrl+T"),
                [this] { chooseKind(this, selection_, [this](const View& view) { goTo({view}); }); },
                needing(kContext)}});
    commands_.add(
        menu,
        {{"toggleGraph", Tr::tr("&Graph"), keys("Ctrl+G"),
          [this] { browser_->showTab(browser_->showsGraph() ? Browser::kTree : Browser::kGraph); }},
         {"showDifferences", Tr::tr("&Changes"), keys("Ctrl+7"), [this] { browser_->showTab(Browser::kChanges); },
          needsOwner},
         {"showSource", Tr::tr("So&urce"), keys("Ctrl+8"), [this] { browser_->showTab(Browser::kSource); },
          needsOwner},
         {"showEvents", Tr::tr("E&vents"), keys("Ctrl+5"), [this] { browser_->showTab(Browser::kEvents); }},
         {"showLogs", Tr::tr("Lo&gs"), keys("Ctrl+6"), [this] { browser_->showTab(Browser::kLogs); }},
         {"showRelations", Tr::tr("Rela&tions in the Graph"), keys("Ctrl+Alt+G"),
          [this] {
              browser_->showTab(Browser::kGraph);
              showRelations();
          }},
         {"zoomIn", Tr::tr("Zoom In"), QKeySequence::ZoomIn, [this] { browser_->graph->zoomBy(1.2); }, needsGraph},
         {"zoomOut", Tr::tr("Zoom Out"), QKeySequence::ZoomOut, [this] { browser_->graph->zoomBy(1 / 1.2); },
          needsGraph},
         {"zoomToFit", Tr::tr("Zoom to Fit"), keys("Ctrl+0"), [this] { browser_->graph->zoomToFit(); }, needsGraph},
         {"exportGraph", Tr::tr("&Export Graph as SVG or PNG…"), keys("Ctrl+Shift+G"),
          [this] {
              choosePath(this, QFileDialog::AnyFile, "ownership.svg",
                         [this](const QString& path) { browser_->graph->exportTo(path); });
          },
          needsGraph}});
    commands_.action("showRelations")->setCheckable(true);
    commands_.action("showRelations")->setIconText(Tr::tr("Relations"));
    commands_.add(menu,
                  {{"showChanges", Tr::tr("&Activity"), keys("Ctrl+1"), showActivity(ActivityPanel::kChanges)},
                   {"showLoops", Tr::tr("&Loops"), keys("Ctrl+2"), showActivity(ActivityPanel::kLoops)}});
}

void MainWindow::addHelpCommands() {
    commands_.add(
        menuBar()->addMenu(Tr::tr("&Help")),
        {{"manual", Tr::tr("&Manual"), keys("F1"), [this] { showManual(this); }},
         {"shortcuts", Tr::tr("&Keyboard Shortcuts"), keys("Ctrl+F1"), [this] { showShortcuts(this, commands_); }},
         {"about", Tr::tr("About Mainstay"), keys("Shift+F1"), [this] { showAbout(this); }}});
}

void MainWindow::setAddedKubeconfigs(const QStringList& files) {
    state_.kubeconfigs = files;
    state_.kubeconfigs.removeDuplicates();
    workspace_->setAddedKubeconfigs(state_.kubeconfigs);
    reloadSoon_.start();
    commands_.refresh();
}

void MainWindow::createToolBar() {
    toolBar_ = named(addToolBar(Tr::tr("Tools")), "toolBar", Tr::tr("Tools"));
    toolBar_->setMovable(false);
    toolBar_->toggleViewAction()->setVisible(false);
    toolBar_->layout()->setSpacing(ems(0.3));
    toolBar_->setIconSize({ems(1), ems(1)});
    const auto add = [this](const char* id, Qt::ToolButtonStyle style) {
        QAction* action = commands_.action(id);
        action->setIcon(lineIcon(id));
        action->setIconVisibleInMenu(false);
        toolBar_->addAction(action);
        static_cast<QToolButton*>(toolBar_->widgetForAction(action))->setToolButtonStyle(style);
    };
    for (const char* id : {"back", "forward", "home"})
        add(id, Qt::ToolButtonIconOnly);
    toolBar_->addWidget(browser_->search);
    toolBar_->addWidget(browser_->namespaces);
    for (const char* id : {"palette", "showRelations", "showChanges"})
        add(id, Qt::ToolButtonIconOnly);
    toolBar_->addSeparator();
    for (const char* id : {"review", "adopt", "release"})
        add(id, Qt::ToolButtonTextBesideIcon);
}

void MainWindow::showContextMenu(const QPoint& globalPosition, bool forContext) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setToolTipsVisible(true);
    for (const char* id : forContext ? std::vector{"toggleContext", "retry", "contextSettings", "saveSnapshot"}
                                     : std::vector{"review", "focus", "showEvents", "showLogs"})
        menu->addAction(commands_.action(id));
    if (!forContext) {
        menu->addMenu(ownerMenu_);
        menu->addSeparator();
        menu->addActions(objectMenu_->actions());
    }
    menu->popup(globalPosition);
}

} // namespace mainstay::ui
