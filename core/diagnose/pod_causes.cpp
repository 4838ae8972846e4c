#include "core/diagnose/inquiry.h"
#include "core/diagnose/references.h"
#include "core/document/conditions.h"
#include "core/document/object.h"
#include "core/document/tool_facts.h"

namespace mainstay {
namespace {

/// Judges one container of a Pod by its status.
class ContainerExam {
public:
    ContainerExam(Inquiry& inquiry, const Json& pod, const Json& status, bool isInit, QString subject)
        : inquiry_(inquiry), pod_(pod), status_(status), name_(textAt(status, {"name"})),
          subject_(std::move(subject)), place_{"spec", isInit ? "initContainers" : "containers"} {
        place_.push({.type = Segment::Type::Item, .keys = {{"name", name_}}});
        spec_ = place_.find(pod) ? *place_.find(pod) : Json();
        // An init container that restarts is a sidecar, and runs as the others do.
        runsOnce_ = isInit && textAt(spec_, {"restartPolicy"}) != "Always";
        isSidecar_ = isInit && !runsOnce_;
    }

    std::optional<Cause> run() {
        const std::string& waiting = textAt(status_, {"state", "waiting", "reason"});
        if (isOneOf(waiting, {"ErrImagePull", "ImagePullBackOff", "InvalidImageName", "ErrImageNeverPull",
                              "ImageInspectError", "RegistryUnavailable", "SignatureValidationFailed"}))
            return cannotPull();
        if (!isOneOf(waiting, {"", "ContainerCreating", "PodInitializing", "CrashLoopBackOff"}))
            return cause(Reason::CannotStart, say(Tr::tr("%1 cannot start its container %2."), subject_, name_),
                         textAt(status_, {"state", "waiting", "message"}), {}, waiting);
        if (const Json& end = at(status_, {"state", "terminated"}); end.is_object()) {
            const bool isDone = integerAt(end, {"exitCode"}) == 0 && (runsOnce_ || !restarts());
            return isDone || (isSidecar_ && isOver()) ? std::nullopt : std::optional(ended(end));
        }
        const Json& last = at(status_, {"lastState", "terminated"});
        if (waiting == "CrashLoopBackOff")
            return ended(last);
        if (flagAt(status_, {"ready"}) || !at(status_, {"state", "running"}).is_object())
            return std::nullopt;
        // Between two crashes it runs for a moment, and is not ready.
        const UnixTime started = parseTime(textAt(status_, {"state", "running", "startedAt"}));
        if (last.is_object() && integerAt(status_, {"restartCount"}) > 1 && now() - started < kPatience)
            return ended(last);
        return notReady(started);
    }

private:
    [[nodiscard]] bool restarts() const { return textAt(pod_, {"spec", "restartPolicy"}) == "Always"; }

    /// The kubelet then stops the sidecars.
    [[nodiscard]] bool isOver() const {
        return textAt(pod_, {"status", "phase"}) == "Failed" ||
               (textAt(pod_, {"spec", "restartPolicy"}) == "Never" &&
                std::ranges::all_of(listAt(pod_, {"status", "containerStatuses"}),
                                    [](const Json& each) { return at(each, {"state"}).contains("terminated"); }));
    }

    /// Has a run lasted long enough for this probe to have ended it?
    [[nodiscard]] bool hasOutlasted(const Json& end, Reason failing) const {
        const Json& probe = at(spec_, {failing == Reason::StartupProbeFailed ? "startupProbe" : "livenessProbe"});
        const UnixTime finished = parseTime(textAt(end, {"finishedAt"}));
        return finished == 0 ||
               finished - parseTime(textAt(end, {"startedAt"})) >=
                   integerAt(probe, {"initialDelaySeconds"}) +
                       integerAt(probe, {"periodSeconds"}) * (integerAt(probe, {"failureThreshold"}) - 1);
    }

    [[nodiscard]] Cause cause(Reason reason, const QString& message, const std::string& evidence,
                              const FieldPaths& fields, const std::string& topic = {}) const {
        Cause made{.reason = reason, .message = message, .evidence = evidence, .topic = name_ + " " + topic};
        for (const FieldPath& field : fields)
            made.fields.push_back(place_ / field);
        made.suspects = {place_ / FieldPath{"image"}, place_, {"spec"}};
        return made;
    }

    std::optional<ObjectEvent> event(const char* reason, const char* beginning) {
        return inquiry_.warning(pod_, [&](const ObjectEvent& each) {
            return each.reason == reason && each.message.starts_with(beginning) &&
                   isOneOf(each.container, {"", name_});
        });
    }

    Cause cannotPull() {
        const std::string& image = textAt(spec_, {"image"});
        const auto failure = event("Failed", "Failed to pull");
        Cause made = cause(Reason::ImagePullBackOff, say(Tr::tr("%1 cannot pull %2."), subject_, shortImage(image)),
                           failure ? failure->message : textAt(status_, {"state", "waiting", "message"}),
                           {{"image"}, {"imagePullPolicy"}}, image);
        made.fields.push_back({"spec", "imagePullSecrets"});
        made.suspects = {{"spec", "serviceAccountName"}};
        for (const Reference& each : referencesOf(inquiry_.evidence, *inquiry_.evidence.kind("", "Pod"), pod_)) {
            if (each.how == "pull-secret" && inquiry_.evidence.isMissing(each.target) == true) {
                made.message += ' ' + say(Tr::tr("Its pull Secret %1 does not exist."), each.target.name);
                made.lacking = each.target;
            }
        }
        return made;
    }

    /// A changed configuration shows only when the container next starts.
    [[nodiscard]] Cause withConfiguration(Cause made) const {
        for (const Reference& each : referencesOf(inquiry_.evidence, *inquiry_.evidence.kind("", "Pod"), pod_)) {
            if (isOneOf(each.target.kind->name, {"ConfigMap", "Secret"}) && each.how != "pull-secret" &&
                !contains(toolFacts().remadeMaps, each.target.name))
                made.clues.push_back({each.target, {"data"}});
        }
        return made;
    }

    Cause failedProbe(Reason reason, const std::string& evidence) {
        const bool isStartup = reason == Reason::StartupProbeFailed;
        const bool isLiveness = reason == Reason::LivenessProbeFailed;
        const QString pattern = isStartup ? Tr::tr("%1 does not come up: its container %2 fails its startup probe.")
                                : isLiveness
                                    ? Tr::tr("%1 keeps being restarted: its container %2 fails its liveness probe.")
                                    : Tr::tr("%1 is not ready: its container %2 fails its readiness probe.");
        const char* probe = isStartup ? "startupProbe" : isLiveness ? "livenessProbe" : "readinessProbe";
        return withConfiguration(cause(reason, say(pattern, subject_, name_), evidence, {{probe}, {"ports"}}));
    }

    Cause ended(const Json& end) {
        const std::int64_t code = integerAt(end, {"exitCode"});
        const std::string& words = textAt(end, {"message"});
        if (textAt(end, {"reason"}) == "OOMKilled") {
            const Json& limit = at(spec_, {"resources", "limits", "memory"});
            const QString message =
                limit.is_null()
                    ? say(Tr::tr("%1 runs out of memory: its container %2 is killed, and has no limit."), subject_,
                          name_)
                    : say(Tr::tr("%1 runs out of memory: its container %2 is killed at its limit of %3."), subject_,
                          name_, scalarText(limit));
            return withConfiguration(cause(Reason::OOMKilled, message, words, {{"resources", "limits", "memory"}}));
        }
        // These are the codes of a program that was told to stop. One that crashes fails its probes too.
        for (const auto& [reason, beginning] : {std::pair{Reason::LivenessProbeFailed, "Liveness probe"},
                                                {Reason::StartupProbeFailed, "Startup probe"}}) {
            const auto failure =
                contains(std::array{0, 2, 137, 143}, code) ? event("Unhealthy", beginning) : std::nullopt;
            if (failure && failure->time >= parseTime(textAt(end, {"startedAt"})) && hasOutlasted(end, reason))
                return failedProbe(reason, failure->message);
        }
        const bool loops = textAt(pod_, {"spec", "restartPolicy"}) != "Never";
        const Reason reason = runsOnce_ ? Reason::InitContainerFailed
                              : loops   ? Reason::CrashLoopBackOff
                                        : Reason::ContainerFailed;
        if (!end.is_object())
            return withConfiguration(
                cause(reason, say(Tr::tr("%1 keeps crashing in its container %2."), subject_, name_), {}, {}));
        const QString pattern = runsOnce_ ? Tr::tr("%1 cannot start: its init container %2 exits with code %3.")
                                : loops   ? Tr::tr("%1 keeps crashing: its container %2 exits with code %3.")
                                          : Tr::tr("%1 has failed: its container %2 exited with code %3.");
        // The shell's and the runtime's codes for a command that cannot be run.
        const FieldPaths fields =
            code >= 126 && code <= 128 ? FieldPaths{{"command"}, {"args"}, {"image"}} : FieldPaths();
        return withConfiguration(
            cause(reason, say(pattern, subject_, name_, code), words, fields, std::to_string(code)));
    }

    std::optional<Cause> notReady(UnixTime started) {
        if (runsOnce_) {
            if (started == 0 || now() - started < kPatience)
                return std::nullopt;
            return withConfiguration(
                cause(Reason::InitContainerFailed,
                      say(Tr::tr("%1 has not started: its init container %2 began %3, and has not ended."),
                          subject_, name_, timeAgo(started)),
                      {}, {}));
        }
        const bool isStarting = spec_.contains("startupProbe") && !flagAt(status_, {"started"});
        const Json& probe = at(spec_, {isStarting ? "startupProbe" : "readinessProbe"});
        const auto failure = event("Unhealthy", isStarting ? "Startup probe" : "Readiness probe");
        const UnixTime allowed = integerAt(probe, {"initialDelaySeconds"}) +
                                 integerAt(probe, {"periodSeconds"}) * integerAt(probe, {"failureThreshold"});
        // Any probe fails while a program warms up.
        if (!probe.is_object() || now() - started <= allowed)
            return std::nullopt;
        return failedProbe(isStarting ? Reason::StartupProbeFailed : Reason::ReadinessProbeFailed,
                           failure ? failure->message : "");
    }

    Inquiry& inquiry_;
    const Json& pod_;
    const Json& status_;
    std::string name_;
    QString subject_;
    FieldPath place_;
    Json spec_;
    bool runsOnce_ = false;
    bool isSidecar_ = false;
};

std::optional<Cause> nodeCause(Inquiry& inquiry, const Json& pod, const QString& subject) {
    const ObjectRef ref{inquiry.evidence.kind("", "Node"), "", textAt(pod, {"spec", "nodeName"})};
    const JsonPtr node = ref.name.empty() ? nullptr : inquiry.evidence.get(ref);
    const Json* ready = node ? conditionOf(*node, "Ready") : nullptr;
    if (!ready || textAt(*ready, {"status"}) == "True")
        return std::nullopt;
    return Cause{.reason = Reason::NodeNotReady,
                 .message = say(Tr::tr("%1 runs on the node %2, which is not ready."), subject, ref.name),
                 .evidence = textAt(*ready, {"message"}),
                 .topic = ref.name};
}

std::optional<Cause> containerCause(Inquiry& inquiry, const Json& pod, const QString& subject) {
    std::optional<Cause> deepest;
    for (const bool isInit : {true, false}) {
        for (const Json& status : listAt(pod, {"status", isInit ? "initContainerStatuses" : "containerStatuses"})) {
            auto cause = ContainerExam(inquiry, pod, status, isInit, subject).run();
            if (cause && (!deepest || cause->reason < deepest->reason))
                deepest = std::move(cause);
        }
    }
    return deepest;
}

std::optional<Cause> gateCause(const Json& pod, const QString& subject) {
    for (const Json& gate : listAt(pod, {"spec", "readinessGates"})) {
        const std::string& type = textAt(gate, {"conditionType"});
        if (conditionIs(pod, "ContainersReady", "True") && !conditionIs(pod, type, "True"))
            return Cause{.reason = Reason::ReadinessProbeFailed,
                         .message =
                             say(Tr::tr("%1 is not ready: it waits for its readiness gate %2."), subject, type),
                         .evidence = conditionOf(pod, type) ? textAt(*conditionOf(pod, type), {"message"}) : "",
                         .topic = type,
                         .fields = {{"spec", "readinessGates"}}};
    }
    return std::nullopt;
}

} // namespace

std::optional<Cause> podCause(Inquiry& inquiry, const Json& pod, const QString& subject) {
    const std::string& phase = textAt(pod, {"status", "phase"});
    if (phase == "Succeeded")
        return std::nullopt;
    if (const std::string& why = textAt(pod, {"status", "reason"}); phase == "Failed" && !why.empty())
        return Cause{.reason = Reason::Evicted,
                     .message = say(Tr::tr("%1 was ended by its node: %2."), subject, why),
                     .evidence = textAt(pod, {"status", "message"}),
                     .topic = why};
    if (auto cause = phase == "Failed" ? std::nullopt : nodeCause(inquiry, pod, subject); cause || isDeleting(pod))
        return cause;
    const auto own = containerCause(inquiry, pod, subject);
    // The kubelet's complaint about a container's configuration is only the symptom of what is missing.
    const bool mayLackSomething = own ? own->reason == Reason::CannotStart : phase == "Pending";
    if (auto cause = mayLackSomething ? pendingCause(inquiry, pod, subject) : std::nullopt;
        cause && (!own || cause->reason != Reason::CannotStart))
        return cause;
    return own ? own : gateCause(pod, subject);
}

} // namespace mainstay
