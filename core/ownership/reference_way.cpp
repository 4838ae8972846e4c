#include "core/ownership/reference_way.h"

#include "core/document/object.h"

namespace mainstay {
namespace {

/// The kind of children that a built-in controller claims by its selector.
std::string_view claimedKind(const Kind& controller) {
    if (controller.is("apps", "Deployment"))
        return "ReplicaSet";
    const bool runsPods =
        isOneOf(controller.group, {"", "apps", "batch"}) &&
        isOneOf(controller.name, {"ReplicaSet", "StatefulSet", "DaemonSet", "Job", "ReplicationController"});
    return runsPods ? "Pod" : "";
}

/// Nothing if the owner's controller takes no interest in such an object.
std::optional<bool> isSelectedBy(const Metadata& object, const Metadata* owner) {
    if (!owner || claimedKind(*owner->kind) != object.kind->name)
        return std::nullopt;
    const auto selector = selectorOf(*owner->object);
    return selector && selector->matches(object.labels);
}

} // namespace

void eraseReferences(Json& object, const std::function<bool(const Json&)>& test) {
    Json::array_t references = listAt(object, {"metadata", "ownerReferences"});
    std::erase_if(references, test);
    if (references.empty())
        eraseAt(object, {"metadata", "ownerReferences"});
    else
        object["metadata"]["ownerReferences"] = std::move(references);
}

bool canBeOwnedBy(const Kind& childKind, const std::string& childNamespace, const Metadata& owner) {
    return !owner.kind->namespaced || (childKind.namespaced && childNamespace == owner.ns);
}

bool refersTo(const OwnerReference& reference, const Metadata& child, const Metadata& owner) {
    return reference.uid == owner.uid && reference.name == owner.name &&
           owner.kind->is(groupOf(reference.apiVersion), reference.kind) &&
           canBeOwnedBy(*child.kind, child.ns, owner);
}

Result<Selector> selectorOf(const Json& controller) {
    return Selector::fromJson(at(controller, {"spec", "selector"}));
}

void ReferenceWay::adopt(Json& object, const FoundOwner& owner) const {
    const Metadata& anchor = *owner.anchor;
    // An object has one controller, so adopting takes it from the present one.
    eraseReferences(object, [&](const Json& each) {
        return flagAt(each, {"controller"}) || textAt(each, {"uid"}) == anchor.uid;
    });
    ensure(object, {"metadata", "ownerReferences"})
        .push_back({{"apiVersion", anchor.kind->apiVersion()},
                    {"kind", anchor.kind->name},
                    {"name", anchor.name},
                    {"uid", anchor.uid},
                    {"controller", true},
                    {"blockOwnerDeletion", true}});
}

void ReferenceWay::release(Json& object, const FoundOwner& owner) const {
    eraseReferences(object, [&](const Json& each) {
        return textAt(each, {"name"}) == owner.owner.name && textAt(each, {"kind"}) == owner.owner.kind &&
               groupOf(textAt(each, {"apiVersion"})) == groupOf(owner.owner.apiVersion);
    });
}

void ReferenceWay::vetAdoption(const Metadata& object, const FoundOwner& owner, Plan& plan) const {
    const Metadata& anchor = *owner.anchor;
    const QString subject = object.ref().label();
    const QString ownerName = owner.owner.label();
    if (!object.kind->namespaced && anchor.kind->namespaced)
        plan.add(Code::DanglingOwner,
                 say(Tr::tr("%1 is cluster-scoped, and cannot be owned by the namespaced %2."), subject, ownerName),
                 object.ref());
    else if (!canBeOwnedBy(*object.kind, object.ns, anchor))
        plan.add(Code::DanglingOwner,
                 say(Tr::tr("%1 is in another namespace than %2. The garbage collector would not find that "
                            "owner, and would delete the object."),
                     subject, ownerName),
                 object.ref());
    else if (anchor.kind->isEvent() || !contains(anchor.kind->verbs, "watch"))
        plan.add(Code::DanglingOwner, say(Tr::tr("%1 cannot own anything."), ownerName), object.ref());

    if (const OwnerReference* controller = object.controller(); controller && controller->uid != anchor.uid)
        plan.add(Code::OtherOwner,
                 say(Tr::tr("%1 is controlled by %2 %3, which may take it back or replace it."), subject,
                     controller->kind, controller->name),
                 object.ref());
    const auto selected = isSelectedBy(object, &anchor);
    if (selected == true)
        plan.add(Code::MayBeReverted,
                 say(Tr::tr("%2 will count %1 among its own, and may scale it away."), subject, ownerName),
                 object.ref());
    else if (selected == false)
        plan.add(Code::MayBeReverted,
                 say(Tr::tr("%1 does not match the selector of %2, whose controller will release it again."),
                     subject, ownerName),
                 object.ref());
    plan.add(Code::GoesWithOwner, say(Tr::tr("Deleting %2 will also delete %1."), subject, ownerName),
             object.ref());
}

void ReferenceWay::vetRelease(const Metadata& object, const FoundOwner& owner, Plan& plan) const {
    if (isSelectedBy(object, owner.anchor.get()) == true)
        plan.add(Code::MayBeReverted,
                 say(Tr::tr("%1 still matches the selector of %2, whose controller will take it back."),
                     object.ref().label(), owner.owner.label()),
                 object.ref());
}

} // namespace mainstay
