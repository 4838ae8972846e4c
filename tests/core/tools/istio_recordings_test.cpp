#include "core/document/object.h"
#include "core/document/yaml_writer.h"
#include "core/sandbox/pod_simulator.h"
#include "core/tools/istio/labels.h"
#include "tests/support/relay.h"
#include "tests/support/scenes.h"

namespace mainstay::test {

class IstioTest : public QObject {
    Q_OBJECT

    static QString rendered(const QString& recording) {
        return sharedPath("istio/" + recording + "/rendered.yaml");
    }
    static QString from(const QString& recording) { return " istiooperator/mesh -f " + rendered(recording); }
    static std::vector<Json> applied(const QString& recording) {
        return objectsIn(contentOf(sharedPath("istio/" + recording + "/applied.json")));
    }
    static std::string nameIn(const Json& object) { return textAt(object, {"kind"}) + "/" + nameOf(object); }
    static std::string stream(const std::vector<Json>& objects) {
        return toJsonText({{"apiVersion", "v1"}, {"kind", "List"}, {"items", objects}});
    }

    static Json managersOf(const Json& object) {
        Json fields;
        for (const Json& entry : listAt(object, {"metadata", "managedFields"})) {
            if (!entry.contains("subresource") && entry["manager"] != "kube-controller-manager")
                fields[textAt(entry, {"manager"})] = entry["fieldsV1"];
        }
        return fields;
    }

private slots:
    void init() { SKIP_WITHOUT_SHARED(); }

    void showsFindsAndRestoresAHandEdit() {
        TestCluster cluster;
        cluster.install("istioctl-1.29");
        Json tree;
        eventually([&] {
            tree = cluster.cli("tree istiooperator/mesh -o json").exits(0).json()["roots"];
            return field(tree[0], "children[kind=Deployment,name=istiod].children[0].children[0].kind") == "Pod";
        });
        QCOMPARE(tree.size(), 1U);
        std::multiset<std::string> shown;
        for (const Json& child : tree[0]["children"])
            shown.insert(textAt(child, {"kind"}) + "/" + textAt(child, {"name"}));
        QCOMPARE(shown.size(), 44U);
        for (const Json& object : applied("istioctl-1.29"))
            QCOMPARE(shown.count(nameIn(object)), 1U);

        QCOMPARE(changesOf(cluster.cli("diff -o json" + from("istioctl-1.29")).exits(0).json()), Strings());
        const Json before = cluster.get("deploy/istiod");
        cluster.kubectl("set image deploy/istiod discovery=other:1").exits(0);
        const Strings drift{"Deployment/istiod spec.template.spec.containers[name=discovery].image drift"};
        const Json plan = cluster.cli("diff -o json" + from("istioctl-1.29")).exits(1).json();
        QCOMPARE(changesOf(plan), drift);
        QCOMPARE(stepOf(plan, "Deployment/istiod")["changes"][0]["manager"], Json("kubectl-set"));

        const Run sourceless = cluster.cli("diff istiooperator/mesh -o json").exits(1);
        QCOMPARE(changesOf(sourceless.json()), drift);
        cluster.cli("reconcile --yes" + from("istioctl-1.29")).exits(0);
        COMPARE_JSON(comparable(cluster.get("deploy/istiod")), comparable(before));
        COMPARE_JSON(managersOf(cluster.get("deploy/istiod")), managersOf(before));
        VERIFY_HAS(cluster.cli("diff istiooperator/mesh").exits(0).out, "Partly checked");
        eventually([&] {
            return cluster.kubectl("get events --field-selector reason=Reconciled")
                .out.contains("deployment/istiod");
        });
    }

    void anUpgradeGivesWhatTheInstallerGives() {
        TestCluster ours({.context = "ours"});
        TestCluster theirs({.context = "theirs"});
        ours.install("istioctl-1.29");
        theirs.install("istioctl-1.29");
        const QString both =
            "compare istiooperator/mesh -n istio-system --context ours --context theirs --kubeconfig " +
            scratchFile("config", kubeconfigOf({ours.api().config(), theirs.api().config()}));
        cli(both).exits(0);
        theirs.install("istioctl-1.30");
        VERIFY_HAS(cli(both).exits(1).out, "1.30.3");
        ours.cli("reconcile --yes" + from("istioctl-1.30")).exits(0);
        for (const Json& object : applied("istioctl-1.30")) {
            COMPARE_JSON(comparable(ours.get(nameIn(object))), comparable(theirs.get(nameIn(object))));
            QCOMPARE(managersOf(ours.get(nameIn(object))).size(), 1U);
        }
        QCOMPARE(changesOf(ours.cli("diff -o json" + from("istioctl-1.30")).exits(0).json()), Strings());
    }

    void everyRecordingDiffsCleanAgainstItself() {
        for (const char* recording : {"operator-1.14", "istioctl-1.30"}) {
            TestCluster cluster;
            cluster.install(recording);
            QCOMPARE(changesOf(cluster.cli("diff -o json" + from(recording)).exits(0).json()), Strings());
        }
        TestCluster cluster;
        cluster.enter("istio-system");
        for (const char* chart : {"base", "istiod", "gateway"}) {
            const QString file = " -f " + sharedPath(say("istio/helm-1.30/%1.yaml", chart));
            cluster.kubectl("apply --server-side --field-manager helm" + file).exits(0);
            QCOMPARE(changesOf(cluster.cli("diff -o json" + file).exits(0).json()), Strings());
        }
    }

    void deletingTheRecordedCanaryTakesWhatTheOperatorTook() {
        const QString folder = sharedPath("istio/real-1.14/two-revisions-operator") + '/';
        Strings expected;
        for (const QString& line :
             qs(contentOf(folder + "deleted-with-canary.txt")).split('\n', Qt::SkipEmptyParts))
            expected.push_back((line.section('/', 0, 0) + '/' + line.section('/', 2)).toStdString());
        QCOMPARE(sorted(objectsTo(
                     "delete", plannedOn("--snapshot " + folder + "cluster.json ", "delete istiooperator/canary"))),
                 sorted(expected));
    }

    void bothRecordedRevisionsAreClean() {
        for (const auto& [owner, render] : {std::pair{"mesh", "two"}, {"canary", "canary"}}) {
            const QString folder = sharedPath("istio/real-1.14") + '/';
            const Json plan =
                plannedOn(say("--snapshot %1two-revisions-operator/cluster.json ", folder),
                          say("diff istiooperator/%1 --ignore spec.versions -f %2istioctl/generate-%3.stdout",
                              owner, folder, render));
            QCOMPARE(codesOf(plan), Strings());
            QCOMPARE(objectsTo("update", plan), Strings());
        }
    }

    void theDeactivatedInjectorStaysOff() {
        const QString against = " -n istio-system -o json" + from("operator-1.14");
        cli("diff --snapshot " + sharedPath("istio/operator-1.14/cluster.json") + against).exits(0);
        const Json plan = cli("diff --snapshot " + sharedPath("istio/istioctl-1.14/cluster.json") + against).json();
        const Json injector = stepOf(plan, "MutatingWebhookConfiguration/istio-sidecar-injector");
        QVERIFY(!injector["changes"].empty());
        QCOMPARE(injector["action"], Json("none"));
        for (const Json& change : injector["changes"])
            QCOMPARE(change["class"], Json("controlled"));
    }

    void whatWeAddVanishesAtTheInstallersNextRun() {
        TestCluster cluster;
        cluster.install("istioctl-1.29");
        const Json before = cluster.get("deploy/istiod");
        std::vector<Json> objects = objectsIn(contentOf(rendered("istioctl-1.29")));
        Json& istiod = *std::ranges::find(objects, "Deployment/istiod", nameIn);
        setLabel(istiod, "added", "yes");
        istiod["spec"]["template"]["spec"]["containers"][0]["env"].push_back({{"name", "ADDED"}, {"value", "1"}});

        cluster.cli("reconcile istiooperator/mesh --yes --only metadata.labels.added -f -", stream(objects))
            .exits(0);
        Json expected = comparable(before);
        setLabel(expected, "added", "yes");
        COMPARE_JSON(comparable(cluster.get("deploy/istiod")), expected);
        cluster.cli("reconcile istiooperator/mesh --yes -f -", stream(objects)).exits(0);
        VERIFY_HAS(toJsonText(cluster.get("deploy/istiod")["spec"]), "ADDED");
        cluster.install("istioctl-1.29");
        COMPARE_JSON(comparable(cluster.get("deploy/istiod")), comparable(before));
    }

    void installsFromNothingAndWaitsForIstiodFirst() {
        TestCluster cluster;
        cluster.enter("istio-system");
        const Run stuck = cluster.cli("reconcile --yes --wait --timeout 2" + from("istioctl-1.30")).exits(2);
        VERIFY_HAS(stuck.err, "istiod");
        QVERIFY(cluster.get("deploy/istio-ingressgateway").is_null());
        const auto pods = must(PodSimulator::start(cluster.plane().cluster(), {"istio-system"}));
        cluster.cli("reconcile --yes --wait" + from("istioctl-1.30")).exits(0);
        QCOMPARE(field(cluster.get("deploy/istio-ingressgateway"), "status.readyReplicas"), Json(1));
        for (const Json& object : applied("istioctl-1.30"))
            COMPARE_JSON(cluster.get(nameIn(object))["metadata"]["labels"], object["metadata"]["labels"]);
    }

    void rendersWithIstioctlAndRefusesAnUnaskedUpgrade() {
        TestCluster cluster;
        cluster.install("istioctl-1.29");
        cluster.defineKind("IstioOperator", true, "install.istio.io");
        cluster.apply(contentOf(sharedPath("istio/mesh.yaml")));
        const QString same = standInIstioctl("1.29.6", rendered("istioctl-1.29"));
        cluster.cli("diff istiooperator/mesh --set \"a=b; c\" --remember --istioctl " + same).exits(0);
        VERIFY_HAS(contentOf(QFileInfo(same).path() + "/arguments"), "--set a=b; c");
        VERIFY_HAS(contentOf(QFileInfo(same).path() + "/input"), "kind: IstioOperator");
        VERIFY_LACKS(cluster.cli("diff istiooperator/mesh").exits(0).out, "Partly");

        const QString upgrade = say("reconcile --yes --force -f %1 --istioctl %2", sharedPath("istio/mesh.yaml"),
                                    standInIstioctl("1.30.3", rendered("istioctl-1.30")));
        VERIFY_HAS(cluster.cli(upgrade).exits(2).all(), "--upgrade");
        QCOMPARE(labelOf(cluster.get("deploy/istiod"), istio::kVersion), "1.29.6");
        cluster.cli(upgrade + " --upgrade").exits(0);
        QCOMPARE(labelOf(cluster.get("deploy/istiod"), istio::kVersion), "1.30.3");

        cluster.kubectl("set env deploy/istiod KEPT=1").exits(0);
        const Json overlay = yaml(cluster.cli("diff -o overlay" + from("istioctl-1.30")).out);
        VERIFY_HAS(toJsonText(field(overlay, "spec.components.pilot.k8s.overlays[0].patches")), "KEPT");
    }
};

MAINSTAY_SUITE(IstioTest)

} // namespace mainstay::test

#include "istio_recordings_test.moc"
