#include "tests/ui/sample_desk.h"
#include "ui/common/theme.h"

#include <QDialog>
#include <QPlainTextEdit>
#include <QTabWidget>

namespace mainstay::test {

/// Walks through every view of the sandbox, and saves a picture of each. tests/ui/take-screenshots runs it.
class Screenshots : public QObject {
    Q_OBJECT

    static void save(QWidget* widget, const QString& name) {
        QTest::qWait(700);
        QVERIFY(widget->grab().save(qEnvironmentVariable("MAINSTAY_SCREENSHOTS") + name + ".png"));
    }

    static void saveDialog(Desk& desk, const QString& objectName, const QString& name) {
        auto* dialog = desk.find<QDialog>(objectName);
        save(dialog, name);
        dialog->done(QDialog::Rejected);
    }

    static void saveReview(Desk& desk, const QString& name) {
        desk.awaitVerdict();
        saveDialog(desk, "review", name);
    }

    static void showTab(Desk& desk, const QString& tabs, int index) {
        desk.find<QTabWidget>(tabs)->setCurrentIndex(index);
    }

    static void saveOperators(Desk& desk) {
        desk.command("operators");
        desk.clickRow("operators", " Prometheus   1");
        save(&desk.window, "operators");
        QTest::keyClick(desk.find("operators"), Qt::Key_Return);
        desk.clickRow("kindTable", "metrics");
        save(&desk.window, "table");
        desk.clickRow("sidebar", " metrics ");
        desk.clickRow("tree", "prometheus-metrics StatefulSet");
        desk.command("edit");
        auto* text = desk.find<QPlainTextEdit>("editorText");
        eventually([&] { return text->toPlainText().contains("400Mi"); });
        text->setPlainText(text->toPlainText().replace("400Mi", "800Mi"));
        desk.click("reviewEdit");
        saveReview(desk, "verdicts");
        desk.find<QDialog>("editor")->done(QDialog::Rejected);
        desk.clickRow("tree", " metrics Prometheus");
        desk.command("pause");
        desk.type("reason", "Trying a larger heap");
        desk.click("accept");
        desk.apply();
        desk.clickRow("sidebar", " metrics " + Tr::tr("Paused"));
        save(&desk.window, "paused");
        desk.command("pause");
        saveReview(desk, "resume");
    }

    static void saveDiagnosis(Desk& desk) {
        desk.click("revertCause");
        saveReview(desk, "revert");
        desk.command("showEvents");
        save(&desk.window, "events");
        desk.command("showLogs");
        desk.clickRow("logs", "HTTP/1.1");
        save(&desk.window, "logs");
        desk.command("toggleGraph");
        desk.command("toggleGraph");
        desk.click("showCause");
        save(&desk.window, "pod");
        desk.command("showRelations");
        save(&desk.window, "relations");
        desk.command("showRelations");
        desk.command("toggleGraph");
        desk.clickRow("tree", " demo IstioOperator");
    }

    static void saveDrift(Desk& desk) {
        desk.command("showDifferences");
        desk.clickRow("steps", " istiod-stable ");
        save(&desk.window, "changes");
        desk.command("showSource");
        save(&desk.window, "source-tab");
        desk.command("toggleGraph");
        desk.command("toggleGraph");
        desk.command("review");
        desk.awaitVerdict();
        desk.clickRow("steps", " istio-stable ");
        save(desk.find("review"), "review-mesh-config");
        desk.clickRow("steps", " istio-egressgateway ");
        save(desk.find("review"), "review-image");
        desk.clickRow("steps", " istiod-stable ");
        save(desk.find("review"), "review");
        showTab(desk, "stepTabs", 2);
        saveDialog(desk, "review", "review-patch");
    }

    static void saveBlocked(Desk& desk) {
        desk.clickRow("sidebar", "sandbox");
        desk.select("Namespace", "demo-mesh");
        desk.command("delete");
        desk.click("accept");
        desk.awaitVerdict();
        save(desk.find("review"), "blocked");
        desk.click("allow-revision-in-use");
        desk.click("apply");
        desk.find("outcome");
        saveDialog(desk, "review", "outcome");
    }

private slots:
    void initTestCase() {
        ui::applyTheme(qEnvironmentVariable("MAINSTAY_TEST_THEME") == "dark" ? ui::Theme::Dark : ui::Theme::Light);
    }

    void home() {
        const FreshUser user;
        SampleCluster staging("staging");
        SampleCluster europe("prod-eu");
        SampleCluster america("prod-us");
        staging.cli("reconcile istiooperator/demo --yes --remember -f " + staging.manifestFor("1.24.0")).exits(0);
        europe.kubectl("set image deploy/istiod-stable discovery=registry.example/pilot:missing").exits(0);
        const auto desk = deskAtHome({&staging, &europe, &america});
        eventually(
            [&] { return Desk::rowWith(desk->find<QAbstractItemView>("concerns"), "kubectl-set").isValid(); });
        save(&desk->window, "home");
        auto* fleet = desk->find<QAbstractItemView>("fleet");
        fleet->setCurrentIndex(Desk::rowWith(fleet, "1.24.0"));
        QTest::keyClick(fleet, Qt::Key_Right, Qt::ShiftModifier);
        desk->click("compareCells");
        saveReview(*desk, "comparison");
    }

    void upgrade() {
        SKIP_WITHOUT_SHARED();
        TestCluster cluster({.context = "prod-eu"});
        cluster.install("istioctl-1.29");
        Desk desk(cluster);
        desk.clickRow("sidebar", " mesh");
        desk.chooseSource(sharedPath("istio/istioctl-1.30/rendered.yaml"));
        desk.command("review");
        desk.find("review")->resize(1280, 720);
        saveReview(desk, "upgrade-review");
    }

    void everyView() {
        Desk desk({}, {});
        save(&desk.window, "welcome");
        desk.window.resize(1280, 720);
        desk.command("sandbox");
        save(&desk.window, "starting");
        desk.clickRow("sidebar", " demo ");
        eventually(
            [&] { return Desk::rowWith(desk.find<QAbstractItemView>("tree"), "ImagePullBackOff").isValid(); });
        save(&desk.window, "tree");
        desk.command("toggleGraph");
        save(&desk.window, "graph");
        desk.command("toggleGraph");
        saveDiagnosis(desk);
        saveDrift(desk);
        for (const auto& [id, dialog] : {std::pair{"source", "sourceDialog"},
                                         {"editSpec", "editor"},
                                         {"contextSettings", "contextSettings"},
                                         {"preferences", "preferences"},
                                         {"rollOut", "rollout"},
                                         {"upgrade", "upgrade"},
                                         {"hold", "hold"},
                                         {"claim", "claim"},
                                         {"manual", "manualDialog"},
                                         {"shortcuts", "shortcutsDialog"},
                                         {"compareFiles", "compareFiles"}}) {
            desk.command(id);
            saveDialog(desk, dialog, id);
        }
        desk.command("upgrade");
        desk.type("upgradePath",
                  scratchFile("canary.yaml",
                              qs(contentOf(":/sandbox/mesh.yaml")).replace("stable", "canary").toStdString()));
        desk.click("accept");
        saveReview(desk, "other-revision");
        desk.command("delete");
        save(desk.find("delete"), "delete-form");
        desk.click("accept");
        saveReview(desk, "delete");

        desk.command("handOver");
        desk.type(
            "chartPath",
            scratchFile(
                "chart.yaml",
                qs(contentOf(":/sandbox/mesh.yaml")).replace("targetPort: 8080", "targetPort: 80").toStdString()));
        desk.click("reviewChart");
        saveReview(desk, "handover-review");
        saveDialog(desk, "handover", "handover");

        saveOperators(desk);
        desk.clickRow("sidebar", " demo ");
        desk.clickRow("tree", " istiod-stable Deployment ");
        showTab(desk, "detailTabs", 1);
        save(&desk.window, "yaml");
        desk.command("edit");
        saveDialog(desk, "editor", "edit");
        desk.command("schedule");
        desk.clickRow("nodes", "NoSchedule");
        saveDialog(desk, "scheduling", "scheduling");
        desk.command("palette");
        desk.type("finderInput", "ga");
        save(desk.find("palette"), "palette");
        desk.find("palette")->close();

        desk.command("showChanges");
        desk.command("keep");
        desk.apply();
        save(&desk.window, "activity");
        desk.command("showLoops");
        save(&desk.window, "loops");
        showTab(desk, "detailTabs", 0);
        desk.clickRow("sidebar", shortlistLabel(Shortlist::Unowned));
        desk.select("ConfigMap", "gateway-error-pages");
        desk.command("adopt");
        desk.clickRow("finderList", "IstioOperator");
        save(desk.find("adopt"), "adopt");
        desk.click("accept");
        desk.awaitVerdict();
        save(desk.find("review"), "adopt-review");
        desk.apply();
        desk.type("search", "");
        desk.command("showHistory");
        save(&desk.window, "history");

        saveBlocked(desk);
    }
};

MAINSTAY_SUITE(Screenshots)

} // namespace mainstay::test

#include "screenshots.moc"
