#include "core/actions/removal.h"
#include "core/document/object.h"
#include "core/plan/steps.h"
#include "core/tools/istio/labels.h"
#include "tests/support/test_cluster.h"

namespace mainstay::test {

class RemovalTest : public QObject {
    Q_OBJECT

    /// Each object's name, and the names of its owners.
    using Family = std::map<std::string, Strings>;

    static void note(Family& family, const Json& object) {
        Strings& owners = family[nameOf(object)];
        owners.clear();
        for (const Json& reference : listAt(object, {"metadata", "ownerReferences"}))
            owners.push_back(textAt(reference, {"name"}));
    }

    static Family familyNow() {
        Family family;
        for (const char* type : {"cm/a", "sa/a"}) {
            for (const MetadataPtr& each : must(server().api().list(
                     {server().ref(type).kind, server().ns, Selector::equal("drawn", "yes")}, {})))
                note(family, objectFrom(*each));
        }
        return family;
    }

    static std::vector<Json> drawGraph(std::size_t seed) {
        Dice dice(seed);
        std::vector<Json> made;
        for (std::size_t index = 0, count = 4 + dice.below(6); index < count; ++index) {
            Json object{
                {"apiVersion", "v1"},
                {"kind", dice.word({"ConfigMap", "ServiceAccount"})},
                {"metadata", {{"name", say("g%1-%2", seed, index).toStdString()}, {"labels", {{"drawn", "yes"}}}}}};
            for (const Json& owner : made) {
                if (dice.below(index) < 1 + dice.below(2))
                    object["metadata"]["ownerReferences"].push_back({{"apiVersion", "v1"},
                                                                     {"kind", owner["kind"]},
                                                                     {"name", nameOf(owner)},
                                                                     {"uid", uidOf(owner)},
                                                                     {"blockOwnerDeletion", dice.oneIn(2)}});
            }
            made.push_back(must(server().create(object)));
        }
        return made;
    }

    static void makeInstall(const std::string& metadata) {
        server().defineKind("IstioOperator", true, "install.istio.io");
        server().apply("apiVersion: install.istio.io/v1alpha1\nkind: IstioOperator\nmetadata: {name: mesh, " +
                       metadata + "}\nspec: {revision: r1}");
        server().patch("istiooperator/mesh", "status: {status: HEALTHY}");
    }
    static void addMember(const std::string& text) {
        Json object = objectsIn(text).at(0);
        istio::stamp(object, istio::owner(server().ns, "mesh", "r1"), "1.23.6", nullptr);
        server().applyObject(object, istio::kManager);
    }

private slots:
    void init() { server().enter(); }

    void thePreviewIsWhatTheCollectorDoes() {
        std::size_t casualties = 0;
        for (std::size_t batch = 0; batch < 6; ++batch) {
            server().enter();
            Family expected;
            std::vector<Plan> plans;
            for (std::size_t seed = batch * 20; seed < batch * 20 + 20; ++seed) {
                const std::vector<Json> graph = drawGraph(seed);
                for (const Json& object : graph)
                    note(expected, object);
                const Json& victim = graph[seed % 2];
                const Cascade cascade =
                    std::array{Cascade::Background, Cascade::Foreground, Cascade::Orphan}[seed % 3];
                plans.push_back(must(planDelete(
                    server().api(), server().ref(textAt(victim, {"kind"}) + "/" + nameOf(victim)), cascade, {})));
                for (const Step& step : plans.back().steps) {
                    casualties += step.action == Verb::Delete && !step.by.empty() ? 1 : 0;
                    if (step.action == Verb::Delete)
                        expected.erase(step.ref.name);
                    else if (step.after)
                        note(expected, *step.after);
                }
            }
            // Orphaning reaches only the dependents that the collector has already heard of.
            server().apply(configMap(
                "probe", "", "ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: none, uid: none}]"));
            server().apply(
                "{apiVersion: v1, kind: ServiceAccount, metadata: {name: probe, ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: none, uid: none}]}}");
            eventually([] { return server().get("cm/probe").is_null() && server().get("sa/probe").is_null(); });
            for (const Plan& plan : plans)
                must(server().write(plan));
            std::ignore = QTest::qWaitFor([&] { return familyNow() == expected; }, 60000);
            QTest::qWait(300);
            COMPARE_JSON(Json(familyNow()), Json(expected));
        }
        QVERIFY(casualties > 60);
    }

    void listsTheContentsOfANamespaceOrADefinition() {
        server().defineKind("Widget");
        const Json widget = server().apply("{apiVersion: test.example/v1, kind: Widget, metadata: {name: w}}");
        server().apply(configMap("child", "",
                                 "ownerReferences: [{apiVersion: test.example/v1, kind: Widget, name: w, uid: " +
                                     uidOf(widget) + "}]") +
                       configMap("other"));
        const auto deleted = [](const QString& name) {
            return objectsTo("delete", server().cli("delete --dry-run -o json " + name).exits(0).json());
        };
        QCOMPARE(deleted("crd/widgets.test.example"),
                 (Strings{"ConfigMap/child", "CustomResourceDefinition/widgets.test.example", "Widget/w"}));
        QVERIFY(contains(deleted("ns/" + qs(server().ns)), "ConfigMap/other"));
        const QString limited =
            server().restrictedKubeconfig("[{apiGroups: [''], resources: [configmaps], verbs: ['*']}]");
        VERIFY_HAS(cli("delete cm/other --dry-run --kubeconfig " + limited).exits(0).out, "incomplete");
    }

    void followsIstiosOperatorAndGuardsARevisionInUse() {
        makeInstall("finalizers: [istio-finalizer.install.istio.io]");
        addMember(deployment("istiod-r1"));
        addMember(
            "{apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {name: stays}, spec: {podSelector: {}}}");
        const Json plan = server().cli("delete istiooperator/mesh --dry-run -o json").exits(0).json();
        QCOMPARE(stepOf(plan, "Deployment/istiod-r1")["by"], Json("istio-operator"));
        QCOMPARE(stepOf(plan, "NetworkPolicy/stays")["action"], Json("none"));
        server().patch("ns/" + server().ns, "metadata: {labels: {istio.io/rev: r1}}");
        VERIFY_HAS(toJsonText(server().cli("delete istiooperator/mesh --yes -o json").exits(2).json()["blockers"]),
                   server().ns);
        server().cli("delete istiooperator/mesh --dry-run --force").exits(0);
        server().cli("pause istiooperator/mesh --yes").exits(0);
        QCOMPARE(annotationOf(server().get("istiooperator/mesh"), istio::kPause), "true");
        server().cli("resume istiooperator/mesh --yes").exits(0);
        QCOMPARE(annotationOf(server().get("istiooperator/mesh"), istio::kPause), "");
    }

    void aStuckOwnerIsNotHealthyAndLosesOneFinalizer() {
        makeInstall("finalizers: [istio-finalizer.install.istio.io, test.example/other]");
        server().remove("istiooperator/mesh");
        const Json root = server().cli("tree istiooperator/mesh -o json").exits(0).json()["roots"][0];
        QCOMPARE(root["health"], Json("deleting"));
        VERIFY_HAS(textAt(root, {"healthDetail"}), istio::kFinalizer);
        const QString removal = "delete istiooperator/mesh --remove-finalizer " + qs(istio::kFinalizer);
        server().cli(removal).exits(2);
        QCOMPARE(field(server().get("istiooperator/mesh"), "metadata.finalizers").size(), 2U);
        server().cli(removal + " --yes").exits(0);
        COMPARE_JSON(field(server().get("istiooperator/mesh"), "metadata.finalizers"),
                     Json::array({"test.example/other"}));
    }

    void whatADeletionTakesAlongIsLookedAtAgain() {
        server().apply(configMap("parent") + configMap("child", "a: old") + configMap("late"));
        server().cli("adopt cm/child --owner cm/parent --yes").exits(0);
        const auto reviewed = [] {
            return must(planDelete(server().api(), server().ref("cm/parent"), Cascade::Background, {}));
        };
        const Plan early = reviewed();
        server().cli("adopt cm/late --owner cm/parent --yes").exits(0);
        VERIFY_HAS(failureOf(server().write(early)), "late would now be deleted too");

        const Plan later = reviewed();
        server().patch("cm/child", "data: {a: new}");
        must(server().write(later));
        eventually([] { return server().get("cm/child").is_null() && server().get("cm/late").is_null(); });
        server().cli("undo --yes").exits(0);
        QCOMPARE(field(server().get("cm/child"), "data.a"), Json("new"));
    }

    void anObjectThatIsLeftOutDoesNotGoWithItsOwner() {
        server().apply(configMap("parent") + configMap("child"));
        server().cli("adopt cm/child --owner cm/parent --yes").exits(0);
        Plan plan{.context = server().api().name()};
        for (const char* name : {"cm/parent", "cm/child"})
            plan.steps.push_back(deleteStep(server().ref(name), share(server().get(name))));
        plan.select(1, false);
        VERIFY_HAS(failureOf(server().write(plan)), "child was left out");
    }

    void fluxAndArgoCdKeepWhatTheyAreToldTo() {
        const auto goes = [](const std::string& owner, const std::string& member) {
            const QString dump = scratchFile(
                "dump.yaml",
                owner + "\n---\n{apiVersion: v1, kind: ConfigMap, metadata: {name: c, namespace: ns, uid: c, " +
                    member + "}}");
            const QString subject = qs(textAt(yaml(owner), {"kind"}));
            return contains(
                objectsTo("delete",
                          cli(say("delete %1/o -n ns --dry-run -o json --snapshot %2", subject, dump)).json()),
                "ConfigMap/c");
        };
        const std::string flux =
            "{apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {name: o, namespace: ns, uid: o, finalizers: [finalizers.fluxcd.io]}, spec: ";
        const std::string labels =
            "labels: {kustomize.toolkit.fluxcd.io/name: o, kustomize.toolkit.fluxcd.io/namespace: ns}";
        QVERIFY(goes(flux + "{prune: true}}", labels));
        QVERIFY(goes(flux + "{prune: false, deletionPolicy: Delete}}", labels));
        QVERIFY(!goes(flux + "{prune: false}}", labels));
        QVERIFY(!goes(flux + "{prune: true, suspend: true}}", labels));
        const std::string argo =
            "{apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: o, namespace: ns, uid: o, finalizers: [resources-finalizer.argocd.argoproj.io]}}";
        const std::string tracked = "annotations: {argocd.argoproj.io/tracking-id: 'o:/ConfigMap:ns/c'";
        QVERIFY(goes(argo, tracked + "}"));
        QVERIFY(!goes(argo, tracked + ", argocd.argoproj.io/sync-options: 'Prune=false,Delete=false'}"));
    }
};

MAINSTAY_SUITE(RemovalTest)

} // namespace mainstay::test

#include "removal_test.moc"
