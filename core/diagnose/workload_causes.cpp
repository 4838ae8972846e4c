#include "core/diagnose/inquiry.h"
#include "core/document/conditions.h"
#include "core/document/object.h"

#include <QRegularExpression>

namespace mainstay {
namespace {

std::string captured(const std::string& text, const char* pattern) {
    return QRegularExpression(pattern).match(qs(text)).captured(1).toStdString();
}

bool lacksPods(const Json& maker) {
    const std::string& kind = textAt(maker, {"kind"});
    if (kind == "Job")
        return integerAt(maker, {"status", "active"}) == 0 && !flagAt(maker, {"spec", "suspend"});
    return kind == "DaemonSet"
               ? integerAt(maker, {"status", "currentNumberScheduled"}) <
                         integerAt(maker, {"status", "desiredNumberScheduled"}) ||
                     integerAt(maker, {"status", "observedGeneration"}) <
                         integerAt(maker, {"metadata", "generation"})
               : integerAt(maker, {"status", "replicas"}) < integerAt(maker, {"spec", "replicas"}, 1);
}

/// The server's refusal, and its time. Only a ReplicaSet keeps that in its status, and there it is the first one.
std::optional<std::pair<std::string, UnixTime>> lastRefusal(Inquiry& inquiry, const Node& node, const Json& maker) {
    const Json* failure =
        conditionIs(maker, "ReplicaFailure", "True") ? conditionOf(maker, "ReplicaFailure") : nullptr;
    if (!failure && (node.object->health.ended || !lacksPods(maker)))
        return std::nullopt;
    const auto event =
        inquiry.warning(maker, [](const ObjectEvent& each) { return each.reason == "FailedCreate"; });
    if (failure) {
        const UnixTime since = parseTime(textAt(*failure, {"lastTransitionTime"}));
        return std::pair(event && event->time > since ? event->message : textAt(*failure, {"message"}), since);
    }
    const bool isPast = !event || std::ranges::any_of(node.children, [&](const Edge& child) {
        const Metadata& made = *inquiry.graph[child.node].object;
        return made.kind->is("", "Pod") && made.created > event->time;
    });
    return isPast ? std::nullopt : std::optional(std::pair(event->message, event->time));
}

/// Adds why the webhook does not answer, if its configuration tells.
void explainWebhook(Inquiry& inquiry, const std::string& webhook, Cause& cause) {
    for (const char* kind : {"MutatingWebhookConfiguration", "ValidatingWebhookConfiguration"}) {
        const Query query{.kind = inquiry.evidence.kind("admissionregistration.k8s.io", kind),
                          .detail = Detail::Whole};
        for (const MetadataPtr& each : inquiry.evidence.list(query).value_or(MetadataList())) {
            const auto named = [](const Json& hook) { return textAt(hook, {"name"}); };
            if (!contains(listAt(*each->object, {"webhooks"}), webhook, named))
                continue;
            if (const Causes found = webhookCauses(inquiry, each->ref(), webhook); !found.empty()) {
                cause.message =
                    say(Tr::tr("%1 cannot create Pods."), cause.object.name) + ' ' + found.front().message;
                return;
            }
        }
    }
}

void classifyRefusal(Inquiry& inquiry, Cause& cause) {
    const std::string& words = cause.evidence;
    const std::string& name = cause.object.name;
    const auto beside = [&](const char* kind, const std::string& named) {
        return ObjectRef{inquiry.evidence.kind("", kind), cause.object.ns, named};
    };
    const FieldPaths resources{fieldAt("spec.containers[*].resources"),
                               fieldAt("spec.initContainers[*].resources")};
    if (const auto account = captured(words, R"re(serviceaccount "([^"]+)" not found)re"); !account.empty()) {
        cause.reason = Reason::MissingServiceAccount;
        cause.message = say(Tr::tr("%1 needs the %2 %3, which does not exist."), name, "ServiceAccount", account);
        cause.fields = {{"spec", "serviceAccountName"}};
        cause.lacking = beside("ServiceAccount", account);
    } else if (const auto quota = captured(words, "(?:exceeded|failed) quota: ([^,:]+)"); !quota.empty()) {
        cause.reason = Reason::QuotaExceeded;
        cause.message = say(Tr::tr("%1 cannot create Pods: the quota %2 does not allow them."), name, quota);
        (captured(words, "(cpu|memory|storage|gpu)").empty() ? cause.suspects : cause.fields) = resources;
        cause.clues = {{beside("ResourceQuota", quota), {"spec", "hard"}}, {cause.object, {"spec", "replicas"}}};
    } else if (const auto level = captured(words, R"re(violates PodSecurity "([^"]+)")re"); !level.empty()) {
        cause.reason = Reason::PodSecurity;
        cause.message = say(Tr::tr("%1 cannot create Pods: they violate the Pod security level %2."), name, level);
        for (const char* field :
             {"securityContext", "containers[*].securityContext", "initContainers[*].securityContext",
              "hostNetwork", "hostPID", "hostIPC", "volumes[*].hostPath", "containers[*].ports[*].hostPort"})
            cause.fields.push_back(fieldAt(std::string("spec.") + field));
        cause.clues = {{{inquiry.evidence.kind("", "Namespace"), "", cause.object.ns},
                        {"metadata", "labels", "pod-security.kubernetes.io/enforce"}}};
    } else if (const auto silent = captured(words, R"re(failed calling webhook "([^"]+)")re"); !silent.empty()) {
        cause.reason = Reason::WebhookUnavailable;
        cause.message = say(Tr::tr("%1 cannot create Pods: the webhook %2 does not answer."), name, silent);
        explainWebhook(inquiry, silent, cause);
    } else {
        const auto judge = captured(words, R"re((?:admission webhook|ValidatingAdmissionPolicy) ["']([^"']+))re");
        cause.reason = Reason::AdmissionDenied;
        cause.message = judge.empty() ? say(Tr::tr("%1 cannot create Pods: the server refuses them."), name)
                                      : say(Tr::tr("%1 cannot create Pods: %2 refuses them."), name, judge);
        if (words.contains(" usage per "))
            cause.fields = resources;
        cause.suspects = {{"spec"}, {"metadata"}};
    }
}

} // namespace

std::optional<Cause> refusalCause(Inquiry& inquiry, NodeIndex maker) {
    const JsonPtr object = inquiry.evidence.get(inquiry.graph[maker].object->ref());
    const auto refusal = object ? lastRefusal(inquiry, inquiry.graph[maker], *object) : std::nullopt;
    if (!refusal)
        return std::nullopt;
    Cause cause{.object = inquiry.graph[inquiry.workloadOf(maker)].object->ref(),
                .evidence = refusal->first,
                .since = refusal->second};
    classifyRefusal(inquiry, cause);
    // The controller tries again ever more rarely, so its complaint outlasts the cause.
    if (cause.lacking && inquiry.evidence.isMissing(*cause.lacking) == false)
        return std::nullopt;
    return cause;
}

std::optional<Cause> rolloutCause(Inquiry& inquiry, const Node& workload) {
    const ObjectRef ref = workload.object->ref();
    const JsonPtr object = inquiry.evidence.get(ref);
    if (!object)
        return std::nullopt;
    Cause cause{.reason = Reason::RolloutStuck, .object = ref};
    const std::int64_t wanted = integerAt(*object, {"spec", "replicas"}, 1);
    const std::int64_t updated = integerAt(*object, {"status", "updatedReplicas"});
    if (conditionIs(*object, "Progressing", "False")) {
        const Json& condition = *conditionOf(*object, "Progressing");
        cause.message =
            say(Tr::tr("The rollout of %1 is stuck, with %2 of %3 Pods updated."), ref.name, updated, wanted);
        cause.evidence = textAt(condition, {"message"});
        cause.suspects = {{"spec"}};
    } else if (flagAt(*object, {"spec", "paused"}) && updated < wanted) {
        cause.message =
            say(Tr::tr("The rollout of %1 is paused, with %2 of %3 Pods updated."), ref.name, updated, wanted);
        cause.clues = {{ref, {"spec", "paused"}, true}};
    } else {
        return std::nullopt;
    }
    return cause;
}

} // namespace mainstay
