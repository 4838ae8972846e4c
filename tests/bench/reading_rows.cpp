#include "tests/bench/large_cluster.h"
#include "tests/bench/measure.h"
#include "tests/bench/rows.h"
#include "tests/support/relay.h"

namespace mainstay::bench {
namespace {

Cost treeCost(const QString& kubeconfig, int runs, const QString& what = "-A") {
    return medianOf(runs, [&] {
        return costOf(builtProgram("kubectl-mainstay"), say("tree %1 -o json --kubeconfig %2", what, kubeconfig));
    });
}

/// Every resource's metadata as protobuf from the server's cache, all at once, and thrown away.
QString floorArguments(TestCluster& cluster) {
    const ContextConfig& config = cluster.api().config();
    QString arguments = say(
        "-sfZ --noproxy * --cacert %1 --cert %2 --key %3 -H \"Accept: application/vnd.kubernetes.protobuf;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1\"",
        scratchFile("ca", must(config.cluster.content("certificate-authority"))),
        scratchFile("cert", must(config.user.content("client-certificate"))),
        scratchFile("key", must(config.user.content("client-key"))));
    for (const KindPtr& kind : must(cluster.api().catalog(Freshness::Cached, {}))->watchable())
        arguments += say(" -o /dev/null %1%2?resourceVersion=0", config.server(), must(collectionPath(*kind, "")));
    return arguments;
}

} // namespace

void measureTree() {
    TestCluster& cluster = largeCluster();
    const Run logged = cluster.cli("tree -A -o json -v").exits(0);
    const QString floorCommand = floorArguments(cluster);
    // Taking turns spreads the server's own collections of garbage over both.
    std::vector<double> floors;
    const Cost ours = medianOf(15, [&] {
        floors.push_back(costOf("curl", floorCommand).seconds);
        return treeCost(cluster.kubeconfig(), 1);
    });
    const Cost kubectl =
        medianOf(3, [&] { return costOf(tool("kubectl"), cluster.flags() + "get pods,rs,deploy -A"); });
    reportLead("tree -A, against kubectl get pods,rs,deploy -A", ours, kubectl, 20);
    report("tree -A, over the curl floor", ours.seconds / quantile(floors), "x", Target::atMost(3),
           QString("the floor is %1 s").arg(quantile(floors), 0, 'f', 3));
    report("tree -A, peak memory", ours.megabytes, "MB", Target::atMost(150),
           say("%1 objects;%2", qs(logged.out).count("\"uid\":"), qs(logged.err).trimmed().section(':', -1)));
    const Cost health = treeCost(cluster.kubeconfig(), 3, "-A --health");
    report("tree -A --health", health.seconds, "s", {}, describe(health));
}

void measureCustomKinds() {
    constexpr std::size_t kKinds = 200;
    constexpr std::size_t kObjectsOfAKind = 10;
    TestCluster& cluster = largeCluster();
    const std::array before{treeCost(cluster.kubeconfig(), 9), treeCost(cluster.kubeconfig(), 5, "-A --health")};
    cluster.enter("custom");
    for (std::size_t kind = 0; kind < kKinds; ++kind) {
        const QString group = say("group%1.example", kind / 10);
        // The first letters make the short name, which a group may have only once.
        const std::string name = say("K%1In%2", kind % 10, kind / 10).toStdString();
        cluster.defineKind(name, true, group.toStdString());
        for (std::size_t index = 0; index < kObjectsOfAKind; ++index) {
            Json object =
                cluster.apply(say("{apiVersion: %1/v1, kind: %2, metadata: {name: object-%3}, spec: {notes: %4}}",
                                  group, name, index, QString(2000, 'n'))
                                  .toStdString());
            object["status"] = yaml(
                "{phase: Running, conditions: [{type: Ready, status: 'True'}, {type: Degraded, status: 'False'}]}");
            must(cluster.api().call(
                {.method = "PUT",
                 .path = say("/apis/%1/v1/namespaces/custom/%2s/object-%3/status", group, lowerCase(name), index)
                             .toStdString(),
                 .body = toJsonText(object),
                 .contentType = "application/json"},
                {}));
        }
    }
    const std::array after{treeCost(cluster.kubeconfig(), 9), treeCost(cluster.kubeconfig(), 5, "-A --health")};
    for (const std::size_t health : {0, 1})
        report(health == 1 ? "tree -A --health with 200 custom kinds, over without"
                           : "tree -A with 200 custom kinds, over without",
               after.at(health).seconds / before.at(health).seconds, "x",
               health == 1 ? std::optional(Target::atMost(1.5)) : std::nullopt,
               describe(after.at(health)) + " against " + describe(before.at(health)));
    const Cost operators = medianOf(5, [&] {
        return costOf(builtProgram("kubectl-mainstay"), "operators --kubeconfig " + cluster.kubeconfig());
    });
    report("operators", operators.seconds, "s", {}, describe(operators));
}

void measureInstallTree() {
    TestCluster& cluster = largeCluster();
    cluster.install("istioctl-1.29");
    std::set<QString> kinds{"pods", "replicasets.apps"};
    for (const MetadataPtr& member : cluster.owner("istiooperator/mesh").members)
        kinds.insert(qs(member->kind->qualifiedResource()));
    const Cost kubectl = medianOf(3, [&] {
        return costOf(tool("kubectl"),
                      cluster.flags() + "get -A " + QStringList(kinds.begin(), kinds.end()).join(','));
    });
    reportLead("One install's tree with health, against kubectl get",
               treeCost(cluster.kubeconfig(), 9, "istiooperator/mesh -n istio-system"), kubectl, 10);
}

void measureSlowServers() {
    const auto through = [](Milliseconds delay, const char* accept) {
        const Relay relay(largeCluster(), [=](ReceivedRequest& request) {
            if (accept && request.target.contains("resourceVersion"))
                request.headers = {{"accept", accept}};
            return Relay::Fault{.delay = delay};
        });
        return treeCost(relay.kubeconfig(), 1);
    };
    std::vector<double> delayed;
    const Cost plain = medianOf(9, [&] {
        delayed.push_back(through(Milliseconds(100), nullptr).seconds);
        return through({}, nullptr);
    });
    report("tree -A through a relay that speaks only HTTP/1.1", plain.seconds, "s", {}, describe(plain));
    report("The same with 100 ms of latency, in added round trips", (quantile(delayed) - plain.seconds) / 0.1, "",
           Target::atMost(5));
    const Cost json = medianOf(
        3, [&] { return through({}, "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1"); });
    report("The same with only JSON", json.seconds, "s", {}, describe(json));
}

} // namespace mainstay::bench
