#include "core/base/files.h"
#include "core/client/access.h"
#include "core/document/object.h"
#include "core/journal/journal_file.h"
#include "core/journal/withheld_values.h"
#include "core/plan/steps.h"
#include "tests/support/test_cluster.h"

#include <QDir>

namespace mainstay::test {

class JournalTest : public QObject {
    Q_OBJECT

    static qint64 sizeOf(const QString& folder) {
        qint64 size = 0;
        for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files))
            size += file.size();
        return size;
    }
    static QString released(const QString& name) { return sourcePath("tests/fixtures/0.2.0/" + name); }

    static Step largeCreation(const std::string& name) {
        const JsonPtr object = share(yaml(configMap(name, "a: x" + randomHex(200000))));
        return createStep({assumedKind("v1", "ConfigMap", true), "default", name}, object, Schema(), {});
    }

    /// Points what 0.2.0 stored at this server, and at the objects that stand in for those that it wrote.
    static void adoptReleasedFiles() {
        for (const QString& folder : {dataFolder(), configFolder()})
            must(makePrivateFolder(folder));
        QFile::copy(released("journal.sqlite"), dataFolder() + "/journal.sqlite");
        QFile::copy(released("key"), configFolder() + "/key");
        Json settings = yaml(contentOf(released("settings.json")));
        const std::string& address = server().api().identity().address;
        settings["owners"] = {{address, settings["owners"].front()}};
        must(writeFile(configFolder() + "/settings.json", toJsonText(settings)));

        Database journal = must(Database::open(dataFolder() + "/journal.sqlite"));
        const std::string cluster = must(clusterId(server().api(), {}));
        must(journal.run("UPDATE plans SET cluster_uid = ?", {cluster}));
        for (const char* name : {"cm/settings", "cm/made", "secret/pull"}) {
            const Json object = server().get(name);
            must(journal.run(
                "UPDATE steps SET record = CAST(replace(CAST(record AS TEXT), json_extract(CAST(record AS TEXT), '$.after.metadata.uid'), ?) AS BLOB) "
                "WHERE form != 'sealed' AND json_extract(CAST(record AS TEXT), '$.name') = ?",
                {uidOf(object), nameOf(object)}));
        }
    }

    std::optional<FreshUser> user_;

private slots:
    void init() {
        user_.emplace();
        server().enter();
    }

    void whatTheFirstReleaseStoredOpensWholeAndCanBeUndone() {
        server().enter("legacy");
        const std::string scene = contentOf(released("scene.yaml"));
        server()
            .kubectl("apply -f -", qs(scene).replace(": old", ": new").toStdString() + configMap("made", "a: new"))
            .exits(0);
        adoptReleasedFiles();
        QVERIFY(contentOf(dataFolder() + "/journal.sqlite").contains("canary-token"));

        QCOMPARE(server().cli("history -o json").exits(0).json()["entries"].size(), 4U);
        QVERIFY(!contentOf(dataFolder() + "/journal.sqlite").contains("canary-token"));
        VERIFY_HAS(server().keyed("undo --yes").exits(2).err, "no keychain to store it under");
        QCOMPARE(labelOf(server().get("secret/pull"), "tier"), "old");
        QCOMPARE(annotationOf(server().get("secret/pull"), "openshift.io/token-secret.value"),
                 "canary-token-0123456789");
        for (int entry = 3; entry > 0; --entry)
            server().keyed("undo --yes").exits(0);
        QCOMPARE(field(server().get("secret/sealed"), "data.password"), Json(toBase64("canary-sealed")));
        QCOMPARE(field(server().get("cm/child"), "metadata.ownerReferences[0].uid"),
                 Json(uidOf(server().get("deploy/web"))));
        QCOMPARE(field(server().get("cm/settings"), "data.a"), Json("old"));
        QVERIFY(server().get("cm/made").is_null());

        // A change rewrites the settings in the new format.
        server().cli("contexts --set-mode read-write").exits(0);
        const Json context = field(server().cli("contexts -o json").exits(0).json(), "contexts[0]");
        QVERIFY(context["namespaces"] == Json{"legacy"} &&
                context["excludedKinds"] == Json{"leases.coordination.k8s.io"});
        const Run recalled = server().cli("diff istiooperator/mesh").exits(2);
        VERIFY_HAS(recalled.err, "/srv/mesh/rendered.yaml");
        VERIFY_HAS(recalled.err, "data.a");
        QCOMPARE(must(Settings().preferences()).journalDays, 0);
        VERIFY_HAS(cli("tree -A --snapshot " + released("snapshot.json")).exits(0).all(), "Secret/pull");
        server().cli("snapshot " + scratchFile("old.json", contentOf(released("snapshot.json")))).exits(0);
    }

    void itGrowsWithTheChange_data() {
        QTest::addColumn<bool>("isSecret");
        QTest::addColumn<bool>("insideTheValue");
        QTest::newRow("one byte of a large value") << false << true;
        QTest::newRow("a key beside it") << false << false;
        QTest::newRow("one byte of a large Secret") << true << true;
    }
    void itGrowsWithTheChange() {
        QFETCH(bool, isSecret);
        QFETCH(bool, insideTheValue);
        const std::string large = randomHex(250000);
        const auto version = [&](int number) {
            const std::string mark = "v" + std::to_string(100 + number);
            const std::string values =
                "large: x" +
                (insideTheValue ? large.substr(0, 1000) + mark + large.substr(1000) : large + ", small: " + mark);
            return isSecret ? secretOf("big", values) : configMap("big", values);
        };
        server().apply(version(0), "kubectl");
        const std::string name = isSecret ? "secret/big" : "cm/big";
        const Json start = server().get(name)["data"];
        constexpr int kRounds = 10;
        qint64 afterFirst = 0;
        for (int round = 1; round <= kRounds; ++round) {
            server().keyed("reconcile --yes -f -", version(round)).exits(0);
            afterFirst = round == 1 ? sizeOf(dataFolder()) : afterFirst;
        }
        QVERIFY2(afterFirst < (insideTheValue ? 700000 : 100000), qPrintable(qs(afterFirst)));
        QVERIFY2(sizeOf(dataFolder()) - afterFirst < qint64{kRounds} * 8000,
                 qPrintable(qs(sizeOf(dataFolder()) - afterFirst)));
        for (int round = 0; round < kRounds; ++round)
            server().keyed("undo --yes").exits(0);
        QVERIFY(server().get(name)["data"] == start);
    }

    void itGivesItsSpaceBackOnExpiry() {
        {
            Journal journal(dataFolder(), nullptr);
            for (int entry = 0; entry < 5; ++entry) {
                const Step step = largeCreation("c" + std::to_string(entry));
                must(journal.end(must(journal.begin({.time = now() - UnixTime{91} * 86400}, {&step}, 0)),
                                 JournalEntry::Outcome::Done, {}));
            }
        }
        QVERIFY(sizeOf(dataFolder()) > 1000000);
        QCOMPARE(server().cli("history -o json").exits(0).json()["entries"].size(), 0U);
        QVERIFY(sizeOf(dataFolder()) < 100000);
    }

    void atItsCapALoopsEntriesGoFirst() {
        constexpr std::size_t kCap = limits::kMiB;
        Journal journal(dataFolder(), nullptr, kCap);
        std::vector<Step> steps;
        for (int entry = 0; entry < 12; ++entry) {
            const Step& step = steps.emplace_back(largeCreation("c" + std::to_string(entry)));
            must(journal.end(must(journal.begin({.time = now(), .unattended = entry > 0}, {&step}, 90)),
                             JournalEntry::Outcome::Done, {}));
            QVERIFY(sizeOf(dataFolder()) < static_cast<qint64>(kCap) + 65536);
        }
        const auto kept = must(journal.history());
        QVERIFY(kept.size() < 6 && kept.front().id == 12 && kept.back().id == 1);
        QVERIFY(*must(journal.steps(1)).front().step.after == *steps.front().after);

        std::vector<const Step*> all;
        for (const Step& step : steps)
            all.push_back(&step);
        VERIFY_HAS(failureOf(journal.begin({.time = now()}, all, 90)), "limit of 1 MiB");
        QCOMPARE(must(journal.history()).size(), kept.size());
    }

    void aDismissedPromptMakesNoNewKey() {
        server().apply(secretOf("first", "k: one") + secretOf("second", "k: two"));
        server().keyed("delete secret/first --yes").exits(0);
        const std::string key = contentOf(configFolder() + "/key");
        must(writeFile(configFolder() + "/locked", ""));
        VERIFY_HAS(server().keyed("delete secret/second --yes").exits(2).out, "The keychain is locked");
        VERIFY_HAS(server().keyed("undo --yes").exits(2).out, "The keychain is locked");
        QCOMPARE(contentOf(configFolder() + "/key"), key);
        QFile::remove(configFolder() + "/locked");
        server().keyed("undo --yes").exits(0);
        QCOMPARE(field(server().get("secret/first"), "data.k"), Json(toBase64("one")));
        QVERIFY(!server().get("secret/second").is_null());
    }

    void aKeyIsMadeOnlyUnderTheLock() {
        server().apply(secretOf("s", "k: v"));
        must(makePrivateFolder(dataFolder()));
        auto held = must(takeLock(dataFolder() + "/key.lock", {}));
        VERIFY_HAS(failureOf(takeLock(dataFolder() + "/key.lock", {})), "Cannot lock");
        Background deletion(builtProgram("keyed-mainstay"), server().flags() + "delete secret/s --yes");
        QVERIFY(!deletion.process.waitForFinished(1000) && isAbsent(configFolder() + "/key"));
        held.reset();
        deletion.awaitOutput("can undo it");
    }

    void withheldValuesComeBackFromTheLiveObjectOrAreNamed() {
        for (std::size_t seed = 0; seed < 300; ++seed) {
            Dice dice(seed);
            const auto state = [&] {
                Json secret{
                    {"apiVersion", "v1"}, {"kind", "Secret"}, {"type", "Opaque"}, {"metadata", {{"name", "s"}}}};
                for (const char* key : {"a", "b", "c"}) {
                    if (!dice.oneIn(4))
                        secret["data"][key] = toBase64(dice.word({"canary-1", "canary-1", "canary-2"}));
                }
                setLabel(secret, "l", dice.word({"x", "y"}));
                setLastApplied(secret, secret);
                return share(std::move(secret));
            };
            Step step = idleStep({assumedKind("v1", "Secret", true), "", "s"}, state());
            step.action = Verb::Update;
            step.after = state();
            const Step withheld = withValuesWithheld(step);
            VERIFY_LACKS(toJsonText(stepToRecord(withheld)), toBase64("canary"));
            Strings changed;
            for (const auto& [key, value] : mapAt(*step.before(), {"data"})) {
                if (value != at(*step.after, {"data", key}))
                    changed.push_back("data." + key);
            }
            const Refilled refilled = refill(withheld, step.after);
            QCOMPARE(refilled.unknown, changed);
            QCOMPARE(valuesAtStake(step), changed);
            if (changed.empty())
                COMPARE_JSON(*refilled.step.before(), *step.before());
        }
    }
};

MAINSTAY_SUITE(JournalTest)

} // namespace mainstay::test

#include "journal_test.moc"
