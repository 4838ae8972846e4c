#include "core/base/files.h"
#include "core/base/program.h"
#include "core/document/object.h"
#include "core/document/yaml_writer.h"
#include "tests/support/test_cluster.h"

namespace mainstay::test {

class ReconcileTest : public QObject {
    Q_OBJECT

    static Json diff(const std::string& desired, int status, const QString& more = {}, const Here& here = Here()) {
        return server().cli("diff -o json -f - " + more, desired).exits(status, here).json();
    }

    static void applyWithKubectl(const std::string& text) { server().kubectl("apply -f -", text).exits(0); }
    static Json container(const std::string& name = "web") {
        return field(server().get("deploy/" + name), "spec.template.spec.containers[0]");
    }
    static void editContainer(const std::string& fields, const std::string& manager = "hand") {
        server().patch("deploy/web", "spec: {template: {spec: {containers: [{name: app, " + fields + "}]}}}",
                       manager);
    }
    static std::string containerChange(const std::string& rest) {
        return "Deployment/web spec.template.spec.containers[name=app]." + rest;
    }

private slots:
    void init() { server().enter(); }

    void tellsTheClassesApart() {
        const auto data = [](const std::string& text) { return configMap("c", text); };
        applyWithKubectl(data("update: a, drift: a, conflict: a, dropped: a, same: a"));
        server().patch("cm/c", "data: {drift: hand, conflict: hand, extra: hand}");
        const std::string desired = data("update: b, drift: a, conflict: b, same: a");
        const Json plan = diff(desired, 1);
        QCOMPARE(changesOf(plan), (Strings{"ConfigMap/c data.conflict conflict", "ConfigMap/c data.drift drift",
                                           "ConfigMap/c data.dropped update", "ConfigMap/c data.extra extra",
                                           "ConfigMap/c data.update update"}));
        const Json conflict = stepOf(plan, "ConfigMap/c")["changes"][0];
        COMPARE_JSON(
            Json::array({conflict["original"], conflict["live"], conflict["desired"], conflict["manager"]}),
            yaml("[a, hand, b, hand]"));
        VERIFY_HAS(toJsonText(plan["warnings"]), "conflict");
        reconcile(desired).exits(0);
        COMPARE_JSON(server().get("cm/c")["data"],
                     yaml("{update: b, drift: a, conflict: b, same: a, extra: hand}"));
        diff(desired, 0);
        VERIFY_HAS(server().kubectl("apply -f -", desired).out, "unchanged");
        reconcile(desired, "--remove-extra").exits(0);
        QVERIFY(!server().get("cm/c")["data"].contains("extra"));
    }

    void equalQuantitiesAndEmptyValuesAreNoDrift() {
        const std::string desired =
            qs(deployment("web", "image: a, resources: {requests: {cpu: 1000m, memory: 1000M}}"))
                .replace("Deployment", "StatefulSet")
                .toStdString() +
            deployment("bare", "image: a, env: [], stdin: false");
        server().apply(desired);
        COMPARE_JSON(container("bare")["resources"], Json::object());
        const Json plan = diff(desired, 0);
        QCOMPARE(changesOf(plan), Strings());
        COMPARE_JSON(stepOf(plan, "StatefulSet/web")["patches"], Json::array());
        server().patch("sts/web",
                       "spec: {template: {spec: {containers: [{name: app, resources: {requests: {cpu: 2}}}]}}}");
        QCOMPARE(changesOf(diff(desired, 1)),
                 Strings{"StatefulSet/web spec.template.spec.containers[name=app].resources.requests.cpu drift"});
    }

    void aRepeatedEntryEndsUpOnce() {
        applyWithKubectl(deployment("web", "image: a, env: [{name: A, value: '1'}, {name: A, value: '1'}]"));
        const std::string desired = deployment("web", "image: a, env: [{name: A, value: '1'}]");
        VERIFY_HAS(reconcile(desired, "--patch-type strategic").exits(2).all(), "env");
        QCOMPARE(container()["env"].size(), 2U);
        reconcile(desired).exits(0);
        COMPARE_JSON(container()["env"], yaml("[{name: A, value: '1'}]"));
    }

    void anAutoscalersReplicasAreKept() {
        const auto desired = [](const std::string& image) {
            return deployment("web", "image: " + image) + "  replicas: 2\n";
        };
        server().apply(
            desired("a") +
            "---\n{apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: scaler}, "
            "spec: {minReplicas: 2, maxReplicas: 5, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}}");
        server().scale("deploy/web", 4);
        const Json plan = diff(desired("a"), 0);
        QCOMPARE(changesOf(plan), Strings{"Deployment/web spec.replicas controlled"});
        VERIFY_HAS(toJsonText(plan), "HorizontalPodAutoscaler scaler");
        reconcile(desired("b")).exits(0);
        QCOMPARE(container()["image"], Json("b"));
        QCOMPARE(field(server().get("deploy/web"), "spec.replicas"), Json(4));
    }

    void istiodsWebhookFieldsAreKept() {
        const auto desired = [](int timeout) {
            return say("{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, metadata: {name: istio-validator-test}, "
                       "webhooks: [{name: rev.validation.istio.io, failurePolicy: Ignore, sideEffects: None, timeoutSeconds: %1, admissionReviewVersions: [v1], "
                       "clientConfig: {service: {name: istiod, namespace: istio-system}}}]}",
                       timeout)
                .toStdString();
        };
        const std::string name = "validatingwebhookconfiguration/istio-validator-test";
        server().apply(desired(10));
        server().patch(
            name,
            "webhooks: [{name: rev.validation.istio.io, failurePolicy: Fail, clientConfig: {caBundle: YQ==}}]",
            "pilot-discovery");
        const Strings changes = changesOf(diff(desired(10), 0));
        QCOMPARE(changes.size(), 2U);
        QVERIFY(changes[0].ends_with("caBundle controlled") && changes[1].ends_with("failurePolicy controlled"));
        reconcile(desired(5), "--remove-extra").exits(0);
        const Json hook = server().get(name)["webhooks"][0];
        COMPARE_JSON(Json::array({hook["timeoutSeconds"], hook["failurePolicy"], hook["clientConfig"]["caBundle"]}),
                     yaml("[5, Fail, YQ==]"));
    }

    void aCustomKindsDriftIsRestoredByAMergePatch() {
        server().defineKind("Widget");
        const std::string desired =
            "{apiVersion: test.example/v1, kind: Widget, metadata: {name: w}, spec: {max: 5}}";
        applyWithKubectl("---\n" + desired);
        server().patch("widget/w", "spec: {max: 30}");
        const Json plan = reconcile(desired).exits(0).json();
        QCOMPARE(changesOf(plan), Strings{"Widget/w spec.max drift"});
        QCOMPARE(field(plan, "objects[0].patches[0].type"), Json("merge"));
        COMPARE_JSON(field(plan, "objects[0].patches[0].body.spec"), {{"max", 5}});
        QCOMPARE(field(server().get("widget/w"), "spec.max"), Json(5));
    }

    void aCustomKindsEmptyMapIsAChoice() {
        server().defineKind("Widget");
        const auto issuer = [](const std::string& spec) {
            return "---\n{apiVersion: test.example/v1, kind: Widget, metadata: {name: w}, spec: {" + spec + "}}";
        };
        applyWithKubectl(issuer("ca: {name: a}"));
        const std::string desired = issuer("selfSigned: {}");
        QCOMPARE(changesOf(reconcile(desired).exits(0).json()),
                 (Strings{"Widget/w spec.ca update", "Widget/w spec.selfSigned update"}));
        server().patch("widget/w", "spec: {selfSigned: null, resources: {}}");
        QCOMPARE(changesOf(reconcile(desired).exits(0).json()), Strings{"Widget/w spec.selfSigned drift"});
        COMPARE_JSON(field(server().get("widget/w"), "spec.selfSigned"), Json::object());
    }

    void aFilterMayNameAnItemInAnyWay() {
        server().apply(deployment("web", "image: a, ports: [{name: http, containerPort: 80}]"));
        const std::string desired = deployment("web", "image: b, ports: [{name: http, containerPort: 80}]");
        for (const char* containers : {"containers[0]", "containers", "containers[*]", "containers[image=a]"}) {
            const QString image = say("spec.template.spec.%1.image", containers);
            diff(desired, 0, "--ignore " + image);
            QCOMPARE(changesOf(diff(desired, 1, "--only " + image)), Strings{containerChange("image update")});
        }
        diff(desired, 1, "--ignore spec.template.spec.containers[1].image");
        VERIFY_HAS(server().cli("diff -f - --only spec.tempalte", desired).exits(2).err, "spec.tempalte");
        VERIFY_HAS(toJsonText(diff(desired, 1, "--ignore spec.tempalte")["warnings"]), "spec.tempalte");
    }

    void onlyAnOwnersMembersAreCreatedAsItsDependents() {
        applyWithKubectl(deployment("web"));
        const std::string withPeer = deployment("web") + configMap("peer");
        reconcile(withPeer, "deploy/web").exits(0);
        QVERIFY(field(server().get("cm/peer"), "metadata.ownerReferences").is_null());
        diff(withPeer, 0);
        VERIFY_HAS(reconcile(configMap("member"), "deploy/web").exits(0).out, "will also delete");
        QCOMPARE(field(server().get("cm/member"), "metadata.ownerReferences[0].name"), Json("web"));
    }

    void aHoldOnAnOwnerCountsEvenIfItIsNotNamed() {
        server().defineKind("IstioOperator", true, "install.istio.io");
        server().apply("{apiVersion: install.istio.io/v1alpha1, kind: IstioOperator, metadata: {name: mesh}}");
        server().apply(configMap("top") + configMap("middle") + configMap("low"));
        reconcile(configMap("member"), "istiooperator/mesh").exits(0);
        server().cli("adopt cm/middle --owner cm/top --yes").exits(0);
        server().cli("adopt cm/low --owner cm/middle --yes").exits(0);
        for (const auto& [owner, below] : {std::pair{"istiooperator/mesh", "member"}, {"cm/top", "low"}}) {
            server().cli(say("hold %1 --reason incident --yes", owner)).exits(0);
            VERIFY_HAS(reconcile(configMap(below, "a: new")).exits(2).out, "incident");
        }
        VERIFY_HAS(reconcile(configMap("member") + configMap("missing")).exits(2).out, "incident");
        reconcile(configMap("unrelated")).exits(0);
    }

    void aHeldReleaseGetsNoMemberBack() {
        const std::string chart = configMap("one") + configMap("two");
        reconcile(chart, "helm/release").exits(0);
        server().cli("hold helm/release --reason incident --yes").exits(0);
        server().remove("cm/two");
        VERIFY_HAS(reconcile(chart, "helm/release").exits(2).out, "incident");
    }

    void theNamedNamespaceIsReadWhereTheClusterMayNotBe() {
        reconcile(configMap("c"), "istiooperator/mesh").exits(0);
        Json config = yaml(contentOf(
            server().restrictedKubeconfig("[{apiGroups: [''], resources: [configmaps], verbs: [get, list]}]")));
        config["contexts"][0]["context"].erase("namespace");
        const QString flags = say(" -n %1 --kubeconfig %2", server().ns, scratchFile("config", toYaml(config)));
        VERIFY_HAS(cli("tree istiooperator/mesh" + flags).exits(0).out, "ConfigMap/c");
    }

    void aSnapshotsMissingSecretValuesAreNoChange() {
        const std::string secret = "---\n{apiVersion: v1, kind: Secret, metadata: {name: s}, stringData: {a: b}}";
        server().apply(secret);
        const QString snapshot = scratchPath("snapshot.json");
        server().cli("snapshot " + snapshot).exits(0);
        VERIFY_HAS(cli(say("diff -f - -n %1 --snapshot %2", server().ns, snapshot), secret).exits(0).out,
                   "no Secret values");
    }

    void anEntryAddedByHandIsCreditedAndKept() {
        applyWithKubectl(deployment("web"));
        editContainer("env: [{name: X, value: '1'}]", "m2");
        const Json plan = diff(deployment("web"), 0);
        QCOMPARE(changesOf(plan), Strings{containerChange("env[name=X] extra")});
        QCOMPARE(field(plan, "objects[0].changes[0].manager"), Json("m2"));
        VERIFY_HAS(server().cli("diff -f -", deployment("web")).out, "kept");
        const Json changed = reconcile(deployment("web", "image: b")).exits(0).json();
        QCOMPARE(changesOf(changed),
                 (Strings{containerChange("env[name=X] extra"), containerChange("image update")}));
        QCOMPARE(field(changed, "objects[0].changes[1].manager"), Json("kubectl-client-side-apply"));
        QCOMPARE(container()["env"].size(), 1U);
    }

    void aLargeDefinitionNeedsNoLastApplied() {
        applyWithKubectl(configMap("beside"));
        Json large = yaml(
            R"({apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: larges.test.example}, spec: {group: test.example, scope: Cluster,
            names: {kind: Large, plural: larges}, versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]}})");
        large["spec"]["versions"][0]["schema"]["openAPIV3Schema"]["description"] =
            std::string(std::size_t{300} * 1024, 'x');
        reconcile(configMap("beside") + "---\n" + toYaml(large)).exits(0);
        QCOMPARE(annotationOf(server().get("crd/larges.test.example"), kLastApplied), "");
        diff(toYaml(large), 0);
    }

    void aQuotedWordStaysAString() {
        const std::string desired = configMap("c", "a: b", "labels: {k: \"yes\"}");
        VERIFY_HAS(server().cli("diff -f - -o patch", desired).exits(1).out, "k: \"yes\"");
        reconcile(desired).exits(0);
        QCOMPARE(labelOf(server().get("cm/c"), "k"), "yes");
    }

    void anotherManagersFieldChangesHandsOnlyOnApproval() {
        const auto account = [](const std::string& release) {
            return "{apiVersion: v1, kind: ServiceAccount, metadata: {name: a, labels: {release: " + release +
                   "}}}";
        };
        server().apply(account("mine"), "new-owner");
        server().patch("sa/a", "metadata: {labels: {release: istio}}", "istio-operator");
        const Json before = server().get("sa/a");
        const Json plan =
            server().cli("reconcile --dry-run --patch-type apply -o json -f -", account("other")).exits(0).json();
        QCOMPARE(field(plan, "objects[0].changes[0].path"), Json("metadata.labels.release"));
        QCOMPARE(field(plan, "objects[0].changes[0].manager"), Json("istio-operator"));
        server().cli("reconcile -f -", account("other")).exits(2);
        COMPARE_JSON(server().get("sa/a"), before);
        reconcile(account("other"), "--patch-type apply").exits(0);
        QCOMPARE(labelOf(server().get("sa/a"), "release"), "other");
    }

    void writesOnlyTheChosenFields() {
        server().apply(deployment("web", "image: a, args: [x], env: [{name: A, value: a}, {name: B, value: b}]"));
        const std::string desired = deployment("web", "image: b, args: [z], env: [{name: A, value: changed}]");
        Json expected = container();
        reconcile(desired, "--only spec.template.spec.containers[name=app].image").exits(0);
        expected["image"] = "b";
        COMPARE_JSON(container(), expected);
        reconcile(desired, "--ignore spec.template.spec.containers[*].env").exits(0);
        expected["args"] = {"z"};
        COMPARE_JSON(container(), expected);
    }

    void anImmutableFieldIsKeptOrTheObjectReplaced() {
        const std::string uid = uidOf(server().apply(deployment("web")));
        const std::string desired =
            qs(deployment("web", "image: b")).replace("app: web", "app: other").toStdString();
        VERIFY_HAS(toJsonText(reconcile(desired, "--force").exits(2).json()["blockers"]), "spec.selector");
        QCOMPARE(container()["image"], Json("app:1"));
        reconcile(desired + "  replicas: -1\n", "--replace").exits(2);
        QCOMPARE(uidOf(server().get("deploy/web")), uid);
        QCOMPARE(objectsTo("replace", reconcile(desired, "--replace").exits(0).json()), Strings{"Deployment/web"});
        QVERIFY(uidOf(server().get("deploy/web")) != uid);
        diff(desired, 0);
    }

    void createsDefinitionsBeforeWhatNeedsThem() {
        const std::string desired =
            "---\n{apiVersion: fresh.example/v1, kind: Thing, metadata: {name: t, namespace: fresh}, spec: {}}\n---\n"
            "{apiVersion: v1, kind: Namespace, metadata: {name: fresh}}\n---\n"
            "{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: things.fresh.example}, spec: {group: fresh.example, scope: Namespaced, "
            "names: {kind: Thing, plural: things}, versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, properties: {spec: {type: object}}}}}]}}";
        QCOMPARE(
            stepOf(server().cli("reconcile --dry-run -o json -f -", desired).exits(0).json(), "Thing/t")["dryRun"],
            Json("deferred"));
        reconcile(desired).exits(0);
        diff(desired, 0);
    }

    void aRejectedObjectStopsEveryWrite() {
        VERIFY_HAS(reconcile(configMap("good") + deployment("web", "image: a, imagePolicy: x")).exits(2).all(),
                   "imagePolicy");
        VERIFY_HAS(server()
                       .cli("reconcile --yes -f " + scratchFile("bad.yaml", configMap("good") + "oops\n"))
                       .exits(2)
                       .err,
                   "bad.yaml:");
        reconcile("# nothing\n").exits(2);
        QVERIFY(server().get("cm/good").is_null());
    }

    void saysWhatWasWrittenBeforeAFailureAndThenFinishes() {
        const auto desired = [](const std::string& key) {
            return "---\n{apiVersion: v1, kind: Namespace, metadata: {name: halfway}}\n" +
                   configMap("c", "'" + key + "': a", "namespace: halfway") +
                   qs(deployment("web")).replace("{name: web}", "{name: web, namespace: halfway}").toStdString();
        };
        Strings states;
        for (const Json& write : field(reconcile(desired("not a key")).exits(2).json(), "results[0].writes"))
            states.push_back(textAt(write, {"name"}) + " " + textAt(write, {"state"}));
        QCOMPARE(states, (Strings{"halfway written", "c not written", "web not written"}));
        QCOMPARE(objectsTo("create", reconcile(desired("key")).exits(0).json()),
                 (Strings{"ConfigMap/c", "Deployment/web"}));
    }

    void readsFoldersAndKustomizations() {
        const QString folder = QFileInfo(scratchFile("a.yaml", configMap("a"))).path();
        must(writeFile(folder + "/b.json", toJsonText(objectsIn(configMap("b")).at(0))));
        must(writeFile(folder + "/notes.txt", "not a manifest"));
        const auto created = [&] {
            return objectsTo("create", server().cli("diff -o json -f " + folder).exits(1).json());
        };
        QCOMPARE(created(), (Strings{"ConfigMap/a", "ConfigMap/b"}));
        must(writeFile(folder + "/kustomization.yaml", "namePrefix: k-\nresources: [a.yaml]\n"));
        const ScopedVariable path("PATH", QFileInfo(tool("kubectl")).path() + ':' + qEnvironmentVariable("PATH"));
        QCOMPARE(created(), Strings{"ConfigMap/k-a"});
    }

    void aReadOnlyContextRefusesEveryWrite() {
        reconcile(configMap("a"), "--read-only --force").exits(2);
        server().cli("contexts --set-mode read-only").exits(0);
        const Run refused = reconcile(configMap("a"), "--force");
        server().cli("contexts --set-mode read-write").exits(0);
        VERIFY_HAS(refused.exits(2).err, "read-only");
        QVERIFY(server().get("cm/a").is_null());
    }

    void comparesFilesWithNoCluster() {
        const QString old = scratchFile("old.yaml", configMap("c", "mesh: \"a: 1\\nb: <i>2</i>\\nc: 3\\n\""));
        const QString fresh = scratchFile("new.yaml", configMap("c", "mesh: \"a: 1\\nb: ```4\\e[0m\\nc: 3\\n\""));
        const auto output = [&](const char* format) {
            return cli(say("compare -f %1 -f %2 -o %3", old, fresh, format)).exits(1).out;
        };
        VERIFY_HAS(output("text"), "- b: <i>2</i>");
        VERIFY_LACKS(output("text"), "- a: 1");
        VERIFY_LACKS(output("text"), "\x1b");
        VERIFY_HAS(output("html"), "&lt;i&gt;2");
        VERIFY_HAS(output("markdown"), "````");
        cli(say("compare -f %1 -f %1", old)).exits(0);
    }

    void anExportedCommandMakesTheSameChange() {
        server().apply(configMap("c"));
        const std::string desired = configMap("c", "a: \"it's $(odd) `text`\\nEOF\\n\"");
        const ScopedVariable path("PATH", QFileInfo(tool("kubectl")).path() + ':' + qEnvironmentVariable("PATH"));
        const ScopedVariable config("KUBECONFIG", server().kubeconfig());
        run("sh", "-e", server().cli("diff -f - -o kubectl", desired).exits(1).out).exits(0);
        diff(desired, 0);
    }

    void aBlockedScriptSaysSoAndDoesNotRun() {
        server().apply(configMap("c") + "\nimmutable: true\n");
        const std::string script = server().cli("diff -o kubectl -f -", configMap("c", "a: new")).exits(1).out;
        VERIFY_HAS(script, "# Blocker: ");
        VERIFY_HAS(
            failureOf(runProgram({.program = "/bin/sh", .arguments = {scratchFile("apply.sh", script)}}, {})),
            "is blocked");
    }

    void aCreationShowsWhatItCreatesAndARefusedSourceIsNotRemembered() {
        const QString good = scratchFile("good.yaml", configMap("c", "a: shown"));
        VERIFY_HAS(server().cli("reconcile helm/r --yes --remember -f " + good).exits(0).out, "a: shown");
        server().cli("reconcile helm/r --remember -f " + scratchFile("bad.yaml", configMap("c"))).exits(2);
        VERIFY_HAS(server().cli("diff helm/r").exits(0).err, "good.yaml");
    }

    void theSideThatIsNamedFirstIsTheOldOne() {
        reconcile(configMap("c", "a: old"), "helm/r").exits(0);
        const QString snapshot = scratchPath("old.json");
        server().cli("snapshot " + snapshot).exits(0);
        server().patch("cm/c", "data: {a: new}");
        const Json plan =
            cli(say("compare helm/r -o json --snapshot %1 --context sandbox %2", snapshot, server().flags()))
                .exits(1)
                .json();
        QCOMPARE(field(stepOf(plan, "ConfigMap/c"), "changes[0].live"), Json("old"));
    }

    void aSourceIsRememberedEvenIfItsRolloutDoesNotFinish() {
        server()
            .cli("reconcile helm/r --yes --remember --wait --timeout 1 -f " +
                 scratchFile("new.yaml", deployment("web")))
            .exits(2);
        VERIFY_HAS(server().cli("diff helm/r").exits(0).err, "new.yaml");
    }
};

MAINSTAY_SUITE(ReconcileTest)

} // namespace mainstay::test

#include "reconcile_test.moc"
