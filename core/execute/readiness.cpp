#include "core/execute/readiness.h"

#include "core/document/health.h"
#include "core/document/object.h"
#include "core/ownership/reference_way.h"

namespace mainstay {

namespace {

MetadataList selectedBy(Cluster& cluster, const Json& workload, const KindPtr& kind, Detail detail,
                        const Stop& stop) {
    return selectorOf(workload)
        .and_then([&](const Selector& labels) {
            return cluster.list({.kind = kind,
                                 .ns = namespaceOf(workload),
                                 .labels = labels,
                                 .detail = detail,
                                 .freshness = Freshness::Cached},
                                stop);
        })
        .value_or(MetadataList());
}

/// The label that the Pods of its newest template bear.
std::pair<std::string, std::string> newestMark(Cluster& cluster, const Json& workload, const Stop& stop) {
    constexpr std::string_view kRevision = "deployment.kubernetes.io/revision";
    const std::string& kind = textAt(workload, {"kind"});
    if (kind == "StatefulSet")
        return {"controller-revision-hash", textAt(workload, {"status", "updateRevision"})};
    if (kind == "DaemonSet")
        return {"pod-template-generation", annotationOf(workload, "deprecated.daemonset.template.generation")};
    for (const MetadataPtr& set :
         selectedBy(cluster, workload, assumedKind("apps/v1", "ReplicaSet", true), Detail::Whole, stop)) {
        if (set->controller() && set->controller()->uid == uidOf(workload) &&
            annotationOf(*set->object, kRevision) == annotationOf(workload, kRevision))
            return {"pod-template-hash", std::string(set->labels.get("pod-template-hash"))};
    }
    return {};
}

/// Null if none fails. One of an earlier template is what the rollout is to replace, and does not count.
MetadataPtr failingPod(Cluster& cluster, const Json& workload, const Stop& stop) {
    if (integerAt(workload, {"status", "observedGeneration"}) < integerAt(workload, {"metadata", "generation"}))
        return nullptr;
    MetadataList pods = selectedBy(cluster, workload, assumedKind("v1", "Pod", true), Detail::Health, stop);
    std::erase_if(pods, [](const MetadataPtr& pod) {
        return pod->health.state != Health::State::Degraded || pod->health.ended || pod->deleted != 0;
    });
    const auto mark = pods.empty() ? std::pair<std::string, std::string>() : newestMark(cluster, workload, stop);
    const auto found = std::ranges::find_if(
        pods, [&](const MetadataPtr& pod) { return pod->labels.find(mark.first) == mark.second; });
    return found == pods.end() ? nullptr : *found;
}

} // namespace

bool rollsOut(const Kind& kind) {
    return kind.group == "apps" && isOneOf(kind.name, {"Deployment", "StatefulSet", "DaemonSet"});
}

std::vector<ObjectRef> workloadsIn(const Plan& plan) {
    std::vector<ObjectRef> workloads;
    for (const Step& step : plan.steps) {
        if (rollsOut(*step.ref.kind) && step.after && !step.isStale() && (step.selected || step.before()))
            workloads.push_back(step.ref);
    }
    return workloads;
}

Result<> waitUntilReady(Cluster& cluster, std::vector<ObjectRef> workloads, Clock::time_point deadline,
                        const std::function<void(const QString&)>& onWaiting, const Stop& stop) {
    QString lastReport;
    for (Milliseconds pause{50};; pause = std::min(2 * pause, Milliseconds(1000))) {
        const auto objects = cluster.getEach(workloads, stop);
        std::vector<ObjectRef> pending;
        QStringList states;
        for (std::size_t index = 0; index < workloads.size(); ++index) {
            const ObjectRef& ref = workloads[index];
            const Json* object = objects[index] ? objects[index]->get() : nullptr;
            const Health health =
                object ? assessHealth(*ref.kind, integerAt(*object, {"metadata", "generation"}), *object)
                       : Health();
            if (health.state == Health::State::Healthy || health.state == Health::State::Suspended)
                continue;
            QString detail = objects[index] ? qs(health.detail) : objects[index].error().message;
            const MetadataPtr pod = object ? failingPod(cluster, *object, stop) : nullptr;
            if (pod)
                detail = pod->ref().label() + ": " +
                         oneLine(qs(pod->health.detail + " " + pod->health.message).trimmed());
            // Any other trouble of a Pod's may well pass.
            if (health.detail == "ProgressDeadlineExceeded" ||
                (pod && isOneOf(pod->health.detail, {"ImagePullBackOff", "InvalidImageName", "ErrImageNeverPull"})))
                return fail(ErrorKind::Server, Tr::tr("Still not ready: %1."), ref.label() + " (" + detail + ")");
            pending.push_back(ref);
            states << ref.label() + (detail.isEmpty() ? "" : " (" + detail + ")");
        }
        if (pending.empty())
            return {};
        if (Clock::now() > deadline)
            return fail(ErrorKind::Server, Tr::tr("Still not ready: %1."), states.join(", "));
        if (const QString report = states.join(", "); onWaiting && std::exchange(lastReport, report) != report)
            onWaiting(say(Tr::tr("Waiting for %1"), report));
        if (!sleepFor(pause, stop))
            return cancelled();
        workloads = std::move(pending);
    }
}

} // namespace mainstay
