#include "core/sandbox/tools.h"
#include "core/tasks/action.h"
#include "core/tools/helm/marks.h"
#include "tests/support/scenes.h"

namespace mainstay::test {

/// Releases that the real Helm has installed.
class HelmTest : public QObject {
    Q_OBJECT

    static Json imageOf() { return field(server().get("deploy/web"), "spec.template.spec.containers[0].image"); }
    static void install() { server().helm("install shop " + chartOf(deployment("web"))).exits(0); }
    static void editByHand() { server().kubectl("set image deploy/web app=other").exits(0); }
    static void markRevision(int revision, const std::string& status) {
        server().patch("secret/sh.helm.release.v1.shop.v" + std::to_string(revision),
                       "metadata: {labels: {status: " + status + "}}", "Helm");
    }
    static std::unique_ptr<Background> startLoop() {
        auto loop = std::make_unique<Background>(builtProgram("kubectl-mainstay"),
                                                 server().flags() + "reconcile helm/shop --watch --yes");
        loop->awaitOutput("Converged");
        return loop;
    }

    /// As a program that embeds Helm does it.
    static void storeRelease(const std::string& recordsIn, const std::string& manifest) {
        const Json release{{"name", "shop"},
                           {"namespace", server().ns},
                           {"version", 1},
                           {"manifest", manifest},
                           {"apply_method", "ssa"}};
        Json record = objectsIn(secretOf("sh.helm.release.v1.shop.v1", "release: " + toBase64(toJsonText(release)),
                                         "labels: {owner: helm, name: shop, version: '1', status: deployed}"))
                          .front();
        record["metadata"]["namespace"] = recordsIn;
        server().applyObject(record, "helm-controller");
    }
    static void applyAsController(const std::string& manifest) {
        for (Json& object : objectsIn(manifest)) {
            helm::stamp(object, helm::owner(server().ns, "shop"));
            server().applyObject(object, "helm-controller");
        }
    }

private slots:
    void init() { server().enter(); }

    void aReleaseIsHeldToItsStoredManifest_data() {
        QTest::addColumn<QString>("driver");
        QTest::newRow("in Secrets") << "secret";
        QTest::newRow("in ConfigMaps") << "configmap";
    }

    void aReleaseIsHeldToItsStoredManifest() {
        QFETCH(QString, driver);
        const ScopedVariable variable("HELM_DRIVER", driver);
        server().helm("install shop " + chartOf(deployment("web") + configMap("settings"))).exits(0);
        editByHand();
        server().remove("cm/settings");
        QCOMPARE(changesOf(planned("reconcile helm/shop")),
                 Strings{"Deployment/web spec.template.spec.containers[name=app].image drift"});
        QVERIFY(imageOf() == "app:1" && stands("cm/settings"));
        server().helm("upgrade shop " + chartOf(deployment("web", "image: app:2"))).exits(0);
        server().cli("diff helm/shop").exits(0);
    }

    void aRecordInAnotherNamespaceIsTheSameRelease() {
        const std::string recordsIn = server().ns;
        server().enter();
        applyAsController(deployment("web"));
        storeRelease(recordsIn, deployment("web"));
        const Json roots = server().cli("tree -A -o json").exits(0).json()["roots"];
        QCOMPARE(std::ranges::count_if(roots,
                                       [&](const Json& root) {
                                           return root["name"] == "shop" &&
                                                  isOneOf(textAt(root, {"namespace"}), {recordsIn, server().ns});
                                       }),
                 1);
        for (const std::string& ns : {recordsIn, server().ns}) {
            QCOMPARE(objectsTo("none", planned("reconcile helm/shop -n " + qs(ns))), Strings{"Deployment/web"});
            editByHand();
            planned("reconcile helm/shop -n " + qs(ns));
            QCOMPARE(imageOf(), Json("app:1"));
        }
    }

    void aRepairIsWrittenAsTheReleasesOwnManager() {
        const std::string manifest = configMap("edited", "a: one, dropped: later") + configMap("deleted");
        applyAsController(manifest);
        storeRelease(server().ns, manifest);
        server().patch("cm/edited", "data: {dropped: edited}");
        server().remove("cm/deleted");
        planned("reconcile helm/shop");
        QCOMPARE(field(server().get("cm/deleted"), "metadata.managedFields[0].manager"), Json("helm-controller"));
        applyAsController(configMap("edited", "a: one"));
        COMPARE_JSON(server().get("cm/edited")["data"], yaml("a: one"));
    }

    void aRunningOrFailedUpgradeIsNotRolledBack() {
        install();
        const auto loop = startLoop();
        // No kubelet runs here, so it waits until it gives up.
        Background upgrade(tool("helm"), "upgrade shop --wait --timeout 5s --kubeconfig " + server().kubeconfig() +
                                             " -n " + qs(server().ns) + " " +
                                             chartOf(deployment("web", "image: app:2")));
        eventually([] { return imageOf() == "app:2"; });
        for (const char* status : {"pending-upgrade", "failed"}) {
            loop->awaitOutput(status);
            const Json plan = planned("reconcile helm/shop", 2);
            QCOMPARE(codesOf(plan), Strings{"release-unsettled"});
            VERIFY_HAS(toJsonText(plan["blockers"]), "Revision 2");
            QCOMPARE(imageOf(), Json("app:2"));
        }
    }

    void anUpgradeThatBeginsAfterTheReviewStopsIt() {
        install();
        editByHand();
        const Plan plan =
            must(actionNamed("reconcile").plan(server().api(), {.subjects = {{"helm/shop", server().ns}}}, {}))
                .plan;
        server().apply(secretOf("sh.helm.release.v1.shop.v2", "release: x"));
        VERIFY_HAS(failureOf(server().write(plan)), "shop.v2 has moved");
        QCOMPARE(imageOf(), Json("other"));
    }

    void onlyTheNewestRecordCounts() {
        install();
        server().helm("upgrade shop " + chartOf(deployment("web", "image: app:2"))).exits(0);
        markRevision(1, "pending-upgrade");
        const auto loop = startLoop();
        editByHand();
        eventually([] { return imageOf() == "app:2"; });
    }

    void aFieldThatTheServerStoresIsNeverLeftOut() {
        const auto vault = [](const std::string& spec) {
            return chartOf(
                "{apiVersion: test.example/v1, kind: Vault, metadata: {name: v}, spec: {open: [{a: x, b: kept}]" +
                spec + "}}");
        };
        const Request request{.subjects = {{"helm/shop", server().ns}}};
        const auto reconciled = [&] {
            return must(actionNamed("reconcile").plan(server().api(), request, {})).plan;
        };
        server().apply(fixture("helm/definition.yaml", {{"FIELD", "old"}}));
        eventually([&] { return server().helm("install shop --server-side=false " + vault("")).status == 0; });
        must(server().api().catalog(Freshness::Current, {}));
        QCOMPARE(reconciled().writeCount(), 0U);

        // This connection still has the old schema.
        server().apply(fixture("helm/definition.yaml", {{"FIELD", "backups"}}));
        eventually([] { return server().kubectl("explain vaults.spec.backups").status == 0; });
        server().helm("upgrade shop " + vault(", backups: 90d")).exits(0);
        QCOMPARE(reconciled().writeCount(), 0U);
        server().patch("vault/v", "spec: {backups: null}");
        // The index of schemas trails the definition by a moment.
        eventually([&] { return field(*reconciled().steps.at(0).after, "spec.backups") == "90d"; });
    }

    void anUninstalledReleasesRecordIsNotItsNamesakes() {
        install();
        server().helm("uninstall shop --keep-history").exits(0);

        Json member = objectsIn(configMap("a", "", "namespace: other")).front();
        helm::stamp(member, helm::owner("other", "shop"));
        QCOMPARE(plannedOn(dumpOf({std::vector<Json>{server().get("secret/sh.helm.release.v1.shop.v1"), member}}),
                           "tree -A")["roots"]
                     .size(),
                 2U);
    }

    void whatTheServerWouldRefuseIsLeftOutOfAStoredManifest() {
        applyAsController(configMap("settings"));
        storeRelease(server().ns, fixture("helm/stored-manifest.yaml"));
        server().patch("cm/settings", "data: {a: edited}");
        const std::string warnings = toJsonText(planned("reconcile helm/shop")["warnings"]);
        for (const char* each : {"PodSecurityPolicy restricted", "no metadata.name", "immutabel, metadata.typo"})
            VERIFY_HAS(warnings, each);
        QCOMPARE(field(server().get("cm/settings"), "data.a"), Json("1"));
        server().cli("diff helm/shop").exits(0);
    }
};

MAINSTAY_SUITE(HelmTest)

} // namespace mainstay::test

#include "helm_test.moc"
