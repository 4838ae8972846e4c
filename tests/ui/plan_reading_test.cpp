#include "tests/ui/desk.h"

#include <QPlainTextEdit>
#include <QTabWidget>
#include <QTableView>
#include <QTextBlock>

namespace mainstay::test {

/// How a Plan, a History entry and YAML are read.
class PlanReadingTest : public QObject {
    Q_OBJECT

    static QModelIndex lineWith(Desk& desk, const QString& text) {
        const auto* panes = desk.find<QAbstractItemView>("panes");
        eventually([&] { return Desk::rowWith(panes, text).isValid(); });
        return Desk::rowWith(panes, text);
    }

    /// Installs `before`, and opens the review of `after`.
    static void review(Desk& desk, const std::string& before, const std::string& after) {
        const QString owner = "istiooperator/" + qs(server().ns);
        server().cli("reconcile --yes -f - " + owner, before).exits(0);
        desk.clickRow("sidebar", " " + qs(server().ns) + " ");
        desk.chooseSource(scratchFile("after.yaml", after));
        desk.command("review");
        desk.awaitVerdict();
    }

private slots:
    void init() { server().enter(); }

    void theRecordedUpgradeFitsOneScreen() {
        SKIP_WITHOUT_SHARED();
        TestCluster cluster;
        cluster.install("istioctl-1.29");
        Desk desk(cluster);
        desk.clickRow("sidebar", " mesh");
        desk.chooseSource(sharedPath("istio/istioctl-1.30/rendered.yaml"));
        desk.command("review");
        desk.find("review")->resize(1280, 720);
        desk.awaitVerdict();
        const auto* steps = desk.find<QAbstractItemView>("steps");
        const auto* panes = desk.find<QAbstractItemView>("panes");
        const QModelIndex image = lineWith(desk, "pilot:1.30.3");

        QCOMPARE(desk.find("review")->size(), QSize(1280, 720));
        QVERIFY(steps->viewport()->rect().contains(
            steps->visualRect(steps->model()->index(steps->model()->rowCount() - 1, 0))));
        QVERIFY(panes->viewport()->rect().contains(panes->visualRect(image)));
        QCOMPARE(desk.textOf("apply"), "Upgrade to 1.30.3 in sandbox");
    }

    void oneBoxDeclinesAChangeInManyObjects() {
        const auto maps = [](const std::string& data) {
            return configMap("a", data) + configMap("b", data) + configMap("c", data);
        };
        Desk desk(server());
        review(desk, maps("size: small, tier: one"), maps("size: large, tier: two"));
        QCOMPARE(desk.find<QAbstractItemView>("steps")->model()->rowCount(), 2);
        desk.clickRow("steps", "tier: one → two 3 object");
        QTest::keyClick(desk.find("steps"), Qt::Key_Space);
        desk.apply();
        for (const char* name : {"cm/a", "cm/b", "cm/c"})
            COMPARE_JSON(server().get(name)["data"], yaml("{size: large, tier: one}"));

        desk.command("showHistory");
        desk.click("openEntry");
        desk.clickRow("steps", "size: small → large 3 object");
        QVERIFY(!Desk::rowWith(desk.find<QAbstractItemView>("steps"), "tier").isValid());
    }

    void aSharedBoxLeavesAnExcludedObjectOut() {
        const auto maps = [](const std::string& data) {
            return configMap("a", data + ", own: " + data.substr(6)) + configMap("b", data) + configMap("c", data);
        };
        Desk desk(server());
        review(desk, maps("size: small"), maps("size: large"));
        auto* steps = desk.find<QAbstractItemView>("steps");
        // The shared row comes first, and then the one object with a change of its own.
        for (const int row : {1, 0, 0}) {
            steps->setCurrentIndex(steps->model()->index(row, 0));
            QTest::keyClick(steps, Qt::Key_Space);
            desk.awaitVerdict();
        }
        desk.apply();
        COMPARE_JSON(server().get("cm/a")["data"], yaml("{size: small, own: small}"));
        COMPARE_JSON(server().get("cm/b")["data"], yaml("{size: large}"));
    }

    void aKeyInATextIsKeptAndALongValueWraps() {
        const std::string tail(400, 'x');
        Desk desk(server());
        review(desk, configMap("mesh", "mesh: \"# ours\\nlog: info\\ntrace: 1\\n\", url: " + tail + "a"),
               configMap("mesh", "mesh: \"# ours\\nlog: debug\\ntrace: 2\\n\", url: " + tail + "b"));
        auto* panes = desk.find<QTableView>("panes");
        QVERIFY(panes->rowHeight(lineWith(desk, "url: ").row()) > 4 * panes->rowHeight(0));
        QVERIFY(panes->isColumnHidden(1));
        desk.click("unified");
        QCOMPARE(lineWith(desk, "trace: 2").row(), lineWith(desk, "trace: 1").row() + 1);
        panes->setCurrentIndex(lineWith(desk, "trace: 2"));
        QTest::keyClick(panes, Qt::Key_Space);
        desk.apply();
        QCOMPARE(server().get("cm/mesh")["data"]["mesh"], Json("# ours\nlog: debug\ntrace: 1\n"));
    }

    void theEditorIndentsExplainsAndPointsAtTheLine() {
        server().apply(deployment("typed"));
        Desk desk(server());
        desk.select("Deployment", "typed");
        desk.command("edit");
        auto* text = desk.find<QPlainTextEdit>("editorText");
        eventually([&] { return text->find("replicas:"); });
        eventually([&] { return desk.textOf("fieldHelp").contains("Number of desired pods"); });
        text->moveCursor(QTextCursor::EndOfLine);
        QTest::keyClicks(text, "x");
        eventually([&] { return desk.textOf("editorProblem").contains("replicas must be of the type integer"); });
        QTest::keyClick(text, Qt::Key_Backspace);
        QTest::keyClick(text, Qt::Key_Return);
        QTest::keyClicks(text, "pausd: true");
        const int line = text->textCursor().blockNumber() + 1;
        QCOMPARE(text->textCursor().block().text(), "  pausd: true");
        eventually([&] {
            return desk.textOf("editorProblem").contains(say("Line %1: The server knows no field pausd", line));
        });
        QTest::keyClicks(text, ": [");
        eventually([&] {
            return desk.textOf("editorProblem").startsWith(say("Line %1: ", line)) &&
                   desk.textOf("editorProblem").contains("YAML");
        });
    }

    void theYamlTabFindsAndStaysPut() {
        server().apply(deployment("read"));
        Desk desk(server());
        desk.select("Deployment", "read");
        const int width = desk.find("details")->width();
        desk.find<QTabWidget>("detailTabs")->setCurrentIndex(1);
        const auto* lines = desk.find<QAbstractItemView>("yaml");
        eventually([&] { return lines->model()->rowCount() > 0; });
        desk.type("yamlFind", "DNSPOL");
        QVERIFY(lines->currentIndex().data().toString().contains("dnsPolicy"));
        QCOMPARE(desk.find("details")->width(), width);
        desk.command("manual");
        VERIFY_HAS(desk.textOf("manualText"), "Home");
    }
};

MAINSTAY_SUITE(PlanReadingTest)

} // namespace mainstay::test

#include "plan_reading_test.moc"
