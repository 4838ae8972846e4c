#include "tests/bench/large_cluster.h"

#include "core/document/object.h"
#include "tests/bench/measure.h"

namespace mainstay::bench {
namespace {

std::unique_ptr<TestCluster>& heldCluster() {
    static std::unique_ptr<TestCluster> held;
    return held;
}

Json podSpec() {
    Json spec = yaml("volumes: [{name: config, configMap: {name: c}}, {name: scratch, emptyDir: {}}]");
    for (const char* name : {"app", "istio-proxy"}) {
        Json container = yaml(
            "{image: 'registry.example/team/app:1.2.3', ports: [{containerPort: 8080}], args: [serve, --port=8080], "
            "resources: {requests: {cpu: 100m, memory: 128Mi}, limits: {cpu: '2', memory: 1Gi}}, securityContext: {runAsNonRoot: true, capabilities: {drop: [ALL]}}, "
            "readinessProbe: {httpGet: {path: /ready, port: 8080}}, livenessProbe: {httpGet: {path: /live, port: 8080}}, "
            "volumeMounts: [{name: config, mountPath: /etc/app}, {name: scratch, mountPath: /tmp}]}");
        container["name"] = name;
        for (int index = 0; index < 28; ++index)
            container["env"].push_back(
                {{"name", say("APPLICATION_SETTING_%1", index).toStdString()},
                 {"value", say("a value of ordinary length, number %1", index).toStdString()}});
        spec["containers"].push_back(container);
    }
    return spec;
}

Json podStatus() {
    Json status{{"phase", "Running"}};
    for (const char* type : {"Initialized", "Ready", "ContainersReady", "PodScheduled"})
        status["conditions"].push_back(
            {{"type", type}, {"status", "True"}, {"lastTransitionTime", formatTime(now())}});
    for (const char* name : {"app", "istio-proxy"})
        status["containerStatuses"].push_back({{"name", name},
                                               {"ready", true},
                                               {"restartCount", 0},
                                               {"image", "app:1.2.3"},
                                               {"imageID", "app@sha256:" + sha256Hex(name)},
                                               {"state", {{"running", {{"startedAt", formatTime(now())}}}}}});
    return status;
}

/// What the controllers would make of one application. Writing it directly is several times quicker.
void addApplication(TestCluster& cluster, const std::string& ns, const std::string& name) {
    const Json labels{{"app", name}, {"version", "v1"}, {"team", ns}};
    const auto make = [&](const char* apiVersion, const char* kind, const std::string& suffix, Json body,
                          const Json& owner = {}, const Json& status = {}) {
        body.update({{"apiVersion", apiVersion},
                     {"kind", kind},
                     {"metadata", {{"name", name + suffix}, {"namespace", ns}, {"labels", labels}}}});
        if (!owner.is_null())
            body["metadata"]["ownerReferences"].push_back({{"apiVersion", owner["apiVersion"]},
                                                           {"kind", owner["kind"]},
                                                           {"name", nameOf(owner)},
                                                           {"uid", uidOf(owner)},
                                                           {"controller", true}});
        Json stored = must(cluster.create(std::move(body)));
        if (!status.is_null())
            must(cluster.api().connection().send(
                {.method = "PATCH",
                 .path = must(objectPath({assumedKind(apiVersion, kind, true), ns, name + suffix})) +
                         "/status?fieldManager=kubelet",
                 .body = toJsonText({{"status", status}}),
                 .contentType = "application/merge-patch+json",
                 .accept = "application/vnd.kubernetes.protobuf"},
                {}));
        return stored;
    };
    static const Json kSpec = podSpec();
    static const Json kStatus = podStatus();
    const Json workload{{"spec",
                         {{"replicas", 10},
                          {"selector", {{"matchLabels", labels}}},
                          {"template", {{"metadata", {{"labels", labels}}}, {"spec", kSpec}}}}}};
    const Json ready{{"observedGeneration", 1},
                     {"replicas", 10},
                     {"updatedReplicas", 10},
                     {"readyReplicas", 10},
                     {"availableReplicas", 10}};
    const Json replicaSet = make("apps/v1", "ReplicaSet", "-5d8f7c9b6", workload,
                                 make("apps/v1", "Deployment", "", workload, {}, ready), ready);
    for (int index = 0; index < 10; ++index)
        make("v1", "Pod", "-5d8f7c9b6-" + randomHex(3), {{"spec", kSpec}}, replicaSet, kStatus);
    const Json service = make("v1", "Service", "", {{"spec", {{"selector", labels}, {"ports", {{{"port", 80}}}}}}});
    make("v1", "Endpoints", "", Json::object());
    make("discovery.k8s.io/v1", "EndpointSlice", "-x7k2p", {{"addressType", "IPv4"}}, service);
    make("v1", "ConfigMap", "", {{"data", {{"settings", std::string(500, 's')}}}});
    make("v1", "Secret", "", {{"stringData", {{"token", randomHex(32)}}}});
}

} // namespace

TestCluster& largeCluster() {
    if (heldCluster())
        return *heldCluster();
    heldCluster() = std::make_unique<TestCluster>(ControlPlane::Options{.controllers = false});
    TestCluster& cluster = *heldCluster();
    const double seconds = timed([&] {
        for (int index = 0; index < 100; ++index)
            cluster.enter("team-" + std::to_string(index));
        forEachInParallel(2000, 8, [&](std::size_t index) {
            addApplication(cluster, "team-" + std::to_string(index / 20), "app-" + std::to_string(index % 20));
        });
    });
    const Query pods{.kind = cluster.ref("pod/any").kind, .ns = cluster.ns, .detail = Detail::Whole};
    report("Filling the large cluster", seconds, "s", {},
           say("a Pod is %1 bytes of JSON", toJsonText(*must(cluster.api().list(pods, {})).at(0)->object).size()));
    return cluster;
}

void stopLargeCluster() {
    heldCluster().reset();
}

void createAll(TestCluster& cluster, std::size_t count, const std::function<Json(std::size_t)>& object) {
    forEachInParallel(count, 8, [&](std::size_t index) { must(cluster.create(object(index))); });
}

} // namespace mainstay::bench
