#include "core/diagnose/inquiry.h"
#include "core/diagnose/references.h"
#include "core/document/conditions.h"
#include "core/document/object.h"
#include "core/scheduling/node_fit.h"

namespace mainstay {
namespace {

bool isYoung(const Json& object) {
    return now() - parseTime(textAt(object, {"metadata", "creationTimestamp"})) < kPatience;
}

/// Of a Secret no value is fetched, so only the kubelet can tell that a key is missing.
bool lacksKey(Inquiry& inquiry, const Json& pod, const Reference& reference, const std::string& key) {
    if (!reference.target.kind->isSecret()) {
        const JsonPtr map = inquiry.evidence.get(reference.target);
        return map && !at(*map, {"data"}).contains(key) && !at(*map, {"binaryData"}).contains(key);
    }
    const std::string complaint =
        "couldn't find key " + key + " in Secret " + reference.target.ns + "/" + reference.target.name;
    for (const char* list : {"initContainerStatuses", "containerStatuses"}) {
        for (const Json& status : listAt(pod, {"status", list})) {
            if (textAt(status, {"state", "waiting", "message"}).ends_with(complaint))
                return true;
        }
    }
    return reference.how == "volume" && inquiry.warning(pod, [&](const ObjectEvent& each) {
        return each.reason == "FailedMount" && each.message.ends_with("non-existent secret key: " + key);
    });
}

std::optional<Cause> referenceCause(Inquiry& inquiry, const Json& pod, const Reference& reference,
                                    const QString& subject) {
    static const std::map<std::string, Reason> kReasons{{"ConfigMap", Reason::MissingConfigMap},
                                                        {"Secret", Reason::MissingSecret},
                                                        {"ServiceAccount", Reason::MissingServiceAccount},
                                                        {"PersistentVolumeClaim", Reason::MissingClaim}};
    const ObjectRef& target = reference.target;
    if (reference.optional || !kReasons.contains(target.kind->name))
        return std::nullopt;
    Cause cause{
        .topic = target.kind->name + "/" + target.name, .fields = {reference.path}, .mentions = {target.name}};
    if (inquiry.evidence.isMissing(target) == true) {
        cause.reason = kReasons.at(target.kind->name);
        cause.message =
            say(Tr::tr("%1 needs the %2 %3, which does not exist."), subject, target.kind->name, target.name);
        cause.lacking = target;
        return cause;
    }
    if (const auto unbound =
            target.kind->name == "PersistentVolumeClaim" ? claimCause(inquiry, target) : std::nullopt) {
        cause.reason = unbound->reason;
        cause.message = say(Tr::tr("%1 waits for a volume."), subject) + ' ' + unbound->message;
        cause.evidence = unbound->evidence;
        return cause;
    }
    for (const std::string& key : reference.keys) {
        if (!lacksKey(inquiry, pod, reference, key))
            continue;
        cause.reason = Reason::MissingKey;
        cause.message = say(Tr::tr("%1 needs the key %2, which the %3 %4 lacks."), subject, key, target.kind->name,
                            target.name);
        cause.mentions.push_back(key);
        cause.clues = {{target, {"data", key}}};
        return cause;
    }
    return std::nullopt;
}

/// "3 nodes: lacks the label pool=gpu", for the commonest reasons.
QString summarize(const std::vector<NodeFit>& fits) {
    std::map<QString, int> counts;
    for (const NodeFit& fit : fits) {
        NodeFit::Reason reason = fit.reasons.front();
        if (reason.type == NodeFit::Reason::Type::Selector)
            reason.found.reset();
        ++counts[reason.text()];
    }
    std::vector<std::pair<QString, int>> ranked(counts.begin(), counts.end());
    std::ranges::stable_sort(ranked, std::greater(), &std::pair<QString, int>::second);
    QStringList parts;
    for (const auto& [text, count] : ranked)
        parts << say(count == std::ssize(fits) ? Tr::tr("each %1") : Tr::tr("%1 (%n node(s))", nullptr, count),
                     oneLine(text));
    return firstFew(parts, 3).join("; ");
}

std::optional<Cause> schedulingCause(Inquiry& inquiry, const Json& pod, const QString& subject) {
    const Json& spec = at(pod, {"spec"});
    const Json* verdict = conditionOf(pod, "PodScheduled");
    Cause cause{.reason = Reason::Unschedulable, .evidence = verdict ? textAt(*verdict, {"message"}) : ""};
    if (const auto& gates = listAt(spec, {"schedulingGates"}); !gates.empty()) {
        cause.message =
            say(Tr::tr("%1 waits for its scheduling gate %2."), subject, textAt(gates.front(), {"name"}));
        cause.fields = {{"spec", "schedulingGates"}};
        return cause;
    }
    const bool isRefused = conditionIs(pod, "PodScheduled", "False");
    std::vector<NodeInfo> nodes;
    for (const MetadataPtr& node :
         inquiry.evidence.list({.kind = inquiry.evidence.kind("", "Node"), .detail = Detail::Taints})
             .value_or(MetadataList()))
        nodes.push_back(NodeInfo::of(*node));
    const auto fits =
        matchNodes(nodes, Scheduling::read(spec),
                   {at(spec, {"affinity", "nodeAffinity", "requiredDuringSchedulingIgnoredDuringExecution"})});
    cause.fields = {
        {"spec", "nodeSelector"}, {"spec", "tolerations"}, {"spec", "affinity"}, {"spec", "runtimeClassName"}};
    if (!fits.empty() && std::ranges::none_of(fits, &NodeFit::fits)) {
        cause.message = say(Tr::tr("%1 fits no node: %2."), subject, summarize(fits));
        return cause;
    }
    if (isYoung(pod) && cause.evidence.contains("unbound immediate PersistentVolumeClaims"))
        return std::nullopt;
    if (isRefused) {
        // The scheduler judges more than the matcher does.
        const bool lacksRoom = cause.evidence.contains("Insufficient ");
        cause.message =
            say(lacksRoom ? Tr::tr("%1 fits no node: none has room for it.") : Tr::tr("%1 fits no node."), subject);
        cause.topic = lacksRoom ? "room" : "other";
        cause.suspects = {
            {"spec", "topologySpreadConstraints"}, fieldAt("spec.containers[*].ports"), {"spec", "volumes"}};
        if (lacksRoom)
            cause.suspects = std::exchange(cause.fields, {fieldAt("spec.containers[*].resources"),
                                                          fieldAt("spec.initContainers[*].resources")});
        return cause;
    }
    if (isYoung(pod))
        return std::nullopt;
    cause.message = say(Tr::tr("%1 has no node: the scheduler %2 has not looked at it."), subject,
                        textAt(spec, {"schedulerName"}));
    cause.fields = {{"spec", "schedulerName"}};
    return cause;
}

} // namespace

std::optional<Cause> claimCause(Inquiry& inquiry, const ObjectRef& claim) {
    const JsonPtr object = inquiry.evidence.get(claim);
    if (!object || isOneOf(textAt(*object, {"status", "phase"}), {"Bound", ""}))
        return std::nullopt;
    const auto warning = inquiry.warning(*object, [](const ObjectEvent&) { return true; });
    Cause cause{.reason = Reason::UnboundClaim,
                .object = claim,
                .message = say(Tr::tr("The claim %1 is not bound."), claim.name),
                .evidence = warning ? warning->message : ""};
    const ObjectRef storage{inquiry.evidence.kind("storage.k8s.io", "StorageClass"), "",
                            textAt(*object, {"spec", "storageClassName"})};
    if (textAt(*object, {"status", "phase"}) == "Lost")
        cause.message = say(Tr::tr("The claim %1 has lost its volume."), claim.name);
    else if (!textAt(*object, {"spec", "volumeName"}).empty())
        cause.message = say(Tr::tr("The claim %1 is not bound to its volume %2."), claim.name,
                            textAt(*object, {"spec", "volumeName"}));
    else if (storage.name.empty())
        cause.message += ' ' + Tr::tr("It has no StorageClass, and no volume fits it.");
    else if (inquiry.evidence.isMissing(storage) == true)
        cause.message += ' ' + say(Tr::tr("Its StorageClass %1 does not exist."), storage.name);
    // A volume takes a while to make, and some are not begun until the claim's Pod has a node.
    else if (const JsonPtr read = inquiry.evidence.get(storage);
             !warning &&
             (isYoung(*object) || (annotationOf(*object, "volume.kubernetes.io/selected-node").empty() &&
                                   (!read || textAt(*read, {"volumeBindingMode"}) == "WaitForFirstConsumer"))))
        return std::nullopt;
    return cause;
}

std::optional<Cause> pendingCause(Inquiry& inquiry, const Json& pod, const QString& subject) {
    const bool hasNode = !textAt(pod, {"spec", "nodeName"}).empty();
    const auto references = referencesOf(inquiry.evidence, *inquiry.evidence.kind("", "Pod"), pod);
    inquiry.evidence.fetch({std::from_range, references | std::views::transform(&Reference::target)});
    std::optional<Cause> lack;
    for (const Reference& reference : references) {
        // A claim keeps a Pod from getting a node. All else matters only once it has one.
        auto cause = referenceCause(inquiry, pod, reference, subject);
        if (cause && (hasNode || reference.target.kind->name == "PersistentVolumeClaim"))
            return cause;
        if (!lack)
            lack = std::move(cause);
    }
    if (!hasNode) {
        const auto unplaced = schedulingCause(inquiry, pod, subject);
        return unplaced && (!lack || conditionIs(pod, "PodScheduled", "False")) ? unplaced : lack;
    }
    const bool hasBegun =
        std::ranges::any_of(listAt(pod, {"status", "initContainerStatuses"}),
                            [](const Json& each) { return !at(each, {"state"}).contains("waiting"); });
    const auto warning =
        inquiry.warning(pod, [](const ObjectEvent& each) { return each.reason != "FailedScheduling"; });
    if (!warning || hasBegun)
        return std::nullopt;
    return Cause{.reason = Reason::CannotStart,
                 .message = say(Tr::tr("%1 cannot be set up on its node: %2."), subject, warning->reason),
                 .evidence = warning->message,
                 .topic = warning->reason,
                 .suspects = {{"spec", "volumes"}, {"spec"}}};
}

} // namespace mainstay
