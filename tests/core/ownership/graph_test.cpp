#include "core/document/yaml_writer.h"
#include "core/ownership/read_graph.h"
#include "core/ownership/search.h"
#include "core/watch/snapshot.h"
#include "core/workspace/survey.h"
#include "tests/support/test_cluster.h"

namespace mainstay::test {

class GraphTest : public QObject {
    Q_OBJECT

    /// "apps/v1 Deployment web", with more metadata and more fields. Its uid is its name.
    static std::string object(const QString& identity, const std::string& metadata = {},
                              const std::string& rest = {}) {
        const QStringList words = identity.split(' ');
        return say("---\napiVersion: %1\nkind: %2\nmetadata: {name: %3, namespace: ns, uid: %2-%3, %4}\n%5\n",
                   words[0], words[1], words[2], metadata, rest)
            .toStdString();
    }
    static std::string ownedBy(const QStringList& owners) {
        QStringList references;
        for (const QString& owner : owners) {
            const QStringList words = owner.split(' ');
            references << say("{apiVersion: %1, kind: %2, name: %3, uid: %2-%3}", words[0], words[1], words[2]);
        }
        return "ownerReferences: [" + references.join(',').toStdString() + "], ";
    }
    static std::string istioLabels(const std::string& name, const std::string& revision = "default") {
        return "labels: {install.operator.istio.io/owning-resource: " + name +
               ", install.operator.istio.io/owning-resource-namespace: ns, "
               "operator.istio.io/managed: Reconcile, operator.istio.io/component: Pilot, istio.io/rev: " +
               revision + "}, ";
    }

    static std::string outline(const Json& nodes) {
        Strings parts;
        for (const Json& node : nodes) {
            std::string text = textAt(node, {"kind"}) + "/" + textAt(node, {"name"});
            for (const char* flag : {"missing", "cycle", "severalOwners"})
                text += flagAt(node, {flag}) ? "!" + std::string(flag) : "";
            parts.push_back(node["children"].empty() ? text : text + "(" + outline(node["children"]) + ")");
        }
        std::ranges::sort(parts);
        return join(parts, " ");
    }
    static Json rootsOf(const std::string& objects) {
        return cli("tree -A --health -o json --snapshot " + scratchFile("dump.yaml", objects))
            .exits(0)
            .json()["roots"];
    }
    static std::shared_ptr<const Survey> surveyOf(const std::string& objects) {
        return Survey::of("test",
                          must(takeInventory(*must(Snapshot::open(scratchFile("dump.yaml", objects))), {}, {})));
    }

private slots:
    void misleadingLabelsMakeNoRootOrEdge() {
        const std::string copied =
            "labels: {install.operator.istio.io/owning-resource: unknown, operator.istio.io/component: Pilot}, ";
        const Json roots = rootsOf(
            object("apps/v1 Deployment d", istioLabels("mesh")) +
            object("apps/v1 ReplicaSet r", copied + ownedBy({"apps/v1 Deployment d"})) +
            object(
                "v1 Pod p",
                istioLabels("mesh") +
                    "ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: r, uid: ReplicaSet-r, controller: true}]",
                "status: {phase: Failed}") +
            object("v1 Service s", istioLabels("mesh")) + object("v1 Endpoints s", istioLabels("mesh")) +
            object("v1 ConfigMap lookalike", copied) +
            object("v1 ConfigMap no-release", "labels: {app.kubernetes.io/managed-by: Helm}"));
        QCOMPARE(
            outline(roots),
            "ConfigMap/lookalike ConfigMap/no-release IstioOperator/mesh(Deployment/d(ReplicaSet/r(Pod/p)) Service/s(Endpoints/s))");
        QCOMPARE(roots[0]["health"], Json("degraded"));
    }

    void eachRevisionIsARootOfItsOwn() {
        const std::string objects =
            object("v1 ConfigMap old", istioLabels("mesh", "a")) +
            object("v1 ConfigMap new", istioLabels("mesh", "b")) +
            object("install.istio.io/v1alpha1 IstioOperator installed-state-mesh-b", "", "spec: {revision: b}");
        QCOMPARE(outline(rootsOf(objects)),
                 "IstioOperator/installed-state-mesh-b(ConfigMap/new) IstioOperator/mesh(ConfigMap/old)");
        const QString ask = "tree istiooperator/mesh -n ns --snapshot " + scratchFile("dump.yaml", objects);
        VERIFY_HAS(cli(ask).exits(2).err, "--revision");
        VERIFY_HAS(cli(ask + " --revision a").exits(0).out, "ConfigMap/old");
    }

    void showsOddOwnershipForWhatItIs() {
        const std::string objects = object("v1 ConfigMap a") + object("v1 ConfigMap b") +
                                    object("v1 ConfigMap both", ownedBy({"v1 ConfigMap a", "v1 ConfigMap b"})) +
                                    object("v1 ConfigMap orphan", ownedBy({"v1 ConfigMap gone"})) +
                                    object("v1 ConfigMap hen", ownedBy({"v1 ConfigMap egg"})) +
                                    object("v1 ConfigMap egg", ownedBy({"v1 ConfigMap hen"}));
        const QString tree = qs(outline(rootsOf(objects)));
        for (const char* part :
             {"ConfigMap/a(ConfigMap/both!severalOwners)", "ConfigMap/b(ConfigMap/both!severalOwners)",
              "ConfigMap/gone!missing(ConfigMap/orphan)", "ConfigMap/hen!cycle", "ConfigMap/egg!cycle"})
            VERIFY_HAS(tree, part);
    }

    void otherToolsAreOwnersToo() {
        const std::string helm =
            "labels: {app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: r, meta.helm.sh/release-namespace: ns, ";
        const std::string objects =
            object("v1 ConfigMap h", helm + "}") + object("argoproj.io/v1alpha1 Application app") +
            object("v1 ConfigMap a", "annotations: {argocd.argoproj.io/tracking-id: 'app:/ConfigMap:ns/a'}") +
            object("v1 ConfigMap copy", "annotations: {argocd.argoproj.io/tracking-id: 'app:/ConfigMap:ns/a'}") +
            object("kustomize.toolkit.fluxcd.io/v1 Kustomization k") +
            object("v1 ConfigMap f",
                   "labels: {kustomize.toolkit.fluxcd.io/name: k, kustomize.toolkit.fluxcd.io/namespace: ns}") +
            object("v1 Secret set", "labels: {applyset.kubernetes.io/id: applyset-x-v1}") +
            object("v1 ConfigMap s", "labels: {applyset.kubernetes.io/part-of: applyset-x-v1}");
        QCOMPARE(
            outline(rootsOf(objects)),
            "Application/app(ConfigMap/a) ConfigMap/copy HelmRelease/r(ConfigMap/h) Kustomization/k(ConfigMap/f) Secret/set(ConfigMap/s)");
        const auto survey = surveyOf(
            objects +
            object("v1 ConfigMap twice", helm + "argocd.argoproj.io/tracking-id: 'app:/ConfigMap:ns/twice'}") +
            object("v1 ConfigMap lost", ownedBy({"v1 ConfigMap gone"})));
        const auto found = [&](Shortlist shortlist) {
            Strings names;
            for (const Node& node : survey->graph->nodes()) {
                if (isOnShortlist(shortlist, *survey->graph, node))
                    names.push_back(node.object->name);
            }
            return names;
        };
        QCOMPARE(found(Shortlist::Unowned), Strings{"copy"});
        QCOMPARE(found(Shortlist::MissingOwner), Strings{"lost"});
        QCOMPARE(found(Shortlist::ClaimedTwice), Strings{"twice"});
    }

    void searchesByWordsAndSelectors() {
        const auto survey = surveyOf(object("v1 ConfigMap web-a", "labels: {tier: a}") +
                                     object("v1 Secret web-b", "labels: {tier: b}") + object("v1 Secret db"));
        for (const auto& [text, count] : std::vector<std::pair<const char*, long>>{{"WEB", 2},
                                                                                   {"web kind:secret", 1},
                                                                                   {"secret/web", 1},
                                                                                   {"tier in (a, b)", 2},
                                                                                   {"web tier!=a", 1},
                                                                                   {"!tier", 1},
                                                                                   {"ns:other", 0}}) {
            const Search search = must(Search::parse(text));
            QVERIFY2(std::ranges::count_if(survey->graph->nodes(),
                                           [&](const Node& node) { return search.matches(node); }) == count,
                     text);
        }
    }

    void aQuotedCountInADumpIsNamed() {
        const auto open = [](const std::string& rest) {
            return Snapshot::open(
                scratchFile("dump.yaml", "{apiVersion: apps/v1, kind: Deployment, metadata: {name: a}, " + rest));
        };
        VERIFY_HAS(failureOf(open("spec: {replicas: '3'}, status: {replicas: 1}}")), "spec.replicas");
        VERIFY_HAS(failureOf(open("status: {availableReplicas: '1'}}")), "status.availableReplicas");
        QVERIFY(open("spec: {replicas: $COUNT}}"));
    }

    void aDeepChainNeedsNoDeepStack() {
        std::string objects = object("v1 ConfigMap c0");
        for (int index = 1; index < 20000; ++index)
            objects += object(say("v1 ConfigMap c%1", index), ownedBy({say("v1 ConfigMap c%1", index - 1)}));
        for (const char* format : {"json", "dot", "text"})
            VERIFY_HAS(
                cli(say("tree -A -o %1 --snapshot %2", format, scratchFile("chain.yaml", objects))).exits(0).out,
                "c19999");
    }

    void bothRecordedClustersOpenAsOneRoot() {
        SKIP_WITHOUT_SHARED();
        for (const char* recording : {"operator-1.14", "istioctl-1.14"}) {
            const QString path = sharedPath(say("istio/%1/cluster.json", recording));
            std::vector<Json> roots = listAt(cli("tree -A -o json --snapshot " + path).exits(0).json(), {"roots"});
            std::erase_if(roots, [](const Json& root) { return root["kind"] != "IstioOperator"; });
            QCOMPARE(roots.size(), 1U);
            std::multiset<Json> members;
            for (const Json& child : roots[0]["children"])
                members.insert(child["uid"]);
            std::multiset<Json> labelled;
            for (const Json& each : objectsIn(contentOf(path))) {
                if (field(each, R"(metadata.labels["install.operator.istio.io/owning-resource"])") == "mesh" &&
                    !each["kind"].get<std::string>().starts_with("Endpoint"))
                    labelled.insert(each["metadata"]["uid"]);
            }
            QVERIFY(labelled.size() > 30);
            COMPARE_JSON(Json(members), Json(labelled));
        }
    }

    void oddTextStaysTextInEveryOutput() {
        const QString path =
            scratchFile("odd.yaml", toYaml({{"apiVersion", "v1"},
                                            {"kind", "ConfigMap"},
                                            {"metadata", {{"name", "a\x1b[31m\"<b>\u202e\u202c\u009b"}}}}));
        for (const char* format : {"json", "dot", "text"}) {
            const std::string out = cli(say("tree -A -o %1 --snapshot %2", format, path)).exits(0).out;
            VERIFY_HAS(out, "<b>");
            for (const char* control : {"\x1b", "\x80\xae", "\u009b"})
                VERIFY_LACKS(out, control);
        }
    }

    void whatHasEndedDoesNotOutweighWhatCameAfter() {
        const std::string evicted =
            object("v1 Pod old", ownedBy({"apps/v1 ReplicaSet web"}), "status: {phase: Failed, reason: Evicted}");
        const auto healthOf = [](const std::string& objects) {
            const auto survey = surveyOf(objects);
            return (*survey->graph)[survey->graph->roots().front()].rolledUp;
        };
        QCOMPARE(healthOf(object("apps/v1 ReplicaSet web", "", "status: {readyReplicas: 1}") + evicted),
                 Health::State::Healthy);
        QCOMPARE(healthOf(object("apps/v1 ReplicaSet web", "", "status: {readyReplicas: 0}") + evicted),
                 Health::State::Degraded);
        const auto runs = [](const std::string& earlier, const std::string& later) {
            const auto job = [](const QString& day, const std::string& end) {
                return object("batch/v1 Job day" + day,
                              ownedBy({"batch/v1 CronJob c"}) + "creationTimestamp: '2026-01-0" +
                                  day.toStdString() + "T00:00:00Z'",
                              "status: {conditions: [{status: 'True', type: " + end + "}]}");
            };
            return object("batch/v1 CronJob c") + job("1", earlier) + job("2", later);
        };
        QCOMPARE(healthOf(runs("Failed", "Complete")), Health::State::Healthy);
        QCOMPARE(healthOf(runs("Complete", "Failed")), Health::State::Degraded);
        QCOMPARE(healthOf(object("v1 Node silent", "", "status: {conditions: [{type: Ready, status: Unknown}]}")),
                 Health::State::Degraded);
    }
};

MAINSTAY_SUITE(GraphTest)

} // namespace mainstay::test

#include "graph_test.moc"
