#include "tests/support/relay.h"
#include "tests/ui/sample_desk.h"

#include <QListWidget>
#include <QTabBar>
#include <QTreeView>

namespace mainstay::test {

/// Home and the owner's page, by keyboard at 1280 by 720.
class HomeTest : public QObject {
    Q_OBJECT

    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
    }

    static bool isInSight(const QAbstractItemView* view, const QString& text) {
        const QModelIndex row = Desk::rowWith(view, text);
        return row.isValid() && view->viewport()->rect().contains(view->visualRect(row).center());
    }

    void breakProduction() {
        production_->kubectl("set image deploy/istiod-stable discovery=registry.example/pilot:missing").exits(0);
    }

    std::optional<FreshUser> user_;
    std::optional<SampleCluster> staging_;
    std::optional<SampleCluster> production_;
    std::unique_ptr<Desk> desk_;

private slots:
    void initTestCase() {
        user_.emplace();
        staging_.emplace("staging");
        production_.emplace("production");
    }
    void init() {
        for (SampleCluster* each : {&*staging_, &*production_})
            each->cli("reconcile istiooperator/demo --yes --wait --allow downgrade").exits(0);
    }
    void cleanup() { desk_.reset(); }
    void cleanupTestCase() {
        staging_.reset();
        production_.reset();
        user_.reset();
    }

    void troubleIsOnTheFirstScreenWithItsWayBack() {
        const Json image = production_->istiodImage();
        breakProduction();
        desk_ = deskAtHome({&*staging_, &*production_});
        auto* concerns = desk_->find<QAbstractItemView>("concerns");
        eventually([&] {
            return isInSight(concerns, "production: istiod-stable cannot pull pilot:missing. kubectl-set changed");
        });
        QCOMPARE(Desk::rowWith(concerns, "cannot pull").row(), 0);
        QVERIFY(Desk::rowWith(desk_->find<QAbstractItemView>("sidebar"), " production Degraded ").isValid());
        QCOMPARE(desk_->window.size(), QSize(1280, 720));
        QApplication::setActiveWindow(&desk_->window);
        press(Qt::Key_Home);
        press(Qt::Key_Return);
        desk_->awaitVerdict();
        QCOMPARE(desk_->textOf("apply"), "Change 1 object in production");
        desk_->apply();
        QCOMPARE(production_->istiodImage(), image);
        eventually([&] { return !Desk::rowWith(concerns, "cannot pull").isValid(); });
    }

    void aDriftsReviewIsOneKeyAway() {
        staging_->kubectl("label svc/istiod-stable app=other --overwrite").exits(0);
        desk_ = deskAtHome({&*staging_, &*production_});
        desk_->clickRow("concerns", "staging: It differs from its source");
        QTest::keyClick(desk_->find("concerns"), Qt::Key_Return);
        desk_->awaitVerdict();
        QCOMPARE(desk_->textOf("contextBadge"), "staging");
        QVERIFY(Desk::rowWith(desk_->find<QAbstractItemView>("steps"), " istiod-stable ").isValid());
    }

    void twoCellsCompareAndAFieldIsTakenAcross() {
        staging_->cli("reconcile istiooperator/demo --yes -f " + staging_->manifestFor("1.24.0")).exits(0);
        desk_ = deskAtHome({&*production_, &*staging_});
        auto* fleet = desk_->find<QAbstractItemView>("fleet");
        eventually([&] { return isInSight(fleet, "1.24.0"); });
        fleet->setCurrentIndex(Desk::rowWith(fleet, "1.24.0"));
        QVERIFY(fleet->currentIndex().data().toString().startsWith("1.23.6"));
        QTest::keyClick(fleet, Qt::Key_Right, Qt::ShiftModifier);
        QTest::keyClick(fleet, Qt::Key_Return);
        desk_->awaitVerdict();
        desk_->type("stepSearch", "Deployment istiod-stable");
        auto* panes = desk_->find<QAbstractItemView>("panes");
        eventually([&] { return Desk::rowWith(panes, "pilot:1.24.0").isValid(); });
        panes->setCurrentIndex(Desk::rowWith(panes, "pilot:1.24.0"));
        const Json labels = production_->get("deploy/istiod-stable")["metadata"]["labels"];
        desk_->click("takeIntoFirst");
        desk_->apply();
        QCOMPARE(production_->istiodImage(), staging_->istiodImage());
        QCOMPARE(production_->get("deploy/istiod-stable")["metadata"]["labels"], labels);
    }

    void anOwnersPageShowsItsTroubleAndFoldsTheRest() {
        breakProduction();
        desk_ = deskAtTheMesh({&*production_});
        const auto* tree = desk_->find<QAbstractItemView>("tree");
        eventually([&] {
            return isInSight(tree, "ImagePullBackOff") &&
                   desk_->textOf("ownerState").contains("Degraded. It differs");
        });
        QCOMPARE(desk_->window.size(), QSize(1280, 720));
        QVERIFY(Desk::rowWith(tree, " Endpoints ").isValid());
        desk_->command("showDifferences");
        desk_->clickRow("steps", " istiod-stable ");
        desk_->command("showSource");
        eventually([&] { return desk_->textOf("sourceOrigin").contains("mesh.yaml"); });
        desk_->click("leaveOwner");
        eventually([&] { return desk_->window.frame()->view == View{"production"}; });
        QVERIFY(desk_->find("tree"));
    }

    void aSourceIsSharedByContexts() {
        desk_ = deskAtTheMesh({&*staging_, &*production_});
        const QString shared = staging_->manifestFor("1.23.6");
        desk_->command("source");
        desk_->type("sourcePath", shared);
        desk_->click("shareSource");
        desk_->click("accept");
        eventually(
            [&] { return std::ranges::count(desk_->window.frame()->keepers, shared, &KeeperStatus::origin) == 2; });
    }

    void thePaletteKnowsKindsAndContexts() {
        desk_ = deskAtHome({&*staging_, &*production_});
        desk_->command("palette");
        desk_->type("finderInput", "deploy istiod production");
        const auto* found = desk_->find<QAbstractItemView>("finderList");
        eventually(
            [&] { return Desk::rowWith(found, " istiod-stable Deployment · demo-mesh · production").isValid(); });
        QVERIFY(!Desk::rowWith(found, "staging").isValid());
    }

    void theStartPageOffersTheCurrentContextAndTakesAKubeconfig() {
        Json config = yaml(kubeconfigOf({production_->api().config(), staging_->api().config()}));
        config["current-context"] = "staging";
        desk_ = std::make_unique<Desk>(scratchFile("config", toJsonText(config)), ui::MainWindow::Start());
        const auto* contexts = desk_->find<QListWidget>("welcomeContexts");
        QCOMPARE(contexts->currentItem()->text(), "staging");
        ContextConfig third = staging_->api().config();
        third.name = "third";
        desk_->click("welcomeKubeconfig");
        auto* chooser = desk_->window.findChild<QFileDialog*>();
        emit chooser->fileSelected(scratchFile("more", kubeconfigOf({third})));
        chooser->reject();
        eventually([&] { return contexts->count() == 3; });
        QTest::keyClick(desk_->find("welcomeContexts"), Qt::Key_A, Qt::ControlModifier);
        desk_->click("openContext");
        eventually([&] { return desk_->window.frame()->fleet.contexts.size() == 3; });
        desk_->window.close();
        QCOMPARE(ui::WindowState::load().kubeconfigs.size(), 1);
    }
};

MAINSTAY_SUITE(HomeTest)

} // namespace mainstay::test

#include "home_test.moc"
