#include "core/ownership/helm_way.h"

#include "core/document/object.h"

namespace mainstay {

Owner helm::owner(std::string_view ns, std::string_view name) {
    return {Via::Helm, "helm.sh/v3", "HelmRelease", std::string(ns), std::string(name)};
}

bool helm::isHook(const Json& manifest) {
    return !annotationOf(manifest, "helm.sh/hook").empty();
}

bool helm::isKept(std::string_view resourcePolicy) {
    return lowerCase(trimmed(resourcePolicy)) == "keep";
}

bool helm::isReleaseRecord(const Metadata& object) {
    return object.name.starts_with("sh.helm.release.v1.") && object.kind->isSecret() &&
           object.labels.get("owner") == "helm";
}

void helm::stamp(Json& object, const Owner& release) {
    setLabel(object, kManagedBy, "Helm");
    setAnnotation(object, kReleaseName, release.name);
    setAnnotation(object, kReleaseNamespace, release.ns);
}

std::optional<Owner> HelmWay::claimOn(const Metadata& object) const {
    if (helm::isReleaseRecord(object))
        return helm::owner(object.ns, object.labels.get("name"));
    // The label alone proves nothing: istioctl's installs carry it too.
    const auto name = object.annotations.get(helm::kReleaseName);
    const auto ns = object.annotations.get(helm::kReleaseNamespace);
    if (name.empty() || ns.empty() || object.labels.get(helm::kManagedBy) != "Helm")
        return std::nullopt;
    return helm::owner(ns, name);
}

Selector HelmWay::memberSelector(const Owner& /*owner*/) const {
    return Selector::equal(helm::kManagedBy, "Helm");
}

std::string_view HelmWay::componentOf(const Metadata& member) const {
    return helm::isReleaseRecord(member) ? "History" : "";
}

void HelmWay::release(Json& object, const FoundOwner& /*owner*/) const {
    removeLabel(object, helm::kManagedBy);
    removeAnnotation(object, helm::kReleaseName);
    removeAnnotation(object, helm::kReleaseNamespace);
}

void HelmWay::vetAdoption(const Metadata& object, const FoundOwner& owner, Plan& plan) const {
    plan.add(Code::HelmOwnership,
             say(Tr::tr("Helm manages %1 only once an install or upgrade of %2 includes it."), object.ref().label(),
                 owner.owner.name),
             object.ref());
}

void HelmWay::vetRelease(const Metadata& object, const FoundOwner& owner, Plan& plan) const {
    if (helm::isReleaseRecord(object))
        plan.add(Code::CannotBeMember, say(Tr::tr("%1 is Helm's own record of the release."), object.ref().label()),
                 object.ref());
    else
        plan.add(
            Code::HelmOwnership,
            say(Tr::tr("While the stored manifest of %2 lists %1, helm uninstall deletes it anyway. To prevent "
                       "that, upgrade the release with helm.sh/resource-policy: keep on it first."),
                object.ref().label(), owner.owner.name),
            object.ref());
}

bool HelmWay::goesWithOwner(const Metadata& member) const {
    return !helm::isKept(member.annotations.get(helm::kResourcePolicy));
}

} // namespace mainstay
