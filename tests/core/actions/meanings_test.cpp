#include "core/base/files.h"
#include "core/document/object.h"

#include "tests/support/test_cluster.h"

#include <QFileInfo>

namespace mainstay::test {

/// Changes that look like none, and owners that look like others.
class MeaningsTest : public QObject {
    Q_OBJECT

    static Run diff(const std::string& desired, const QString& more = {}) {
        return server().cli("diff -o json -f - " + more, desired);
    }
    static void applyWithKubectl(const std::string& text, bool serverSide) {
        server().kubectl(serverSide ? "apply --server-side -f -" : "apply -f -", text).exits(0);
    }
    static std::string workload(const std::string& podSpec, const std::string& kind = "Deployment",
                                const std::string& spec = {}) {
        return "{apiVersion: apps/v1, kind: " + kind + ", metadata: {name: web}, spec: {" + spec +
               "selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, spec: {" + podSpec +
               "containers: [{name: app, image: a}]}}}}";
    }

private slots:
    void init() { server().enter(); }

    void aToolThatAddedALabelIsNotTheOwner() {
        for (const bool withLastApplied : {true, false}) {
            server().enter();
            server().kubectl(withLastApplied ? "apply -f -" : "create -f -", configMap("c")).exits(0);
            server().apply("{apiVersion: v1, kind: ConfigMap, metadata: {name: c, labels: {backup: daily}}}",
                           "backup");
            QCOMPARE(changesOf(diff(configMap("c")).exits(0).json()),
                     Strings{"ConfigMap/c metadata.labels.backup extra"});
            reconcile(configMap("c", "a: '2'")).exits(0);
            QCOMPARE(labelOf(server().get("cm/c"), "backup"), "daily");
        }
    }

    void aRemovedServiceAccountGoes() {
        for (const auto& [account, serverSide] : {std::pair{"serviceAccountName: admin, ", false},
                                                  {"serviceAccountName: admin, ", true},
                                                  {"serviceAccount: admin, ", false},
                                                  {"serviceAccount: admin, ", true}}) {
            server().enter();
            applyWithKubectl(workload(account), serverSide);
            reconcile(workload("")).exits(0);
            QCOMPARE(field(server().get("deploy/web"), "spec.template.spec.serviceAccountName"), Json());
            diff(workload("")).exits(0);
        }
    }

    void aStatefulSetCanLeaveRollingUpdates() {
        applyWithKubectl(workload("", "StatefulSet"), false);
        reconcile(workload("", "StatefulSet", "updateStrategy: {type: OnDelete, rollingUpdate: null}, ")).exits(0);
        COMPARE_JSON(field(server().get("sts/web"), "spec.updateStrategy"), yaml("type: OnDelete"));
    }

    void aHeadlessServiceIsNotADefault() {
        const auto service = [](const std::string& more) {
            return "{apiVersion: v1, kind: Service, metadata: {name: s}, spec: {" + more + "ports: [{port: 80}]}}";
        };
        applyWithKubectl(service("clusterIP: None, "), false);
        VERIFY_HAS(reconcile(service("")).exits(2).out, "cannot be changed");
        reconcile(service(""), "--replace").exits(0);
        QVERIFY(field(server().get("svc/s"), "spec.clusterIP") != "None");
    }

    void aRoleThatStopsAggregatingLosesTheGatheredRules() {
        const std::string role =
            "{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: gathers}, ";
        applyWithKubectl(
            role +
                "aggregationRule: {clusterRoleSelectors: [{matchLabels: {rbac.authorization.k8s.io/aggregate-to-view: 'true'}}]}}",
            false);
        eventually([] { return server().get("clusterrole/gathers")["rules"].size() > 1; });
        reconcile(role + "rules: [{apiGroups: [''], resources: [pods], verbs: [get]}]}").exits(0);
        QCOMPARE(server().get("clusterrole/gathers")["rules"].size(), 1U);
    }

    void aCustomKindsEmptyListAndOrderCount() {
        server().apply(R"(
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: gates.test.example}
spec:
  group: test.example
  scope: Namespaced
  names: {kind: Gate, plural: gates}
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        properties:
          allow: {type: array, items: {type: string}, default: [all]}
          initContainers:
            type: array
            x-kubernetes-list-type: map
            x-kubernetes-list-map-keys: [name]
            items: {type: object, required: [name], properties: {name: {type: string}}})");
        const auto gate = [](const std::string& fields) {
            return "{apiVersion: test.example/v1, kind: Gate, metadata: {name: g}, " + fields + "}";
        };
        const std::string inOrder = "initContainers: [{name: a}, {name: b}]";
        eventually([&] { return reconcile(gate(inOrder)).status == 0; });
        eventually([&] {
            return diff(gate(inOrder + ", allow: [all]")).status == 0 &&
                   server().kubectl("explain gates.allow").status == 0;
        });
        QCOMPARE(changesOf(diff(gate(inOrder + ", allow: []")).exits(1).json()), Strings{"Gate/g allow update"});
        diff(gate("initContainers: [{name: b}, {name: a}]")).exits(1);
    }

    void ignoringEveryItemKeepsTheWholeList() {
        server().apply(deployment("web", "image: a, args: [a]"));
        diff(deployment("web", "image: a, args: [a, b, c, d]"), "--ignore spec.template.spec.containers[*].args[*]")
            .exits(0);
    }

    void aReplacementLeavesExtrasToThoseWhoAddedThem() {
        const auto frozen = [](const std::string& value) {
            return configMap("c", "a: " + value) + "\nimmutable: true\n";
        };
        for (const bool serverSide : {false, true}) {
            server().enter();
            applyWithKubectl(frozen("old"), serverSide);
            server().patch("cm/c", "metadata: {labels: {team: pay}}");
            reconcile(frozen("new"), "--replace").exits(0);
            diff(frozen("new")).exits(0);
            applyWithKubectl(frozen("new"), serverSide);
            QCOMPARE(labelOf(server().get("cm/c"), "team"), "pay");
        }
    }

    void anUninstalledReleaseIsNotBroughtBack() {
        const QString chart =
            QFileInfo(scratchFile("chart/Chart.yaml", "{apiVersion: v2, name: c, version: 1.0.0}")).path();
        must(makePrivateFolder(chart + "/templates"));
        must(writeFile(chart + "/templates/c.yaml", configMap("c")));
        for (const QString& command :
             {"install r " + chart, "upgrade r " + chart, QString("uninstall r --keep-history")})
            server().helm(command).exits(0);
        VERIFY_HAS(server().cli("reconcile helm/r --yes").exits(2).err, "Nothing in sandbox belongs");
    }

    void aMemberMayAlsoReferToItsInstall() {
        server().defineKind("IstioOperator", true, "install.istio.io");
        const Json mesh =
            server().apply("{apiVersion: install.istio.io/v1alpha1, kind: IstioOperator, metadata: {name: mesh}}");
        reconcile(configMap("kept") + configMap("both"), "istiooperator/mesh").exits(0);
        server().patch(
            "cm/both",
            "metadata: {ownerReferences: [{apiVersion: install.istio.io/v1alpha1, kind: IstioOperator, name: mesh, uid: " +
                uidOf(mesh) + "}]}");
        QCOMPARE(objectsTo("delete", diff(configMap("kept"), "istiooperator/mesh --prune").json()),
                 Strings{"ConfigMap/both"});
        QCOMPARE(objectsTo("delete", diff(configMap("kept"), "istiooperator/mesh --prune --only data").json()),
                 Strings());
    }
};

MAINSTAY_SUITE(MeaningsTest)

} // namespace mainstay::test

#include "meanings_test.moc"
