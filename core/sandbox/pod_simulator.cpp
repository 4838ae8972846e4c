#include "core/sandbox/pod_simulator.h"

#include "core/scheduling/node_fit.h"

namespace mainstay {
namespace {

Json containerStatus(const Json& container) {
    const auto& image = textAt(container, {"image"});
    Json status{{"name", at(container, {"name"})},
                {"image", image},
                {"imageID", ""},
                {"ready", false},
                {"restartCount", 0}};
    if (image.ends_with(":missing")) {
        status["state"]["waiting"] = {{"reason", "ImagePullBackOff"},
                                      {"message", "Back-off pulling image \"" + image + "\""}};
    } else if (image.ends_with(":crash")) {
        status["state"]["waiting"] = {{"reason", "CrashLoopBackOff"}};
        status["lastState"]["terminated"] = {{"exitCode", 1},
                                             {"reason", "Error"},
                                             {"startedAt", formatTime(now() - 2)},
                                             {"finishedAt", formatTime(now())}};
        status["restartCount"] = 1;
    } else {
        status["state"]["running"] = {{"startedAt", formatTime(now())}};
        status["ready"] = true;
    }
    return status;
}

Json runningStatus(const Json& spec) {
    const Json::array_t containers(std::from_range,
                                   listAt(spec, {"containers"}) | std::views::transform(containerStatus));
    const bool ready = std::ranges::all_of(containers, [](const Json& each) { return flagAt(each, {"ready"}); });
    const bool pulled = std::ranges::none_of(
        containers, [](const Json& each) { return textAt(each, {"image"}).ends_with(":missing"); });
    const Json readiness{
        {"type", "Ready"}, {"status", ready ? "True" : "False"}, {"lastTransitionTime", formatTime(now())}};
    return {{"phase", pulled ? "Running" : "Pending"},
            {"containerStatuses", containers},
            {"conditions", Json::array({readiness})}};
}

} // namespace

PodSimulator::PodSimulator(const std::shared_ptr<ApiCluster>& cluster, std::unique_ptr<LogServer> logs)
    : logs_(std::move(logs)), hub_(cluster),
      loop_(reconcilerFrom([this](const ReconcileRequest& request, const MetadataPtr& pod) {
                return advance(*pod, request.stop);
            }),
            {}) {}

Result<std::unique_ptr<PodSimulator>> PodSimulator::start(const std::shared_ptr<ApiCluster>& cluster,
                                                          Strings namespaces) {
    std::unique_ptr<PodSimulator> simulator(new PodSimulator(cluster, TRY(LogServer::start(cluster))));
    const auto isOurs = [namespaces = std::move(namespaces)](const Metadata& pod) {
        return contains(namespaces, pod.ns);
    };
    TRY(simulator->loop_.addCluster(simulator->hub_, {assumedKind("v1", "Pod", true)}, predicate::object(isOurs)));
    return simulator;
}

Result<> PodSimulator::setStatus(const Metadata& pod, const Json& status, const Stop& stop) {
    const std::string path = TRY(objectPath(pod.ref())) + "/status?fieldManager=kubelet";
    TRY(hub_.cluster()->call({.method = "PATCH",
                              .path = path,
                              .body = toJsonText({{"status", status}}),
                              .contentType = "application/strategic-merge-patch+json"},
                             stop));
    return {};
}

void PodSimulator::record(const Metadata& pod, const std::string& container, const std::string& reason,
                          const std::string& message, const Stop& stop) {
    const Json event{{"metadata", {{"generateName", pod.name + "."}}},
                     {"involvedObject",
                      {{"apiVersion", "v1"},
                       {"kind", "Pod"},
                       {"namespace", pod.ns},
                       {"name", pod.name},
                       {"uid", pod.uid},
                       {"fieldPath", container.empty() ? "" : "spec.containers{" + container + "}"}}},
                     {"type", isOneOf(reason, {"Scheduled", "Started"}) ? "Normal" : "Warning"},
                     {"reason", reason},
                     {"message", message},
                     {"source", {{"component", container.empty() ? "default-scheduler" : "kubelet"}}},
                     {"lastTimestamp", formatTime(now())}};
    // As in a real cluster, an Event that is lost stops nothing.
    std::ignore = hub_.cluster()->call(
        {.method = "POST", .path = "/api/v1/namespaces/" + pod.ns + "/events", .body = toJsonText(event)}, stop);
}

Result<> PodSimulator::run(const Metadata& pod, const Stop& stop) {
    const Json& spec = at(*pod.object, {"spec"});
    const std::string& node = textAt(spec, {"nodeName"});
    if (const auto routed = node.empty() ? Result<>() : routeLogs(*hub_.cluster(), node, logs_->port(), stop);
        !failedWith(routed, ErrorKind::NotFound))
        TRY(routed);
    for (const Json& container : listAt(spec, {"containers"})) {
        const std::string& name = textAt(container, {"name"});
        const std::string& image = textAt(container, {"image"});
        if (image.ends_with(":missing"))
            record(pod, name, "Failed", "Failed to pull image \"" + image + "\": not found", stop);
        else
            record(pod, name, image.ends_with(":crash") ? "BackOff" : "Started",
                   (image.ends_with(":crash") ? "Back-off restarting failed container " : "Started container ") +
                       name,
                   stop);
    }
    return setStatus(pod, runningStatus(spec), stop);
}

Result<Next> PodSimulator::bind(const Metadata& pod, const Stop& stop) {
    ApiCluster& cluster = *hub_.cluster();
    const Json& spec = at(*pod.object, {"spec"});
    std::vector<NodeInfo> nodes;
    for (const MetadataPtr& node :
         TRY(cluster.list({.kind = assumedKind("v1", "Node", false), .detail = Detail::Whole}, stop)))
        nodes.push_back(NodeInfo::of(*node));
    if (nodes.empty()) {
        TRY(run(pod, stop));
        return Next::done();
    }
    auto fits =
        matchNodes(nodes, Scheduling::read(spec),
                   {at(spec, {"affinity", "nodeAffinity", "requiredDuringSchedulingIgnoredDuringExecution"})});
    std::erase_if(fits, std::not_fn(&NodeFit::fits));
    if (fits.empty()) {
        TRY(setStatus(
            pod,
            {{"conditions",
              Json::array({{{"type", "PodScheduled"}, {"status", "False"}, {"reason", "Unschedulable"}}})}},
            stop));
        return Next::after(std::chrono::seconds(5));
    }
    const std::string& node = fits[std::hash<std::string>()(pod.name) % fits.size()].node->name;
    const Json binding{{"apiVersion", "v1"},
                       {"kind", "Binding"},
                       {"metadata", {{"name", pod.name}}},
                       {"target", {{"name", node}}}};
    const std::string path = TRY(objectPath(pod.ref())) + "/binding";
    TRY(cluster.call({.method = "POST", .path = path, .body = toJsonText(binding)}, stop));
    record(pod, "", "Scheduled", "Assigned " + pod.ns + "/" + pod.name + " to " + node, stop);
    return Next::done();
}

Result<Next> PodSimulator::advance(const Metadata& pod, const Stop& stop) {
    ApiCluster& cluster = *hub_.cluster();
    Metadata whole = pod;
    whole.object = TRY(cluster.get(pod.ref(), stop));
    if (!whole.object)
        return Next::done();
    if (pod.deleted != 0) {
        const std::string path = TRY(objectPath(pod.ref()));
        const Json options{{"gracePeriodSeconds", 0}, {"preconditions", {{"uid", pod.uid}}}};
        TRY(cluster.call({.method = "DELETE", .path = path, .body = toJsonText(options)}, stop));
    } else if (listAt(*whole.object, {"status", "containerStatuses"}).empty()) {
        if (textAt(*whole.object, {"spec", "nodeName"}).empty())
            return bind(whole, stop);
        TRY(run(whole, stop));
    }
    return Next::done();
}

} // namespace mainstay
