#include "core/base/files.h"
#include "core/document/object.h"
#include "core/tools/helm/marks.h"
#include "core/tools/istio/labels.h"
#include "tests/ui/desk.h"
#include "tests/ui/sample_desk.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QMimeData>
#include <QSignalSpy>

namespace mainstay::test {

/// What a new user does first, by clicks and keys, on the sandbox's sample.
class TasksTest : public QObject {
    Q_OBJECT

    bool shows(const QString& view, const QString& text) {
        return Desk::rowWith(desk_->find<QAbstractItemView>(view), text).isValid();
    }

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

    void findsWhatAnInstallOwns() {
        const auto* tree = desk_->find<QAbstractItemView>("tree");
        eventually([&] { return Desk::rowWith(tree, " Pod ").isValid(); });
        const QModelIndex root = tree->model()->index(0, 0);
        int members = 0;
        for (int component = 0; component < tree->model()->rowCount(root); ++component)
            members += tree->model()->rowCount(tree->model()->index(component, 0, root));
        QCOMPARE(members, 13);
        QCOMPARE(desk_->placeOf("Endpoints", "istiod-stable"), "demo/Pilot/istiod-stable/Endpoints");
        desk_->select("Deployment", "istiod-stable");
        eventually([this] { return desk_->textOf("overview").contains("IstioOperator"); });
    }

    void findsAndRepairsAHandEdit() {
        const Json before = cluster_->get("deploy/istiod-stable");
        desk_->chooseSource(cluster_->manifestFor("1.23.6"));
        eventually([this] { return desk_->window.frame()->keepers.at(0).drift.overall == Drift::Clean; });
        cluster_->kubectl("set image deploy/istiod-stable discovery=other:1").exits(0);
        eventually([this] { return shows("sidebar", " Drifted"); });
        desk_->command("review");
        desk_->awaitVerdict();
        QCOMPARE(desk_->find<QAbstractItemView>("steps")->model()->rowCount(), 1);
        eventually([this] { return shows("panes", " ago\nkubectl-set"); });
        VERIFY_HAS(desk_->textOf("verdict"), "passed");
        desk_->apply();
        COMPARE_JSON(comparable(cluster_->get("deploy/istiod-stable")), comparable(before));
        eventually([this] { return !shows("sidebar", " Drifted"); });
    }

    void adoptsReleasesAndUndoesWhileTheTreeFollows() {
        desk_->clickRow("sidebar", " sandbox ");
        QAbstractItemModel* model = desk_->find<QAbstractItemView>("tree")->model();
        const QSignalSpy resets(model, &QAbstractItemModel::modelReset);
        cluster_->apply(configMap("loose"));
        desk_->select("ConfigMap", "loose");
        const QAbstractItemModelTester tester(model);
        const auto awaitPlace = [this](const QString& place) {
            eventually([&] { return desk_->placeOf("ConfigMap", "loose") == place; });
        };
        awaitPlace("demo-mesh");

        desk_->command("adopt");
        desk_->type("finderInput", "demo");
        desk_->clickRow("finderList", "IstioOperator");
        desk_->click("accept");
        desk_->apply();
        awaitPlace("demo/Base");
        QCOMPARE(labelOf(cluster_->get("cm/loose"), istio::kNotPruned), "true");
        desk_->command("release");
        desk_->apply();
        awaitPlace("demo-mesh");
        for (const char* place : {"demo/Base", "demo-mesh"}) {
            desk_->command("undoLast");
            desk_->apply();
            awaitPlace(place);
        }
        QCOMPARE(resets.count(), 0);
        desk_->command("showHistory");
        eventually([this] { return shows("history", "undone by"); });
    }

    void reviewsAnUpgradeAndKeepsOneField() {
        const Json image = cluster_->istiodImage();
        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(cluster_->manifestFor("1.24.3"))});
        const QPoint middle = desk_->window.rect().center();
        QDragEnterEvent enter(middle, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QDropEvent drop(middle, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QApplication::sendEvent(&desk_->window, &enter);
        QApplication::sendEvent(&desk_->window, &drop);
        desk_->awaitVerdict();
        VERIFY_HAS(desk_->textOf("review"), "from 1.23.6 to 1.24.3");

        auto* steps = desk_->find<QAbstractItemView>("steps");
        for (int row = 0; row < steps->model()->rowCount() &&
                          !desk_->textOf("review").contains("Deployment demo-mesh/istiod-stable\n");
             ++row)
            QTest::keyClick(steps, Qt::Key_Down);
        desk_->clickRow("panes", " image: ");
        QTest::keyClick(desk_->find("panes"), Qt::Key_Space);
        desk_->awaitVerdict();
        desk_->window.findChild<QAction*>("copy-review.md")->trigger();
        eventually([] { return QApplication::clipboard()->text().contains("istio-ingressgateway"); });
        desk_->apply();
        QCOMPARE(cluster_->istiodImage(), image);
        QCOMPARE(changesOf(cluster_->cli("diff istiooperator/demo -o json").exits(1).json()),
                 Strings{"Deployment/istiod-stable spec.template.spec.containers[name=discovery].image update"});
    }

    void keepsAnInstallReconciledUntilItsSourceChanges() {
        const Json image = cluster_->istiodImage();
        const std::string rendered = contentOf(cluster_->manifest);
        const QString source = scratchFile("mesh.yaml", rendered);
        desk_->chooseSource(source);
        desk_->command("keep");
        desk_->apply();
        desk_->command("showLoops");
        eventually([this] { return shows("loops", "Converged"); });
        cluster_->kubectl("set image deploy/istiod-stable discovery=other:1").exits(0);
        eventually([&] { return cluster_->istiodImage() == image && shows("loops", "kubectl-set"); });
        must(writeFile(source, rendered + "\n" + configMap("unreviewed")));
        eventually([this] { return shows("loops", "Waiting for review"); });
        QVERIFY(cluster_->get("cm/unreviewed").is_null());
    }

    void handsOverToHelm() {
        std::map<std::string, Json> charts;
        for (Json& object : objectsIn(contentOf(cluster_->manifest))) {
            const std::string component = labelOf(object, istio::kComponent);
            if (nameOf(object) == "istio-ingressgateway" && object["kind"] == "Service")
                object["spec"]["ports"][0]["targetPort"] = 80;
            charts[component].push_back(object);
        }
        const std::string uid = uidOf(cluster_->get("svc/istio-ingressgateway"));
        desk_->command("handOver");
        for (const char* chart : {"Base", "Pilot", "IngressGateways", "EgressGateways"}) {
            desk_->type(
                "chartPath",
                scratchFile("chart.json",
                            toJsonText({{"apiVersion", "v1"}, {"kind", "List"}, {"items", charts.at(chart)}})));
            desk_->click("reviewChart");
            desk_->awaitVerdict();
            if (qs(chart) == "IngressGateways") {
                QVERIFY(!desk_->find("apply")->isEnabled());
                desk_->click("allow-handover-risk");
            }
            desk_->apply();
            VERIFY_HAS(desk_->textOf("nextStep"), "helm install");
        }
        const Json gateway = cluster_->get("svc/istio-ingressgateway");
        QCOMPARE(uidOf(gateway), uid);
        QCOMPARE(annotationOf(gateway, helm::kReleaseName), "istio-ingressgateway");
        eventually(
            [this] { return shows("sidebar", " istio-base ") && cluster_->get("istiooperator/demo").is_null(); });
    }
};

MAINSTAY_SUITE(TasksTest)

} // namespace mainstay::test

#include "tasks_test.moc"
