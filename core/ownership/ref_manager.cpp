#include "core/ownership/ref_manager.h"

#include "core/ownership/reference_way.h"

namespace mainstay {

ClaimDecision ControllerRefManager::decide(const MetadataPtr& object) const {
    using enum ClaimDecision::Outcome;
    const bool matches = selector_.matches(object->labels);
    const OwnerReference* current = object->controller();
    if (current && current->uid != controller_->uid)
        return {object, Skip, say(Tr::tr("%1 %2 controls it."), current->kind, current->name)};
    if (current && matches)
        return {object, Keep, Tr::tr("It is already owned, and matches the selector.")};
    if (!current && !matches)
        return {object, Skip, Tr::tr("It does not match the selector.")};
    if (controller_->deleted != 0)
        return {object, Skip, Tr::tr("The owner is being deleted.")};
    if (current)
        return {object, Release, Tr::tr("It is owned, but no longer matches the selector.")};
    if (object->deleted != 0)
        return {object, Skip, Tr::tr("It is being deleted.")};
    if (object->uid == controller_->uid || !canBeOwnedBy(*object->kind, object->ns, *controller_))
        return {object, Skip, Tr::tr("This owner cannot own it.")};
    return {object, Adopt, Tr::tr("It has no controller, and matches the selector.")};
}

Result<> ControllerRefManager::confirmController() const {
    const MetadataPtr fresh = TRY(reread_());
    if (!fresh || fresh->uid != controller_->uid || fresh->deleted != 0)
        return fail(ErrorKind::Conflict, Tr::tr("%1 has been deleted or replaced."), controller_->ref().label());
    return {};
}

Result<std::vector<ClaimDecision>> ControllerRefManager::claim(const MetadataList& objects) {
    using enum ClaimDecision::Outcome;
    const std::string controllerName = controller_->kind->name + "/" + controller_->name;
    std::vector<ClaimDecision> decisions;
    bool confirmed = false;
    for (const MetadataPtr& object : objects) {
        ClaimDecision& decision = decisions.emplace_back(decide(object));
        const bool adopts = decision.outcome == Adopt;
        if (!adopts && decision.outcome != Release)
            continue;
        if (adopts && !std::exchange(confirmed, true))
            TRY(confirmController());
        const auto patched = adopts ? patches_.adopt(object) : patches_.release(object);
        if (failedWith(patched, ErrorKind::NotFound)) {
            decision = {object, Skip, Tr::tr("It is gone.")};
            continue;
        }
        TRY(patched);
        events_.record({object->ref(), object->uid, adopts ? "Adopted" : "Released",
                        (adopts ? "Adopted by " : "Released from ") + controllerName});
    }
    return decisions;
}

} // namespace mainstay
