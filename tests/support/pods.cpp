#include "tests/support/pods.h"

namespace mainstay::test {

std::string workload(const std::string& name, const std::string& container, const std::string& pod, int replicas,
                     const std::string& kind) {
    return say("---\n{apiVersion: apps/v1, kind: %1, metadata: {name: %2}, spec: {%3 selector: {matchLabels: {app: %2}}, "
               "template: {metadata: {labels: {app: %2}}, spec: {%4 containers: [{name: app, %5}], %6}}}}\n",
               kind, name, kind == "DaemonSet" ? QString() : say("replicas: %1,", replicas),
               kind == "DaemonSet" || pod.contains("nodeSelector") ? "" : "nodeName: worker,", container, pod)
        .toStdString();
}

void addNode(TestCluster& cluster, const std::string& name) {
    cluster.apply("{apiVersion: v1, kind: Node, metadata: {name: " + name + ", labels: {pool: general}}}");
    cluster.patch("node/" + name, "status: {conditions: [{type: Ready, status: 'True'}]}", "kubelet");
}

Strings reportPods(TestCluster& cluster, const std::string& name, const std::string& status, std::size_t count) {
    const Query query{cluster.ref("pod/any").kind, cluster.ns, Selector::equal("app", name), "", Detail::Whole};
    Strings names;
    eventually([&] {
        names.clear();
        for (const MetadataPtr& pod : must(cluster.api().list(query, {}))) {
            if (!at(*pod->object, {"status"}).contains("conditions") && pod->deleted == 0)
                names.push_back(pod->name);
        }
        return names.size() >= count;
    });
    for (const std::string& pod : names)
        cluster.patch("pod/" + pod, "status: " + status, "kubelet");
    return names;
}

std::string readyStatus() {
    return "{phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '" + formatTime(now()) +
           "'}], containerStatuses: [{name: app, ready: true, restartCount: 0, state: {running: {}}}]}";
}

std::string unreadyStatus(const std::string& phase, const std::string& container) {
    return "{phase: " + phase + ", conditions: [{type: Ready, status: 'False', lastTransitionTime: '" +
           formatTime(now()) + "'}], containerStatuses: [{name: app, ready: false, " + container + "}]}";
}

std::string waitingStatus(const std::string& reason, const std::string& message) {
    return unreadyStatus("Pending",
                         "state: {waiting: {reason: " + reason + ", message: " + toJsonText(message) + "}}");
}

std::string crashingStatus(int code, const std::string& reason) {
    return unreadyStatus(
        "Running",
        "restartCount: 4, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: " +
            std::to_string(code) + ", reason: " + reason + "}}");
}

void recordWarning(TestCluster& cluster, const std::string& object, const std::string& reason,
                   const std::string& message) {
    const Json about = cluster.get(object);
    must(cluster.create({{"apiVersion", "v1"},
                         {"kind", "Event"},
                         {"metadata", {{"generateName", "warning-"}}},
                         {"involvedObject",
                          {{"apiVersion", about["apiVersion"]},
                           {"kind", about["kind"]},
                           {"namespace", cluster.ns},
                           {"name", nameOf(about)},
                           {"uid", uidOf(about)}}},
                         {"type", "Warning"},
                         {"reason", reason},
                         {"message", message},
                         {"lastTimestamp", formatTime(now())}}));
}

} // namespace mainstay::test
