#include "core/base/files.h"
#include "core/document/object.h"
#include "core/document/yaml_writer.h"
#include "core/tools/istio/labels.h"
#include "tests/support/relay.h"
#include "tests/ui/desk.h"
#include "ui/graph/graph_view.h"
#include "ui/tree/ownership_tree.h"

#include <QAbstractItemModelTester>
#include <QAccessible>
#include <QClipboard>
#include <QImage>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QSvgRenderer>
#include <QTextDocument>

namespace mainstay::test {

class WindowTest : public QObject {
    Q_OBJECT

    static ContextStatus::State stateOf(const Desk& desk, const std::string& name) {
        const ContextInfo* context = desk.window.frame()->context(name);
        return context ? context->state.status.state : ContextStatus::State::Connecting;
    }

    static void installMesh() {
        server().defineKind("IstioOperator", true, "install.istio.io");
        server().apply(
            "{apiVersion: install.istio.io/v1alpha1, kind: IstioOperator, metadata: {name: " + server().ns +
            "}, spec: {meshConfig: {a: b}, components: {ingressGateways: [{name: gw, enabled: true}], pilot: {k8s: {replicaCount: 1}}}}}");
        Json istiod = objectsIn(deployment("istiod-" + server().ns)).at(0);
        istio::stamp(istiod, istio::owner(server().ns, server().ns, ""), "1.23.6", nullptr);
        server().applyObject(istiod, istio::kManager);
    }

    static void verifyAccessible(QWidget* top) {
        for (QWidget* widget : top->findChildren<QWidget*>()) {
            const bool isPart = widget->objectName().startsWith("qt_") ||
                                widget->parentWidget()->focusProxy() == widget || widget->focusProxy();
            if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 && !isPart)
                QVERIFY2(!QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty(),
                         qPrintable(widget->metaObject()->className() + (' ' + widget->objectName())));
        }
    }

private slots:
    void init() { server().enter(); }

    void movesIstiodToATaintedPool() {
        installMesh();
        server().apply(
            "{apiVersion: v1, kind: Node, metadata: {name: plain}}\n---\n"
            "{apiVersion: v1, kind: Node, metadata: {name: meshed, labels: {pool: mesh}}, spec: {taints: [{key: mesh, value: only, effect: NoSchedule}]}}");
        Json expected = comparable(server().get("istiooperator/" + server().ns));
        Desk desk(server());
        desk.select("Deployment", qs("istiod-" + server().ns));
        desk.command("schedule");
        desk.click("editOwner");
        desk.find("component");
        QTest::mouseClick(desk.find("selector")->findChild<QWidget*>("add"), Qt::LeftButton);
        const auto fields = desk.find("selector")->findChildren<QLineEdit*>();
        QTest::keyClicks(fields.at(0), "pool/");
        VERIFY_HAS(desk.textOf("selector"), "Row 1");
        QTest::keyClick(fields.at(0), Qt::Key_Backspace);
        QTest::keyClicks(fields.at(1), "mesh");
        eventually([&] { return desk.textOf("fitVerdict").contains("0 of 2"); });
        desk.clickRow("nodes", " meshed ");
        desk.click("tolerate");
        eventually([&] { return desk.textOf("fitVerdict").contains("1 of 2"); });
        desk.click("undo");
        eventually([&] { return desk.textOf("fitVerdict").contains("0 of 2"); });
        desk.click("redo");
        verifyAccessible(desk.find("scheduling"));
        desk.click("reviewEdit");
        desk.apply();
        expected["spec"]["components"]["pilot"]["k8s"].update(yaml(
            "{nodeSelector: {pool: mesh}, tolerations: [{key: mesh, operator: Equal, value: only, effect: NoSchedule}]}"));
        COMPARE_JSON(comparable(server().get("istiooperator/" + server().ns)), expected);
    }

    void anOwnerStaysSelectedWhenItsObjectAppears() {
        installMesh();
        const std::string name = "istiooperator/" + server().ns;
        const Json object = withoutServerFields(server().get(name));
        server().remove(name);
        Desk desk(server());
        desk.select("IstioOperator", qs(server().ns));
        eventually([&] { return desk.textOf("overview").contains("holds no IstioOperator"); });
        server().applyObject(object);
        eventually([&] { return desk.textOf("overview").contains("Paused"); });
        QCOMPARE(desk.find<QAbstractItemView>("tree")->selectionModel()->selectedRows().size(), 1);
    }

    void theTreeSettlesWithDriftInSightAtEveryWidth() {
        installMesh();
        Desk desk(server());
        desk.select("IstioOperator", qs(server().ns));
        const auto* tree = desk.find<ui::OwnershipTree>("tree");
        for (int width = 1150; width < 1700; width += 17) {
            desk.window.resize(width, 700);
            QTest::qWait(10);
            const int edge =
                tree->columnViewportPosition(ui::TreeModel::kDrift) + tree->columnWidth(ui::TreeModel::kDrift);
            QVERIFY(edge <= tree->viewport()->width() && !tree->horizontalScrollBar()->isVisible());
        }
    }

    void editsComponentsInAForm() {
        installMesh();
        Desk desk(server());
        desk.select("IstioOperator", qs(server().ns));
        desk.command("editSpec");
        desk.type("pilot-k8s.resources.requests.cpu", "2x");
        VERIFY_HAS(desk.textOf("editor"), "quantity");
        desk.type("pilot-k8s.resources.requests.cpu", "250m");
        desk.click("gw-enabled");
        desk.click("reviewEdit");
        desk.apply();
        COMPARE_JSON(
            field(server().get("istiooperator/" + server().ns), "spec.components"),
            yaml(
                "{ingressGateways: [{name: gw, enabled: false}], pilot: {k8s: {replicaCount: 1, resources: {requests: {cpu: 250m}}}}}"));
    }

    void anEditSurvivesAConflict() {
        server().apply(configMap("edited", "mine: old, theirs: old"));
        Desk desk(server());
        desk.select("ConfigMap", "edited");
        desk.command("edit");
        auto* text = desk.find<QPlainTextEdit>("editorText");
        eventually([&] { return text->toPlainText().contains("mine: old"); });
        desk.type("editorFind", "mine: old");
        QTest::keyClick(desk.find("editorFind"), Qt::Key_Return);
        QTest::keyClicks(text, "mine: new");
        desk.click("reviewEdit");
        desk.awaitVerdict();
        verifyAccessible(&desk.window);
        server().patch("cm/edited", "data: {theirs: new}");
        desk.click("apply");
        eventually([&] { return desk.textOf("outcome").contains("has moved"); });
        desk.click("reviewAgain");
        desk.apply();
        COMPARE_JSON(server().get("cm/edited")["data"], yaml("{mine: new, theirs: new}"));
    }

    void tenContextsOpenWhileOneNeverAnswers() {
        const LoopbackServer silent([](Peer& peer) { peer.stall(); });
        server().apply(configMap("everywhere"));
        std::vector contexts(10, server().api().config());
        Strings names;
        for (ContextConfig& each : contexts)
            names.push_back(each.name = "c" + std::to_string(names.size()));
        contexts.front().cluster.fields["server"] = "https://127.0.0.1:" + std::to_string(silent.port());
        const QString config = scratchFile("config", kubeconfigOf(contexts));
        Desk desk(config, {.contexts = names, .showsTree = true});
        desk.type("search", "everywhere");
        eventually([&] {
            return desk.window.frame()->forest.matchCount() == 9 &&
                   stateOf(desk, "c9") == ContextStatus::State::Live;
        });
        QVERIFY(stateOf(desk, "c0") != ContextStatus::State::Live);

        contexts.front().cluster = contexts.back().cluster;
        must(writeFile(config, kubeconfigOf(contexts)));
        eventually([&] { return desk.window.frame()->forest.matchCount() == 10; });
    }

    void theTreeStaysConsistentUnderChurn() {
        Desk desk(server().kubeconfig(), {.contexts = {"sandbox"}, .ns = server().ns});
        server().apply(configMap("chosen"));
        desk.clickRow("tree", " chosen ");
        auto* tree = desk.find<QAbstractItemView>("tree");
        const QAbstractItemModelTester tester(tree->model());
        Dice dice(1);
        for (int turn = 0; turn < 200; ++turn) {
            const std::string name = "n" + std::to_string(dice.below(15));
            const Json owner = server().get("cm/n" + std::to_string(dice.below(15)));
            if (dice.oneIn(4) && !server().get("cm/" + name).is_null())
                std::ignore = server().api().call(
                    {.method = "DELETE", .path = must(objectPath(server().ref("cm/" + name)))}, {});
            else
                server().apply(configMap(
                    name, "",
                    owner.is_null() ? ""
                                    : "ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: " + nameOf(owner) +
                                          ", uid: " + uidOf(owner) + "}]"));
            QTest::qWait(10);
        }
        QCOMPARE(tree->selectionModel()->selectedRows().value(0).data().toString(), "chosen");
    }

    void aWriteThatWouldBeRefusedIsDisabledWithItsReason() {
        server().apply(configMap("guarded"));
        Desk desk(server().restrictedKubeconfig(
                      "[{apiGroups: [''], resources: [configmaps], verbs: [get, list, watch]}]"),
                  {{"sandbox"}});
        desk.select("ConfigMap", "guarded");
        const auto* edit = desk.window.findChild<QAction*>("edit");
        eventually([&] { return !edit->isEnabled() && edit->toolTip().contains("patch"); });
        VERIFY_HAS(desk.textOf("trouble"), "Limited");
    }

    void findsCopiesGoesBackAndExports() {
        server().apply(deployment("wanted"));
        Desk desk(server());
        eventually([&] { return desk.placeOf("Deployment", "wanted") == qs(server().ns); });
        desk.command("palette");
        desk.type("finderInput", "kind:deployment wanted");
        QTest::keyClick(desk.find("finderInput"), Qt::Key_Return);
        desk.command("copyKubectl");
        VERIFY_HAS(QApplication::clipboard()->text(), "wanted");
        desk.command("focus");
        desk.command("showChanges");
        eventually([&] {
            server().patch("deploy/wanted", "metadata: {labels: {touched: t" + randomHex(4) + "}}", "someone");
            QTest::qWait(100);
            return Desk::rowWith(desk.find<QAbstractItemView>("changes"), "someone metadata.labels.touched")
                .isValid();
        });
        desk.command("toggleGraph");
        const QString image = scratchPath("graph");
        for (const char* type : {".svg", ".png"}) {
            desk.find<ui::GraphView>("graph")->exportTo(image + type);
            eventually([&] { return QFile::exists(image + type); });
        }
        QVERIFY(QSvgRenderer(image + ".svg").isValid() && !QImage(image + ".png").isNull());
        VERIFY_HAS(contentOf(image + ".svg"), "wanted");
        desk.command("back");
        eventually([&] { return !desk.window.frame()->view.owner; });
        desk.command("forward");
        eventually([&] { return desk.window.frame()->view.owner.has_value(); });
    }

    void markupFromAClusterStaysText() {
        const QString odd = "<img src=x><b>odd&amp;";
        const Json object{
            {"apiVersion", "v1"},
            {"kind", "ConfigMap"},
            {"metadata", {{"name", odd.toStdString()}, {"finalizers", {"<i>held"}}, {"labels", {{"k", "<u>v"}}}}}};
        Desk desk({}, {.snapshots = {scratchFile("odd.yaml", toYaml(object))}});
        QTextDocument tip;
        tip.setHtml(desk.clickRow("tree", odd).data(Qt::ToolTipRole).toString());
        VERIFY_HAS(tip.toPlainText(), odd);
        eventually([&] {
            return desk.textOf("overview").contains("<u>v") && desk.textOf("overview").contains("<i>held");
        });
        for (const QLabel* label : desk.window.findChildren<QLabel*>())
            QVERIFY(!label->text().contains(odd) || label->textFormat() == Qt::PlainText);
    }

    void theFirstRunOffersContextsAndEveryCommandHasKeys() {
        Desk desk(server().kubeconfig(), {});
        desk.clickRow("welcomeContexts", "sandbox");
        verifyAccessible(&desk.window);
        desk.click("openContext");
        eventually([&] { return stateOf(desk, "sandbox") == ContextStatus::State::Live; });
        std::set<QString> keys;
        for (const QAction* action :
             desk.window.findChildren<QAction*>(QRegularExpression("^[a-z]\\w+$"), Qt::FindDirectChildrenOnly))
            QVERIFY2(!action->shortcut().isEmpty() && keys.insert(action->shortcut().toString()).second,
                     qPrintable(action->objectName()));
        QVERIFY(keys.size() > 40);
        desk.window.close();
        QCOMPARE(ui::WindowState::load().openContexts, QStringList{"sandbox"});
    }

    void aReviewStartsOnItsFirstChangeAndNWalksOnToTheNextObject() {
        server().cli("reconcile helm/keys --yes -f -", configMap("first") + configMap("second")).exits(0);
        Desk desk(server());
        desk.clickRow("sidebar", " keys ");
        desk.clickRow("tree", "keys");
        desk.command("upgrade");
        eventually([&] { return desk.find("upgradePath")->hasFocus(); });
        desk.type("upgradePath",
                  scratchFile("new.yaml", configMap("first", "a: new") + configMap("second", "a: new")));
        desk.click("accept");
        desk.awaitVerdict();
        QWidget* review = desk.find("review");
        review->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(review));
        for (const Qt::Key key : {Qt::Key_N, Qt::Key_Space}) {
            eventually([&] { return desk.find<QAbstractItemView>("panes")->currentIndex().isValid(); });
            QTest::keyClick(review->focusWidget(), key);
        }
        QVERIFY(!desk.find<QAbstractButton>("prune")->isChecked());
        desk.apply();
        QCOMPARE(field(server().get("cm/first"), "data.a"), Json("new"));
        QCOMPARE(field(server().get("cm/second"), "data.a"), Json("1"));
    }

    void twoSnapshotsOfOneNameBothOpen() {
        const Desk desk(scratchFile("config", ""), {.snapshots = {scratchFile("dump.yaml", configMap("a")),
                                                                  scratchFile("dump.yaml", configMap("b"))}});
        eventually([&] {
            return stateOf(desk, "dump.yaml") == ContextStatus::State::Snapshot &&
                   stateOf(desk, "dump.yaml+") == ContextStatus::State::Snapshot;
        });
    }
};

MAINSTAY_SUITE(WindowTest)

} // namespace mainstay::test

#include "window_test.moc"
