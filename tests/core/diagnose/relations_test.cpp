#include "core/base/files.h"
#include "core/diagnose/certificates.h"
#include "core/diagnose/events.h"
#include "core/ownership/read_graph.h"
#include "tests/support/pods.h"
#include "tests/support/scenes.h"

#include <QDir>

namespace mainstay::test {

/// What refers to what.
class RelationsTest : public QObject {
    Q_OBJECT

    /// "Kind/name how", and "missing" or "unread" where it is so.
    static Strings related(const QString& object, const char* side, const QString& more = {}) {
        Strings lines;
        const Json answer =
            (more.isEmpty() ? server().cli("related -o json " + object) : cli("related -o json " + object + more))
                .exits(0)
                .json();
        for (const Json& each : answer.at(side)) {
            if (textAt(each, {"kind"}) != "Pod")
                lines.push_back(textAt(each, {"kind"}) + "/" + textAt(each, {"name"}) + " " +
                                textAt(each, {"how"}) +
                                (each["missing"].is_null() ? " unread"
                                 : each["missing"] == true ? " missing"
                                                           : ""));
        }
        return lines;
    }

    static std::string web(const std::string& map = "settings") {
        return workload(
            "web", "image: app:1, envFrom: [{secretRef: {name: db}}]",
            "serviceAccountName: default, volumes: [{name: a, projected: {sources: [{configMap: {name: " + map +
                "}}]}}, {name: b, persistentVolumeClaim: {claimName: data}}]");
    }

    std::string pod_;

private slots:
    void initTestCase() { addNode(server()); }

    void init() {
        server().enter();
        server().apply(
            configMap("settings") + secretOf("db", "pass: hunter2") + web() +
            "---\n{apiVersion: v1, kind: Service, metadata: {name: web}, spec: {selector: {app: web}, ports: [{port: 80}]}}"
            "\n---\n{apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: all}, spec: {selector: {}, maxUnavailable: 1}}"
            "\n---\n{apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: web}, spec: {maxReplicas: 2, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}}"
            "\n---\n{apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: door}, spec: {defaultBackend: {service: {name: web, port: {number: 80}}}, tls: [{secretName: tls}]}}");
        pod_ = reportPods(server(), "web", readyStatus()).at(0);
    }

    void aWorkloadUsesAndIsUsed() {
        QCOMPARE(
            related("deploy/web", "uses"),
            (Strings{"ConfigMap/settings volume", "Node/worker node", "PersistentVolumeClaim/data volume missing",
                     "Secret/db env", "ServiceAccount/default service-account"}));
        QCOMPARE(related("deploy/web", "usedBy"),
                 (Strings{"HorizontalPodAutoscaler/web scales", "PodDisruptionBudget/all protects",
                          "Service/web selects"}));
        QCOMPARE(related("secret/db", "usedBy"), Strings{"Deployment/web env"});
        QCOMPARE(related("pvc/data", "usedBy"), Strings{"Deployment/web volume"});
        QCOMPARE(related("ingress/door", "uses"), (Strings{"Secret/tls tls missing", "Service/web backend"}));
        VERIFY_HAS(server().cli("related svc/web").out, pod_);
        VERIFY_HAS(server().cli("related node/worker").out, pod_);
        VERIFY_HAS(server().cli("related cm/typo").exits(2).err, "was not found");
    }

    void referencesCrossNamespaces() {
        const std::string home = server().ns;

        server().defineKind("VirtualService", true, "networking.istio.io");
        server().enter();
        server().apply(
            "{apiVersion: networking.istio.io/v1, kind: VirtualService, metadata: {name: split}, spec: {http: [{route: [{destination: {host: web." +
            home +
            ".svc.cluster.local}}, {destination: {host: example.com}}, {destination: {host: gone}}]}]}}"
            "\n---\n{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: read}, roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view}, "
            "subjects: [{kind: User, name: ann}, {kind: ServiceAccount, name: default, namespace: " +
            home +
            "}]}"
            "\n---\n{apiVersion: admissionregistration.k8s.io/v1, kind: MutatingWebhookConfiguration, metadata: {name: hook}, webhooks: [{name: a.test.example, "
            "sideEffects: None, admissionReviewVersions: [v1], clientConfig: {service: {name: web, namespace: " +
            home + "}}}]}");
        QCOMPARE(related("virtualservice/split", "uses").size(), 2);
        QCOMPARE(related("rolebinding/read", "uses"),
                 (Strings{"ClusterRole/view role", "ServiceAccount/default subject"}));
        server().ns = home;
        QCOMPARE(related("svc/web", "usedBy"),
                 (Strings{"Ingress/door backend", "MutatingWebhookConfiguration/hook webhook",
                          "VirtualService/split backend"}));
    }

    void aRuleFileAddsMore() {
        const FreshUser user;
        const QString folder = qEnvironmentVariable("XDG_CONFIG_HOME") + "/mainstay/tools";
        QDir().mkpath(folder);
        must(writeFile(
            folder + "/vats.yaml",
            "format: 1\nname: vats\ngroups: [test.example]\nkinds:\n- names: [Vat]\n  uses: {name: spec.recipe, kind: ConfigMap, how: recipe}\n"));
        server().defineKind("Vat");
        server().apply("{apiVersion: test.example/v1, kind: Vat, metadata: {name: ale}, spec: {recipe: settings}}");
        QCOMPARE(related("cm/settings", "usedBy"), (Strings{"Deployment/web volume", "Vat/ale recipe"}));
    }

    void whatCannotBeReadIsNotCalledMissing() {
        const QString config =
            " --kubeconfig " +
            server().restrictedKubeconfig(
                "[{apiGroups: ['', apps], resources: [deployments, configmaps], verbs: [get, list]}]");
        QVERIFY(contains(related("deploy/web", "uses", config), "PersistentVolumeClaim/data volume unread"));
        VERIFY_HAS(cli("related cm/settings" + config).exits(0).err, "pods");
    }

    void aDeletionNamesItsUsers() {
        const Json plan = server().cli("delete cm/settings --dry-run -o json").exits(0).json();
        QCOMPARE(plan["warnings"], Json::array({"ConfigMap " + server().ns + "/settings is in use by Deployment " +
                                                server().ns + "/web."}));
    }

    void theDefaultAccountHasUsersToo() {
        QVERIFY(contains(codesOf(server().cli("delete sa/default --dry-run -o json").json(), "warning"), "in-use"));
    }

    void aPruneNamesOnlyTheUsersThatStay() {
        server().defineKind("App");
        server().apply("{apiVersion: test.example/v1, kind: App, metadata: {name: shop}}");
        const auto prune = [](const std::string& desired, const char* mode) {
            return codesOf(
                server().cli(say("reconcile app/shop --prune %1 -o json -f -", mode), desired).exits(0).json(),
                "warning");
        };
        const std::string user = qs(web("old")).replace("web", "api").toStdString();
        prune(configMap("old") + user, "--yes");
        reportPods(server(), "api", readyStatus());
        QVERIFY(contains(prune(user, "--dry-run"), "in-use"));
        QVERIFY(!contains(prune(configMap("new") + qs(user).replace("old", "new").toStdString(), "--dry-run"),
                          "in-use"));
    }

    void eventsRollUpWithWarningsFirst() {
        recordWarning(server(), "pod/" + pod_, "Unhealthy", "Readiness probe failed");
        recordWarning(server(), "cm/settings", "Elsewhere", "Not the workload's");
        const Forest::Part part = must(readGraph(server().api(), {Naming{"deploy/web", server().ns}}, {}));
        const EventScope scope(*part.graph, part.roots.front());
        Strings reasons;
        eventually([&] {
            reasons = {std::from_range, scope.select(must(server().api().list(scope.queries().at(0), {}))) |
                                            std::views::transform(&ObjectEvent::reason)};
            return reasons.size() >= 3;
        });
        QCOMPARE(reasons.front(), "Unhealthy");
        QCOMPARE(sorted(reasons), (Strings{"ScalingReplicaSet", "SuccessfulCreate", "Unhealthy"}));
    }

    void certificatesShowTheirSubjectAndExpiry() {
        const ClientCertificate issued = must(server().plane().authority().issue("web.example", "Shop"));
        const Json secret{{"apiVersion", "v1"},
                          {"kind", "Secret"},
                          {"data",
                           {{"tls.pem", toBase64(issued.key + issued.certificate)},
                            {"junk", toBase64("-----BEGIN CERTIFICATE-----\n")}}}};
        const auto found = certificatesIn(secret);
        QCOMPARE(found.size(), 1);
        QCOMPARE(found[0].subject, "O=Shop,CN=web.example");
        QCOMPARE((found[0].expires - now() + 600) / 86400, 365);
        QCOMPARE(certificatesIn({{"data", {{"bundle", issued.certificate + issued.certificate}}}}).size(), 2);
    }
};

MAINSTAY_SUITE(RelationsTest)

} // namespace mainstay::test

#include "relations_test.moc"
