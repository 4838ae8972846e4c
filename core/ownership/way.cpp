#include "core/ownership/way.h"

#include "core/ownership/gitops_ways.h"
#include "core/ownership/helm_way.h"
#include "core/ownership/hold.h"
#include "core/ownership/istio_way.h"
#include "core/ownership/reference_way.h"

namespace mainstay {

const std::vector<const Way*>& labelWays() {
    static const IstioWay kIstio;
    static const HelmWay kHelm;
    static const ArgoCdWay kArgoCd;
    static const FluxWay kFlux;
    static const ApplySetWay kApplySet;
    static const std::vector<const Way*> kWays{&kIstio, &kHelm, &kArgoCd, &kFlux, &kApplySet};
    return kWays;
}

const Way& wayOf(Via via) {
    static const ReferenceWay kReference;
    const auto found = std::ranges::find(labelWays(), via, &Way::via);
    return found == labelWays().end() ? kReference : **found;
}

std::vector<Owner> labelClaims(const Metadata& object) {
    std::vector<Owner> claims;
    if (!object.owners.empty() && isRemadeByController(object))
        return claims;
    for (const Way* way : labelWays()) {
        if (auto owner = way->claimOn(object))
            claims.push_back(std::move(*owner));
    }
    return claims;
}

std::vector<Owner> installersOf(const Metadata& object) {
    std::vector<Owner> claims = labelClaims(object);
    std::erase_if(claims, [](const Owner& claim) { return !isInstaller(claim.via); });
    return claims;
}

Result<> requireWritable(const Owner& owner) {
    if (!wayOf(owner.via).isWritable())
        return refused(Tr::tr("Mainstay only shows %1. Change it with its own tool."), owner.label());
    return {};
}

Owner ownerEmbodiedBy(const Metadata& object) {
    for (const Way* way : labelWays()) {
        if (auto owners = way->embodiedBy(object); !owners.empty())
            return std::move(owners.front());
    }
    return Owner::byReference(object.ref());
}

std::optional<QString> protectionFromPruning(const Metadata& member) {
    if (member.kind->isCrd() || member.kind->isNamespace())
        return Tr::tr("A CRD or a Namespace is never pruned.");
    if (member.labels.get(istio::kNotPruned) == "true")
        return Tr::tr("It is marked not-pruned.");
    if (helm::isKept(member.annotations.get(helm::kResourcePolicy)))
        return Tr::tr("It is marked helm.sh/resource-policy: keep.");
    if (const auto hold = Hold::on(member))
        return hold->describe();
    return std::nullopt;
}

} // namespace mainstay
