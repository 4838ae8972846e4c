#include "core/execute/readiness.h"

#include "core/diagnose/diagnosis.h"
#include "core/document/health.h"
#include "core/document/object.h"

namespace mainstay {

namespace {

/// A Pod of an earlier template is what the rollout is to replace, and does not count.
std::optional<Cause> obstacleTo(Evidence& evidence, const ObjectRef& ref, const Json& workload) {
    // A DaemonSet that may not make its Pods never reports a generation as seen.
    const bool isUnseen = ref.kind->name == "Deployment" && integerAt(workload, {"status", "observedGeneration"}) <
                                                                integerAt(workload, {"metadata", "generation"});
    if (isUnseen)
        return std::nullopt;
    Causes causes = diagnoseWorkload(evidence, ref);
    // A StatefulSet does wait for such a Pod.
    std::erase_if(causes,
                  [](const Cause& each) { return each.outdated && each.object.kind->name != "StatefulSet"; });
    return causes.empty() ? std::nullopt : std::optional(causes.front());
}

/// Any other trouble of a Pod's may well pass, and so may a first failure to pull.
bool isFinal(Cluster& cluster, const Cause& cause, const Json& workload, const Stop& stop) {
    if (cause.reason != Reason::ImagePullBackOff || cause.outdated ||
        integerAt(workload, {"status", "observedGeneration"}) < integerAt(workload, {"metadata", "generation"}))
        return false;
    const JsonPtr pod = cluster.get(cause.pods.front(), stop).value_or(nullptr);
    return pod && isOneOf(assessHealth(*cause.pods.front().kind, 0, *pod).detail,
                          {"ImagePullBackOff", "InvalidImageName", "ErrImageNeverPull"});
}

/// "2/2" would read as done, although some of those Pods are of the earlier template.
QString describeProgress(const Health& health) {
    const auto counts = split(health.detail, '/');
    return counts.size() == 2 && parseInteger(counts.front()) >= parseInteger(counts.back())
               ? Tr::tr("still rolling out")
               : qs(health.detail);
}

Failure notReady(const QStringList& states, const QStringList& causes) {
    return fail(
        ErrorKind::Server, "%1",
        (QStringList{say(Tr::tr("Still not ready: %1."), states.join(", "))} + firstFew(causes, 3)).join(' '));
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
                        const std::function<void(const QString&, const QString&)>& onWaiting, const Stop& stop) {
    QString lastReport;
    std::map<ObjectKey, std::optional<Cause>> obstacles;
    Clock::time_point nextDiagnosis;
    for (Milliseconds pause{50};; pause = std::min(2 * pause, Milliseconds(1000))) {
        const auto objects = cluster.getEach(workloads, stop);
        const auto catalog = cluster.catalog(Freshness::Cached, stop);
        Evidence evidence(cluster, catalog.value_or(nullptr), stop);
        const bool isDue = Clock::now() >= std::min(nextDiagnosis, deadline);
        std::vector<ObjectRef> pending;
        QStringList states;
        QStringList causes;
        QString news;
        for (std::size_t index = 0; index < workloads.size(); ++index) {
            const ObjectRef& ref = workloads[index];
            const Json* object = objects[index] ? objects[index]->get() : nullptr;
            const Health health =
                object ? assessHealth(*ref.kind, integerAt(*object, {"metadata", "generation"}), *object)
                       : Health();
            if (health.state == Health::State::Healthy || health.state == Health::State::Suspended)
                continue;
            const QString detail = objects[index] ? describeProgress(health) : objects[index].error().message;
            const bool isLate = health.detail == "ProgressDeadlineExceeded";
            std::optional<Cause>& cause = obstacles[ref.key()];
            if (isDue || isLate)
                cause = object && catalog ? obstacleTo(evidence, ref, *object) : std::nullopt;
            if (cause) {
                causes << cause->sentence();
                news += qs(cause->reasonName() + cause->topic);
            }
            if (isLate || (isDue && cause && isFinal(cluster, *cause, *object, stop)))
                return notReady({ref.label() + " (" + (cause ? qs(cause->reasonName()) : detail) + ")"},
                                causes.mid(cause ? causes.size() - 1 : causes.size()));
            pending.push_back(ref);
            states << ref.label() + (detail.isEmpty() ? "" : " (" + detail + ")");
        }
        if (pending.empty())
            return {};
        if (isDue)
            nextDiagnosis = Clock::now() + std::chrono::seconds(1);
        if (Clock::now() > deadline)
            return notReady(states, causes);
        // A cause's age changes as time passes, which is no news.
        const QString cause = firstFew(causes, 3).join(' ');
        if (const QString report = states.join(", ") + news;
            onWaiting && std::exchange(lastReport, report) != report)
            onWaiting(say(Tr::tr("Waiting for %1"), states.join(", ")), cause);
        if (!sleepFor(pause, stop))
            return cancelled();
        workloads = std::move(pending);
    }
}

} // namespace mainstay
