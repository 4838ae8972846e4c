#include "core/execute/readiness.h"

#include "core/document/health.h"

namespace mainstay {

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
            const QString detail = objects[index] ? qs(health.detail) : objects[index].error().message;
            if (health.detail == "ProgressDeadlineExceeded")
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
