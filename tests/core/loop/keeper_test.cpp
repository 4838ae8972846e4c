#include "core/base/files.h"
#include "core/document/object.h"
#include "core/execute/lease.h"
#include "core/loop/steward.h"
#include "core/sandbox/pod_simulator.h"
#include "core/tools/istio/labels.h"
#include "tests/support/relay.h"

#include <csignal>

namespace mainstay::test {

class KeeperTest : public QObject {
    Q_OBJECT

    static std::string members(const std::string& value = "good", const std::string& version = "1.23.6") {
        return qs(deployment("istiod", "image: pilot:" + version))
                   .replace("name: app", "name: discovery")
                   .toStdString() +
               configMap("a", "k: " + value) + configMap("b", "k: " + value + ", last: line");
    }

    /// Installs the members under an IstioOperator, and returns the file that they came from.
    static QString install(TestCluster& cluster) {
        cluster.defineKind("IstioOperator", true, "install.istio.io");
        cluster.apply(
            "{apiVersion: install.istio.io/v1alpha1, kind: IstioOperator, metadata: {name: mesh}, spec: {}}");
        QString source = scratchFile("mesh.yaml", members());
        cluster.cli("reconcile istiooperator/mesh --yes -f " + source).exits(0);
        return source;
    }

    static std::unique_ptr<Background> startLoop(const QString& options, const QString& firstState = "Converged") {
        auto loop = std::make_unique<Background>(builtProgram("kubectl-mainstay"),
                                                 server().flags() + "reconcile istiooperator/mesh --watch --yes " +
                                                     options);
        loop->awaitOutput(firstState);
        return loop;
    }

    static Json valueOf(const std::string& name, TestCluster& cluster = server()) {
        return field(cluster.get(name), "data.k");
    }
    static void editAndAwaitRepair(const std::string& name, TestCluster& cluster = server(),
                                   const Here& here = Here()) {
        cluster.patch(name, "data: {k: edit-" + randomHex(4) + "}");
        eventually([&] { return valueOf(name, cluster) == "good"; }, here);
    }

    QString source_;

private slots:
    void init() {
        server().enter();
        source_ = install(server());
    }

    void repairsEachOfTwoClustersAndStopsCleanly() {
        TestCluster other({.context = "other"});
        other.enter(server().ns);
        install(other);
        const QString config = scratchFile("config", kubeconfigOf({server().api().config(), other.api().config()}));
        const auto loop =
            startLoop(say("-o json --kubeconfig %1 --context sandbox --context other -f %2", config, source_));
        for (TestCluster* cluster : {&server(), &other}) {
            editAndAwaitRepair("cm/a", *cluster);
            cluster->remove("cm/b");
            eventually([&] { return valueOf("cm/b", *cluster) == "good"; });
            QCOMPARE(labelOf(cluster->get("cm/b"), istio::kOwnerName), "mesh");
            QCOMPARE(field(cluster->get("istiooperator/mesh"), "metadata.finalizers"), Json());
        }
        QCOMPARE(loop->end(SIGTERM), 0);
        QCOMPARE(loop->output().count(R"("event":"repaired")"), 4);
        VERIFY_HAS(cli("history --context other").out, "Repair");
        QCOMPARE(
            field(other.get("lease/" + leaseOf(istio::owner(other.ns, "mesh", "")).name), "spec.holderIdentity"),
            Json(""));
    }

    void aConvergedLoopIsQuietAndABurstCollapses() {
        const Relay relay(server());
        const auto cluster = must(ApiCluster::open(relay.config()));
        WatchHub hub(cluster);
        Executor executor(cluster, std::make_shared<Journal>(dataFolder(), nullptr), Settings());
        Steward steward([] {}, [](const LoopEvent&) {});
        steward.keep(hub, executor, server().owner("istiooperator/mesh"), {KeepOptions::Mode::Repair, {{source_}}});
        eventually([&] { return steward.statuses().at(0).state == KeeperStatus::State::Converged; });
        const auto renewals = [&] { return std::ranges::count(relay.requests(), "PUT", &ReceivedRequest::method); };
        eventually([&] { return renewals() >= 1; });
        const std::size_t settled = relay.requests().size();
        eventually([&] { return renewals() >= 3; });
        const std::vector<ReceivedRequest> requests = relay.requests();
        for (std::size_t index = 0; index < requests.size(); ++index) {
            if (index >= settled || requests[index].method != "GET")
                VERIFY_HAS(requests[index].target, "/leases");
        }

        const int before = steward.statuses().at(0).reconciles;
        for (int edit = 0; edit < 1000; ++edit)
            server().patch("cm/a", "data: {k: burst-" + std::to_string(edit) + "}");
        eventually([] { return valueOf("cm/a") == "good"; });
        const int reconciles = steward.statuses().at(0).reconciles - before;
        QVERIFY2(reconciles < 50, qPrintable(qs(reconciles)));
    }

    void onlyOneOfTwoLoopsWritesUntilItDies() {
        const auto first = startLoop("-f " + source_);
        const auto second = startLoop("-f " + source_, "holds the Lease");
        editAndAwaitRepair("cm/a");
        first->awaitOutput("repaired");
        VERIFY_LACKS(second->output(), "repaired");
        first->end(SIGKILL);
        editAndAwaitRepair("cm/a");
        second->awaitOutput("repaired");
    }

    void keepsAwayFromWhatIsHeldPausedOrIgnored() {
        const auto loop = startLoop("--ignore data.last -f " + source_);
        server().patch("cm/a", "{metadata: {annotations: {mainstay.internal/hold: incident}}, data: {k: held}}");
        server().patch("cm/b", "data: {last: ignored}");
        editAndAwaitRepair("cm/b");
        QVERIFY(valueOf("cm/a") == "held" && field(server().get("cm/b"), "data.last") == "ignored");
        server().patch("cm/a", "metadata: {annotations: {mainstay.internal/hold: 'incident; until=" +
                                   formatTime(now() + 2) + "'}}");
        eventually([] { return valueOf("cm/a") == "good"; });

        for (const auto& [stop, shown, go] : {std::array<const char*, 3>{"pause", "is paused", "resume"},
                                              {"hold --reason outage", "outage", "hold --lift"}}) {
            server().cli(say("%1 istiooperator/mesh --yes", stop)).exits(0);
            loop->awaitOutput(shown);
            server().patch("cm/a", "data: {k: waits}");
            QTest::qWait(500);
            QCOMPARE(valueOf("cm/a"), Json("waits"));
            server().cli(say("%1 istiooperator/mesh --yes", go)).exits(0);
            eventually([] { return valueOf("cm/a") == "good"; });
        }
    }

    void followsItsSourceButNeverABrokenOne() {
        const auto loop = startLoop("--prune -f " + source_);
        const std::string whole = members("bad");
        for (const auto& [text, shown] : std::vector<std::pair<std::string, const char*>>{
                 {"", "no Kubernetes objects"},
                 {whole + "oops: [", "mesh.yaml:"},
                 {whole.substr(0, whole.find("data: {k")), "half-written"},
                 {members("bad", "1.24.0"), "1.24.0"}}) {
            must(writeFile(source_, text));
            loop->awaitOutput(shown);
            QVERIFY(valueOf("cm/a") == "good" && valueOf("cm/b") == "good");
        }
        must(writeFile(source_, members("better")));
        eventually([] { return valueOf("cm/b") == "better"; });
    }

    void stopsFightingOverAFieldAndNamesTheRival() {
        const auto loop = startLoop("-f " + source_);
        int rounds = 0;
        eventually([&] {
            if (valueOf("cm/a") == "good" && ++rounds > 0)
                server().patch("cm/a", "data: {k: mine}", "rival-tool");
            return loop->output().contains("rival-tool keeps changing data.k");
        });
        editAndAwaitRepair("cm/b");
        QCOMPARE(valueOf("cm/a"), Json("mine"));
        QCOMPARE(rounds, 6);
    }

    void releasesTheMembersWhenTheOwnerIsDeleted() {
        const auto finalizers = [] {
            return stringsAt(server().get("istiooperator/mesh"), {"metadata", "finalizers"});
        };
        auto loop = startLoop("--release-on-delete -f " + source_);
        QCOMPARE(finalizers(), Strings{std::string(kOwnFinalizer)});
        QCOMPARE(loop->end(SIGTERM), 0);
        QCOMPARE(finalizers(), Strings());
        loop = startLoop("--release-on-delete -f " + source_);
        server().remove("istiooperator/mesh");
        loop->awaitOutput("Owner deleted");
        QVERIFY(valueOf("cm/a") == "good" && labelOf(server().get("cm/a"), istio::kOwnerName).empty());
        server().remove("cm/a");
        QTest::qWait(500);
        QVERIFY(server().get("cm/a").is_null());
    }

    void aFinalizerWhoseLeaseHasLapsedCanBeCleared() {
        startLoop("--release-on-delete -f " + source_)->end(SIGKILL);
        const QString clear = "delete istiooperator/mesh --yes --remove-finalizer " + qs(kOwnFinalizer);
        server().cli(clear).exits(2);
        server().patch("lease/" + leaseOf(istio::owner(server().ns, "mesh", "")).name,
                       "spec: {renewTime: '2020-01-01T00:00:00.000000Z'}");
        VERIFY_HAS(server().cli("diff istiooperator/mesh -f " + source_).out, kOwnFinalizer);
        server().cli(clear).exits(0);
    }

    void theLeastRightsThatTheManualGivesAreEnough() {
        const QString manual = qs(contentOf(sourcePath("docs/loop.md")));
        const Json role = yaml(manual.section("```yaml\n", 1, 1).section("```", 0, 0).toStdString());
        const auto loop = startLoop(
            say("-f %1 --kubeconfig %2", source_, server().restrictedKubeconfig(toJsonText(role["rules"]))));
        editAndAwaitRepair("cm/a");
        server().remove("cm/b");
        eventually([] { return valueOf("cm/b") == "good"; });
    }

    void aRolloutMovesOnOnlyFromAHealthyCluster() {
        TestCluster other({.context = "other"});
        other.enter(server().ns);
        install(other);
        const QString folder = QFileInfo(scratchFile("sandbox.yaml", members("one"))).path();
        must(writeFile(folder + "/other.yaml", members("two")));
        const QString config = scratchFile("config", kubeconfigOf({server().api().config(), other.api().config()}));
        const QString rollout = say(
            "reconcile istiooperator/mesh --yes --wait --timeout 2 --kubeconfig %1 --context sandbox --context other -f %2/{context}.yaml",
            config, folder);
        VERIFY_HAS(server().cli(rollout).exits(2).err, "Nothing was written in other");
        QVERIFY(valueOf("cm/a") == "one" && valueOf("cm/a", other) == "good");
        const auto pods = must(PodSimulator::start(server().plane().cluster(), {server().ns}));
        server().cli(rollout + " --timeout 60").exits(0);
        QCOMPARE(valueOf("cm/a", other), Json("two"));
    }

    void outlivesARestartOfTheServer() {
        const auto loop = startLoop("-f " + source_);
        server().plane().stopApiServer();
        must(server().plane().startApiServer());
        editAndAwaitRepair("cm/a");
    }

    void anObjectThatTheServerRefusesDoesNotStopTheOthers() {
        const QString source = scratchFile("more.yaml", members());
        const auto loop = startLoop("-f " + source);
        must(writeFile(source, members() + configMap("Not_A_Name") + configMap("inside", "", "namespace: no.dots") +
                                   "\n---\n{apiVersion: v1, kind: Namespace, metadata: {name: no.dots}}\n"));
        loop->awaitOutput("must not contain dots");
        editAndAwaitRepair("cm/a");
    }

    void aFileThatChangedDuringTheReviewIsReadAgain() {
        SourceFiles reviewed = must(readSourceFiles({{source_}}));
        must(writeFile(source_, members("newer")));
        QVERIFY(SourceFollower({{source_}}, std::move(reviewed)).filesChanged());
    }

    void pruningGivesWayToWhateverKeepsCreating() {
        const auto loop = startLoop("--prune -f " + source_);
        Json stale = objectsIn(configMap("stale")).at(0);
        istio::stamp(stale, istio::owner(server().ns, "mesh", ""), "", nullptr);
        eventually([&] {
            server().applyObject(stale);
            return loop->output().contains("no longer pruned");
        });
    }
};

MAINSTAY_SUITE(KeeperTest)

} // namespace mainstay::test

#include "keeper_test.moc"
