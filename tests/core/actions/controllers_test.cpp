#include "tests/support/scenes.h"

namespace mainstay::test {

/// What controllers, admission and the server do to an object is not fought, and no hand edit is hidden.
class ControllersTest : public QObject {
    Q_OBJECT

    static Run diff(const std::string& desired) { return server().cli("diff -o json -f -", desired); }

    static std::string service(const std::string& selector, const std::string& port = "name: http, port: 80") {
        return "{apiVersion: v1, kind: Service, metadata: {name: web}, spec: {selector: {" + selector +
               "}, ports: [{" + port + "}]}}";
    }

    static std::string webhook(const std::string& name, const std::string& term) {
        return say(R"({apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, metadata: {name: %1},
            webhooks: [{name: a.example.com, sideEffects: None, admissionReviewVersions: [v1],
                        clientConfig: {url: 'https://127.0.0.1:1', caBundle: Cg==},
                        namespaceSelector: {matchExpressions: [{key: %2, operator: Exists}]}}]})",
                   name, term)
            .toStdString();
    }

    static std::string widget(const std::string& spec) {
        return "{apiVersion: test.example/v1, kind: Widget, metadata: {name: w}, spec: {" + spec + "}}";
    }

    /// By kubectl, on the server or on the client as the row says.
    static void install(const std::string& manifest) {
        QFETCH_GLOBAL(bool, onServer);
        server().kubectl(onServer ? "apply --server-side -f -" : "apply -f -", manifest).exits(0);
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<bool>("onServer");
        QTest::newRow("applied on the server") << true;
        QTest::newRow("applied on the client") << false;
    }
    void initTestCase() { server().defineKind("Widget"); }
    void init() { server().enter(); }

    void anExtraThatExcludesADesiredValueGivesWay() {
        for (const std::string name : {"name: http, ", ""}) {
            server().enter();
            install(service("app: web", name + "port: 80"));
            server()
                .kubectl(R"(patch svc web --type json --patch-file )" +
                         scratchFile("patch", R"([{"op": "replace", "path": "/spec/ports/0/port", "value": 81}])"))
                .exits(0);
            reconcile(service("app: web", name + "port: 80")).exits(0);
            QCOMPARE(field(server().get("svc/web"), "spec.ports").size(), 1U);
            QCOMPARE(field(server().get("svc/web"), "spec.ports[0].port"), 80);
        }
        const std::string budget =
            "{apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: b}, spec: {minAvailable: 1}}";
        install(budget);
        server().patch("pdb/b", "spec: {minAvailable: null, maxUnavailable: 1}", "kubectl-edit");
        reconcile(budget).exits(0);
        QCOMPARE(field(server().get("pdb/b"), "spec"), Json({{"minAvailable", 1}}));
    }

    void whatOnlyTheServerKnowsToBeImmutableIsReplaced() {
        const auto quota = [](const std::string& scope) {
            return "{apiVersion: v1, kind: ResourceQuota, metadata: {name: q}, spec: {hard: {pods: '9'}, scopes: [" +
                   scope + "]}}";
        };
        install(quota("Terminating"));
        QCOMPARE(codesOf(reconcile(quota("NotTerminating")).exits(2).json()), Strings{"immutable-field"});
        QCOMPARE(objectsTo("replace", reconcile(quota("NotTerminating"), "--replace").exits(0).json()),
                 Strings{"ResourceQuota/q"});
        QCOMPARE(field(server().get("quota/q"), "spec.scopes[0]"), "NotTerminating");
    }

    void zeroReplicasAreKedasToSet() {
        Json workload = yaml(deployment("web"));
        workload["spec"]["replicas"] = 2;
        install(toJsonText(workload));
        server().defineKind("ScaledObject", true, "keda.sh");
        server().apply(
            "{apiVersion: keda.sh/v1, kind: ScaledObject, metadata: {name: web}, spec: {scaleTargetRef: {name: web}}}");
        server().scale("deploy/web", 0);
        QCOMPARE(changesOf(diff(toJsonText(workload)).exits(0).json()),
                 Strings{"Deployment/web spec.replicas controlled"});
    }

    void anAdditionToAnAtomicMapOutlivesAnUpdateBesideIt_data() {
        QTest::addColumn<QString>("manager");
        QTest::newRow("Argo Rollouts") << "rollouts-controller";
        QTest::newRow("a stranger") << "stranger";
    }

    void anAdditionToAnAtomicMapOutlivesAnUpdateBesideIt() {
        QFETCH(QString, manager);
        install(service("app: web"));
        server().patch("svc/web", "spec: {selector: {rollouts-pod-template-hash: abc}}", manager.toStdString());
        diff(service("app: web")).exits(0);
        for (int round = 0; round < 2; ++round) {
            reconcile(service("app: shop")).exits(0);
            QCOMPARE(field(server().get("svc/web"), "spec.selector"),
                     Json({{"app", "shop"}, {"rollouts-pod-template-hash", "abc"}}));
        }
        diff(service("app: shop")).exits(0);
        // What was written along with it is still the source's to take away.
        reconcile(service("app: till", "name: http, port: 80}, {name: admin, port: 90")).exits(0);
        reconcile(service("app: till")).exits(0);
        QCOMPARE(field(server().get("svc/web"), "spec.ports").size(), 1U);
        QCOMPARE(field(server().get("svc/web"), "spec.selector").size(), 2U);
    }

    void anAdditionToAnAtomicListAndAnInjectedBundleAreKept() {
        const std::string name = "validatingwebhookconfiguration/" + server().ns;
        install(webhook(server().ns, "mine"));
        const auto addTerm = [&](const std::string& manager) {
            server().patch(
                name,
                "webhooks: [{name: a.example.com, namespaceSelector: {matchExpressions: [{key: mine, operator: Exists}, {key: " +
                    manager + ", operator: Exists}]}}]",
                manager);
        };
        server().patch(name, "webhooks: [{name: a.example.com, clientConfig: {caBundle: YWJj}}]", "injector");
        addTerm("admissionsenforcer");
        diff(webhook(server().ns, "mine")).exits(0);
        addTerm("kubectl-edit");
        diff(webhook(server().ns, "mine")).exits(1);
        addTerm("stranger");
        diff(webhook(server().ns, "mine")).exits(0);
        addTerm("admissionsenforcer");
        reconcile(webhook(server().ns, "other")).exits(0);
        VERIFY_HAS(toJsonText(server().get(name)["webhooks"]), "other");
        QCOMPARE(field(server().get(name), "webhooks[0].clientConfig.caBundle"), "YWJj");
    }

    void additionsThatGrantOrRunSomethingStayDrift() {
        const std::string role =
            "{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: r}, rules: [{apiGroups: [''], resources: [pods], verbs: [get]}]}";
        install(role);
        server().patch("role/r", "rules: [{apiGroups: [''], resources: [pods], verbs: [get, delete]}]", "stranger");
        QCOMPARE(objectsTo("update", diff(role).exits(1).json()), Strings{"Role/r"});
        install(deployment("web"));
        server().patch("deploy/web", "spec: {template: {spec: {containers: [{name: app, args: [--debug]}]}}}",
                       "stranger");
        diff(deployment("web")).exits(1);
        install(widget("containers: [{name: a}]"));
        server().patch("widget/w", "spec: {containers: [{name: a, args: [--debug]}]}", "stranger");
        diff(widget("containers: [{name: a}]")).exits(1);
    }

    void whatAdmissionAddsOrRoundsIsClean() {
        const std::string pod =
            "{apiVersion: v1, kind: Pod, metadata: {name: p}, spec: {tolerations: [{key: a, operator: Exists}], containers: [{name: a, image: a, resources: {requests: {cpu: 0.0001}}}]}}";
        eventually([] { return !server().get("sa/default").is_null(); });
        install(pod);
        QCOMPARE(field(server().get("pod/p"), "spec.tolerations").size(), 3U);
        VERIFY_LACKS(join(changesOf(diff(pod).exits(0).json()), " "), "tolerations");
    }

    void aRespelledDurationIsCleanInACustomKindOnly() {
        install(widget("every: 24h"));
        server().patch("widget/w", "spec: {every: 24h0m0s}", "operator");
        diff(widget("every: 24h")).exits(0);
        diff(widget("every: 25h")).exits(1);
        install(configMap("c", "every: 24h0m0s"));
        diff(configMap("c", "every: 24h")).exits(1);
    }

    void anEmptyListAmongFreeFormValuesCounts() {
        install(widget("values: {a: 1}"));
        QCOMPARE(changesOf(reconcile(widget("values: {a: 1, allowedRanges: []}")).exits(0).json()),
                 Strings{"Widget/w spec.values.allowedRanges update"});
        diff(widget("values: {a: 1, allowedRanges: []}")).exits(0);
    }

    void aNullDoesWhatItDoesUnderTheObjectsOwnTool() {
        QFETCH_GLOBAL(bool, onServer);
        install(configMap("c"));
        server().patch("cm/c", "data: {debug: 'true'}", "kubectl-edit");
        reconcile(configMap("c", "a: '1', debug: null")).exits(0);
        QCOMPARE(field(server().get("cm/c"), "data"), Json({{"a", "1"}}));

        server()
            .helm(say("install r %1 --server-side=%2", chartOf(configMap("r", "a: '1', blank: null")),
                      onServer ? "true" : "false"))
            .exits(0);
        const Json installed = field(server().get("cm/r"), "data");
        server().cli("diff helm/r").exits(0);
        server().patch("cm/r", "data: {a: '2'}");
        planned("reconcile helm/r");
        QCOMPARE(field(server().get("cm/r"), "data"), installed);
    }

    void aSourceSavedBeforeARolloutConverges() {
        const auto awaitRevision = [](const char* revision) {
            eventually([=] {
                return annotationOf(server().get("deploy/web"), "deployment.kubernetes.io/revision") == revision;
            });
        };
        install(deployment("web"));
        awaitRevision("1");
        const std::string saved = server().kubectl("get deploy web -o yaml").exits(0).out;
        install(deployment("web", "image: app:2"));
        awaitRevision("2");
        reconcile(saved).exits(0);
        awaitRevision("3");
        diff(saved).exits(0);
    }

    void anObjectAppliedInAnOlderVersionCanBeChangedInTheNewer() {
        server().apply(
            R"({apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: gears.old.example},
          spec: {group: old.example, scope: Namespaced, names: {kind: Gear, plural: gears}, versions: [
            {name: v1beta1, served: true, storage: false, schema: {openAPIV3Schema: {type: object, properties: {spec: {type: object, properties: {teeth: {type: integer}}}}}}},
            {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, properties: {spec: {type: object, properties: {teeth: {type: integer}, oil: {type: string, default: light}}}}}}}]}})");
        eventually([] { return server().kubectl("get gears.v1beta1.old.example").status == 0; });
        install("{apiVersion: old.example/v1beta1, kind: Gear, metadata: {name: g}, spec: {teeth: 1}}");
        reconcile("{apiVersion: old.example/v1, kind: Gear, metadata: {name: g}, spec: {teeth: 2}}").exits(0);
        VERIFY_HAS(server().kubectl("get gear g -o yaml").out, "teeth: 2");
    }

    void aDiffRightAfterADefinitionHasChangedWorks() {
        install(widget("a: 1"));
        for (int round = 0; round < 4; ++round) {
            server().defineKind("K" + randomHex(3));
            diff(widget("a: 1")).exits(0);
        }
    }

    void joinedFilesMayEachStartWithAByteOrderMark() {
        const std::string mark = "\xEF\xBB\xBF";
        const std::string joined = mark + configMap("a") + "\n" + mark + "---\n" + configMap("b") + "\n---\n" +
                                   mark + "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: c}\n";
        QCOMPARE(objectsTo("create", diff(joined).exits(1).json()),
                 (Strings{"ConfigMap/a", "ConfigMap/b", "ConfigMap/c"}));
    }
};

MAINSTAY_SUITE(ControllersTest)

} // namespace mainstay::test

#include "controllers_test.moc"
