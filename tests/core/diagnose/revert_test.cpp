#include "tests/core/diagnose/faults.h"
#include "tests/support/scenes.h"

namespace mainstay::test {

/// What `revert` writes must work, and last.
class RevertTest : public QObject {
    Q_OBJECT

    static Json awaitChange(const char* subject) {
        Json change;
        eventually([&] {
            change = field(server().cli(say("why %1 -o json", subject)).json(), "causes[0].change");
            return !change.is_null();
        });
        return change;
    }

    static Json podSpec() { return field(server().get("deploy/web"), "spec.template.spec"); }

    /// A Widget's spec gets `edit`, and its operator makes `result` of that in the Pod's spec.
    static void passOn(const std::string& edit, const std::string& result, const std::string& status) {
        server().apply(
            "{apiVersion: test.example/v1, kind: Widget, metadata: {name: main}, spec: {image: 'app:1', secrets: [a]}}");
        server().patch("widget/main", "spec: {" + edit + "}", "kubectl-patch");
        breakByEdit(server(), result, status, "widget-operator",
                    qs(workload("web"))
                        .replace("{name: web}", "{name: web, " + qs(server().controlledBy("widget/main")) + "}")
                        .toStdString());
    }

    static void addRow(const char* name, const std::string& from, const std::string& to,
                       const std::string& status) {
        QTest::newRow(name) << from << to << status;
    }

private slots:
    void initTestCase() {
        addNode(server());
        server().defineKind("Widget");
    }

    void init() { server().enter(); }

    void anEditIsTakenBackWhole_data() {
        QTest::addColumn<std::string>("original");
        QTest::addColumn<std::string>("edit");
        QTest::addColumn<std::string>("status");
        addRow(
            "a variable's source", workload("web", "image: app:1, env: [{name: DB, value: here}]"),
            "containers: [{name: app, env: [{name: DB, value: null, valueFrom: {secretKeyRef: {name: db, key: url}}}]}]",
            waitingStatus("CreateContainerConfigError"));
        addRow(
            "a mounted volume", workload("web"),
            "volumes: [{name: v, configMap: {name: nope}}], containers: [{name: app, volumeMounts: [{name: v, mountPath: /v}]}]",
            waitingStatus("ContainerCreating"));
        addRow("a volume's source", workload("web", "image: app:1", "volumes: [{name: v, emptyDir: {}}]"),
               "volumes: [{name: v, emptyDir: null, configMap: {name: nope}}]", waitingStatus("ContainerCreating"));
        addRow("an account", workload("web"), "serviceAccountName: nobody", "");
    }

    void anEditIsTakenBackWhole() {
        QFETCH(std::string, original);
        QFETCH(std::string, edit);
        QFETCH(std::string, status);
        server().apply(original);
        const Json before = podSpec();
        breakByEdit(server(), edit, status, "kubectl-edit", original);
        awaitChange("deploy/web");
        planned("revert deploy/web");
        QCOMPARE(podSpec(), before);
    }

    void anOwnersSpecIsWhereItGoesBack_data() {
        QTest::addColumn<std::string>("edit");
        QTest::addColumn<std::string>("result");
        QTest::addColumn<std::string>("status");
        addRow("image", "image: 'app:2'", "containers: [{name: app, image: 'app:2'}]",
               waitingStatus("ImagePullBackOff"));
        addRow("nodeSelector", "nodeSelector: {pool: gpu}", "nodeName: null, nodeSelector: {pool: gpu}",
               "{conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable}]}");
        addRow("serviceAccountName", "serviceAccountName: nobody", "serviceAccountName: nobody", "");
        addRow("secrets", "secrets: [a, nope]", "volumes: [{name: secret-nope, secret: {secretName: nope}}]",
               waitingStatus("ContainerCreating"));
    }

    void anOwnersSpecIsWhereItGoesBack() {
        QFETCH(std::string, edit);
        QFETCH(std::string, result);
        QFETCH(std::string, status);
        passOn(edit, result, status);
        const Json change = awaitChange("widget/main");
        QCOMPARE(change["path"], std::string("spec.") + QTest::currentDataTag());
        QCOMPARE(change["manager"], "kubectl-patch");
        QCOMPARE(objectsTo("update", planned("revert widget/main")), Strings{"Widget/main"});
        QCOMPARE(server().get("widget/main")["spec"], Json({{"image", "app:1"}, {"secrets", {"a"}}}));
    }

    void whatAnOperatorWouldUndoIsNotOffered() {
        passOn("version: two", "containers: [{name: app, image: 'app:2'}]", waitingStatus("ImagePullBackOff"));
        QCOMPARE(awaitChange("widget/main")["revertible"], false);
        VERIFY_LACKS(server().cli("why widget/main").err, "revert");
        server().cli("revert widget/main --yes").exits(2);
    }

    void theNextUpgradeMeetsNoConflict() {
        const FreshUser user;
        server().helm("install shop " + chartOf(workload("web"))).exits(0);
        reportPods(server(), "web", readyStatus());
        server().helm("upgrade shop " + chartOf(workload("web", "image: app:2"))).exits(0);
        reportPods(server(), "web", waitingStatus("ImagePullBackOff"));
        awaitChange("helm/shop");
        planned("revert helm/shop");
        QCOMPARE(field(podSpec(), "containers[0].image"), "app:1");
        server().helm("upgrade shop " + chartOf(workload("web", "image: app:3"))).exits(0);
    }

    void aPauseIsLeftToResume() {
        server().defineKind("Alertmanager", true, "monitoring.coreos.com");
        server().apply(
            "{apiVersion: monitoring.coreos.com/v1, kind: Alertmanager, metadata: {name: main}, spec: {paused: true}}");
        VERIFY_HAS(server().cli("revert alertmanager/main --yes").exits(2).err, "run resume");
    }
};

MAINSTAY_SUITE(RevertTest)

} // namespace mainstay::test

#include "revert_test.moc"
