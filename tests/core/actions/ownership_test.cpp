#include "core/actions/ownership_change.h"
#include "core/document/object.h"
#include "core/ownership/ref_manager.h"
#include "core/tools/helm/marks.h"
#include "core/tools/istio/labels.h"
#include "tests/support/test_cluster.h"

namespace mainstay::test {

class OwnershipTest : public QObject {
    Q_OBJECT

    struct Sample {
        const char* apiVersion;
        const char* kind;
        const char* body;
    };
    static constexpr std::array<Sample, 11> kSamples{{
        {"v1", "ConfigMap", ""},
        {"apps/v1", "DaemonSet",
         "spec: {selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, spec: {containers: [{name: a, image: a}]}}}"},
        {"networking.k8s.io/v1", "Ingress", "spec: {defaultBackend: {service: {name: a, port: {number: 80}}}}"},
        {"batch/v1", "Job",
         "spec: {suspend: true, template: {spec: {restartPolicy: Never, containers: [{name: a, image: a}]}}}"},
        {"policy/v1", "PodDisruptionBudget", "spec: {minAvailable: 1, selector: {matchLabels: {a: b}}}"},
        {"rbac.authorization.k8s.io/v1", "RoleBinding",
         "roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view}"},
        {"v1", "Secret", "stringData: {a: b}"},
        {"v1", "ServiceAccount", ""},
        {"v1", "Service", "spec: {ports: [{port: 80}]}"},
        {"apps/v1", "StatefulSet",
         "spec: {replicas: 0, selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, spec: {containers: [{name: a, image: a}]}}}"},
        {"test.example/v1", "Widget", "spec: {size: 1}"},
    }};

    static Json make(const Sample& sample, const std::string& name, const std::string& metadata = {}) {
        return server().apply(say("apiVersion: %1\nkind: %2\nmetadata: {name: %3, %4}\n%5", sample.apiVersion,
                                  sample.kind, name, metadata, sample.body)
                                  .toStdString());
    }
    static Json makeOwner(const std::string& name, const std::string& metadata = {}) {
        return make({"test.example/v1", "Boss", "spec: {selector: {matchLabels: {team: a}}}"}, name, metadata);
    }
    static std::string reference(const Json& owner, bool controller = true) {
        return say("ownerReferences: [{apiVersion: %1, kind: %2, name: %3, uid: %4, controller: %5}], ",
                   textAt(owner, {"apiVersion"}), textAt(owner, {"kind"}), nameOf(owner), uidOf(owner),
                   controller ? "true" : "false")
            .toStdString();
    }
    static Strings ownersNamed(const std::string& name) {
        Strings names;
        for (const Json& each : field(server().get(name), "metadata.ownerReferences"))
            names.push_back(textAt(each, {"name"}) + (flagAt(each, {"controller"}) ? "*" : ""));
        return names;
    }
    static std::string member(const std::string& name, const std::string& install,
                              const std::string& version = "1.23.6", const std::string& revision = "default") {
        Json object = objectsIn(configMap(name)).at(0);
        istio::stamp(object, istio::owner(server().ns, install, revision), version, nullptr);
        return toJsonText(object);
    }

private slots:
    void initTestCase() {
        server().defineKind("Widget");
        server().defineKind("Boss");
    }
    void init() { server().enter(); }

    void adoptsReleasesAndClaimsEachKind() {
        const Json boss = makeOwner("boss");
        const Json rival = makeOwner("rival");
        const std::string matching = "labels: {team: a}, ";
        const std::string held = "finalizers: [test.example/hold], ";
        for (const Sample& sample : kSamples) {
            const std::string type = std::string(sample.kind) + "/";
            const Json before = make(sample, "plain", reference(rival, false));
            server().cli(say("adopt %1plain --owner boss/boss --yes", type)).exits(0);
            QCOMPARE(ownersNamed(type + "plain"), (Strings{"rival", "boss*"}));
            server().cli(say("release %1plain --yes", type)).exits(2);
            server().cli(say("release %1plain --owner boss/boss --yes", type)).exits(0);
            COMPARE_JSON(comparable(server().get(type + "plain")),
                         comparable(server().applyObject(withoutServerFields(before))));
            QCOMPARE(ownersNamed(type + "plain"), Strings{"rival"});

            const std::vector<std::tuple<std::string, std::string, Strings>> rows{
                {"theirs", matching + reference(rival), {"rival*"}},
                {"kept", matching + reference(boss), {"boss*"}},
                {"kept-deleting", matching + held + reference(boss), {"boss*"}},
                {"strayed", reference(boss), {}},
                {"unrelated", "", {}},
                {"orphan", matching, {"boss*"}},
                {"orphan-deleting", matching + held, {}}};
            for (const auto& [name, metadata, owners] : rows) {
                make(sample, name, metadata);
                if (name.ends_with("deleting"))
                    server().remove(type + name);
            }
            const Json plan =
                server().cli(say("claim boss/boss --kinds %1 --yes -o json", sample.kind)).exits(0).json();
            QCOMPARE(objectsTo("update", plan), (Strings{type + "orphan", type + "strayed"}));
            VERIFY_HAS(toJsonText(stepOf(plan, type + "theirs")["notes"]), "rival");
            for (const auto& [name, metadata, owners] : rows)
                QCOMPARE(ownersNamed(type + name), owners);
        }
    }

    void anOwnerThatIsBeingDeletedClaimsNothing() {
        const Json boss = makeOwner("boss", "finalizers: [test.example/hold]");
        server().apply(configMap("orphan", "", "labels: {team: a}") + configMap("strayed", "", reference(boss)));
        server().remove("boss/boss");
        QCOMPARE(objectsTo("update", server().cli("claim boss/boss --yes -o json").exits(0).json()), Strings());
        server().cli("adopt cm/orphan --owner boss/boss --yes --force").exits(2);
    }

    void stopsWhenEitherSideIsDeletedOrRecreatedAfterTheReview() {
        for (const Sample& sample : kSamples) {
            for (const auto& [movesOwner, recreates] :
                 {std::pair{true, false}, {true, true}, {false, false}, {false, true}}) {
                const std::string name = say("r%1%2", int{movesOwner}, int{recreates}).toStdString();
                const std::string child = sample.kind + ("/" + name);
                makeOwner(name);
                make(sample, name);
                Plan plan =
                    must(planAdopt(server().api(), {server().ref(child)}, server().owner("boss/" + name), {}));
                must(server().executor().check(plan, {}));
                const std::string moved = movesOwner ? "boss/" + name : child;
                server().remove(moved);
                eventually([&] { return server().get(moved).is_null(); });
                if (recreates)
                    movesOwner ? makeOwner(name) : make(sample, name);
                VERIFY_HAS(failureOf(server().write(plan)), "Review it again");
                QCOMPARE(server().get(child).is_null(), !movesOwner && !recreates);
                QCOMPARE(ownersNamed(child), Strings());
            }
        }
    }

    void theRefManagerRereadsItsOwnerAndUsesTheGivenControls() {
        struct Controls : PatchControl, EventRecorder {
            Strings calls;
            Result<> adopt(const MetadataPtr& object) override {
                calls.push_back("adopt " + object->name);
                return object->name == "gone" ? fail(ErrorKind::NotFound, "") : Result<>();
            }
            Result<> release(const MetadataPtr& /*object*/) override { return {}; }
            void record(const EventNote& note) override { calls.push_back(note.reason); }
        } controls;
        makeOwner("boss");
        const MetadataPtr boss = server().owner("boss/boss").anchor;
        server().apply(configMap("gone", "", "labels: {team: a}") + configMap("orphan", "", "labels: {team: a}"));
        const Selector team = Selector::equal("team", "a");
        const MetadataList orphans = must(server().api().list({server().ref("cm/a").kind, server().ns, team}, {}));
        QVERIFY(!ControllerRefManager(boss, team, [] { return nullptr; }, controls, controls).claim(orphans));
        QCOMPARE(controls.calls, Strings());
        must(
            ControllerRefManager(boss, team, [&] { return MetadataPtr(boss); }, controls, controls).claim(orphans));
        QCOMPARE(controls.calls, (Strings{"adopt gone", "adopt orphan", "Adopted"}));
    }

    void noOverrideWritesAReferenceThatWouldDestroyTheChild() {
        const std::string elsewhere = server().ns;
        makeOwner("far");
        server().enter();
        const Json top = server().apply(configMap("top"));
        const Json middle = server().apply(configMap("middle", "", reference(top)));
        server().apply(configMap("bottom", "", reference(middle)));
        for (const auto& [command, reason] : std::vector<std::pair<QString, const char*>>{
                 {"cm/top --owner boss/far --owner-namespace " + qs(elsewhere), "another namespace"},
                 {"clusterrole/view --owner cm/top", "cluster-scoped"},
                 {"cm/top --owner cm/bottom", "cycle"},
                 {"cm/top --owner cm/top", "cycle"}})
            VERIFY_HAS(
                toJsonText(server().cli("adopt --yes --force -o json " + command).exits(2).json()["blockers"]),
                reason);
        server()
            .cli("reconcile --yes --force -f -",
                 configMap("top", "",
                           "ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: middle, uid: stale}]"))
            .exits(2);
        QCOMPARE(versionOf(server().get("cm/top")), versionOf(top));

        server().cli("adopt cm/bottom --owner cm/top --yes").exits(2);
        server().cli("adopt cm/bottom --owner cm/top --yes --force").exits(0);
        QCOMPARE(ownersNamed("cm/bottom"), Strings{"top*"});
    }

    void saysWhatWillFollow() {
        server().apply(deployment("web") +
                       configMap("synced", "",
                                 "annotations: {argocd.argoproj.io/tracking-id: 'app:/ConfigMap:" + server().ns +
                                     "/synced'}"));
        VERIFY_HAS(server().cli("adopt cm/synced --owner deploy/web --dry-run").exits(0).out, "may revert");
        MetadataList sets;
        eventually([&] { return !(sets = server().owner("deploy/web").members).empty(); });
        VERIFY_HAS(server().cli("release --dry-run rs/" + qs(sets[0]->name)).exits(0).out, "take it back");
    }

    void whatIstioAdoptsIsSafeFromPruning() {
        server().apply(member("own", "mesh"), istio::kManager);
        const Json before = server().apply(configMap("a") + configMap("b"));
        server().cli("adopt cm/a cm/b --owner istiooperator/mesh --yes").exits(0);
        QCOMPARE(labelOf(server().get("cm/b"), istio::kNotPruned), "true");
        QCOMPARE(server().owner("istiooperator/mesh").members.size(), 3U);
        QCOMPARE(objectsTo("delete",
                           server()
                               .cli("reconcile istiooperator/mesh --prune --yes -o json -f -", configMap("own"))
                               .exits(0)
                               .json()),
                 Strings());
        server().cli("release cm/a cm/b --yes").exits(0);
        COMPARE_JSON(comparable(server().get("cm/b")), comparable(before));

        server().apply(member("ancient", "old", "1.14.6"), istio::kManager);
        VERIFY_HAS(server().cli("adopt cm/a --owner istiooperator/old --yes --force").exits(2).out, "1.19");
    }

    void pruningStaysWithinOneInstallAndRevision() {
        for (const std::string& each :
             {member("istiod-a", "main", "1.23.6", "a"), member("stale-b", "main", "1.23.6", "b"),
              member("shared", "main", "1.23.6", "a"), member("istiod", "main")})
            server().apply(each, istio::kManager);
        const Json plan =
            server()
                .cli("reconcile istiooperator/main --revision b --prune --yes -o json -f -", configMap("shared"))
                .exits(0)
                .json();
        QCOMPARE(objectsTo("delete", plan), Strings{"ConfigMap/stale-b"});
        VERIFY_HAS(toJsonText(plan["warnings"]), "/shared");

        const QString unnamed = scratchFile(
            "gateway.yaml", "apiVersion: install.istio.io/v1alpha1\nkind: IstioOperator\nmetadata: {namespace: " +
                                server().ns + "}\nspec: {profile: empty}");
        const QString istioctl = standInIstioctl("1.23.6", scratchFile("rendered.yaml", configMap("gateway")));
        for (int round = 0; round < 2; ++round)
            QCOMPARE(objectsTo("delete", server()
                                             .cli(say("reconcile --prune --yes -o json -f %1 --istioctl %2",
                                                      unnamed, istioctl))
                                             .exits(0)
                                             .json()),
                     Strings());
        for (const char* name : {"cm/istiod-a", "cm/istiod", "cm/gateway"})
            QVERIFY2(!server().get(name).is_null(), name);
    }

    void helmGetsItsMarksAndNothingElseChanges() {
        Json expected = make(kSamples[4], "istiod");
        server().cli("adopt pdb/istiod --owner helm/r --owner-namespace n --yes").exits(0);
        const Json adopted = server().get("pdb/istiod");
        QCOMPARE(uidOf(adopted), uidOf(expected));
        expected["metadata"].update(yaml(
            "{labels: {app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: r, meta.helm.sh/release-namespace: 'n'}}"));
        COMPARE_JSON(comparable(adopted), comparable(expected));
        VERIFY_HAS(server().cli("release pdb/istiod --yes").exits(0).out, "uninstall");
        QCOMPARE(annotationOf(server().get("pdb/istiod"), helm::kReleaseName), "");
    }
};

MAINSTAY_SUITE(OwnershipTest)

} // namespace mainstay::test

#include "ownership_test.moc"
