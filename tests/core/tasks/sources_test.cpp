#include "core/base/files.h"
#include "core/sandbox/pod_simulator.h"
#include "core/tasks/action.h"
#include "core/tasks/policy.h"
#include "core/tasks/request.h"
#include "core/tools/istio/labels.h"
#include "tests/support/relay.h"
#include "tests/support/scenes.h"

#include <QDir>

namespace mainstay::test {

/// Where a desired state comes from, and for which cluster.
class SourcesTest : public QObject {
    Q_OBJECT

    static Json istiod(const std::string& path, TestCluster& cluster = server()) {
        return field(cluster.get("deploy/istiod"), "spec.template.spec." + path);
    }
    static std::string versionIn(TestCluster& cluster = server()) {
        return labelOf(cluster.get("deploy/istiod"), istio::kVersion);
    }
    static Install version(const std::string& number) { return {.ns = server().ns, .version = number}; }
    static QString fileOf(const std::string& number) {
        return scratchFile("mesh.yaml", version(number).rendered());
    }
    static void addIstioOperator() {
        server().defineKind("IstioOperator", true, "install.istio.io");
        server().apply(Install{server().ns}.istioOperator("profile: minimal"));
    }
    static QString contextsOf(const std::vector<ContextConfig>& configs) {
        return " --kubeconfig " + scratchFile("config", kubeconfigOf(configs)) + " -n " + qs(server().ns);
    }

    TestCluster& other() {
        if (!other_)
            other_ = std::make_unique<TestCluster>(ControlPlane::Options{.context = "other"});
        other_->enter(server().ns);
        return *other_;
    }

    std::unique_ptr<TestCluster> other_;
    std::optional<FreshUser> user_;

private slots:
    void init() {
        user_.emplace();
        server().enter();
        version("1.23.6").applyTo(server());
    }

    void whatIsRememberedHoldsInEveryTask_data() {
        QTest::addColumn<QString>("command");
        QTest::newRow("schedule") << "schedule istiooperator/mesh --component pilot --select pool=mesh --force";
        QTest::newRow("upgrade") << "reconcile istiooperator/mesh --upgrade --istioctl NEW";
        QTest::newRow("another value") << "reconcile istiooperator/mesh --set other=value";
    }

    void whatIsRememberedHoldsInEveryTask() {
        QFETCH(QString, command);
        addIstioOperator();
        planned(
            "reconcile istiooperator/mesh --remember --set meshConfig.mark=kept --ignore spec.template.spec.containers.resources.limits.memory --istioctl " +
            version("1.23.6").istioctl());
        server().kubectl("set resources deploy/istiod --limits memory=3Gi").exits(0);
        planned(QString(command).replace("NEW", version("1.24.3").istioctl()));
        QCOMPARE(istiod("containers[0].env[name=MARK].value"), Json("kept"));
        QCOMPARE(istiod("containers[0].resources.limits.memory"), Json("3Gi"));
        QCOMPARE(istiod("nodeSelector.pool").is_null(), !command.startsWith("schedule"));
        QCOMPARE(versionIn(), command.contains("NEW") ? "1.24.3" : "1.23.6");
    }

    void anEditKeepsWhatTheRememberedFilesAskFor() {
        addIstioOperator();
        planned("reconcile istiooperator/mesh --remember -f " +
                scratchFile("tuned.yaml", qs(version("1.23.6").rendered()).replace("1Gi", "4Gi").toStdString()));
        const Json plan = planned("schedule istiooperator/mesh --component pilot --select pool=mesh --istioctl " +
                                  version("1.23.6").istioctl());
        VERIFY_HAS(toJsonText(plan["warnings"]), "lacks this edit");
        QVERIFY(istiod("containers[0].resources.limits.memory") == "4Gi" && istiod("nodeSelector.pool") == "mesh");
    }

    void anEditThatTheOperatorWillCarryOutIsNotBlocked() {
        addIstioOperator();
        server().patch("istiooperator/mesh", "metadata: {finalizers: [" + std::string(istio::kFinalizer) + "]}");
        const Json plan = planned("schedule istiooperator/mesh --component pilot --select pool=mesh --istioctl " +
                                  version("1.23.2").istioctl());
        QVERIFY(!plan["forecast"].empty() && istiod("nodeSelector").is_null());
        QCOMPARE(field(server().get("istiooperator/mesh"), "spec.components.pilot.k8s.nodeSelector.pool"),
                 Json("mesh"));
    }

    void whatIsGivenIsLaidOverWhatIsRemembered() {
        const QString input = scratchFile("input.yaml", Install().istioOperator());
        const Policy remembered{{{input}, "", {{"istioctl", "old"}}, {"a=1", "b=1"}}, {"data.a"}};
        SourceCache files;
        const auto resolved = [&](const Policy& known, const Policy& given) {
            return must(resolvePolicy({}, known, given, &files, {}));
        };
        QVERIFY(resolved(remembered, {}).policy == remembered);
        const Policy merged{{{input}, "", {{"istioctl", "new"}}, {"a=1", "b=2"}}, {"data.b", "data.a"}};
        QVERIFY(resolved(remembered, {{.programs = {{"istioctl", "new"}}, .values = {"b=2"}}, {"data.b"}}).policy ==
                merged);

        const QString rendered = fileOf("1.23.6");
        const auto withoutValues = resolved(remembered, {{{rendered}}});
        QVERIFY(withoutValues.policy.source.values.empty());
        VERIFY_HAS(withoutValues.warnings.join(' '), "a=… b=…");
        QVERIFY(resolved({{{rendered}}}, {{.values = {"a=1"}}}).policy.source.paths.isEmpty());
    }

    void aLoopFollowsTheBaseOfItsOverlay_data() {
        QTest::addColumn<bool>("isKnown");
        QTest::newRow("a base that it can see") << true;
        QTest::newRow("one that only the build can") << false;
    }

    void aLoopFollowsTheBaseOfItsOverlay() {
        QFETCH(bool, isKnown);
        const QDir root = QFileInfo(scratchPath("x")).dir();
        root.mkdir("base");
        root.mkdir("overlay");
        must(writeFile(root.filePath("base/kustomization.yaml"), "resources: [a.yaml]\n"));
        must(writeFile(root.filePath("base/a.yaml"), configMap("a", "k: old")));
        must(writeFile(root.filePath("overlay/kustomization.yaml"),
                       isKnown ? "resources: [../base]\n" : "resources: []\n"));
        const QString kubectl =
            isKnown ? tool("kubectl") : scratchScript("kubectl", "cat " + root.filePath("base/a.yaml"));
        const ScopedVariable path("PATH", QFileInfo(kubectl).path() + ':' + qEnvironmentVariable("PATH"));
        server().apply(configMap("owner"));
        Background loop(builtProgram("kubectl-mainstay"),
                        server().flags() + "reconcile cm/owner --watch --yes -f " + root.filePath("overlay"));
        loop.awaitOutput("Converged");

        must(writeFile(root.filePath("base/a.yaml"), configMap("a", "k: new") + configMap("b")));
        server().patch("cm/a", "data: {k: new}", "kubectl");
        const std::string applied = versionOf(server().get("cm/a"));
        eventually([] { return stands("cm/b"); });
        QCOMPARE(versionOf(server().get("cm/a")), applied);
    }

    void aLoopWritesTheUpgradeThatWasApproved() {
        addIstioOperator();
        const ScopedVariable path("PATH", QFileInfo(version("1.24.3").istioctl()).path() + ':' +
                                              qEnvironmentVariable("PATH"));
        Background loop(builtProgram("kubectl-mainstay"),
                        server().flags() + "reconcile istiooperator/mesh --upgrade --watch --yes");
        loop.awaitOutput("Converged");
        QCOMPARE(versionIn(), "1.24.3");
        server().patch("cm/istio", "data: {mesh: edited}");
        eventually([] { return field(server().get("cm/istio"), "data.mesh") == "plain"; });
    }

    void aSourceBelongsToItsClusterAndNotToAnAddress() {
        std::atomic<int> port = 0;
        const LoopbackServer address([&](Peer& peer) { peer.tunnelTo(port); });
        const auto answering = [&](TestCluster& cluster) {
            ContextConfig config = cluster.api().config();
            port = qs(config.server()).section(':', -1).toInt();
            config.cluster.fields["server"] = "https://127.0.0.1:" + std::to_string(address.port());
            return contextsOf({config});
        };
        version("1.23.6").applyTo(other());
        cli("diff istiooperator/mesh --remember -f " + fileOf("1.24.3") + answering(server())).exits(1);
        VERIFY_HAS(cli("reconcile istiooperator/mesh --yes" + answering(other())).all(), "Partly checked");
        QCOMPARE(versionIn(other()), "1.23.6");
        // Under its own address, the first still has it.
        planned("reconcile istiooperator/mesh");
        QCOMPARE(versionIn(), "1.24.3");
    }

    void aPlanIsNotWrittenToAnotherCluster() {
        const Request request{{{"filename", {fileOf("1.24.3").toStdString()}}, {"remember", {}}},
                              {{"istiooperator/mesh", server().ns}}};
        const Plan plan = must(actionNamed("reconcile").plan(other().api(), request, {})).plan;
        Plan approvedElsewhere = plan;
        approvedElsewhere.clusterId = uidOf(server().get("ns/kube-system"));
        QCOMPARE(plan.clusterId, uidOf(other().get("ns/kube-system")));
        VERIFY_HAS(failureOf(other().write(approvedElsewhere)), "Another cluster");
        QVERIFY(other().get("deploy/istiod").is_null());
    }

    void sourcesFiledByAddressPassToTheClusterThere() {
        const QString path = scratchFile("settings.json", fixture("0.2.0/settings.json"));
        const Settings settings(path);
        const Policy expected{{{"/srv/mesh/rendered.yaml"}}, {"data.a"}};
        const std::string owner = istio::owner("legacy", "mesh", "").id();
        const std::string address = "https://127.0.0.1:59013";
        const ClusterKey restricted{address + "#a", address + "#a", address};
        for (const ClusterKey& key : {restricted,
                                      {"first", restricted.id, address},
                                      restricted,
                                      {"first", "https://moved.example#a", "https://moved.example"}})
            QVERIFY(must(settings.policies(key)).at(owner) == expected);
        QVERIFY(must(settings.policies({"second", restricted.id, address})).empty());
        QVERIFY(must(settings.policies(restricted)).empty());
    }

    void aRolloutShowsEachSourceAndTakesOneVersion() {
        version("1.23.6").applyTo(other());
        const QString both =
            contextsOf({server().api().config(), other().api().config()}) + " istiooperator/mesh --context sandbox";
        const QString newer = fileOf("1.24.3");
        const QString older = fileOf("1.23.6");
        cli("diff --remember -f " + newer + both).exits(1);
        other().cli("diff istiooperator/mesh --remember -f " + older).exits(0);
        const Run mixed = cli("reconcile --yes" + both + " --context other").exits(2);
        for (const QString& each :
             {newer + ", version 1.24.3", older + ", version 1.23.6", QString("mixed-versions")})
            VERIFY_HAS(mixed.out, each);
        QCOMPARE(versionIn(), "1.23.6");
        const auto pods = must(PodSimulator::start(server().plane().cluster(), {server().ns}));
        cli("reconcile --yes --timeout 60 -f " + newer + both + " --context other").exits(0);
        QCOMPARE(versionIn(other()), "1.24.3");
    }

    void aRolloutFindsTheInstallUnderEitherName() {
        Install{server().ns, "installed-state-mesh"}.applyTo(other());
        const Naming selected{.owner = istio::owner(server().ns, "mesh", "")};
        QCOMPARE(must(findOwner(other().api(), selected, {})).owner.name, "installed-state-mesh");
        QCOMPARE(
            must(findOwner(server().api(), {.owner = istio::owner(server().ns, "installed-state-mesh", "")}, {}))
                .members.size(),
            4U);
    }

    void aDowngradeIsBlockedButUndoIsNot() {
        planned("reconcile istiooperator/mesh -f " + fileOf("1.24.3"));
        QCOMPARE(codesOf(planned("reconcile istiooperator/mesh -f " + fileOf("1.23.6"), 2)), Strings{"downgrade"});
        QCOMPARE(versionIn(), "1.24.3");
        planned("undo");
        QCOMPARE(versionIn(), "1.23.6");
    }

    void aSnapshotIsComparedWithFilesInTheOrderGiven() {
        const QString snapshot = " --snapshot " + scratchFile("a.yaml", configMap("a", "k: snapshot"));
        const QString files = " -f " + scratchFile("b.yaml", configMap("a", "k: files"));
        QCOMPARE(field(stepOf(cli("compare -o json" + snapshot + files).exits(1).json(), "ConfigMap/a"),
                       "changes[0].desired"),
                 Json("files"));
        QCOMPARE(field(stepOf(cli("compare -o json" + files + snapshot).exits(1).json(), "ConfigMap/a"),
                       "changes[0].desired"),
                 Json("snapshot"));
    }

    void onlyAKindThatExistsCanBeLeftOut() {
        addIstioOperator();
        VERIFY_HAS(server().cli("contexts --set-excluded-kinds secerts").exits(2).err, "secerts");
        QCOMPARE(must(Settings().context("sandbox")).excludedKinds, Strings());
        server().cli("contexts --set-excluded-kinds secrets,istiooperators").exits(0);
        QCOMPARE(must(Settings().context("sandbox")).excludedKinds, (Strings{"secrets", "istiooperators"}));
    }
};

MAINSTAY_SUITE(SourcesTest)

} // namespace mainstay::test

#include "sources_test.moc"
