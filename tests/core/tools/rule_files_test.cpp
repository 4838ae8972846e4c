#include "core/actions/edit.h"
#include "core/actions/operate.h"
#include "core/actions/pause.h"
#include "core/base/files.h"
#include "core/document/health.h"
#include "core/ownership/graph.h"
#include "core/tools/rules/rule_file.h"
#include "core/watch/snapshot.h"
#include "tests/support/scenes.h"

#include <QDir>

namespace mainstay::test {

/// Each shipped file against its samples in tests/fixtures/tools, and what becomes of a file with a mistake.
class RuleFilesTest : public QObject {
    Q_OBJECT

    static ClusterPtr clusterOf(const Json::array_t& objects) {
        Json list{{"apiVersion", "v1"}, {"kind", "List"}, {"items", objects}};
        return must(Snapshot::open(scratchFile("sample.json", toJsonText(list)), {}));
    }

    static const Step& stepOn(const Plan& plan, const ObjectRef& ref) {
        const auto found =
            std::ranges::find(plan.steps, ref.key(), [](const Step& step) { return step.ref.key(); });
        if (found == plan.steps.end())
            abortTest("The Plan leaves the subject out.");
        return *found;
    }

    static void checkSwitches(const Json& sample, Cluster& cluster, const ObjectRef& ref) {
        const Naming naming{.object = ref};
        if (at(sample, {"pause"}) == "none")
            VERIFY_HAS(failureOf(planPause(cluster, naming, "", Reach::Alone, {})), "pause");
        for (const auto& [path, value] : mapAt(sample, {"pause"}))
            QCOMPARE(field(*stepOn(must(planPause(cluster, naming, "", Reach::Alone, {})), ref).after, path),
                     value);
        for (const std::string action : {"refresh", "restart", "scale"}) {
            const std::string& path = textAt(sample, {action});
            if (path.empty())
                continue;
            const Plan plan =
                must(action == "scale" ? planScale(cluster, naming, 7, {})
                                       : (action == "refresh" ? planRefresh : planRestart)(cluster, naming, {}));
            QVERIFY(field(*stepOn(plan, ref).after, path) != field(*stepOn(plan, ref).before(), path));
        }
    }

    static void checkEdit(const Json& edit, Cluster& cluster, const ObjectRef& ref) {
        const JsonPtr live = must(cluster.require(ref, {}));
        Json edited = *live;
        must(FieldPath::parse(textAt(edit, {"field"}))).set(edited, edit["value"]);
        const Plan plan = must(planEdit(cluster, ref, live, edited, [](const Owner&) { return Policy(); }, {}, {}));
        QCOMPARE(std::string(lastingName(stepOn(plan, ref).changes().at(0).lasts.value())),
                 textAt(edit, {"lasts"}));
    }

    static void checkControlled(const Json& controlled, const Json& live) {
        const FieldPath path = must(FieldPath::parse(textAt(controlled, {"field"})));
        const Change change{.path = path,
                            .type = ChangeClass::Drift,
                            .live = share(field(live, path.toString())),
                            .desired = share("other")};
        for (const std::string& manager : {textAt(controlled, {"manager"}), std::string("kubectl-edit")}) {
            const Json entry{{"manager", manager}};
            QCOMPARE(rightfulController(live, change, {}, FieldManager(entry), {}).has_value(),
                     manager != "kubectl-edit");
        }
    }

private slots:
    void everyShippedFileIsReadAndHasSamples() {
        QCOMPARE(ruleBook().problems, QStringList());
        const QStringList files = QDir(sourcePath("resources/tools")).entryList(QDir::Files);
        QCOMPARE(QDir(sourcePath("tests/fixtures/tools")).entryList(QDir::Files), files);
        QCOMPARE(std::ssize(ruleBook().operators), files.size());
    }

    void samples_data() {
        QTest::addColumn<Json>("sample");
        for (const QFileInfo& file : QDir(sourcePath("tests/fixtures/tools")).entryInfoList(QDir::Files)) {
            for (const Json& sample : yaml(contentOf(file.filePath())))
                QTest::newRow(qPrintable(file.baseName() + ": " + qs(textAt(sample, {"name"})))) << sample;
        }
    }

    void samples() {
        QFETCH(Json, sample);
        const Json subject = sample["objects"][0];
        const ClusterPtr cluster = clusterOf(listAt(sample, {"objects"}));
        const Graph graph("sample", must(takeInventory(*cluster, {}, {})));
        const Node& node = graph[graph.find(keyOf(subject)).value()];
        if (sample.contains("health"))
            QCOMPARE(node.health().state == Health::State::None ? "unknown"
                                                                : std::string(healthName(node.health().state)),
                     textAt(sample, {"health"}));
        VERIFY_HAS(node.health().message, textAt(sample, {"message"}));
        if (sample.contains("owner")) {
            QVERIFY(!node.owners.empty());
            const Metadata& owner = *graph[node.owners.front().node].object;
            QCOMPARE(owner.kind->name + "/" + owner.name, textAt(sample, {"owner"}));
        }
        checkSwitches(sample, *cluster, node.object->ref());
        if (sample.contains("edit"))
            checkEdit(sample["edit"], *cluster, node.object->ref());
        if (sample.contains("controlled"))
            checkControlled(sample["controlled"], subject);
    }

    void aMistakeIsNamedWithItsLine_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const QString head = "format: 1\nname: a\ngroups: [a.example]\n";
        QTest::newRow("an unknown key") << head + "kinds:\n- names: [A]\n  helth: []\n"
                                        << "a.yaml:6: helth: There is no such key";
        QTest::newRow("a wrong word") << head + "kinds:\n- health:\n  - when: {status.a: b}\n    is: fine\n"
                                      << "a.yaml:7: is: It must be one of";
        QTest::newRow("a missing key") << head + "kinds:\n- pause:\n  - field: spec.a\n"
                                       << "a.yaml:6: pause: The key value is missing";
        QTest::newRow("a bad path") << head + "kinds:\n- scale: {field: 'spec['}\n" << "a.yaml:5: field:";
        QTest::newRow("a switch in a list") << head + "kinds:\n- scale: {field: 'spec.a[*].b'}\n" << "in no list";
        QTest::newRow("a bare placeholder") << head + "members:\n- owner: A\n  labels:\n    a: {name}\n"
                                            << "a.yaml:7: a: A single value";
        QTest::newRow("a wrong placeholder") << head + "members:\n- {owner: A, labels: {a: '{nome}'}}\n"
                                             << "a.yaml:5: a: Only {name}";
        QTest::newRow("no kind") << head + "kinds:\n- names: [A B]\n" << "a.yaml:5: names: A kind is expected";
        QTest::newRow("no kind of owner") << head + "members:\n- {owner: a/B, labels: {a: b}}\n"
                                          << "a.yaml:5: owner: A kind is expected";
        QTest::newRow("a key twice") << head + "name: b\n" << "a.yaml:4: name: This key is given twice";
        QTest::newRow("a later format") << "novel: 1\nformat: 2\n"
                                        << "a.yaml:2: format: This Mainstay reads format 1";
        QTest::newRow("no YAML") << head + "kinds: [\n" << "a.yaml:5:";
        QTest::newRow("an alias in itself") << head + "kinds:\n- outOfSync: {a: &x {not: *x}}\n"
                                            << "cannot stand in itself";
        QTest::newRow("nothing") << ""
                                 << "exactly one document";
    }

    void aMistakeIsNamedWithItsLine() {
        QFETCH(QString, text);
        QFETCH(QString, message);
        VERIFY_HAS(failureOf(parseRuleFile(text.toStdString(), "a.yaml")), message);
    }

    void aBadFileDisablesOnlyItselfAndAGoodOneReplacesTheShipped() {
        const QString folder = QFileInfo(scratchFile("flux.yaml", "format: 1\nname: flux\nkinds: 3\n")).path();
        must(writeFile(folder + "/mine.yml", "\xEF\xBB\xBF"
                                             "format: '1'\rname: keda\r\ntitle: Mine\r\n"));
        const RuleBook book = readRuleBook(folder);
        QCOMPARE(book.problems.size(), 1);
        VERIFY_HAS(book.problems.front(), "flux.yaml:3");
        QCOMPARE(book.operators.size(), ruleBook().operators.size());
        QCOMPARE(std::ranges::find(book.operators, "keda", &OperatorRules::name)->title, "Mine");
        QCOMPARE(std::ranges::find(book.operators, "flux", &OperatorRules::name)->title, "Flux");
    }

    void aMarkReadsWhatItWrites() {
        Dice dice(15);
        for (int round = 0; round < 200; ++round) {
            const Metadata owner{
                assumedKind(dice.word({"a.example/v1", "b.c.example/v1"}), dice.word({"Vat", "S3Bucket"}), true),
                dice.word({"shop", "a-1"}), dice.word({"x", "a.b", "x-1.y_z"})};
            const MarkText text = must(
                MarkText::parse(dice.word({"{namespace}/{name}:{kind}.{group}", "{kind}.{group}/{name}.{namespace}",
                                           "a+({group}/{kind}) {namespace}_{name}"})));
            MarkedOwner read;
            QVERIFY(text.read(text.writtenFor(owner), read));
            QVERIFY(read.key == owner.key());
        }
    }

    void aPatternMatchesAsARegularExpressionWould() {
        Dice dice(15);
        for (int round = 0; round < 3000; ++round) {
            std::array<std::string, 2> texts;
            for (std::size_t length = dice.below(10); length > 0; --length)
                dice.oneIn(2) ? texts[0] += dice.word({"a", "b", "*"}) : texts[1] += dice.word({"a", "b"});
            QCOMPARE(matchesPattern(texts[0], texts[1]),
                     qs(texts[1]).contains(QRegularExpression('^' + qs(texts[0]).replace("*", ".*") + '$')));
        }
    }
};

MAINSTAY_SUITE(RuleFilesTest)

} // namespace mainstay::test

#include "rule_files_test.moc"
