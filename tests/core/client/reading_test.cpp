#include "core/client/inventory.h"
#include "core/document/object.h"
#include "core/watch/mirror.h"
#include "tests/support/relay.h"

namespace mainstay::test {

class ReadingTest : public QObject {
    Q_OBJECT

    static Relay::Fault onlyPlainJson(ReceivedRequest& request) {
        request.headers = {{"accept", "application/json"}};
        return {};
    }

    static Strings kindsOf(ApiCluster& api) {
        Strings names;
        for (const KindPtr& kind : must(api.catalog(Freshness::Current, {}))->watchable())
            names.push_back(kind->qualifiedResource() + "/" + kind->version +
                            (kind->namespaced ? " namespaced" : ""));
        std::ranges::sort(names);
        return names;
    }

private slots:
    void bothKindsOfDiscoveryAgree() {
        server().defineKind("Widget");
        const Relay legacy(server(), onlyPlainJson);
        QCOMPARE(kindsOf(*must(ApiCluster::open(legacy.config()))), kindsOf(server().api()));
        const CatalogPtr catalog = must(server().api().catalog(Freshness::Cached, {}));
        for (const char* spelling :
             {"deploy", "Deployment", "DEPLOYMENTS", "deployments.apps", "deployments.v1.apps"})
            QCOMPARE(must(catalog->resolve(spelling))->name, "Deployment");
        QCOMPARE(must(catalog->resolve("widx"))->name, "Widget");
        VERIFY_HAS(failureOf(catalog->resolve("nothing")), "nothing");
    }

    void aGroupThatFailsIsUnknownRatherThanAbsent() {
        const Relay relay(server(), [](ReceivedRequest& request) {
            return request.target == "/apis/apps/v1" ? Relay::Fault{503} : onlyPlainJson(request);
        });
        const QString flags = " --kubeconfig " + relay.kubeconfig();
        VERIFY_HAS(toJsonText(cli("tree -A -o json" + flags).exits(0).json()["incomplete"]), "apps/v1");
        VERIFY_LACKS(cli("diff -f -" + flags, deployment("web")).exits(2).out, "create");
    }

    void protobufAndJsonReadAlike() {
        server().enter();
        server().apply(deployment("web") +
                       configMap("odd", "a: b", "finalizers: [test.example/hold], labels: {empty: ''}"));
        server().remove("cm/odd");
        const Relay plain(server(), onlyPlainJson);
        const auto read = [](ApiCluster& api) {
            std::set<Json> objects;
            for (const MetadataPtr& each :
                 must(takeInventory(api, {.ns = server().ns, .detail = Detail::Health}, {})).objects)
                objects.insert(
                    Json::array({objectFrom(*each), each->health.state, each->health.detail, each->generation}));
            return objects;
        };
        const auto json = must(ApiCluster::open(plain.config()));
        eventually([&] {
            return server().get("deploy/web")["status"].contains("replicas") && read(server().api()) == read(*json);
        });
        VERIFY_HAS(toJsonText(read(server().api())), "\"Pod\"");
    }

    void theEndOfNoAnswerIsMissedAmongMany() {
        const auto cluster = must(
            ApiCluster::open(server().api().config(), {.timing = {.requestPatience = std::chrono::seconds(10)}}));
        // Each answer is a little larger than libcurl's buffer.
        for (int index = 0; index < 20; ++index)
            server().apply(configMap("c" + std::to_string(index), "a: " + std::string(500, 'x')));
        const std::vector<Query> queries(
            8, {.kind = server().ref("cm/c0").kind, .ns = server().ns, .detail = Detail::Whole});
        for (int round = 0; round < 300; ++round) {
            for (const auto& list : cluster->listEach(queries, {}))
                must(list);
        }
    }

    void readsWhatItMayAndListsTheRest() {
        server().enter();
        server().apply(configMap("mine") + deployment("web"));
        const QString config = server().restrictedKubeconfig(
            "[{apiGroups: ['', apps], resources: [configmaps, deployments], verbs: [get, list, watch]}]");
        const Json tree = cli("tree -A -o json --kubeconfig " + config).exits(0).json();
        VERIFY_HAS(toJsonText(tree["roots"]), "\"mine\"");
        VERIFY_HAS(toJsonText(tree["incomplete"]), "\"secrets\"");

        WatchHub hub(must(ApiCluster::open(must(must(Kubeconfig::load(config)).context("")))));
        const Mirror mirror(hub, [] {});
        eventually([&] { return mirror.view().status.state != ContextStatus::State::Connecting; });
        QCOMPARE(mirror.view().status.state, ContextStatus::State::Limited);
        QVERIFY(std::ranges::any_of(mirror.view().inventory.objects,
                                    [](const auto& each) { return each->name == "mine"; }));

        const std::string changed = configMap("mine", "a: '2'");
        QCOMPARE(changesOf(cli("diff -f - -o json --kubeconfig " + config, changed).exits(1).json()),
                 Strings{"ConfigMap/mine data.a update"});
        const Run refused = cli("reconcile -f - --yes -o json --kubeconfig " + config, changed).exits(2);
        QCOMPARE(stepOf(refused.json(), "ConfigMap/mine")["dryRun"], Json("not permitted"));
        VERIFY_HAS(refused.err, "cannot patch");
    }

    void readsNamespacesThatTheUserNames() {
        server().enter();
        server().apply(configMap("hidden"));
        ContextConfig config = must(must(Kubeconfig::load(server().restrictedKubeconfig(
                                             "[{apiGroups: [''], resources: [configmaps], verbs: [list]}]")))
                                        .context(""));
        config.name = "elsewhere";
        config.ns = "default";
        const QString flags = " --kubeconfig " + scratchFile("config", kubeconfigOf({config}));
        VERIFY_LACKS(cli("tree -A" + flags).out, "hidden");
        cli("contexts --set-namespaces " + qs(server().ns) + flags).exits(0);
        VERIFY_HAS(cli("tree -A" + flags).exits(0).out, "hidden");
    }

    void neverRequestsAKindThatIsLeftOut() {
        const Relay relay(server());
        ContextConfig config = relay.config();
        config.name = "no-secrets";
        const QString flags = " --kubeconfig " + scratchFile("config", kubeconfigOf({config}));
        cli("contexts --set-excluded-kinds Secret" + flags).exits(0);
        cli("tree -A --health" + flags).exits(0);
        cli("snapshot " + scratchPath("all.json") + flags).exits(0);
        cli("tree helm/any" + flags).exits(2);
        cli("reconcile --yes -f -" + flags, "{apiVersion: v1, kind: Secret, metadata: {name: a}}").exits(2);
        for (const ReceivedRequest& request : relay.requests())
            VERIFY_LACKS(request.target, "secrets");
    }

    void aDeadContextDoesNotSpoilTheOthers() {
        ContextConfig dead = server().api().config();
        dead.name = "dead";
        dead.cluster.fields["server"] = "https://127.0.0.1:1";
        const Json tree = cli("tree -o json --context dead --context sandbox --kubeconfig " +
                              scratchFile("config", kubeconfigOf({dead, server().api().config()})))
                              .exits(0)
                              .json();
        QCOMPARE(field(tree, "roots[0].context"), Json("sandbox"));
        QCOMPARE(field(tree, "incomplete[0].context"), Json("dead"));
    }
};

MAINSTAY_SUITE(ReadingTest)

} // namespace mainstay::test

#include "reading_test.moc"
