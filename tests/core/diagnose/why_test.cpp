#include "tests/core/diagnose/faults.h"
#include "tests/support/scenes.h"

#include <QRegularExpression>

namespace mainstay::test {

/// Faults that are seeded on a real server, with its own controllers.
class WhyTest : public QObject {
    Q_OBJECT

    static std::string describe(const Json& change) {
        return change.is_null() ? ""
                                : textAt(change, {"path"}) + " " + scalarText(change["before"]) + " > " +
                                      scalarText(change["after"]) + " by " + scalarText(change["manager"]) +
                                      (flagAt(change, {"certain"}) ? "" : "?");
    }

    /// The controllers take a moment, so it asks until this reason comes first.
    static Json awaitCauses(const std::string& subject, const std::string& reason, const QString& more = {}) {
        Json answer;
        const auto deadline = Clock::now() + std::chrono::seconds(15);
        do
            answer = server().cli(say("why %1 -o json %2", subject, more)).json();
        while (field(answer, "causes[0].reason") != reason && Clock::now() < deadline &&
               sleepFor(Milliseconds(100), {}));
        return answer;
    }

    static Json askAged(const std::string& subject) {
        const QString file = scratchPath("now.json");
        server().cli("snapshot " + file).exits(0);
        const QString aged =
            qs(must(readFile(file, limits::kMiB * 64)))
                .replace(QRegularExpression("\"deletionTimestamp\": ?\"\\d{4}"), "\"deletionTimestamp\":\"2020");
        return cli(say("why %1 -o json -n %2 --snapshot %3", subject, server().ns,
                       scratchFile("aged.json", aged.toStdString())))
            .json();
    }

    /// Rolls a new image out, and has its Pod fail many years on.
    static void failMuchLater(const std::string& status) {
        breakByEdit(server(), "containers: [{name: app, image: 'app:2'}]", readyStatus());
        eventually([] { return field(server().get("deploy/web"), "status.replicas") == 1; });
        const Query all{server().ref("pod/any").kind, server().ns};
        for (const MetadataPtr& pod : must(server().api().list(all, {})))
            server().patch("pod/" + pod->name,
                           "status: " + qs(status).replace(qs(formatTime(now())).left(4), "2099").toStdString());
    }

    static void makeRelease(const Strings& members) {
        for (const std::string& member : members)
            server().patch(
                member,
                "metadata: {labels: {app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: shop, meta.helm.sh/release-namespace: " +
                    server().ns + "}}",
                "installer");
    }

private slots:
    void initTestCase() {
        addNode(server());
        server().defineKind("Widget");
    }

    void init() { server().enter(); }

    void theRightCauseComesFirst_data() {
        QTest::addColumn<std::size_t>("index");
        for (std::size_t index = 0; index < seededFaults().size(); ++index)
            QTest::newRow(seededFaults()[index].name) << index;
    }

    void theRightCauseComesFirst() {
        QFETCH(std::size_t, index);
        const SeededFault& fault = seededFaults()[index];
        fault.seed(server());
        const Json first =
            field(fault.isAged ? askAged(fault.subject)
                               : awaitCauses(fault.subject, std::string(split(fault.cause, ' ').front())),
                  "causes[0]");
        QCOMPARE(textAt(first, {"reason"}) + " " + textAt(first, {"kind"}) + "/" + textAt(first, {"name"}),
                 fault.cause);
        VERIFY_HAS(textAt(first, {"message"}), fault.words);
        QCOMPARE(describe(first["change"]), fault.change);
    }

    void aHealthyOwnerHasNone() {
        // Neither a past crash, nor a Service whose workload is scaled to zero, is trouble.
        server().apply(
            workload("web") + workload("idle", "image: app:1", "", 0) +
            "---\n{apiVersion: v1, kind: Service, metadata: {name: idle}, spec: {selector: {app: idle}, ports: [{port: 80}]}}");
        const std::string pod = reportPods(server(), "web", readyStatus()).at(0);
        recordWarning(server(), "pod/" + pod, "Unhealthy", "Readiness probe failed: not yet");
        makeRelease({"deploy/web", "deploy/idle", "svc/idle"});
        eventually([] { return server().cli("why helm/shop").out.starts_with("Healthy."); });
        QCOMPARE(server().cli("why helm/shop").exits(0).out, "Healthy. No cause was found.\n");
        VERIFY_HAS(server().cli("why svc/idle").exits(1).out, "/idle has none");
        VERIFY_HAS(server().cli("revert helm/shop --yes").exits(2).err, "nothing to revert");
    }

    void likeCausesMergeAndTheLargerComesFirst() {
        server().apply(workload("web", "image: app:1", "", 70) + workload("api"));
        reportPods(server(), "web", crashingStatus(1), 70);
        reportPods(server(), "api", waitingStatus("ImagePullBackOff"));
        makeRelease({"deploy/web", "deploy/api"});
        const Json answer = awaitCauses("helm/shop", "CrashLoopBackOff");
        QCOMPARE(answer["causes"].size(), 2);
        QCOMPARE(field(answer, "causes[0].pods").size(), 70);
    }

    void anOldChangeIsNotBlamed() {
        failMuchLater(waitingStatus("ImagePullBackOff"));
        QCOMPARE(field(awaitCauses("deploy/web", "ImagePullBackOff"), "causes[0]").at("change"), Json());
    }

    void aCrashLoopKeepsTheChangeThatMadeItsPod() {
        failMuchLater(crashingStatus(1));
        QCOMPARE(field(awaitCauses("deploy/web", "CrashLoopBackOff"), "causes[0].change.after"), "app:2");
    }

    void whatHasOnlyJustBegunIsNoCause() {
        server().apply(
            workload("web", "image: app:1, readinessProbe: {tcpSocket: {port: 80}}") +
            "---\n{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: slow}, provisioner: test.example/slow}\n");
        server().apply(claimOf("data", "", "storageClassName: slow"));
        server().apply(configMap("a", "a: b", "finalizers: [backup.example/keep]"));
        server().remove("cm/a");
        const Strings pods =
            reportPods(server(), "web",
                       unreadyStatus("Running", "state: {running: {startedAt: '" + formatTime(now()) + "'}}"));
        recordWarning(server(), "pod/" + pods.at(0), "Unhealthy", "Readiness probe failed: connection refused");
        for (const char* subject : {"deploy/web", "pvc/data", "cm/a"})
            QCOMPARE(server().cli(say("why %1 -o json", subject)).json()["causes"], Json::array());
    }

    void aServiceMayBeEmptyOnPurpose() {
        server().apply(
            "{apiVersion: v1, kind: Service, metadata: {name: replicas}, spec: {selector: {role: replica}, ports: [{port: 80}]}}");
        makeRelease({"svc/replicas"});
        server().cli("why helm/shop").exits(0);
        server().cli("why svc/replicas").exits(1);
        server().patch("svc/replicas", "spec: {selector: {role: typo}}", "kubectl-edit");
        VERIFY_HAS(server().cli("why helm/shop").exits(1).out, "role=typo");
    }

    void revertTakesTheChangeBackAndNoOther() {
        breakByEdit(server(), "containers: [{name: app, image: 'app:2', args: [stay]}]",
                    waitingStatus("ImagePullBackOff"));
        awaitCauses("deploy/web", "ImagePullBackOff");
        QCOMPARE(changesOf(planned("revert deploy/web")),
                 Strings{"Deployment/web spec.template.spec.containers[name=app].image update"});
        QCOMPARE(field(server().get("deploy/web"), "spec.template.spec.containers[0].image"), "app:1");
    }

    void theDesiredStateBringsAMissingMemberBack() {
        const FreshUser user;
        const std::string desired =
            configMap("settings") + workload("web", "image: app:1, envFrom: [{configMapRef: {name: settings}}]");
        server().helm("install shop " + chartOf(desired)).exits(0);
        server().remove("cm/settings");
        reportPods(server(), "web", waitingStatus("CreateContainerConfigError"));
        VERIFY_HAS(textAt(field(awaitCauses("deploy/web", "MissingConfigMap"), "causes[0]"), {"message"}),
                   "It is in the desired state of HelmRelease");
        QCOMPARE(objectsTo("create", planned("revert helm/shop")), Strings{"ConfigMap/settings"});
    }

    void itSaysWhatItCouldNotRead() {
        server().apply(workload("web", "image: app:1, envFrom: [{secretRef: {name: db}}]"));
        reportPods(server(), "web", waitingStatus("CreateContainerConfigError", "secret \"db\" not found"));
        const auto as = [](const char* resources) {
            const QString config = server().restrictedKubeconfig(
                say("[{apiGroups: ['', apps], resources: [%1], verbs: [get, list, watch]}]", resources)
                    .toStdString());
            return cli("why deploy/web --kubeconfig " + config);
        };
        const Run partly = as("deployments, replicasets, pods").exits(1);
        VERIFY_HAS(partly.out, "secret \"db\" not found");
        VERIFY_LACKS(partly.out, "does not exist");
        VERIFY_HAS(partly.err, "secrets");
        const Run blind = as("deployments").exits(0);
        VERIFY_HAS(blind.out, "No cause was found in what could be read.");
        VERIFY_HAS(blind.err, "pods");
        QVERIFY2(qs(blind.err).count('\n') == 1 && blind.err.size() < 250, blind.err.c_str());
    }

    void aSnapshotIsDiagnosedToo() {
        breakByEdit(server(), "containers: [{name: app, image: 'app:2'}]", waitingStatus("ImagePullBackOff"),
                    "kubectl-set");
        const QString file = scratchPath("dump.json");
        server().cli("snapshot " + file).exits(0);
        VERIFY_HAS(cli(say("why deploy/web -n %1 --snapshot %2", server().ns, file)).exits(1).out,
                   "kubectl-set changed its image from 1");
    }

    void aWaitReportsTheCauseAtOnce() {
        server().apply(workload("web"));
        reportPods(server(), "web", readyStatus());
        Background waiting(builtProgram("kubectl-mainstay"),
                           server().flags() + "reconcile --yes --wait -f " +
                               scratchFile("new.yaml", workload("web", "image: app:2")));
        reportPods(server(), "web", crashingStatus(3));
        waiting.awaitOutput("exits with code 3");
        waiting.awaitOutput("run undo");
    }

    void aWaitFailsAgainWithNothingLeftToWrite() {
        server().apply(workload("web"));
        reportPods(server(), "web", readyStatus());
        const QString command =
            "reconcile --yes --wait --timeout 1 -f " + scratchFile("new.yaml", workload("web", "image: app:2"));
        const Run first = server().cli(command).exits(2);
        VERIFY_HAS(first.err, "can undo it");
        VERIFY_LACKS(first.err, "Run it again");
        VERIFY_HAS(server().cli(command).exits(2).err, "/web (still rolling out)");
        server().cli(command + " --dry-run").exits(0);
    }
};

MAINSTAY_SUITE(WhyTest)

} // namespace mainstay::test

#include "why_test.moc"
