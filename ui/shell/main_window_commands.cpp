#include "core/tasks/action.h"
#include "ui/actions/reconcile_actions.h"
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
          [this] { goTo({{workspace_->openSandbox()}}); }}});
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
                         {"about", Tr::tr("About Mainstay"), keys("F1"), [this] { showAbout(this); }},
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
    const auto nowhere = [](const std::vector<Place>& places) {
        return [&places] { return places.empty() ? Tr::tr("There is nowhere to go.") : QString(); };
    };
    QMenu* menu = menuBar()->addMenu(Tr::tr("&View"));
    commands_.add(
        menu, {{"palette", Tr::tr("Command &Palette…"), keys("Ctrl+K"),
                [this] { showPalette(this, commands_, frame_, [this](const NodeKey& key) { reveal(key); }); }},
               {"find", Tr::tr("&Search"), QKeySequence::Find,
                [this] { browser_->search->setFocus(Qt::ShortcutFocusReason); }},
               {"back", Tr::tr("&Back"), QKeySequence::Back, [this] { travel(back_, forward_); }, nowhere(back_)},
               {"forward", Tr::tr("&Forward"), QKeySequence::Forward, [this] { travel(forward_, back_); },
                nowhere(forward_)},
               {"focus", Tr::tr("Show &Only This Owner"), keys("Ctrl+Return"),
                [this] { goTo({{selection_.context->name, selection_.node().id}}); }, needing(kNode)},
               {"operators", Tr::tr("Ope&rators"), keys("Ctrl+4"), [this] { goTo({{.listsOperators = true}}); }},
               {"listKind", Tr::tr("List a &Kind…"), keys("Ctrl+T"),
                [this] { chooseKind(this, selection_, [this](const View& view) { goTo({view}); }); },
                needing(kContext)}});
    commands_.add(
        menu,
        {{"toggleGraph", Tr::tr("&Graph"), keys("Ctrl+G"),
          [this] { browser_->showTab(browser_->showsGraph() ? Browser::kTree : Browser::kGraph); }},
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
                   {"showLoops", Tr::tr("&Loops"), keys("Ctrl+2"), showActivity(ActivityPanel::kLoops)},
                   {"showHistory", Tr::tr("&History"), keys("Ctrl+3"), showActivity(ActivityPanel::kHistory)}});
}

void MainWindow::createToolBar() {
    toolBar_ = named(addToolBar(Tr::tr("Tools")), "toolBar", Tr::tr("Tools"));
    toolBar_->setMovable(false);
    toolBar_->toggleViewAction()->setVisible(false);
    toolBar_->layout()->setSpacing(ems(0.3));
    for (const auto& [id, arrow] : {std::pair{"back", Qt::LeftArrow}, {"forward", Qt::RightArrow}}) {
        toolBar_->addAction(commands_.action(id));
        static_cast<QToolButton*>(toolBar_->widgetForAction(commands_.action(id)))->setArrowType(arrow);
    }
    toolBar_->addWidget(browser_->search);
    toolBar_->addWidget(browser_->namespaces);
    for (const auto& group :
         {std::vector{"showRelations", "showChanges", "showHistory"}, {"review", "adopt", "release"}}) {
        toolBar_->addSeparator();
        for (const char* id : group)
            toolBar_->addAction(commands_.action(id));
    }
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
