#include "tests/support/pods.h"
#include "tests/ui/sample_desk.h"
#include "ui/diagnose/log_model.h"

#include <QAbstractItemModelTester>

namespace mainstay::test {

/// From a red owner to its cause, in the window.
class DiagnosisWindowTest : public QObject {
    Q_OBJECT

    void awaitText(const QString& widget, const QString& text, const Here& here = Here()) {
        eventually([&] { return desk_->textOf(widget).contains(text); }, here);
    }

    void awaitRow(const QString& view, const QString& text, const Here& here = Here()) {
        eventually([&] { return Desk::rowWith(desk_->find<QAbstractItemView>(view), text).isValid(); }, here);
    }

    Json egressImage() {
        return field(cluster_->get("deploy/istio-egressgateway"), "spec.template.spec.containers[0].image");
    }

    std::optional<FreshUser> user_;
    std::optional<SampleCluster> cluster_;
    std::unique_ptr<Desk> desk_;

private slots:
    void initTestCase() {
        user_.emplace();
        cluster_.emplace();
        desk_ = deskAtTheMesh({&*cluster_});
    }

    void cleanupTestCase() { desk_.reset(); }

    void theCauseIsFixedInThreeClicks() {
        cluster_->patch(
            "deploy/istio-egressgateway",
            "spec: {template: {spec: {containers: [{name: istio-proxy, image: 'registry.example/mesh/proxy:missing'}]}}}",
            "kubectl-set");
        awaitText("cause",
                  "istio-egressgateway cannot pull proxy:missing. kubectl-set changed its image from 1.23.6, ");
        desk_->click("showCause");
        awaitText("overview", "Back-off pulling image");
        awaitText("overview", "ServiceAccount istio-egressgateway");
        desk_->click("revertCause");
        desk_->apply();
        QCOMPARE(egressImage(), "registry.example/mesh/proxy:1.23.6");
        eventually([&] { return !desk_->window.findChild<QWidget*>("cause")->isVisible(); });
    }

    void eventsAndLogsRollUp() {
        desk_->clickRow("tree", " demo IstioOperator");
        desk_->command("showEvents");
        awaitRow("events", "Started container discovery");
        recordWarning(*cluster_, "deploy/istiod-stable", "Fresh", "<b>live</b>");
        awaitRow("events", "<b>live</b>");
        desk_->command("showLogs");
        awaitRow("logs", "istio-ingressgateway");
        desk_->type("logSearch", "push DEBOUNCE");
        eventually([&] { return !Desk::rowWith(desk_->find<QAbstractItemView>("logs"), "HTTP/1.1").isValid(); });
        awaitRow("logs", "Push debounce");
        desk_->command("toggleGraph");
        desk_->command("toggleGraph");
    }

    void aWaitOffersUndo() {
        desk_->chooseSource(scratchFile(
            "crash.yaml", qs(contentOf(cluster_->manifest)).replace("proxy:1.23.6", "proxy:crash").toStdString()));
        desk_->command("review");
        desk_->awaitVerdict();
        desk_->click("apply");
        awaitText("outcome", "keeps crashing");
        desk_->click("undoWrite");
        awaitText("review", "Undo");
        desk_->apply();
        QCOMPARE(egressImage(), "registry.example/mesh/proxy:1.23.6");
    }

    void theLogBufferIsBounded() {
        ui::LogModel model;
        const QAbstractItemModelTester tester(&model);
        const auto source = std::make_shared<const LogSource>("shop", "web", "app");
        for (int batch = 0; batch < 40; ++batch) {
            model.append(
                std::make_shared<const LogLines>(2000, LogLine{batch, source, "batch " + std::to_string(batch)}));
            // Its answer comes only once the batches that it has searched are partly gone.
            if (batch == 20)
                model.setSearch("BATCH 1");
        }
        QCOMPARE(model.lineCount(), ui::LogModel::kMostLines);
        QTRY_COMPARE(model.rowCount({}), 5 * 2000);
    }
};

MAINSTAY_SUITE(DiagnosisWindowTest)

} // namespace mainstay::test

#include "diagnosis_test.moc"
