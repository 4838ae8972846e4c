#include "core/base/files.h"
#include "core/document/object.h"
#include "core/loop/steward.h"
#include "tests/support/test_cluster.h"

namespace mainstay::test {

/// What a loop does with nobody there to review it.
class UnattendedTest : public QObject {
    Q_OBJECT

    static std::string head(const std::string& value) {
        return configMap("first", "k: " + value) + configMap("second") + configMap("third");
    }
    static std::string tail() { return claimOf("data") + secretOf("auth", "k: v"); }
    static std::string job(const std::string& more = "ttlSecondsAfterFinished: 0") {
        // With no completions to reach, the real controller finishes it at once.
        return "---\n{apiVersion: batch/v1, kind: Job, metadata: {name: migrate}, spec: {completions: 0, template: "
               "{spec: {restartPolicy: Never, containers: [{name: a, image: a}]}}, " +
               more + "}}\n";
    }

    static std::unique_ptr<Background> startLoop(const QString& arguments) {
        auto loop = std::make_unique<Background>(builtProgram("kubectl-mainstay"),
                                                 server().flags() + "reconcile --watch --yes " + arguments);
        loop->awaitOutput("Converged");
        return loop;
    }

    /// A hand edit that has been repaired shows that the loop has had another turn.
    static void awaitTurn(const std::string& value) {
        server().patch("cm/first", "data: {k: " + randomHex(2) + "x}");
        eventually([&] { return field(server().get("cm/first"), "data.k") == value; });
    }

private slots:
    void init() { server().enter(); }

    void aSourceThatIsCutBetweenObjectsRemovesNothingAtOnce() {
        const QString source = scratchFile("mesh.yaml", head("a") + tail());
        server().cli("reconcile istiooperator/mesh --yes -f " + source).exits(0);
        const auto loop = startLoop("istiooperator/mesh --prune -f " + source);
        must(writeFile(source, head("b")));
        awaitTurn("b");
        awaitTurn("b");
        QVERIFY(!server().get("secret/auth").is_null() && !server().get("pvc/data").is_null() &&
                !isDeleting(server().get("pvc/data")));
        loop->awaitOutput("removals wait");
    }

    void aSourceThatIsCutInsideAnObjectRemovesNothingAtOnce() {
        const auto whole = [](const std::string& value, const std::string& container, const std::string& data) {
            return head(value) + configMap("text", data) + deployment("web", container);
        };
        const QString source =
            scratchFile("mesh.yaml", whole("a", "image: a, args: [x, z], env: [{name: A}, {name: B}]",
                                           R"(one: x, two: "1\n2\n")"));
        server().cli("reconcile istiooperator/mesh --yes -f " + source).exits(0);
        const auto loop = startLoop("istiooperator/mesh -f " + source);
        must(writeFile(source, whole("b", "image: b, args: [x], env: [{name: A}, {name: C}]", R"(two: "1\n")")));
        awaitTurn("b");
        awaitTurn("b");
        const Json container = field(server().get("deploy/web"), "spec.template.spec.containers[0]");
        QCOMPARE(container["image"], Json("b"));
        QCOMPARE(container["args"].size(), 2U);
        QCOMPARE(container["env"].size(), 3U);
        COMPARE_JSON(server().get("cm/text")["data"], {{"one", "x"}, {"two", "1\n2\n"}});
    }

    void removalsFollowOnceTheSourceHasStoodButLoseNothingForGood() {
        const QString source = scratchFile("mesh.yaml", configMap("keys", "a: x, b: x") + head("a") + tail());
        server().cli("reconcile istiooperator/mesh --yes -f " + source).exits(0);
        WatchHub hub(server().plane().cluster());
        Executor keyless(hub.cluster(), std::make_shared<Journal>(scratchPath("journal"), nullptr), Settings());
        std::atomic<bool> reported = false;
        Steward steward([] {},
                        [&](const LoopEvent& event) {
                            reported = reported || (event.type == "warning" &&
                                                    event.message.contains("Secret " + qs(server().ns) + "/auth"));
                        });
        steward.keep(hub, keyless, server().owner("istiooperator/mesh"),
                     {.mode = KeepOptions::Mode::Repair,
                      .source = {{source}},
                      .reconcile = {.prune = true},
                      .removalDelay = Milliseconds(1500)});
        awaitTurn("a");
        must(writeFile(source, configMap("keys", "a: x") + head("a")));
        server().awaitGone("pvc/data");
        eventually([&] { return reported && server().get("cm/keys")["data"].size() == 1; });
        awaitTurn("a");
        QVERIFY(!server().get("secret/auth").is_null());
    }

    void aLoopReportsTheDataThatItWouldDelete() {
        server()
            .cli("reconcile istiooperator/mesh --yes -f -", head("a") + configMap("owner") + configMap("harmless"))
            .exits(0);
        server().bindClaim("data", "Delete", server().controlledBy("cm/owner"));
        const auto loop = startLoop("istiooperator/mesh --prune --force -f " + scratchFile("mesh.yaml", head("a")));
        server().awaitGone("cm/harmless");
        loop->awaitOutput("warning: A loop leaves ConfigMap");
        QVERIFY(!server().get("cm/owner").is_null() && !isDeleting(server().get("pvc/data")));
    }

    void aReleasesFinishedJobIsNotRunAgain() {
        const QString chart =
            QFileInfo(scratchFile("chart/Chart.yaml", "{apiVersion: v2, name: chart, version: 1.0.0}")).path();
        must(makePrivateFolder(chart + "/templates"));
        must(writeFile(chart + "/templates/all.yaml", head("a") + job()));
        server().helm("install release " + chart).exits(0);
        server().awaitGone("job/migrate");
        const Json repair = server().cli("reconcile helm/release --yes -o json").exits(0).json();
        QCOMPARE(objectsTo("create", repair), Strings());
        VERIFY_HAS(toJsonText(stepOf(repair, "Job/migrate")["notes"]), "not run again");
        server().cli("diff helm/release").exits(0);
        const auto loop = startLoop("helm/release");
        awaitTurn("a");
        VERIFY_LACKS(loop->output(), "create Job");
    }

    void lettingAFinishedJobExpireIsNotCalledReversible() {
        reconcile(job("")).exits(0);
        eventually([] { return !field(server().get("job/migrate"), "status.completionTime").is_null(); });
        QCOMPARE(codesOf(reconcile(job()).exits(0).json(), "warning"), Strings{"stays-deleted"});
    }

    void aLoopRunsANewJobOnce_data() {
        QTest::addColumn<bool>("expires");
        QTest::newRow("it expires") << true;
        QTest::newRow("it is deleted") << false;
    }
    void aLoopRunsANewJobOnce() {
        QFETCH(bool, expires);
        const QString source = scratchFile("mesh.yaml", head("a"));
        const auto loop = startLoop("istiooperator/mesh -f " + source);
        must(writeFile(source, head("a") + (expires ? job() : job(""))));
        loop->awaitOutput("create Job");
        if (!expires)
            server().kubectl("delete job/migrate").exits(0);
        server().awaitGone("job/migrate");
        awaitTurn("a");
        awaitTurn("a");
        QCOMPARE(loop->output().count("create Job"), 1);
    }
};

MAINSTAY_SUITE(UnattendedTest)

} // namespace mainstay::test

#include "unattended_test.moc"
