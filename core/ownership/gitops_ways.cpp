#include "core/ownership/gitops_ways.h"
#include "core/ownership/helm_way.h"

namespace mainstay {
namespace {

Owner argoApplication(std::string_view ns, std::string_view name) {
    return {Via::ArgoCd, "argoproj.io/v1alpha1", "Application", std::string(ns), std::string(name)};
}

/// An application outside Argo CD's own namespace goes by NAMESPACE_NAME.
Owner argoInstance(std::string_view instance) {
    const auto parts = split(instance, '_');
    return argoApplication(parts.size() == 2 ? parts.front() : "", parts.back());
}

Owner fluxOwner(bool isHelm, std::string_view ns, std::string_view name) {
    return {Via::Flux, isHelm ? "helm.toolkit.fluxcd.io/v2" : "kustomize.toolkit.fluxcd.io/v1",
            isHelm ? "HelmRelease" : "Kustomization", std::string(ns), std::string(name)};
}

std::optional<Owner> applySet(std::string_view id) {
    if (id.empty())
        return std::nullopt;
    return Owner{Via::ApplySet, "applyset.kubernetes.io/v1", "ApplySet", "", std::string(id)};
}

} // namespace

std::optional<Owner> ArgoCdWay::claimOn(const Metadata& object) const {
    const auto id = object.annotations.get("argocd.argoproj.io/tracking-id");
    const auto colon = id.find(':');
    if (colon == std::string_view::npos)
        return std::nullopt;
    // An annotation that names another object was copied. A cluster-scoped object's names any namespace.
    const auto named = id.substr(colon + 1);
    const std::string start = object.kind->group + "/" + object.kind->name + ":";
    const bool namesItself = object.kind->namespaced
                                 ? named == start + object.ns + "/" + object.name
                                 : named.starts_with(start) && named.ends_with("/" + object.name);
    return namesItself ? std::optional(argoInstance(id.substr(0, colon))) : std::nullopt;
}

std::optional<Owner> ArgoCdWay::weakClaimOn(const Metadata& object) const {
    const auto instance = object.labels.get("app.kubernetes.io/instance");
    return instance.empty() ? std::nullopt : std::optional(argoInstance(instance));
}

std::vector<Owner> ArgoCdWay::embodiedBy(const Metadata& object) const {
    if (!object.kind->is("argoproj.io", "Application"))
        return {};
    return {argoApplication(object.ns, object.name), argoApplication("", object.name)};
}

bool ArgoCdWay::goesWithOwner(const Metadata& member) const {
    const auto options = split(member.annotations.get("argocd.argoproj.io/sync-options"), ',');
    return !member.kind->isCrd() && !helm::isKept(member.annotations.get(helm::kResourcePolicy)) &&
           std::ranges::none_of(options, [](std::string_view each) { return trimmed(each) == "Delete=false"; });
}

std::optional<Owner> FluxWay::claimOn(const Metadata& object) const {
    const Labels& labels = object.labels;
    if (object.kind->is("", "Endpoints"))
        return std::nullopt;
    if (const auto name = labels.get("helm.toolkit.fluxcd.io/name"); !name.empty())
        return fluxOwner(true, labels.get("helm.toolkit.fluxcd.io/namespace"), name);
    if (const auto name = labels.get("kustomize.toolkit.fluxcd.io/name"); !name.empty())
        return fluxOwner(false, labels.get("kustomize.toolkit.fluxcd.io/namespace"), name);
    return std::nullopt;
}

std::vector<Owner> FluxWay::embodiedBy(const Metadata& object) const {
    const bool isHelm = object.kind->is("helm.toolkit.fluxcd.io", "HelmRelease");
    if (!isHelm && !object.kind->is("kustomize.toolkit.fluxcd.io", "Kustomization"))
        return {};
    return {fluxOwner(isHelm, object.ns, object.name)};
}

bool FluxWay::goesWithOwner(const Metadata& member) const {
    constexpr std::string_view kPrune = "kustomize.toolkit.fluxcd.io/prune";
    return member.annotations.get(kPrune) != "disabled" && member.labels.get(kPrune) != "disabled";
}

std::optional<Owner> ApplySetWay::claimOn(const Metadata& object) const {
    return object.kind->is("", "Endpoints") ? std::nullopt
                                            : applySet(object.labels.get("applyset.kubernetes.io/part-of"));
}

std::vector<Owner> ApplySetWay::embodiedBy(const Metadata& object) const {
    const auto owner = applySet(object.labels.get("applyset.kubernetes.io/id"));
    return owner ? std::vector{*owner} : std::vector<Owner>();
}

Selector ApplySetWay::memberSelector(const Owner& owner) const {
    return Selector::equal("applyset.kubernetes.io/part-of", owner.name);
}

bool fluxDeletesMembers(const Metadata& owner) {
    if (!owner.object)
        return true;
    const Json& spec = at(*owner.object, {"spec"});
    const auto& policy = textAt(spec, {"deletionPolicy"});
    const bool orphans = isOneOf(policy, {"", "MirrorPrune"}) ? at(spec, {"prune"}) == false : policy == "Orphan";
    return !orphans && !flagAt(spec, {"suspend"});
}

std::optional<Owner> revertingOwner(const Metadata& object) {
    if (object.annotations.get("kustomize.toolkit.fluxcd.io/reconcile") == "disabled")
        return std::nullopt;
    for (Owner& owner : labelClaims(object)) {
        if (owner.via == Via::ArgoCd || owner.via == Via::Flux)
            return std::move(owner);
    }
    return std::nullopt;
}

} // namespace mainstay
