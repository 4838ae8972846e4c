#include "core/base/files.h"
#include "core/document/object.h"
#include "core/tools/istio/labels.h"
#include "tests/support/relay.h"

#include <QDir>

namespace mainstay::test {

/// Under default settings nothing is lost that undo cannot bring back.
class LossTest : public QObject {
    Q_OBJECT

    static constexpr const char* kOperated =
        "{apiVersion: install.istio.io/v1alpha1, kind: IstioOperator, spec: {}, "
        "metadata: {name: mesh, finalizers: [istio-finalizer.install.istio.io]}}";
    static constexpr const char* kDatabase =
        "---\n{apiVersion: test.example/v1, kind: Database, metadata: {name: pg}}\n";

    static std::string istiod(const std::string& version) {
        return qs(deployment("istiod", "image: pilot:" + version))
            .replace("name: app", "name: discovery")
            .toStdString();
    }

private slots:
    void initTestCase() {
        server().defineKind("Database");
        server().defineKind("IstioOperator", true, "install.istio.io");
    }
    void init() { server().enter(); }

    void whatAControllerDerivesIsNeverStale() {
        server().kubectl("apply -f -", kDatabase).exits(0);
        const std::string owned = server().controlledBy("database/pg");
        const std::string copied = toJsonText(server().get("database/pg")["metadata"]["annotations"]);
        server().apply(claimOf("data", owned) + secretOf("auth", "k: v", owned + ", annotations: " + copied),
                       "pg-operator");
        server().kubectl("apply --field-manager pg-operator -f -", configMap("applied", "", owned)).exits(0);
        server().kubectl("apply -f -", configMap("listed", "", owned)).exits(0);
        const std::string label = "{apiVersion: v1, metadata: {labels: {backup: 'yes'}, name: ";
        reconcile(label + "auth}, kind: Secret}").exits(0);
        server().kubectl("apply -f -", label + "data}, kind: PersistentVolumeClaim}").exits(0);
        const Json pruned = reconcile(kDatabase, "database/pg --prune").exits(0).json();
        QCOMPARE(objectsTo("delete", pruned), Strings{"ConfigMap/listed"});
        QCOMPARE(objectsTo("none", pruned), Strings{"Database/pg"});
        QVERIFY(stands("pvc/data") && stands("secret/auth") && stands("cm/applied") && !stands("cm/listed"));
    }

    void aChildWithItsParentsMarksIsNeverStale() {
        reconcile(configMap("member"), "istiooperator/mesh").exits(0);
        const std::string labels = toJsonText(server().get("cm/member")["metadata"]["labels"]);
        server().apply(kDatabase);
        server().apply(configMap("derived", "", server().controlledBy("database/pg") + ", labels: " + labels),
                       "pg-operator");
        QCOMPARE(stepOf(reconcile(configMap("member"), "istiooperator/mesh --prune").exits(0).json(),
                        "ConfigMap/derived"),
                 Json());
        QVERIFY(stands("cm/derived"));
    }

    void anOldInstallerWouldDeleteWhatItAdopts_data() {
        QTest::addColumn<QString>("group");
        QTest::addColumn<QString>("kind");
        QTest::newRow("PeerAuthentication") << "security.istio.io"
                                            << "PeerAuthentication";
        for (const char* kind : {"Gateway", "VirtualService", "DestinationRule"})
            QTest::newRow(kind) << "networking.istio.io" << kind;
        QTest::newRow("claim") << ""
                               << "PersistentVolumeClaim";
    }
    void anOldInstallerWouldDeleteWhatItAdopts() {
        QFETCH(QString, group);
        QFETCH(QString, kind);
        if (!group.isEmpty())
            server().defineKind(kind.toStdString(), true, group.toStdString());
        server().apply(
            group.isEmpty()
                ? claimOf("mine")
                : say("{apiVersion: %1/v1, kind: %2, metadata: {name: mine}}", group, kind).toStdString());
        reconcile(istiod("1.14.6"), "istiooperator/mesh").exits(0);
        QCOMPARE(codesOf(planned(say("adopt %1/mine --owner istiooperator/mesh --force", kind), 2)),
                 Strings{"installer-would-prune"});
        QCOMPARE(field(server().get(kind.toStdString() + "/mine"), "metadata.labels"), Json());
    }

    void noForecastTrustsNotPrunedBefore119() {
        server().apply(kOperated);
        reconcile(istiod("1.14.6") + secretOf("mine", "k: v"), "istiooperator/mesh").exits(0);
        server().patch("secret/mine", "metadata: {labels: {" + std::string(istio::kNotPruned) + ": 'true'}}");
        const QString istioctl = standInIstioctl("1.14.6", scratchFile("rendered.yaml", istiod("1.14.6")));
        const Json edit =
            planned("schedule istiooperator/mesh --component pilot --select pool=a --istioctl " + istioctl, 2);
        QCOMPARE(field(edit, "forecast[name=mine].action"), Json("delete"));
        QCOMPARE(codesOf(edit), Strings{"secret-values"});
        QCOMPARE(server().get("istiooperator/mesh")["spec"], Json::object());
        planned("pause istiooperator/mesh", 0);
        QCOMPARE(objectsTo("delete", planned("resume istiooperator/mesh", 2)), Strings{"Secret/mine"});
    }

    void whateverWakesTheOperatorListsWhatItPrunes_data() {
        QTest::addColumn<QString>("command");
        QTest::newRow("a member's deletion") << "delete cm/member";
        QTest::newRow("an edit without istioctl")
            << "schedule istiooperator/mesh --component pilot --select pool=b";
        QTest::newRow("the undo of an edit") << "undo";
    }
    void whateverWakesTheOperatorListsWhatItPrunes() {
        QFETCH(QString, command);
        const FreshUser user;
        server().apply(kOperated);
        reconcile(istiod("1.14.6") + configMap("member"), "istiooperator/mesh").exits(0);
        planned("schedule istiooperator/mesh --component pilot --select pool=a");
        const std::string labels = "labels: " + toJsonText(server().get("cm/member")["metadata"]["labels"]);
        server().apply(secretOf("hand", "k: v", labels) + configMap("hand", "", labels), "kubectl");
        const Json blocked = planned(command, 2);
        QCOMPARE(codesOf(blocked), Strings{"secret-values"});
        QCOMPARE(stepOf(blocked, "ConfigMap/hand")["by"], Json("istio-operator"));
        QCOMPARE(stepOf(blocked, "Deployment/istiod"), Json());
    }

    void aSourceThatTheOperatorWouldOverruleIsBlocked() {
        server().apply(kOperated);
        reconcile(istiod("1.14.6"), "istiooperator/mesh").exits(0);
        const QString istioctl =
            scratchScript("istioctl", say("case $* in version*) echo 1.14.6;; *--set*) cat %1;; *) cat %2;; esac",
                                          scratchFile("more.yaml", istiod("1.14.6") + configMap("more")),
                                          scratchFile("usual.yaml", istiod("1.14.6"))));
        const QString command = "reconcile istiooperator/mesh --set a=b --istioctl " + istioctl;
        QCOMPARE(codesOf(planned(command, 2)), Strings{"operator-reverts"});
        planned("pause istiooperator/mesh");
        planned(command);
    }

    void onlyTheInstallersRenderGetsItsMarks() {
        const QString file = scratchFile(
            "mesh.yaml",
            say("{apiVersion: install.istio.io/v1alpha1, kind: IstioOperator, metadata: {name: mesh, namespace: %1}}\n"
                "---\n{apiVersion: v1, kind: Namespace, metadata: {name: %1-shop}}\n",
                server().ns)
                    .toStdString() +
                secretOf("tls", "k: v"));
        const QString istioctl = standInIstioctl("1.23.6", scratchFile("rendered.yaml", istiod("1.23.6")));
        planned(say("reconcile -f %1 --istioctl %2", QFileInfo(file).path(), istioctl), 0);
        QCOMPARE(labelOf(server().get("deploy/istiod"), istio::kOwnerName), "mesh");
        QCOMPARE(labelOf(server().get("ns/" + server().ns + "-shop"), istio::kRevision), "");
        QCOMPARE(field(server().get("secret/tls"), "metadata.labels"), Json());
        reconcile(istiod("1.23.6") + "---\n{apiVersion: v1, kind: Namespace, metadata: {name: " + server().ns +
                      "}}",
                  "istiooperator/mesh")
            .exits(0);
        QCOMPARE(labelOf(server().get("ns/" + server().ns), istio::kRevision), "");
    }

    void aSnapshotAsTheSourceLeavesSecretsAlone() {
        TestCluster cluster({.controllers = false});
        cluster
            .kubectl("apply -f -",
                     secretOf("applied", "k: v") + secretOf("gone", "k: v") + configMap("c", "a: old"))
            .exits(0);
        cluster.apply(secretOf("served", "k: v", "annotations: {note: kept}"));
        const QString saved = scratchPath("b.json");
        cluster.cli("snapshot " + saved).exits(0);
        cluster.remove("secret/gone");
        cluster.kubectl("apply -f -", configMap("c", "a: new, later: x")).exits(0);
        const Json written = cluster.cli("reconcile --yes -o json -f " + saved).exits(0).json();
        QVERIFY(contains(codesOf(written, "warning"), "partial-source"));
        for (const char* name : {"secret/applied", "secret/served"})
            QCOMPARE(field(cluster.get(name), "data.k"), Json(toBase64("v")));
        QCOMPARE(annotationOf(cluster.get("secret/served"), "note"), "kept");
        QVERIFY(cluster.get("secret/gone").is_null());
        COMPARE_JSON(cluster.get("cm/c")["data"], yaml("{a: old, later: x}"));
    }

    void anotherAppliersFieldsStay() {
        server().apply(configMap("c", "a: x, b: x, c: x"), "my-operator");
        QCOMPARE(field(reconcile(configMap("c", "mine: x")).exits(0).json(), "objects[0].patches[0].manager"),
                 Json("mainstay"));
        COMPARE_JSON(server().get("cm/c")["data"], yaml("{a: x, b: x, c: x, mine: x}"));
        const Json blocked = reconcile(configMap("c", "a: z")).exits(2).json();
        QCOMPARE(codesOf(blocked), Strings{"foreign-fields"});
        VERIFY_HAS(toJsonText(blocked["blockers"]), "my-operator has applied: data.b, data.c");
        QCOMPARE(server().get("cm/c")["data"].size(), 4U);
        reconcile(configMap("c", "a: z"), "--allow volume-data").exits(2);
        reconcile(configMap("c", "a: z"), "--allow foreign-fields").exits(0);
        COMPARE_JSON(server().get("cm/c")["data"], yaml("{a: z, mine: x}"));
    }

    void anotherAppliersItemsStay() {
        const auto role = [](const std::string& rules) {
            return "{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: r}, rules: [" + rules +
                   "]}";
        };
        const std::string rule = "{apiGroups: [''], resources: [pods], verbs: [get]}";
        server().apply(role(rule + ", {apiGroups: [''], resources: [secrets], verbs: [get]}"), "my-operator");
        QCOMPARE(codesOf(reconcile(role(rule)).exits(2).json()), Strings{"foreign-fields"});
        QCOMPARE(server().get("role/r")["rules"].size(), 2U);
    }

    void anUndoKeepsASecretWhosePredecessorCannotComeBack() {
        const FreshUser user;
        reconcile(secretOf("one", "k: v"), "istiooperator/mesh").exits(0);
        reconcile(secretOf("two", "k: w"), "istiooperator/mesh --prune --allow secret-values").exits(0);
        QCOMPARE(codesOf(planned("undo", 2)), Strings{"secret-values"});
        QVERIFY(stands("secret/two"));
    }

    void aSecretIsNotLostWithoutAKey_data() {
        QTest::addColumn<QString>("command");
        QTest::newRow("deleted") << "delete secret/s";
        QTest::newRow("its namespace") << "delete ns/NS";
        QTest::newRow("its owner") << "delete cm/owner";
        QTest::newRow("emptied") << "reconcile -f " + scratchFile("s.yaml", secretOf("s", ""));
        QTest::newRow("blanked") << "reconcile -f " + scratchFile("s.yaml", secretOf("s", "k: ''"));
        QTest::newRow("all keys dropped") << "reconcile -f " + scratchFile("s.yaml", secretOf("s", "other: w"));
        QTest::newRow("replaced") << "reconcile --replace -f " +
                                         scratchFile("s.yaml", secretOf("s", "k: v") + "type: other\n");
        QTest::newRow("pruned") << "reconcile cm/owner --prune -f " + scratchFile("s.yaml", configMap("owner"));
    }
    void aSecretIsNotLostWithoutAKey() {
        QFETCH(QString, command);
        command.replace("NS", qs(server().ns));
        server().apply(configMap("owner"));
        server().kubectl("apply -f -", secretOf("s", "k: v", server().controlledBy("cm/owner"))).exits(0);
        const Json before = server().get("secret/s");
        const Json blocked = planned(command, 2);
        QCOMPARE(codesOf(blocked), Strings{"secret-values"});
        QCOMPARE(field(blocked, "findings[0].object.name"), Json("s"));
        QCOMPARE(stepOf(blocked, "Secret/s")["reversible"], Json(false));
        COMPARE_JSON(server().get("secret/s"), before);
        QCOMPARE(codesOf(server().keyed(command + " --dry-run -o json").exits(0).json()), Strings());
        const Run allowed = server().cli(command + " --yes --allow secret-values").exits(0);
        VERIFY_HAS(allowed.err, "Not all of it can be undone");
        VERIFY_LACKS(allowed.err, "can undo it");
    }

    void aChangeThatNeedsNoValueNeedsNoKey() {
        const FreshUser user;
        server().kubectl("apply -f -", secretOf("s", "k: v", "labels: {a: old}")).exits(0);
        const Json before = comparable(server().get("secret/s"));
        for (const std::string& change :
             {secretOf("s", "k: v", "labels: {a: new}"), secretOf("s", "k: v, more: w", "labels: {a: old}")}) {
            const Run written = reconcile(change).exits(0);
            QCOMPARE(written.json()["findings"], Json::array());
            VERIFY_HAS(written.err, "can undo it");
            planned("undo", 0);
            COMPARE_JSON(comparable(server().get("secret/s")), before);
        }
        reconcile(secretOf("made", "k: v")).exits(0);
        server().patch("secret/made", "metadata: {labels: {later: x}}", "kube-controller-manager");
        planned("undo", 0);
        QVERIFY(!stands("secret/made"));
    }

    void aChangedKeyIsAWarningAndUndoSaysWhatItLeft() {
        const FreshUser user;
        server().kubectl("apply -f -", secretOf("s", "k: old", "labels: {a: old}")).exits(0);
        QCOMPARE(codesOf(reconcile(secretOf("s", "k: new", "labels: {a: new}")).exits(0).json(), "warning"),
                 Strings{"secret-keys"});
        VERIFY_HAS(toJsonText(field(planned("undo", 2), "results[0].notTakenBack")), "data.k");
        QCOMPARE(labelOf(server().get("secret/s"), "a"), "old");
        QCOMPARE(field(server().get("secret/s"), "data.k"), Json(toBase64("new")));
        VERIFY_HAS(server().cli("undo --yes").exits(2).err, "nothing to undo");
    }

    void whatAReplacedDeploymentOwnsPassesOnAndItsPodsDoNot() {
        server().kubectl("apply -f -", deployment("web")).exits(0);
        server().apply(configMap("child", "", server().controlledBy("deploy/web")));
        const auto sets = [] { return server().kubectl("get rs -o name").out; };
        eventually([&] { return !sets().empty(); });
        const std::string old = sets();
        reconcile(qs(deployment("web")).replace("app: web", "app: other").toStdString(), "--replace").exits(0);
        eventually([&] { return !sets().empty() && !sets().contains(old); });
        QCOMPARE(ownerUid("cm/child"), uidOf(server().get("deploy/web")));
    }

    void aLinkedFolderIsReadAndOneThatIsBrokenPrunesNothing() {
        const QString folder = QFileInfo(scratchFile("source/a.yaml", configMap("a"))).path();
        const QString linked = QFileInfo(scratchFile("elsewhere/b.yaml", configMap("b"))).path();
        reconcile(configMap("a") + configMap("b"), "istiooperator/mesh").exits(0);
        QVERIFY(QFile::link(linked, folder + "/more") && QFile::link(folder, linked + "/back"));
        const QString prune = "reconcile istiooperator/mesh --prune -f " + folder;
        QCOMPARE(objectsTo("none", planned(prune, 0)), (Strings{"ConfigMap/a", "ConfigMap/b"}));
        QVERIFY(QFile::link(folder + "/..", folder + "/up"));
        VERIFY_HAS(toJsonText(planned(prune, 0)["warnings"]), "up leads to a folder above");
        QVERIFY(QFile::remove(folder + "/up"));
        for (const char* cut : {"", "---\n", "# Source: b.yaml\n"}) {
            must(writeFile(linked + "/b.yaml", cut));
            QCOMPARE(codesOf(planned(prune, 0), "warning"), Strings{"partial-source"});
        }
        QVERIFY(QDir().rename(linked, linked + "-moved"));
        VERIFY_HAS(toJsonText(planned(prune, 0)["warnings"]), "more leads nowhere");
        QVERIFY(stands("cm/b"));
    }

    void aSnapshotReplacesOnlyASnapshot() {
        const QString config = scratchFile("config", contentOf(server().kubeconfig()));
        VERIFY_HAS(server().cli("snapshot " + config).exits(2).err, "not a snapshot");
        QCOMPARE(contentOf(config), contentOf(server().kubeconfig()));
        const QString saved = scratchFile("saved.json", server().cli("snapshot -").exits(0).out);
        server().apply(configMap("later"));
        server().cli("snapshot " + saved).exits(0);
        VERIFY_HAS(cli("tree -A --snapshot " + saved).exits(0).out, "ConfigMap/later");
        QVERIFY(!QFile::exists("-"));
    }

    void anAccountsTokenIsListedAndIssuedAgain() {
        const FreshUser user;
        server().apply("{apiVersion: v1, kind: ServiceAccount, metadata: {name: robot}}\n" +
                       secretOf("token", "", "annotations: {kubernetes.io/service-account.name: robot}") +
                       "type: kubernetes.io/service-account-token");
        const auto token = [] { return field(server().get("secret/token"), "data.token"); };
        eventually([&] { return !token().is_null(); });
        const Json old = token();
        QCOMPARE(codesOf(planned("delete sa/robot", 2)), Strings{"secret-values"});
        const Json deleted = server().keyed("delete sa/robot --yes -o json").exits(0).json();
        QCOMPARE(stepOf(deleted, "Secret/token")["by"], Json("token controller"));
        QCOMPARE(codesOf(deleted, "warning"), Strings{"token-reissued"});
        server().awaitGone("secret/token");
        server().keyed("undo --yes").exits(0);
        eventually([&] { return !token().is_null(); });
        QVERIFY(token() != old);
        QCOMPARE(annotationOf(server().get("secret/token"), "kubernetes.io/service-account.uid"),
                 uidOf(server().get("sa/robot")));
    }

    void aTokenComesBackOnlyWithItsAccount() {
        const FreshUser user;
        server().apply("{apiVersion: v1, kind: ServiceAccount, metadata: {name: robot}}\n" +
                       secretOf("token", "", "annotations: {kubernetes.io/service-account.name: robot}") +
                       "type: kubernetes.io/service-account-token");
        eventually([] { return !field(server().get("secret/token"), "data.token").is_null(); });
        for (const QString object : {"secret/token", "sa/robot"})
            server().keyed("delete --yes " + object).exits(0);
        VERIFY_HAS(server().keyed("undo 1 --yes").exits(2).all(), "its ServiceAccount is gone");
        server().keyed("undo --yes").exits(0);
        VERIFY_HAS(server().keyed("undo --yes").exits(0).err, "a new token");
        eventually([] {
            return annotationOf(server().get("secret/token"), "kubernetes.io/service-account.uid") ==
                   uidOf(server().get("sa/robot"));
        });
    }

    void aListThatFailsStopsTheDeletion_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<bool>("atTheReviewToo");
        QTest::newRow("at the last check") << 500 << false;
        QTest::newRow("refused at the last check") << 403 << false;
        QTest::newRow("at the review") << 500 << true;
    }
    void aListThatFailsStopsTheDeletion() {
        QFETCH(int, status);
        QFETCH(bool, atTheReviewToo);
        server().apply(deployment("web"));
        bool failing = atTheReviewToo;
        const Relay relay(server(), [&](const ReceivedRequest& request) {
            failing = failing || request.method == "DELETE";
            return Relay::Fault{failing && request.target.contains("/configmaps") ? status : 0};
        });
        const Run stopped =
            cli(say("delete deploy/web --yes -n %1 --kubeconfig %2", server().ns, relay.kubeconfig())).exits(2);
        VERIFY_HAS(stopped.all(),
                   atTheReviewToo ? "--allow unlisted-deletions" : "configmaps can no longer be listed");
        QVERIFY(stands("deploy/web"));
    }

    void replicasStayWhenAnAutoscalerTakesThemOver_data() {
        QTest::addColumn<QString>("mode");
        QTest::newRow("client-side") << "";
        QTest::newRow("server-side") << "--server-side";
    }
    void replicasStayWhenAnAutoscalerTakesThemOver() {
        QFETCH(QString, mode);
        server().kubectl("apply -f - " + mode, deployment("web") + "  replicas: 5\n").exits(0);
        const std::string autoscaler =
            "---\n{apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: web}, "
            "spec: {maxReplicas: 9, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}}";
        QVERIFY(contains(changesOf(reconcile(deployment("web", "image: app:2") + autoscaler).exits(0).json()),
                         "Deployment/web spec.replicas controlled"));
        QCOMPARE(field(server().get("deploy/web"), "spec.replicas"), Json(5));
        reconcile(qs(deployment("web")).replace("app: web", "app: other").toStdString() + autoscaler, "--replace")
            .exits(0);
        QCOMPARE(field(server().get("deploy/web"), "spec.replicas"), Json(5));
    }

    void finishKeepsToTheCurrentCluster() {
        const FreshUser user;
        TestCluster staging({.context = "staging", .controllers = false});
        QVERIFY(server().killAfter(1, false, "reconcile -f " + scratchFile("c.yaml", configMap("c"))));
        const QString config =
            scratchFile("config", kubeconfigOf({staging.api().config(), server().api().config()}));
        VERIFY_HAS(cli("finish --yes --kubeconfig " + config).exits(2).err, "nothing to finish in staging");
        QVERIFY(!stands("cm/c"));
        server().cli("finish --yes").exits(0);
        QVERIFY(stands("cm/c"));
    }

    void anIgnoreRuleCanNameItsObjectAndIsCounted() {
        const FreshUser user;
        const QString source = scratchFile("gateways.yaml", deployment("ingress") + deployment("egress"));
        planned("reconcile istiooperator/mesh --remember -f " + source, 0);
        server().kubectl("set image deploy/ingress deploy/egress app=other").exits(0);
        server()
            .cli(
                R"(diff istiooperator/mesh --remember --ignore "spec.template.spec.containers[name=app].image in deploy/ingress")")
            .exits(1);
        // Naming the source again drops no rule.
        VERIFY_HAS(server().cli("diff istiooperator/mesh --remember -f " + source).exits(1).out,
                   "1 differing field ignored");
        const Json repaired = planned("reconcile istiooperator/mesh", 0);
        QCOMPARE(objectsTo("update", repaired), Strings{"Deployment/egress"});
        QCOMPARE(stepOf(repaired, "Deployment/ingress")["ignored"], Json(1));
        QCOMPARE(field(server().get("deploy/ingress"), "spec.template.spec.containers[0].image"), Json("other"));
    }

    void aNameCannotSteerTheTerminal() {
        const std::string name = "a\x1b]0;b\x07\u009b" + QString(QChar(0x202e)).toStdString() + "'c";
        const auto role = [&](const char* verb) {
            return toJsonText(
                {{"apiVersion", "rbac.authorization.k8s.io/v1"},
                 {"kind", "Role"},
                 {"metadata", {{"name", name}}},
                 {"rules", yaml(say("[{apiGroups: [''], resources: [pods], verbs: [%1]}]", verb).toStdString())}});
        };
        server().kubectl("apply -f -", role("get")).exits(0);
        for (const char* format : {"text", "json", "markdown", "html", "patch", "kubectl"}) {
            const QString printed = qs(server().cli(say("diff -f - -o %1", format), role("list")).exits(1).all());
            QVERIFY2(printable(printed) == printed, format);
        }
        const ScopedVariable path("PATH", QFileInfo(tool("kubectl")).path() + ':' + qEnvironmentVariable("PATH"));
        const ScopedVariable config("KUBECONFIG", server().kubeconfig());
        run("sh", "", server().cli("diff -f - -o kubectl", role("list")).out).exits(0);
        QCOMPARE(field(server().get("role/" + name), "rules[0].verbs[0]"), Json("list"));
    }

    void aCodeThatDoesNotExistIsRefused() {
        VERIFY_HAS(reconcile(configMap("c"), "--allow volume-date").exits(2).err, "volume-data");
        QVERIFY(!stands("cm/c"));
    }

    void theManualExplainsEveryCode() {
        const std::string manual = contentOf(sourcePath("docs/findings.md"));
        for (const Code code : allCodes())
            VERIFY_HAS(manual, "| `" + std::string(codeName(code)) + "` |");
    }
};

MAINSTAY_SUITE(LossTest)

} // namespace mainstay::test

#include "loss_test.moc"
