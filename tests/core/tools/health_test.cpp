#include "core/document/general_health.h"
#include "core/document/health.h"
#include "core/ownership/graph.h"
#include "core/watch/snapshot.h"
#include "tests/support/scenes.h"

namespace mainstay::test {

/// The health of custom kinds: by the general rule, and against Argo CD's labelled objects.
class HealthTest : public QObject {
    Q_OBJECT

private slots:
    void theGeneralRule_data() {
        QTest::addColumn<QString>("object");
        QTest::addColumn<QString>("health");
        const auto row = [](const char* name, const QString& status, const char* health, const QString& more = {}) {
            QTest::newRow(name) << say("{status: {%1}, %2}", status, more) << health;
        };
        const QString ready = "{type: Ready, status: 'True'}";
        const auto beside = [&](const char* other) { return say("conditions: [%1, {%2}]", ready, other); };
        row("ready", "conditions: [" + ready + "]", "healthy||");
        row("ready but not reconciled", beside("type: Reconciled, status: 'False', reason: Odd, message: why"),
            "degraded|Odd|why");
        row("not ready", "conditions: [{type: Ready, status: 'False'}]", "degraded|NotReady|");
        row("being made", "conditions: [{type: Ready, status: 'False', reason: Creating}]",
            "progressing|Creating|");
        row("the other polarity", beside("type: Degraded, status: 'True', message: disk"),
            "degraded|Degraded|disk");
        row("which is false", beside("type: Degraded, status: 'False', reason: NoErrors"), "healthy||");
        row("a negative type", "conditions: [{type: NotReady, status: 'True', reason: Odd}]", "degraded|Odd|");
        row("a finished rollout", beside("type: Progressing, status: 'True', reason: NewReplicaSetAvailable"),
            "healthy||");
        row("no update on offer", beside("type: UpgradeAvailable, status: 'False'"), "healthy||");
        row("an update on offer, alone", "conditions: [{type: UpgradeAvailable, status: 'True'}]", "||");
        row("an idle part", beside("type: BackupCompleted, status: 'False', reason: NeverRun"), "healthy||");
        row("a failing part", beside("type: BackupCompleted, status: 'False', reason: UploadFailed"),
            "degraded|UploadFailed|");
        row("a partial failure", "conditions: [{type: PartiallyDegraded, status: 'True'}]",
            "degraded|PartiallyDegraded|");
        row("a nested condition", "parents: [{conditions: [{type: Accepted, status: 'False', reason: Odd}]}]",
            "degraded|Odd|");
        row("a phase", "phase: Failed, message: full", "degraded|Failed|full");
        row("a phase that says not", "phase: NotReady", "degraded|NotReady|");
        row("an unknown phase", "phase: Fermenting", "||");
        row("a stale generation", "phase: Ready, observedGeneration: 1", "progressing|NotObserved|",
            "metadata: {generation: 2}");
        row("a stale condition", "conditions: [{type: Ready, status: 'True', observedGeneration: 1}]",
            "progressing|NotObserved|", "metadata: {generation: 2}");
        row("a stale failure", "phase: Failed, observedGeneration: 1", "degraded|Failed|",
            "metadata: {generation: 2}");
        row("a pause", "phase: Ready", "suspended||", "spec: {paused: true}");
        row("too few replicas", "readyReplicas: 1", "progressing|1/3|", "spec: {replicas: 3}");
    }

    void theGeneralRule() {
        QFETCH(QString, object);
        QFETCH(QString, health);
        const Health found = generalHealth(yaml(object.toStdString()));
        QCOMPARE(say("%1|%2|%3", healthName(found.state), found.detail, found.message), health);
    }

    void aFailingConditionIsNeverOutweighed() {
        Dice dice(15);
        for (int round = 0; round < 500; ++round) {
            Json object{
                {"metadata", dice.value(2)},
                {"status", {{"phase", dice.word({"Ready", "Running", "Pending"})}, {"other", dice.value(3)}}}};
            object["status"]["conditions"] = {
                dice.value(2),
                {{"type", "Ready"}, {"status", "True"}},
                {{"type", dice.word({"Degraded", "Failed", "SyncError"})}, {"status", "True"}}};
            QCOMPARE(generalHealth(object).state, Health::State::Degraded);
        }
    }

    void agreesWithArgoCd_data() {
        QTest::addColumn<bool>("withRules");
        QTest::addColumn<double>("leastAgreed");
        QTest::addColumn<double>("mostMissed");
        QTest::newRow("with the rule files") << true << 0.9 << 0.01;
        QTest::newRow("as operators that nobody has described") << false << 0.7 << 0.05;
    }

    void agreesWithArgoCd() {
        SKIP_WITHOUT_SHARED();
        QFETCH(bool, withRules);
        QFETCH(double, leastAgreed);
        QFETCH(double, mostMissed);
        std::vector<Json> cases = must(parseJsonStream(contentOf(sharedPath("health/cases.jsonl"))));
        std::vector<Json> objects;
        for (Json& each : cases) {
            Json& object = each["object"];
            object["metadata"]["name"] = "case-" + std::to_string(objects.size() + 1);
            object["metadata"]["namespace"] = "cases";
            object["metadata"]["uid"] = nameOf(object);
            if (!withRules)
                object["apiVersion"] = sha256Hex(keyOf(object).group).substr(0, 8) + ".example/v1";
            objects.push_back(object);
        }
        const ClusterPtr cluster = must(Snapshot::open(dumpOf({objects}).trimmed().section(' ', 1), {}));
        const Graph graph("cases", must(takeInventory(*cluster, {}, {})));
        std::map<std::string, double> counts;
        for (const Json& each : cases) {
            const auto node = std::ranges::find(graph.nodes(), nameOf(each["object"]),
                                                [](const Node& any) { return any.object->name; });
            const std::string found(healthName(node->object->health.state));
            counts["agreed"] += found == textAt(each, {"health"}) ? 1 : 0;
            counts["degraded"] += each["health"] == "degraded" ? 1 : 0;
            counts["missed"] += each["health"] == "degraded" && found == "healthy" ? 1 : 0;
        }
        qInfo() << counts["agreed"] << "of" << cases.size() << "agree;" << counts["missed"] << "of"
                << counts["degraded"] << "degraded are called healthy";
        QVERIFY(counts["agreed"] >= leastAgreed * static_cast<double>(cases.size()));
        QVERIFY(counts["missed"] <= mostMissed * counts["degraded"]);
    }

    void anOldFailedRunDoesNotCountAgainstItsOwner() {
        const std::string run =
            "---\n{apiVersion: a.example/v1, kind: TastingRun, status: {phase: %1}, metadata: {name: run-%2, creationTimestamp: '%2-01-01T00:00:00Z', ownerReferences: [{apiVersion: a.example/v1, kind: Vat, name: v, uid: v}]}}\n";
        const auto healthAfter = [&](const char* first, const char* last) {
            const QString text = "{apiVersion: a.example/v1, kind: Vat, metadata: {name: v, uid: v}}\n" +
                                 say(qs(run), first, 2001) + say(qs(run), last, 2002);
            return cli(dumpOf({objectsIn(text.toStdString())}) + "tree -o json").json()["roots"][0]["health"];
        };
        QCOMPARE(healthAfter("Failed", "Succeeded"), Json("healthy"));
        QCOMPARE(healthAfter("Succeeded", "Failed"), Json("degraded"));
    }

    void anObjectWithoutAStatusWaitsOnlyWhereOthersHaveOne() {
        const auto healthOfLast = [](const std::string& others) {
            const std::string text = others + "{apiVersion: a.example/v1, kind: Vat, metadata: {name: z}}";
            return cli(dumpOf({objectsIn(text)}) + "tree -o json").json()["roots"].back()["health"];
        };
        QCOMPARE(healthOfLast(""), Json());
        QCOMPARE(healthOfLast(
                     "{apiVersion: a.example/v1, kind: Vat, metadata: {name: a}, status: {phase: Ready}}\n---\n"),
                 Json("progressing"));
    }
};

MAINSTAY_SUITE(HealthTest)

} // namespace mainstay::test

#include "health_test.moc"
