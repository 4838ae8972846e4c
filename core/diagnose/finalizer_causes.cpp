#include "core/diagnose/inquiry.h"
#include "core/diagnose/relations.h"
#include "core/document/operator_rules.h"
#include "core/document/schema.h"
#include "core/patch/field_managers.h"

namespace mainstay {
namespace {

/// Whose a finalizer is, and for Kubernetes' own what it waits for.
QString explainFinalizer(Inquiry& inquiry, const Node& deleted, const Json& object, const std::string& finalizer) {
    QStringList awaited;
    if (finalizer == "foregroundDeletion") {
        for (const Edge& child : deleted.children)
            awaited << inquiry.graph[child.node].object->ref().label();
    } else if (isOneOf(finalizer, {"kubernetes.io/pvc-protection", "kubernetes.io/pv-protection"})) {
        for (const Relation& user : UserIndex(inquiry.evidence).usersOf(deleted.object->ref())) {
            if (isOneOf(user.ref.kind->name, {"Pod", "PersistentVolumeClaim"}))
                addOnce(awaited, user.ref.label());
        }
    }
    if (!awaited.isEmpty())
        return say(Tr::tr("Kubernetes lifts that once these are gone: %1."), firstFew(awaited, 3).join(", "));
    const auto adder = Claims(object)
                           .below({"metadata", "finalizers"}, Schema())
                           .below({Segment::Type::Value, finalizer})
                           .latest();
    const std::string domain(split(finalizer, '/').front());
    const auto known = std::ranges::find_if(
        ruleBook().operators, [&](const OperatorRules& each) { return matchesAny(each.groups, domain); });
    if (known != ruleBook().operators.end())
        return say(Tr::tr("That belongs to %1."), known->title);
    return adder ? say(Tr::tr("%1 added that."), oneLine(qs(adder->name())))
                 : Tr::tr("Nothing says whose that is.");
}

} // namespace

std::optional<Cause> finalizerCause(Inquiry& inquiry, const Node& deleted) {
    const Metadata& metadata = *deleted.object;
    // A Pod's time of deletion is the end of its grace period.
    const bool isHeld =
        metadata.deleted + kPatience <= now() && (!metadata.finalizers.empty() || metadata.kind->isNamespace());
    const JsonPtr object = isHeld ? inquiry.evidence.get(metadata.ref()) : nullptr;
    Cause cause{.reason = Reason::StuckFinalizer, .object = metadata.ref(), .since = metadata.deleted};
    if (isHeld && !metadata.finalizers.empty()) {
        // Kubernetes' own usually wait for one of the others.
        const std::string& finalizer =
            *std::ranges::min_element(metadata.finalizers, {}, [](const std::string& each) {
                return each == "foregroundDeletion" || each.contains("kubernetes.io/");
            });
        cause.message = say(Tr::tr("%1 was deleted %2, and waits for the finalizer %3."), metadata.ref().label(),
                            timeAgo(metadata.deleted), oneLine(qs(finalizer))) +
                        ' ' + explainFinalizer(inquiry, deleted, object ? *object : Json(), finalizer);
        cause.topic = finalizer;
        return cause;
    }
    for (const Json& condition : object ? listAt(*object, {"status", "conditions"}) : Json::array_t()) {
        if (textAt(condition, {"status"}) == "True")
            cause.evidence += (cause.evidence.empty() ? "" : "\n") + textAt(condition, {"message"});
    }
    cause.message =
        say(Tr::tr("%1 was deleted %2, and is not empty yet."), metadata.ref().label(), timeAgo(metadata.deleted));
    cause.topic = "foregroundDeletion";
    return cause.evidence.empty() ? std::nullopt : std::optional(cause);
}

} // namespace mainstay
