#include "core/ownership/istio_way.h"
#include "core/report/plan_export.h"
#include "ui/actions/ownership_actions.h"
#include "ui/actions/reconcile_actions.h"
#include "ui/details/edit_dialog.h"
#include "ui/scheduling/scheduling_dialog.h"
#include "ui/shell/main_window.h"
#include "ui/shell/shell_dialogs.h"

#include <QApplication>
#include <QClipboard>
#include <QMenuBar>
#include <QToolBar>

// What the window's commands are, and when each can run.
namespace mainstay::ui {
namespace {

/// What a command needs of the selection. The first that fails is the reason.
enum Need : unsigned {
    kContext = 1U << 0U,
    kNode = 1U << 1U,
    kObject = 1U << 2U,
    kInstall = 1U << 3U,
    kIstioOperator = 1U << 4U,
    kWritable = 1U << 5U,
    kPatchRight = 1U << 6U,
    kDeleteRight = 1U << 7U,
    kSingle = 1U << 8U,
};
constexpr unsigned kChange = kObject | kWritable | kPatchRight;

QString obstacleTo(unsigned needs, const Selection& selection, const Details* details, ReadOnly readOnly) {
    const auto wants = [needs](Need need) { return (needs & need) != 0; };
    if (!selection.context || !selection.context->graph())
        return Tr::tr("Select a connected context first.");
    if ((needs & ~(kContext | kWritable)) != 0 && selection.isEmpty())
        return Tr::tr("Select an object or an owner first.");
    if (wants(kObject) && !selection.node().isPresent())
        return Tr::tr("There is no such object in the cluster.");
    if ((wants(kInstall) || wants(kIstioOperator)) && selection.manager().asOwner().via != Via::Istio)
        return Tr::tr("Select an Istio install first.");
    if (wants(kIstioOperator) && !selection.manager().isPresent())
        return say(Tr::tr("%1 has no IstioOperator in the cluster."), selection.manager().asOwner().label());
    if (wants(kWritable) && selection.context->origin == ContextInfo::Origin::Snapshot)
        return say(Tr::tr("%1 is a snapshot, and so read-only."), selection.context->name);
    if (wants(kWritable) && (readOnly == ReadOnly::Yes || selection.context->settings.readOnly))
        return say(Tr::tr("The context %1 is read-only."), selection.context->name);
    if (wants(kSingle) && selection.nodes.size() > 1)
        return Tr::tr("Select only one object.");
    return !details              ? QString()
           : wants(kPatchRight)  ? details->cannotPatch
           : wants(kDeleteRight) ? details->cannotDelete
                                 : QString();
}

QKeySequence keys(const char* text) {
    return QKeySequence::fromString(text);
}

} // namespace

std::function<QString()> MainWindow::needing(unsigned needs, std::function<QString()> also) const {
    return [this, needs, also = std::move(also)] {
        const QString obstacle = obstacleTo(needs, selection_, details_->details(), workspace_->options().readOnly);
        return obstacle.isEmpty() && also ? also() : obstacle;
    };
}

void MainWindow::openEditor(QDialog* editor) {
    connect(editor, &QDialog::finished, activity_, &ActivityPanel::readHistory);
    editor->show();
}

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
                [this] {
                    goTo({{selection_.context->name, selection_.node().id}});
                },
                needing(kNode)}});
    commands_.add(
        menu,
        {{"toggleGraph", Tr::tr("&Graph"), keys("Ctrl+G"),
          [this] {
              browser_->setShowsGraph(!browser_->showsGraph());
              commands_.refresh();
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
    commands_.action("toggleGraph")->setCheckable(true);
    commands_.add(menu,
                  {{"showChanges", Tr::tr("&Activity"), keys("Ctrl+1"), showActivity(ActivityPanel::kChanges)},
                   {"showLoops", Tr::tr("&Loops"), keys("Ctrl+2"), showActivity(ActivityPanel::kLoops)},
                   {"showHistory", Tr::tr("&History"), keys("Ctrl+3"), showActivity(ActivityPanel::kHistory)}});
}

void MainWindow::addOwnerCommands() {
    const auto run = [this](void (*action)(const ActionHost&)) { return [this, action] { action(host()); }; };
    const auto isKept = [this] {
        const KeeperStatus* keeper = frame_->keeper(selection_.context->name, selection_.manager().asOwner());
        return keeper && keeper->mode == KeepOptions::Mode::Repair;
    };
    ownerMenu_ = menuBar()->addMenu(Tr::tr("&Owner"));
    commands_.add(
        ownerMenu_,
        {{"review", Tr::tr("&Review Drift…"), keys("Ctrl+R"), [this] { reviewOwner(host()); }, needing(kNode)},
         {"upgrade", Tr::tr("Review &Upgrade…"), keys("Ctrl+U"), run(reviewUpgrade), needing(kNode)},
         {"source", Tr::tr("Desired &State…"), keys("Ctrl+Shift+R"), run(chooseOwnerSource), needing(kNode)},
         {"keep", Tr::tr("&Keep Reconciled…"), keys("Ctrl+Shift+K"), run(toggleKeeping),
          [=, this] { return !selection_.isEmpty() && isKept() ? QString() : needing(kNode | kWritable)(); },
          [=] { return isKept() ? Tr::tr("Stop &Keeping Reconciled") : Tr::tr("&Keep Reconciled…"); }},
         {"rollOut", Tr::tr("Roll &Out to Contexts…"), keys("Ctrl+Shift+U"), run(rollOut),
          needing(kNode | kWritable)},
         {"compare", Tr::tr("&Compare with Context…"), keys("Ctrl+D"), run(compareContexts), needing(kNode)}});
    commands_.add(ownerMenu_, {{"editSpec", Tr::tr("&Edit Components…"), keys("Ctrl+Shift+E"),
                                [this] {
                                    openEditor(new EditDialog(host().target(), selection_.manager().object->ref(),
                                                              EditDialog::Start::Components, this));
                                },
                                needing(kIstioOperator | kWritable)},
                               {"pause", Tr::tr("&Pause Operator…"), keys("Ctrl+Shift+P"), run(togglePause),
                                needing(kIstioOperator | kWritable),
                                [this] {
                                    return istio::isPaused(*selection_.manager().object)
                                               ? Tr::tr("Resume O&perator…")
                                               : Tr::tr("&Pause Operator…");
                                }},
                               {"handOver", Tr::tr("&Hand Over to Helm…"), keys("Ctrl+Shift+M"),
                                run(handOverToHelm), needing(kInstall | kWritable)}});
}

void MainWindow::addObjectCommands() {
    const auto run = [this](void (*action)(const ActionHost&)) { return [this, action] { action(host()); }; };
    const auto copy = [this](const std::function<std::string(const ObjectRef&)>& line) {
        return [this, line] {
            Strings lines;
            std::ranges::transform(selection_.objects(), std::back_inserter(lines), line);
            QApplication::clipboard()->setText(qs(join(lines, "\n")));
        };
    };
    const auto schedulable = [this] {
        const Kind& kind = *selection_.node().object->kind;
        const bool has = kind.isIstioOperator() || kind.name == "RuntimeClass" ||
                         (details_->details() && podSpecOf(*details_->details()->object));
        return has || kind.group == "apps" ? QString()
                                           : Tr::tr("Select a workload, a RuntimeClass or an IstioOperator first.");
    };
    const auto schedule = [this] {
        const ObjectRef ref = selection_.node().object->ref();
        openEditor(new SchedulingDialog(host().target(), ref, ref.kind->isIstioOperator() ? "pilot" : "", this));
    };
    objectMenu_ = menuBar()->addMenu(Tr::tr("O&bject"));
    commands_.add(
        objectMenu_,
        {{"edit", Tr::tr("&Edit YAML…"), keys("Ctrl+E"),
          [this] {
              openEditor(
                  new EditDialog(host().target(), selection_.node().object->ref(), EditDialog::Start::Yaml, this));
          },
          needing(kChange | kSingle)},
         {"schedule", Tr::tr("&Scheduling…"), keys("Ctrl+L"), schedule, needing(kObject | kSingle, schedulable)},
         {"hold", Tr::tr("&Hold…"), keys("Ctrl+Shift+H"), run(toggleHold), needing(kNode | kWritable | kPatchRight),
          [this] { return isHeld(selection_) ? Tr::tr("Lift &Hold…") : Tr::tr("&Hold…"); }}});
    commands_.add(
        objectMenu_,
        {{"adopt", Tr::tr("&Adopt…"), keys("Ctrl+Shift+A"), run(adoptSelection), needing(kChange)},
         {"release", Tr::tr("&Release…"), keys("Ctrl+Shift+L"), run(releaseSelection),
          needing(kChange,
                  [this] { return selection_.node().owners.empty() ? Tr::tr("It has no owner.") : QString(); })},
         {"claim", Tr::tr("C&laim Matching Objects…"), keys("Ctrl+Shift+I"), run(claimForSelection),
          needing(kNode | kWritable)},
         {"removeFinalizer", Tr::tr("Remove &Finalizer…"), keys("Ctrl+Shift+F"),
          [this] { removeFinalizerFromSelection(host(), ""); },
          needing(kChange,
                  [this] {
                      return selection_.node().object->finalizers.empty() ? Tr::tr("It has no finalizer.")
                                                                          : QString();
                  })},
         {"delete", Tr::tr("&Delete…"), keys("Ctrl+Del"), run(deleteSelection),
          needing(kNode | kSingle | kWritable | kDeleteRight)}});
    commands_.add(objectMenu_,
                  {{"copyName", Tr::tr("Copy &Name"), keys("Ctrl+Shift+N"),
                    copy([](const ObjectRef& ref) { return ref.name; }), needing(kObject)},
                   {"copyKubectl", Tr::tr("&Copy as kubectl Command"), keys("Ctrl+Shift+C"),
                    copy([this](const ObjectRef& ref) { return kubectlGetCommand(selection_.context->name, ref); }),
                    needing(kObject)},
                   {"undoLast", Tr::tr("&Undo Last Plan…"), keys("Ctrl+Z"), [this] { undoEntry(host(), nullptr); },
                    needing(kContext | kWritable)}});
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
         {std::vector{"toggleGraph", "showChanges", "showHistory"}, {"review", "adopt", "release"}}) {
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
                                     : std::vector{"review", "focus"})
        menu->addAction(commands_.action(id));
    if (!forContext) {
        menu->addMenu(ownerMenu_);
        menu->addSeparator();
        menu->addActions(objectMenu_->actions());
    }
    menu->popup(globalPosition);
}

} // namespace mainstay::ui
