#include "core/document/pause_note.h"
#include "tests/ui/sample_desk.h"

#include <QPlainTextEdit>

namespace mainstay::test {

/// The sample's Prometheus in the window.
class OperatorsWindowTest : public QObject {
    Q_OBJECT

    void awaitRow(const QString& view, const QString& text, const Here& here = Here()) {
        eventually([&] { return Desk::rowWith(desk_->find<QAbstractItemView>(view), text).isValid(); }, here);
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

    void aMissingMemberHasARow() {
        cluster_->remove("svc/istio-egressgateway");
        awaitRow("tree", "istio-egressgateway Service demo-mesh  Missing");
    }

    void aPodThatCannotPullEndsTheWaitAtOnce() {
        const Run run = cluster_->cli(
            "reconcile istiooperator/demo --yes --wait --upgrade -f " +
            scratchFile("bad.yaml",
                        qs(contentOf(cluster_->manifest)).replace("proxy:1.23.6", "proxy:missing").toStdString()));
        VERIFY_HAS(run.exits(2).err, "ImagePullBackOff");
        VERIFY_HAS(run.err, "undo");
        // The failing Pods are what this replaces, and are no reason to stop.
        cluster_->cli("reconcile istiooperator/demo --yes --wait -f " + cluster_->manifest).exits(0);
        cluster_->ns = "demo-monitoring";
    }

    void theOperatorsLeadToATableOfAKind() {
        desk_->command("operators");
        awaitRow("operators", "Prometheus Operator v0.87.1 Healthy 1 HelmRelease demo-monitoring/monitoring");
        desk_->clickRow("operators", " Prometheus   1");
        QTest::keyClick(desk_->find("operators"), Qt::Key_Return);
        desk_->clickRow("kindTable", "demo-monitoring metrics v3.7.3 2 2");
        cluster_->patch("prometheus/metrics", "spec: {version: v3.8.0}", "kubectl");
        awaitRow("kindTable", "v3.8.0");
    }

    void aCustomOwnerShowsItsHandEditsAndItsPause() {
        desk_->clickRow("sidebar", " metrics ");
        awaitRow("tree", "prometheus-metrics StatefulSet demo-monitoring Healthy (2/2) Hand-edited");
        desk_->command("pause");
        desk_->type("reason", "<b>upgrade");
        desk_->click("accept");
        desk_->apply();
        QCOMPARE(PauseNote::on(cluster_->get("prometheus/metrics"))->reason, "<b>upgrade");
        awaitRow("sidebar", " Paused 1");
        awaitRow("sidebar", " metrics Paused");
        desk_->command("pause");
        awaitRow("steps", "prometheus-metrics");
        desk_->apply();
        eventually(
            [this] { return !Desk::rowWith(desk_->find<QAbstractItemView>("sidebar"), " Paused ").isValid(); });
    }

    void theEditorOffersTheOwner() {
        desk_->clickRow("tree", "prometheus-metrics StatefulSet");
        desk_->command("edit");
        auto* text = desk_->find<QPlainTextEdit>("editorText");
        eventually([&] { return text->toPlainText().contains("400Mi"); });
        text->setPlainText(text->toPlainText().replace("400Mi", "800Mi"));
        desk_->click("reviewEdit");
        awaitRow("panes", "will be reverted");
        desk_->click("on-owner");
        awaitRow("steps", " metrics ");
        desk_->apply();
        QCOMPARE(field(cluster_->get("prometheus/metrics"), "spec.resources.requests.memory"), "800Mi");
    }
};

MAINSTAY_SUITE(OperatorsWindowTest)

} // namespace mainstay::test

#include "operator_views_test.moc"
