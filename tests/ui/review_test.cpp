#include "core/base/files.h"
#include "core/document/object.h"
#include "core/tools/istio/labels.h"
#include "tests/support/relay.h"
#include "tests/ui/desk.h"

#include <QCheckBox>
#include <QMenu>
#include <QTextBrowser>

namespace mainstay::test {

/// Choices and consent in the one review.
class ReviewTest : public QObject {
    Q_OBJECT

    static Json imageOf(const std::string& name) {
        return field(server().get("deploy/" + name), "spec.template.spec.containers[0].image");
    }

    void review() {
        desk_ = std::make_unique<Desk>(server());
        desk_->clickRow("sidebar", " " + qs(server().ns) + " ");
        eventually([this] { return desk_->window.frame()->view.owner.has_value(); });
        desk_->command("review");
        desk_->awaitVerdict();
    }

    void showChange(const QString& object, const QString& text) {
        desk_->clickRow("steps", object);
        auto* panes = desk_->find<QAbstractItemView>("panes");
        eventually([&] { return Desk::rowWith(panes, text).isValid(); });
        panes->setCurrentIndex(Desk::rowWith(panes, text));
    }

    void toggleObject(const QString& object) {
        desk_->clickRow("steps", object);
        QTest::keyClick(desk_->find("steps"), Qt::Key_Space);
        desk_->awaitVerdict();
    }

    std::optional<FreshUser> user_;
    std::unique_ptr<Desk> desk_;

private slots:
    void init() {
        user_.emplace();
        server().enter();
        const QString owner = "istiooperator/" + qs(server().ns);
        const std::string members =
            deployment("ingress") + deployment("egress") + configMap("settings", "a: one, b: one");
        server().cli("reconcile --yes -f - " + owner, members + configMap("stale")).exits(0);
        server().cli(say("diff %1 --remember -f %2", owner, scratchFile("mesh.yaml", members))).exits(0);
        server().kubectl("set image deploy/ingress deploy/egress app=edited").exits(0);
        server().patch("cm/settings", "data: {a: first, b: second}");
    }
    void cleanup() { desk_.reset(); }

    void whatWasDeclinedStaysSo_data() {
        QTest::addColumn<bool>("moves");
        QTest::newRow("pruning is ticked") << false;
        QTest::newRow("it is reviewed again") << true;
    }
    void whatWasDeclinedStaysSo() {
        QFETCH(bool, moves);
        review();
        toggleObject("ingress");
        showChange("settings", "first");
        QTest::keyClick(desk_->find("panes"), Qt::Key_Space);
        desk_->awaitVerdict();
        if (moves) {
            server().kubectl("set image deploy/egress app=moved").exits(0);
            desk_->click("apply");
        }
        desk_->click(moves ? "reviewAgain" : "prune");
        desk_->apply();
        QVERIFY(imageOf("ingress") == "edited" && imageOf("egress") == "app:1");
        COMPARE_JSON(server().get("cm/settings")["data"], yaml("{a: first, b: one}"));
        QCOMPARE(server().get("cm/stale").is_null(), !moves);
    }

    void aLoopsApprovalEndsWhenItsContextLeadsElsewhere() {
        TestCluster other;
        other.enter(server().ns);
        other.cli("reconcile --yes -f - istiooperator/" + qs(other.ns), configMap("settings", "a: theirs"))
            .exits(0);
        const QString config = scratchFile("config", kubeconfigOf({server().api().config()}));
        desk_ = std::make_unique<Desk>(config, ui::MainWindow::Start{{"sandbox"}});
        desk_->clickRow("sidebar", " " + qs(server().ns) + " ");
        desk_->command("keep");
        desk_->apply();
        const auto keeperIs = [this](KeeperStatus::State state) {
            const KeeperStatus* keeper =
                desk_->window.frame()->keeper("sandbox", istio::owner(server().ns, server().ns, ""));
            return keeper && keeper->state == state;
        };
        eventually([&] { return keeperIs(KeeperStatus::State::Converged); });
        must(writeFile(config, kubeconfigOf({other.api().config()})));
        eventually([&] { return keeperIs(KeeperStatus::State::Watching); });
        COMPARE_JSON(other.get("cm/settings")["data"], yaml("a: theirs"));
        desk_.reset();
    }

    void handEditsComeFirstAndAStopShowsWhatWasWritten() {
        const Relay relay(server(), [](const ReceivedRequest& request) {
            const bool isWrite = request.method == "PATCH" && !request.target.contains("dryRun");
            return Relay::Fault{isWrite && request.target.contains("/deployments/") ? 403 : 0};
        });
        server()
            .cli(say("diff istiooperator/%1 --remember -f %2", server().ns,
                     scratchFile("mesh.yaml", configMap("added") + deployment("ingress"))))
            .exits(1);
        desk_ = std::make_unique<Desk>(relay.kubeconfig(), ui::MainWindow::Start{{relay.config().name}});
        desk_->clickRow("sidebar", " " + qs(server().ns) + " ");
        desk_->command("review");
        desk_->awaitVerdict();
        const auto* steps = desk_->find<QAbstractItemView>("steps");
        QCOMPARE(Desk::rowWith(steps, "ingress").row(), 0);
        desk_->click("apply");
        desk_->find("reviewAgain");
        QVERIFY(Desk::rowWith(steps, " added written ").isValid());
        QVERIFY(Desk::rowWith(steps, " ingress failed ").isValid());
        desk_.reset();
    }

    void alwaysIgnoringCoversOneObjectAndIsCounted() {
        review();
        showChange("ingress", "edited");
        emit desk_->find("panes")->customContextMenuRequested({});
        auto* ignore = desk_->window.findChild<QAction*>("ignoreField");
        ignore->trigger();
        qobject_cast<QMenu*>(ignore->parent())->close();
        eventually([this] { return desk_->textOf("review").contains("1 differing field ignored"); });
        desk_->apply();
        QVERIFY(imageOf("ingress") == "edited" && imageOf("egress") == "app:1");
    }

    void eachKindOfBlockerHasItsOwnBox() {
        server().bindClaim("data", "Delete", server().controlledBy("cm/stale"));
        server().apply(secretOf("auth", "k: v", server().controlledBy("cm/stale")));
        review();
        desk_->click("prune");
        desk_->awaitVerdict();
        VERIFY_LACKS(desk_->find<QTextBrowser>("notes")->toPlainText(), "--");
        desk_->click("allow-volume-data");
        QVERIFY(!desk_->find("apply")->isEnabled());
        // With the object, its blockers go, and the consent that was given for them.
        toggleObject("stale");
        QVERIFY(desk_->find("apply")->isEnabled());
        toggleObject("stale");
        QVERIFY(!desk_->find<QCheckBox>("allow-volume-data")->isChecked());
        desk_->click("allow-volume-data");
        desk_->click("allow-secret-values");
        desk_->click("wait");
        desk_->click("apply");
        VERIFY_HAS(desk_->textOf("outcome"), "Not all of it can be undone");
        server().awaitGone("pvc/data");
    }
};

MAINSTAY_SUITE(ReviewTest)

} // namespace mainstay::test

#include "review_test.moc"
