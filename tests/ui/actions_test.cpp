#include "core/tools/istio/labels.h"
#include "tests/ui/sample_desk.h"

#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>

namespace mainstay::test {

/// The entries of the Owner and Object menus that no other suite drives.
class ActionsTest : public QObject {
    Q_OBJECT

    void selectObject(const QString& kind, const QString& name) {
        desk_->clickRow("sidebar", " sandbox ");
        desk_->select(kind, name);
    }
    QString textOfCommand(const char* id) { return desk_->window.findChild<QAction*>(id)->text(); }

    std::optional<FreshUser> user_;
    std::optional<SampleCluster> cluster_;
    std::unique_ptr<Desk> desk_;

private slots:
    void init() {
        user_.emplace();
        cluster_.emplace();
        desk_ = deskAtTheMesh({&*cluster_});
    }
    void cleanup() { desk_.reset(); }

    void holdsPausesAndLetsGo() {
        desk_->command("hold");
        desk_->click("accept");
        VERIFY_HAS(desk_->textOf("hold"), "needs a reason");
        desk_->type("reason", "incident");
        desk_->click("accept");
        desk_->apply();
        desk_->command("pause");
        desk_->click("accept");
        desk_->apply();
        QCOMPARE(annotationOf(cluster_->get("istiooperator/demo"), istio::kPause), "true");
        QCOMPARE(annotationOf(cluster_->get("istiooperator/demo"), "mainstay.internal/hold"), "incident");
        for (const auto& [id, text] : {std::pair{"hold", "Lift"}, {"pause", "Resume"}}) {
            eventually([this, id = id, text = text] { return textOfCommand(id).contains(text); });
            desk_->command(id);
            desk_->apply();
        }
        QCOMPARE(field(cluster_->get("istiooperator/demo"), "metadata.annotations"), Json());
    }

    void claimsRemovesAFinalizerAndDeletes() {
        cluster_->patch("cm/gateway-error-pages", "metadata: {finalizers: [example.com/stuck]}");
        desk_->command("claim");
        desk_->type("selector", "team in (");
        desk_->click("accept");
        desk_->type("selector", "team=edge");
        desk_->click("accept");
        desk_->apply();
        QCOMPARE(labelOf(cluster_->get("cm/gateway-error-pages"), istio::kOwnerName), "demo");

        selectObject("ConfigMap", "gateway-error-pages");
        desk_->command("copyName");
        QCOMPARE(QApplication::clipboard()->text(), "gateway-error-pages");
        desk_->command("removeFinalizer");
        desk_->click("accept");
        desk_->apply();
        QCOMPARE(field(cluster_->get("cm/gateway-error-pages"), "metadata.finalizers"), Json());

        selectObject("Deployment", "storefront");
        desk_->command("delete");
        desk_->click("orphan");
        desk_->click("accept");
        desk_->apply();
        cluster_->ns = "demo-shop";
        cluster_->awaitGone("deploy/storefront");
        VERIFY_HAS(cluster_->kubectl("get rs").out, "storefront");
    }

    void anUpgradeBecomesTheSourceAndTheWayBackIsBlocked() {
        desk_->command("source");
        QCOMPARE(desk_->find<QLineEdit>("sourcePath")->text(), cluster_->manifest);
        desk_->click("accept");
        const QString newer = cluster_->manifestFor("1.24.3");
        desk_->command("upgrade");
        desk_->type("upgradePath", newer);
        desk_->click("accept");
        desk_->apply();
        eventually([&] {
            return std::ranges::any_of(desk_->window.frame()->keepers, [&](const KeeperStatus& each) {
                return each.origin == newer && each.drift.overall == Drift::Clean;
            });
        });

        desk_->command("upgrade");
        desk_->type("upgradePath", cluster_->manifest);
        desk_->click("accept");
        desk_->awaitVerdict();
        QVERIFY(desk_->find("allow-downgrade") && !desk_->find("apply")->isEnabled());
    }

    void aManifestForAnotherRevisionIsOfferedAsANewOne() {
        const QString canary = qs(contentOf(cluster_->manifest)).replace("stable", "canary");
        desk_->command("upgrade");
        desk_->type(
            "upgradePath",
            scratchFile("canary.yaml",
                        canary
                            .left(canary.indexOf(
                                "---\napiVersion: v1\nkind: ServiceAccount\nmetadata:\n  name: istio-ingress"))
                            .toStdString()));
        desk_->click("accept");
        desk_->awaitVerdict();
        QVERIFY(!desk_->find("apply")->isEnabled());
        desk_->click("newRevision");
        desk_->apply();
        QCOMPARE(labelOf(cluster_->get("deploy/istiod-canary"), istio::kRevision), "canary");
        QCOMPARE(labelOf(cluster_->get("deploy/istiod-stable"), istio::kRevision), "stable");
        VERIFY_HAS(cluster_->cli("diff istiooperator/demo --revision stable").exits(0).err, cluster_->manifest);
    }

    void comparesAndRollsOutOneVersion() {
        SampleCluster second("second");
        const QString newer = cluster_->manifestFor("1.24.3");
        cluster_->cli("diff istiooperator/demo --remember -f " + newer).exits(1);
        second.patch("cm/istio-stable", "data: {only: there}");
        desk_.reset();
        desk_ = deskAtTheMesh({&*cluster_, &second});
        desk_->command("compare");
        desk_->click("accept");
        desk_->clickRow("steps", "istio-stable");
        desk_->click("close");

        desk_->command("rollOut");
        desk_->click("accept");
        desk_->awaitVerdict();
        for (const QString& each : {newer + ", version 1.24.3", second.manifest + ", version 1.23.6"})
            VERIFY_HAS(desk_->textOf("notes"), each);
        QVERIFY(desk_->find("allow-mixed-versions") && !desk_->find("apply")->isEnabled());
        desk_->click("close");

        desk_->command("rollOut");
        desk_->type("rolloutPath", newer);
        desk_->click("accept");
        desk_->click("apply");
        eventually([this] { return desk_->textOf("review").contains("context 2 of 2"); });
        desk_->apply();
        for (SampleCluster* each : {&*cluster_, &second})
            VERIFY_HAS(scalarText(each->istiodImage()), "1.24.3");
    }

    void finishesAnInterruptedEntryFromTheHistory() {
        QVERIFY(cluster_->killAfter(2, true,
                                    "reconcile istiooperator/demo --yes -f " + cluster_->manifestFor("1.24.3")));
        desk_->command("showHistory");
        desk_->clickRow("history", "interrupted");
        desk_->click("finishEntry");
        desk_->apply();
        VERIFY_HAS(scalarText(cluster_->istiodImage()), "1.24.3");
    }
};

MAINSTAY_SUITE(ActionsTest)

} // namespace mainstay::test

#include "actions_test.moc"
