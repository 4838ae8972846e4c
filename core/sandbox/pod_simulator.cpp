#include "core/sandbox/pod_simulator.h"

#include "core/scheduling/node_fit.h"

namespace mainstay {
namespace {

Json runningStatus(const Json& spec) {
    Json containers = Json::array();
    bool ready = true;
    for (const Json& container : listAt(spec, {"containers"})) {
        const auto& image = textAt(container, {"image"});
        const bool pulled = !image.ends_with(":missing");
        ready = ready && pulled;
        containers.push_back({{"name", at(container, {"name"})},
                              {"image", image},
                              {"imageID", ""},
                              {"ready", pulled},
                              {"restartCount", 0},
                              {"state", pulled ? Json{{"running", Json::object()}}
                                               : Json{{"waiting", {{"reason", "ImagePullBackOff"}}}}}});
    }
    const Json readiness{
        {"type", "Ready"}, {"status", ready ? "True" : "False"}, {"lastTransitionTime", formatTime(now())}};
    return {{"phase", ready ? "Running" : "Pending"},
            {"containerStatuses", containers},
            {"conditions", Json::array({readiness})}};
}

} // namespace

PodSimulator::PodSimulator(const std::shared_ptr<ApiCluster>& cluster)
    : hub_(cluster), loop_(reconcilerFrom([this](const ReconcileRequest& request, const MetadataPtr& pod) {
                               return advance(*pod, request.stop);
                           }),
                           {}) {}

Result<std::unique_ptr<PodSimulator>> PodSimulator::start(const std::shared_ptr<ApiCluster>& cluster,
                                                          Strings namespaces) {
    std::unique_ptr<PodSimulator> simulator(new PodSimulator(cluster));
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

Result<Next> PodSimulator::bind(const Metadata& pod, const Stop& stop) {
    ApiCluster& cluster = *hub_.cluster();
    const Json& spec = at(*pod.object, {"spec"});
    std::vector<NodeInfo> nodes;
    for (const MetadataPtr& node :
         TRY(cluster.list({.kind = assumedKind("v1", "Node", false), .detail = Detail::Whole}, stop)))
        nodes.push_back(NodeInfo::of(*node));
    if (nodes.empty()) {
        TRY(setStatus(pod, runningStatus(spec), stop));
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
        TRY(setStatus(pod, runningStatus(at(*whole.object, {"spec"})), stop));
    }
    return Next::done();
}

} // namespace mainstay
