#include "core/base/files.h"
#include "core/document/object.h"
#include "core/ownership/helm_way.h"
#include "core/ownership/istio_way.h"
#include "tests/ui/desk.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QMimeData>
#include <QSignalSpy>

namespace mainstay::test {

/// What a new user does first, by clicks and keys, on a recorded Istio install.
class TasksTest : public QObject {
    Q_OBJECT

    static QString recording(const QString& path) { return sharedPath("istio/" + path); }
    static Json istiodImage() {
        return field(server().get("deploy/istiod"), "spec.template.spec.containers[0].image");
    }

    bool shows(const QString& view, const QString& text) {
        return Desk::rowWith(desk_->find<QAbstractItemView>(view), text).isValid();
    }

    std::unique_ptr<Desk> desk_;

private slots:
    void initTestCase() { SKIP_WITHOUT_SHARED(); }

    void init() {
        server().install("istioctl-1.29");
        desk_ = std::make_unique<Desk>(server());
        desk_->clickRow("sidebar", " mesh ");
        eventually([this] {
            const auto& frame = desk_->window.frame();
            return frame->view.owner && frame->contexts.at(0).state.status.state == ContextStatus::State::Live;
        });
    }

    void cleanup() { desk_.reset(); }

    void findsWhatAnInstallOwns() {
        const auto* tree = desk_->find<QAbstractItemView>("tree");
        eventually([&] { return Desk::rowWith(tree, " Pod ").isValid(); });
        const QModelIndex root = tree->model()->index(0, 0);
        int members = 0;
        for (int component = 0; component < tree->model()->rowCount(root); ++component)
            members += tree->model()->rowCount(tree->model()->index(component, 0, root));
        QCOMPARE(members, 44);
        QCOMPARE(desk_->placeOf("Endpoints", "istiod"), "mesh/Pilot/istiod");
        desk_->select("Deployment", "istiod");
        eventually([this] { return desk_->textOf("overview").contains("IstioOperator"); });
    }

    void findsAndRepairsAHandEdit() {
        const Json before = server().get("deploy/istiod");
        desk_->chooseSource(recording("istioctl-1.29/rendered.yaml"));
        eventually([this] { return desk_->window.frame()->keepers.at(0).drift.overall == Drift::Clean; });
        server().kubectl("set image deploy/istiod discovery=other:1").exits(0);
        eventually([this] { return shows("sidebar", " mesh Drifted"); });
        desk_->command("review");
        desk_->awaitVerdict();
        QCOMPARE(desk_->find<QAbstractItemView>("steps")->model()->rowCount(), 1);
        eventually([this] { return shows("panes", "drift · kubectl-set"); });
        VERIFY_HAS(desk_->textOf("verdict"), "passed");
        desk_->apply();
        COMPARE_JSON(comparable(server().get("deploy/istiod")), comparable(before));
        eventually([this] { return !shows("sidebar", " mesh Drifted"); });
    }

    void adoptsReleasesAndUndoesWhileTheTreeFollows() {
        desk_->clickRow("sidebar", " sandbox ");
        QAbstractItemModel* model = desk_->find<QAbstractItemView>("tree")->model();
        const QSignalSpy resets(model, &QAbstractItemModel::modelReset);
        server().apply(configMap("loose"));
        desk_->select("ConfigMap", "loose");
        const QAbstractItemModelTester tester(model);
        const auto awaitPlace = [this](const QString& place) {
            eventually([&] { return desk_->placeOf("ConfigMap", "loose") == place; });
        };
        awaitPlace("istio-system");

        desk_->command("adopt");
        desk_->type("finderInput", "mesh");
        desk_->clickRow("finderList", "IstioOperator");
        desk_->click("accept");
        desk_->apply();
        awaitPlace("mesh/Base");
        QCOMPARE(labelOf(server().get("cm/loose"), istio::kNotPruned), "true");
        desk_->command("release");
        desk_->apply();
        awaitPlace("istio-system");
        for (const char* place : {"mesh/Base", "istio-system"}) {
            desk_->command("undoLast");
            desk_->apply();
            awaitPlace(place);
        }
        QCOMPARE(resets.count(), 0);
        desk_->command("showHistory");
        eventually([this] { return shows("history", "undone by"); });
    }

    void reviewsAnUpgradeAndKeepsOneField() {
        const Json image = istiodImage();
        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(recording("istioctl-1.30/rendered.yaml"))});
        const QPoint middle = desk_->window.rect().center();
        QDragEnterEvent enter(middle, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QDropEvent drop(middle, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QApplication::sendEvent(&desk_->window, &enter);
        QApplication::sendEvent(&desk_->window, &drop);
        desk_->awaitVerdict();
        VERIFY_HAS(desk_->textOf("review"), "from 1.29.6 to 1.30.3");

        auto* steps = desk_->find<QAbstractItemView>("steps");
        for (int row = 0; row < steps->model()->rowCount() &&
                          !desk_->textOf("review").contains("Deployment istio-system/istiod\n");
             ++row)
            QTest::keyClick(steps, Qt::Key_Down);
        desk_->clickRow("panes", " image: ");
        QTest::keyClick(desk_->find("panes"), Qt::Key_Space);
        desk_->awaitVerdict();
        desk_->window.findChild<QAction*>("copy-review.md")->trigger();
        eventually([] { return QApplication::clipboard()->text().contains("istio-ingressgateway"); });
        desk_->apply();
        QCOMPARE(istiodImage(), image);
        QCOMPARE(
            changesOf(server()
                          .cli("diff istiooperator/mesh -o json -f " + recording("istioctl-1.30/rendered.yaml"))
                          .exits(1)
                          .json()),
            Strings{"Deployment/istiod spec.template.spec.containers[name=discovery].image update"});
    }

    void keepsAnInstallReconciledUntilItsSourceChanges() {
        const Json image = istiodImage();
        const std::string rendered = contentOf(recording("istioctl-1.29/rendered.yaml"));
        const QString source = scratchFile("mesh.yaml", rendered);
        desk_->chooseSource(source);
        desk_->command("keep");
        desk_->apply();
        desk_->command("showLoops");
        eventually([this] { return shows("loops", "Converged"); });
        server().kubectl("set image deploy/istiod discovery=other:1").exits(0);
        eventually([&] { return istiodImage() == image && shows("loops", "kubectl-set"); });
        must(writeFile(source, rendered + "\n" + configMap("unreviewed")));
        eventually([this] { return shows("loops", "Waiting for review"); });
        QVERIFY(server().get("cm/unreviewed").is_null());
    }

    void handsOverToHelm() {
        server().install("istioctl-1.30");
        const std::string uid = uidOf(server().get("svc/istio-ingressgateway"));
        desk_->command("handOver");
        for (const char* chart : {"base", "istiod", "gateway"}) {
            desk_->type("chartPath", recording(say("helm-1.30/%1.yaml", chart)));
            desk_->click("reviewChart");
            desk_->awaitVerdict();
            if (qs(chart) != "base") {
                QVERIFY(!desk_->find("apply")->isEnabled());
                desk_->click("allow-handover-risk");
            }
            desk_->apply();
            VERIFY_HAS(desk_->textOf("nextStep"), "helm install");
        }
        const Json gateway = server().get("svc/istio-ingressgateway");
        QCOMPARE(uidOf(gateway), uid);
        QCOMPARE(annotationOf(gateway, helm::kReleaseName), "istio-ingressgateway");
        eventually([this] { return shows("sidebar", " istio-base "); });
    }
};

MAINSTAY_SUITE(TasksTest)

} // namespace mainstay::test

#include "tasks_test.moc"
