#include "core/base/files.h"
#include "core/document/object.h"
#include "tests/support/relay.h"

namespace mainstay::test {

/// What cannot be read is never taken for absent.
class GapsTest : public QObject {
    Q_OBJECT

    /// Runs a command while every request whose target holds `part` is answered with `status`.
    static Run failing(const std::string& part, int status, const QString& command, const std::string& input = {}) {
        const Relay relay(server(), [&](const ReceivedRequest& request) {
            return Relay::Fault{!request.target.contains(part) ? 0 : status};
        });
        return cli(say("%1 -n %2 --kubeconfig %3", command, server().ns, relay.kubeconfig()), input);
    }

private slots:
    void init() { server().enter(); }

    void anOwnerThatCannotBeReadMayBeHeld() {
        server().defineKind("IstioOperator", true, "install.istio.io");
        server().apply("{apiVersion: install.istio.io/v1alpha1, kind: IstioOperator, metadata: {name: mesh}}");
        server().apply(deployment("web") + configMap("referring") + configMap("alone"));
        reconcile(configMap("labelled"), "istiooperator/mesh").exits(0);
        server().cli("adopt cm/referring --owner deploy/web --yes").exits(0);
        const QString command = say("reconcile --yes -f - -n %1 --kubeconfig %2 ", server().ns,
                                    server().restrictedKubeconfig(
                                        "[{apiGroups: [''], resources: [configmaps], verbs: [get, list, patch]}]"));
        for (const auto& [member, owner] :
             {std::pair{"referring", ""}, {"labelled", "istiooperator/mesh"}, {"labelled", ""}}) {
            const std::string desired = configMap(member, std::string("a: new") + owner);
            VERIFY_HAS(cli(command + owner, desired).exits(2).out, "may be held");
            cli(command + owner + " --force", desired).exits(0);
            cli(command + owner, desired).exits(0);
            if (*owner != '\0')
                VERIFY_HAS(cli(command + owner + " --watch", desired).exits(2).out, "may be held");
        }
        cli(command, configMap("alone", "a: new")).exits(0);
    }

    void aCustomKindIsNotComparedWithoutItsSchema() {
        server().defineKind("Widget");
        const std::string widget = "{apiVersion: test.example/v1, kind: Widget, metadata: {name: w}, spec: {a: b}}";
        server().apply(configMap("c"));
        server().apply(widget);
        VERIFY_HAS(failing("/openapi", 503, "diff -f -", widget).exits(2).err, "schema of Widget");
        failing("/openapi", 404, "diff -f -", widget).exits(0);
        failing("/openapi", 503, "diff -f -", configMap("c")).exits(0);
    }

    void unreadAutoscalersAreNotNone() {
        std::string desired = deployment("web");
        server().apply(desired);
        server().patch("deploy/web", "spec: {replicas: 3}");
        Json wanted = objectsIn(desired).at(0);
        wanted["spec"]["replicas"] = 1;
        desired = toJsonText(wanted);
        VERIFY_HAS(failing("horizontalpodautoscalers", 503, "diff -f -", desired).exits(2).err, "Autoscaler");
        VERIFY_HAS(failing("horizontalpodautoscalers", 403, "diff -f -", desired).exits(1).out, "autoscalers in");
    }

    void anUndoMakesSureOfItsClusterAndOfWhatANamespaceHolds() {
        reconcile("{apiVersion: v1, kind: Namespace, metadata: {name: unseen}}").exits(0);
        server().apply(configMap("theirs", "", "namespace: unseen"));
        VERIFY_HAS(failing("namespaces/kube-system", 503, "undo --yes").exits(2).err, "injected");
        VERIFY_HAS(failing("/configmaps", 403, "undo --yes").exits(2).out, "--allow unlisted-deletions");
        QVERIFY(!isDeleting(server().get("ns/unseen")));
        server().kubectl("delete cm/theirs -n unseen").exits(0);
        failing("/nodes", 403, "undo --yes").exits(0);
    }

    void anInstallsObjectIsNotTakenForAbsent() {
        server().defineKind("IstioOperator", true, "install.istio.io");
        server().apply("{apiVersion: install.istio.io/v1alpha1, kind: IstioOperator, metadata: {name: mesh}}");
        reconcile(configMap("member"), "istiooperator/mesh").exits(0);
        failing("/istiooperators", 503, "delete istiooperator/mesh --yes").exits(2);
        QVERIFY(!server().get("cm/member").is_null());
    }

    void aSnapshotRemembersWhatItLacks() {
        server().apply(configMap("c"));
        const QString path = scratchPath("snapshot.json");
        failing("/configmaps", 403, "snapshot " + path).exits(0);
        const QString flags = say(" -n %1 --snapshot %2", server().ns, path);
        QCOMPARE(field(cli("tree -A -o json" + flags).exits(0).json(), "incomplete[0].resource"),
                 Json("configmaps"));
        QCOMPARE(objectsTo("create", cli("diff -o json -f -" + flags, configMap("c")).exits(2).json()), Strings());

        const std::string saved = contentOf(path);
        cli(say("snapshot %1 --kubeconfig %2", path, server().restrictedKubeconfig("[]"))).exits(2);
        QCOMPARE(contentOf(path), saved);
    }

    void aWriteWhoseAnswerWasLostCanBeUndone() {
        std::atomic<int> writes = 0;
        std::atomic<Relay*> cutter = nullptr;
        Relay relay(server(), [&](const ReceivedRequest& request) {
            if (request.method == "PATCH" && !request.target.contains("dryRun") && writes++ == 0) {
                server().apply(configMap("c"), "mainstay");
                cutter.load()->cutAll();
            }
            return Relay::Fault();
        });
        cutter = &relay;
        const Run ran =
            cli(say("reconcile --yes -f - -n %1 --kubeconfig %2", server().ns, relay.kubeconfig()), configMap("c"));
        VERIFY_HAS(ran.exits(2).err, "may have been written");
        server().cli("undo --yes").exits(0);
        QVERIFY(server().get("cm/c").is_null());
    }

    void aFileThatCannotBeReachedIsNotAMissingOne() {
        const QString loop = scratchPath("loop");
        QVERIFY(QFile::link(loop, loop));
        QVERIFY(!isAbsent(loop + "/config"));
        QVERIFY(isAbsent(loop + "-not/config"));
        QVERIFY(!Settings(loop + "/settings.json").context("a"));
        QVERIFY(!Settings(scratchFile("settings.json",
                                      R"({"version": 1, "contexts": {"a": {"excludedKinds": "secrets"}}})"))
                     .context("a"));
    }

    void anExcludedKindMayBeSpelledAsKubectlDoes() {
        const KindPtr kind = server().ref("deploy/a").kind;
        const auto excludes = [&](const char* spelling) {
            return !must(ApiCluster::open(server().api().config(), {{.excludedKinds = {spelling}}}))
                        ->requireInScope(*kind);
        };
        for (const char* spelling : {"deploy", "Deployment", "deployment.apps", "deployments.v1.apps"})
            QVERIFY2(excludes(spelling), spelling);
        QVERIFY(!excludes("deployments.other.example"));
    }

    void aSchemaIsFoundAgainAfterItsDefinitionChangesOrGoes() {
        const auto define = [](const std::string& kind) {
            server().defineKind(kind, true, "moving.example");
            eventually([&] { return server().kubectl("explain " + qs(kind)).status == 0; });
        };
        // The index is read while the group's document is not, and then the document changes.
        define("First");
        const auto api = must(ApiCluster::open(server().api().config()));
        must(api->schema(*server().ref("cm/a").kind, {}));
        define("Second");
        QVERIFY(must(api->schema(*server().ref("second/a").kind, {})).field("apiVersion").isKnown());

        server().defineKind("Lone", true, "leaving.example");
        server().apply("{apiVersion: leaving.example/v1, kind: Lone, metadata: {name: a}}");
        const std::string definition = "crd/" + server().ref("lone/a").kind->qualifiedResource();
        server().cli("delete --yes " + qs(definition)).exits(0);
        eventually([&] { return server().get(definition).is_null(); });
        server().cli("undo --yes").exits(0);
    }
};

MAINSTAY_SUITE(GapsTest)

} // namespace mainstay::test

#include "gaps_test.moc"
