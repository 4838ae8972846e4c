#include "core/base/files.h"
#include "core/document/pause_note.h"
#include "tests/support/scenes.h"

namespace mainstay::test {

/// A made-up operator that one rule file describes, on a real server.
class OperatorsTest : public QObject {
    Q_OBJECT

    static void setStatus(const std::string& name, const std::string& status) {
        must(server().api().call({.method = "PATCH",
                                  .path = must(objectPath(server().ref(name))) + "/status",
                                  .body = toJsonText(yaml("status: " + status)),
                                  .contentType = "application/merge-patch+json"},
                                 {}));
    }

    /// A Vat with a Deployment by reference and a ConfigMap by its label.
    static void addVat(const std::string& name, const std::string& metadata = {}) {
        server().apply(
            say("{apiVersion: brew.example/v1, kind: Vat, metadata: {name: %1, %2}, spec: {size: 2, yeast: 'app:1'}}",
                name, metadata)
                .toStdString(),
            "kubectl");
        Json workload = yaml(deployment(name));
        workload["metadata"].update(yaml("{" + server().controlledBy("vat/" + name) + "}"));
        workload["spec"]["replicas"] = 2;
        server().applyObject(workload, "brewery");
        server().apply(
            configMap(name, "a: '1', b: '2', c: '3', d: '4'", "labels: {brew.example/vat: " + name + "}"),
            "brewery");
    }

    static Json nodeIn(const Json& nodes, const std::string& kind) {
        const auto found =
            std::ranges::find(listAt(nodes, {}), kind, [](const Json& each) { return textAt(each, {"kind"}); });
        return found == listAt(nodes, {}).end() ? Json() : *found;
    }

    static Json treeOf(const QString& owner) {
        return server().cli("tree -o json " + owner).exits(0).json()["roots"][0];
    }

    static Json edited(const std::string& name, const std::string& patch, const QString& options = "--dry-run") {
        Json object = server().get(name);
        object.merge_patch(yaml(patch));
        return planned(say("edit %1 -f %2 %3", name, scratchFile("edited.json", toJsonText(object)), options));
    }

    static Strings verdictsOf(const Json& plan) {
        Strings verdicts;
        for (const Json& change : plan["objects"][0]["changes"])
            verdicts.push_back(textAt(change, {"path"}) + " " + textAt(change, {"lasts"}));
        return verdicts;
    }

    static std::string underFlux() {
        server().apply(
            "{apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {name: cellar}, spec: {suspend: false}}");
        return "labels: {kustomize.toolkit.fluxcd.io/name: cellar, kustomize.toolkit.fluxcd.io/namespace: " +
               server().ns + "}";
    }

    std::optional<FreshUser> user_;

private slots:
    void initTestCase() {
        user_.emplace();
        must(makePrivateFolder(configFolder() + "/tools"));
        must(writeFile(configFolder() + "/tools/brewery.yaml", fixture("brewery.yaml")));
        server().defineKind("Vat", true, "brew.example");
        server().defineKind("Cask", true, "cooper.example");
        server().defineKind("Kustomization", true, "kustomize.toolkit.fluxcd.io");
    }
    void init() { server().enter(); }

    void itsTreeHasItsMembersAndTheirHealth() {
        addVat("ale");
        setStatus("vat/ale", "{mood: Sour, note: too warm}");
        server().patch("cm/ale", "data: {a: '9'}", "kubectl-edit");
        eventually([] { return treeOf("vat/ale")["healthMessage"] == "too warm"; });
        const Json tree = treeOf("vat/ale");
        QCOMPARE(tree["health"], "degraded");
        QCOMPARE(nodeIn(tree["children"], "ConfigMap")["via"], "marks");
        QCOMPARE(nodeIn(tree["children"], "ConfigMap")["drift"], "hand-edited");
        QCOMPARE(at(nodeIn(tree["children"], "Deployment"), {"drift"}), Json());
    }

    void aKindWithoutARuleOrAChildHasHealthAndSoHasItsOwner() {
        server().apply(configMap("top"));
        server().apply("{apiVersion: cooper.example/v1, kind: Cask, metadata: {name: oak, " +
                       server().controlledBy("cm/top") + "}}");
        setStatus("cask/oak", "{conditions: [{type: Ready, status: 'True'}, {type: Reconciled, status: 'False'}]}");
        eventually([] { return treeOf("cm/top")["health"] == "degraded"; });
    }

    void operatorsAreFoundByNameOrByTheirRights() {
        addVat("ale");
        server().apply(deployment("brewery-controller", "image: 'registry.example:5000/brewery:v1.4@sha256:" +
                                                            std::string(64, 'a') + "'"));
        Json cooper = yaml(deployment("cooperage", "image: 'cooper:2.0'"));
        cooper["spec"]["template"]["spec"]["serviceAccountName"] = "cooper";
        server().applyObject(cooper);
        server().apply(R"(
{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: cooper},
 rules: [{apiGroups: [cooper.example], resources: [casks/status], verbs: [patch]}]}
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: cooper},
 roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: cooper}, subjects: [{kind: ServiceAccount, name: cooper}]})");
        const auto listed = [] {
            Strings lines;
            for (const Json& each : server().cli("operators -o json").exits(0).json().value("operators", Json()))
                lines.push_back(
                    join({textAt(each, {"name"}), textAt(each, {"version"}), toJsonText(each["kinds"])}, " "));
            return lines;
        };
        QTRY_COMPARE(listed(), (Strings{R"(brewery v1.4 ["Vat"])", R"(cooperage 2.0 ["Cask"])",
                                        R"(flux  ["Kustomization"])"}));
        const Json table = server().cli("list deploy -o json").exits(0).json()["tables"][0];
        QCOMPARE(table["columns"], Json({"Name", "Ready", "Up-to-date", "Available", "Age"}));
        QCOMPARE(table["rows"].size(), 3U);
    }

    void aPauseTakesTheChainAndAResumeGivesItBack() {
        const std::string labels = underFlux();
        addVat("ale", labels);
        addVat("stout", labels);
        const Json before = comparable(server().get("kustomization/cellar"));
        const Json plan = planned("pause deploy/ale --reason incident");
        QCOMPARE(objectsTo("update", plan), (Strings{"Kustomization/cellar", "Vat/ale"}));
        QCOMPARE(plan["results"][0]["confirmations"][1]["confirmed"], false);
        QCOMPARE(annotationOf(server().get("vat/ale"), "brew.example/rest"), "true");
        QCOMPARE(PauseNote::on(server().get("vat/ale"))->reason, "incident");
        QVERIFY(!PauseNote::on(server().get("vat/ale"))->by.empty());
        eventually(
            [] { return treeOf("vat/ale")["health"] == "suspended" || treeOf("vat/ale").contains("paused"); });
        VERIFY_HAS(server().cli("tree").out, "incident");

        planned("pause vat/stout");
        server().patch("deploy/ale", "spec: {minReadySeconds: 3}", "kubectl-edit");
        const Json resumed = planned("resume vat/ale");
        QCOMPARE(field(stepOf(resumed, "Deployment/ale"), "changes[0].path"), "spec.minReadySeconds");
        QVERIFY(contains(codesOf(resumed, "warning"), "reverts-hand-edits"));
        QCOMPARE(field(server().get("vat/ale"), "metadata.annotations"), Json());
        QCOMPARE(field(server().get("kustomization/cellar"), "spec.suspend"), true);
        planned("resume vat/stout");
        COMPARE_JSON(comparable(server().get("kustomization/cellar")), before);
    }

    void aPauseAboveThatSomeoneElseMadeStays() {
        addVat("ale", underFlux());
        server().patch("kustomization/cellar", "spec: {suspend: true}");
        QCOMPARE(objectsTo("update", planned("pause vat/ale")), Strings{"Vat/ale"});
        QCOMPARE(objectsTo("update", planned("resume vat/ale")), Strings{"Vat/ale"});
    }

    void aResumeLeavesOnWhatItWasNotAskedAbout() {
        const Json labels = yaml("{" + underFlux() + "}");
        for (const std::string name : {"one", "two"}) {
            Json workload = yaml(deployment(name));
            workload["metadata"].update(labels);
            server().applyObject(workload);
            planned("pause deploy/" + qs(name));
        }
        planned("resume deploy/one");
        QCOMPARE(field(server().get("kustomization/cellar"), "spec.suspend"), true);
        planned("resume deploy/two");
        QCOMPARE(field(server().get("kustomization/cellar"), "spec.suspend"), false);

        server().patch("kustomization/cellar", "spec: {suspend: true}");
        server().patch("deploy/one", "spec: {paused: true}");
        QCOMPARE(objectsTo("update", planned("resume deploy/one")), Strings{"Deployment/one"});
    }

    void aWorkloadThatKedaHoldsIsResumedByItsOwnName() {
        server().defineKind("ScaledObject", true, "keda.sh");
        server().apply(deployment("web"));
        server().apply(
            "{apiVersion: keda.sh/v1, kind: ScaledObject, metadata: {name: web}, spec: {scaleTargetRef: {name: web}}}");
        planned("scale deploy/web --replicas 0");
        QCOMPARE(annotationOf(server().get("scaledobject/web"), "autoscaling.keda.sh/paused-replicas"), "0");
        planned("resume deploy/web");
        QCOMPARE(field(server().get("scaledobject/web"), "metadata.annotations"), Json());
        QCOMPARE(objectsTo("update", planned("pause deploy/web")), Strings{"ScaledObject/web"});
    }

    void aScaleSubresourceIsOnlyForASoleWorkload() {
        server().patch("crd/casks.cooper.example", R"(spec: {versions: [{name: v1, served: true, storage: true,
            subresources: {status: {}, scale: {specReplicasPath: .spec.count, statusReplicasPath: .status.count}},
            schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]})");
        server().apply("{apiVersion: cooper.example/v1, kind: Cask, metadata: {name: oak}, spec: {count: 1}}");
        for (const auto& [name, changed] : {std::pair{"main", "Cask/oak"}, {"exporter", "Deployment/exporter"}}) {
            Json workload = yaml(deployment(name));
            workload["metadata"].update(yaml("{" + server().controlledBy("cask/oak") + "}"));
            server().applyObject(workload);
            QCOMPARE(objectsTo("update", planned(say("scale deploy/%1 --replicas 0 --dry-run", name))),
                     Strings{changed});
        }
    }

    void waitingEndsWithTheOperatorsWord() {
        addVat("ale");
        VERIFY_HAS(server().cli("pause vat/ale --yes --wait --timeout 1").exits(2).err, "has not confirmed");
        planned("undo");
        Background pausing(builtProgram("kubectl-mainstay"), server().flags() + "pause vat/ale --yes --wait");
        eventually([] { return PauseNote::on(server().get("vat/ale")).has_value(); });
        setStatus("vat/ale", "{conditions: [{type: Resting, status: 'True'}]}");
        pausing.awaitOutput("Brewery has confirmed");
    }

    void anOperatorWithoutAPauseSaysSo() {
        server().apply("{apiVersion: cooper.example/v1, kind: Cask, metadata: {name: oak}}");
        VERIFY_HAS(server().cli("pause cask/oak --yes").exits(2).err, "No rule file gives cooper.example a pause");
        server().apply("{apiVersion: cooper.example/v1, kind: Cask, metadata: {name: oak, " + underFlux() + "}}");
        QCOMPARE(codesOf(planned("pause cask/oak", 2)), Strings{"no-pause"});
    }

    void aReconcileLeavesAPauseInPlace() {
        const std::string source =
            "{apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {name: a}, spec: {suspend: false}}";
        reconcile(source).exits(0);
        planned("pause kustomization/a");
        QCOMPARE(objectsTo("update", reconcile(source).exits(0).json()), Strings());
    }

    void refreshRestartAndScaleGoThroughTheOwner() {
        addVat("ale");
        for (const char* command :
             {"refresh cm/ale", "refresh vat/ale", "restart deploy/ale", "scale deploy/ale --replicas 5"})
            QCOMPARE(objectsTo("update", planned(command)), Strings{"Vat/ale"});
        const Json spec = server().get("vat/ale")["spec"];
        QCOMPARE(spec["tasting"], 2);
        QCOMPARE(spec["size"], 5);
        const QString limited =
            server().restrictedKubeconfig("[{apiGroups: [brew.example, apps], resources: ['*'], verbs: ['*']}]");
        QCOMPARE(
            codesOf(
                cli(say("scale vat/ale --replicas 1 -o json -n %1 --kubeconfig %2", server().ns, limited)).json()),
            Strings{"volume-data"});
        QVERIFY(parseTime(textAt(spec, {"stirredAt"})) > 0);
        server().apply(claimOf("data", server().controlledBy("vat/ale")));
        eventually([] { return !nodeIn(treeOf("vat/ale")["children"], "PersistentVolumeClaim").is_null(); });
        QCOMPARE(codesOf(planned("scale vat/ale --replicas 1", 2)), Strings{"volume-data"});

        server().apply(deployment("plain"));
        QCOMPARE(changesOf(planned("scale deploy/plain --replicas 0")),
                 Strings{"Deployment/plain spec.replicas update"});
        QVERIFY(contains(codesOf(planned("restart deploy/plain"), "warning"), "restarts-pods"));
        VERIFY_HAS(server().cli("refresh deploy/plain").exits(2).err, "No operator");
    }

    void eachEditedFieldGetsAVerdict() {
        addVat("ale");
        QCOMPARE(verdictsOf(edited("cm/ale", "data: {a: x, new: x}")),
                 (Strings{"data.a until-next-change", "data.new kept"}));
        QCOMPARE(verdictsOf(edited("deploy/ale", "{metadata: {labels: {x: z}}, spec: {replicas: 3}}")),
                 (Strings{"metadata.labels.x unknown", "spec.replicas reverted"}));
        QCOMPARE(verdictsOf(edited("vat/ale", "spec: {size: 3}")), Strings{"spec.size kept"});
        // Once a person has taken a field, nothing tells any more that the operator wants it.
        server().patch("cm/ale", "data: {a: x}", "kubectl-edit");
        QCOMPARE(verdictsOf(edited("cm/ale", "data: {a: z}")), Strings{"data.a unknown"});
        server().apply(configMap("strange"), "some-tool");
        QCOMPARE(verdictsOf(edited("cm/strange", "data: {b: z}")), Strings{"data.b unknown"});
        planned("pause vat/ale");
        QCOMPARE(verdictsOf(edited("deploy/ale", "spec: {replicas: 3}")),
                 Strings{"spec.replicas until-next-change"});
    }

    void anEditCanBeMadeInTheOwnerInstead() {
        addVat("ale");
        VERIFY_HAS(toJsonText(edited("deploy/ale", "spec: {replicas: 3}")["warnings"]),
                   "A guess: spec.replicas may come from spec.size");
        QCOMPARE(changesOf(edited("deploy/ale", "spec: {replicas: 3}", "--on-owner")),
                 Strings{"Vat/ale spec.size update"});
        QCOMPARE(field(server().get("deploy/ale"), "spec.replicas"), 2);
    }

    void liftingAHoldTakesTheOperatorsCopiesAlong() {
        addVat("ale");
        planned("hold vat/ale --reason r");
        server().patch("deploy/ale", "metadata: {annotations: {mainstay.internal/hold: r}}", "brewery");
        eventually([] { return objectsTo("update", planned("hold vat/ale --lift --dry-run")).size() > 1; });
        QCOMPARE(objectsTo("update", planned("hold vat/ale --lift")), (Strings{"Deployment/ale", "Vat/ale"}));
    }

    void anOutdatedFileIsBlocked() {
        server().apply(configMap("a"), "kubectl");
        const QString file = scratchFile("a.json", toJsonText(server().get("cm/a")));
        server().patch("cm/a", "data: {b: '2'}");
        QCOMPARE(codesOf(planned("edit cm/a -f " + file, 2)), Strings{"changed-since"});
        VERIFY_HAS(server().cli("edit cm/b -f " + file).exits(2).err, "must hold ConfigMap");
    }

    void helmDoesWhatItsVerdictsSay_data() {
        QTest::addColumn<bool>("onServer");
        QTest::newRow("server-side") << true;
        QTest::newRow("client-side") << false;
    }

    void helmDoesWhatItsVerdictsSay() {
        QFETCH(bool, onServer);
        const QString release =
            say("web %1 --server-side=%2", chartOf(configMap("web")), onServer ? "true" : "false");
        server().helm("install " + release).exits(0);
        QCOMPARE(verdictsOf(edited("cm/web", "data: {a: x, b: x}", "")),
                 (Strings{onServer ? "data.a blocks-upgrade" : "data.a until-next-change", "data.b kept"}));
        QCOMPARE(server().helm("upgrade " + release).status != 0, onServer);
        QCOMPARE(field(server().get("cm/web"), "data"), Json({{"a", onServer ? "x" : "1"}, {"b", "x"}}));
        QTRY_COMPARE(treeOf("helm/web")["health"], onServer ? Json("degraded") : Json());
    }

    void anApplicationThatIsOutOfSyncHasDrifted() {
        const QString dump = dumpOf({objectsIn(
            "{apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: a, namespace: default}, status: {health: {status: Healthy}, sync: {status: OutOfSync}}}")});
        QCOMPARE(cli(dump + "tree -o json").json()["roots"][0]["drift"], "drifted");
        cli(dump + "diff application/a").exits(1);
    }

    void anOwnerThatHoldsItsManifestsIsTheirSource() {
        const QString dump = dumpOf({objectsIn(
            "{apiVersion: a.example/v1, kind: Shop, metadata: {name: a, namespace: default}, status: {deployedRelease: {manifest: " +
            toJsonText(configMap("gone")) + "}}}")});
        QCOMPARE(objectsTo("create", plannedOn(dump, "diff shop/a")), Strings{"ConfigMap/gone"});
    }

    void schedulingThatNobodyCarriedOutIsNotYetApplied() {
        const Install install;
        const auto codesWith = [&](const std::string& spec) {
            return codesOf(plannedOn(dumpOf({install.members(), objectsIn(install.istioOperator(spec))}),
                                     "diff istiooperator/mesh -n istio-system"),
                           "warning");
        };
        QVERIFY(contains(codesWith("components: {pilot: {k8s: {nodeSelector: {pool: new}}}}"), "not-applied"));
        QVERIFY(!contains(codesWith(""), "not-applied"));
    }

    void aBadFileIsReportedAndTheRestWorks() {
        addVat("ale");
        must(writeFile(configFolder() + "/tools/bad.yaml", "format: 1\nname: bad\ngroup: x\n"));
        VERIFY_HAS(server().cli("pause vat/ale --dry-run").exits(0).err, "bad.yaml:3: group:");
    }
};

MAINSTAY_SUITE(OperatorsTest)

} // namespace mainstay::test

#include "operators_test.moc"
