#include "core/ownership/reverting_owners.h"

namespace mainstay {

Result<bool> RevertingOwners::exists(const Owner& owner) {
    const auto [known, isNew] = existing_.try_emplace({owner.via, owner.kind});
    const KindPtr kind =
        isNew ? TRY(cluster_.catalog(Freshness::Cached, stop_))->findFor(owner.apiVersion, owner.kind) : nullptr;
    const auto listed =
        kind ? cluster_.list({.kind = kind, .freshness = Freshness::Cached}, stop_) : MetadataList();
    for (const MetadataPtr& object : isDenied(listed) ? MetadataList() : TRY(listed))
        std::ranges::copy(wayOf(owner.via).embodiedBy(*object), std::inserter(known->second, known->second.end()));
    return known->second.contains(owner);
}

Result<std::optional<Owner>> RevertingOwners::of(const Metadata& object) {
    for (const Way* way : labelWays()) {
        if (!way->reverts(object) || isRemadeByController(object))
            continue;
        if (auto claim = way->claimOn(object))
            return claim;
        if (auto weak = object.owners.empty() ? way->weakClaimOn(object) : std::nullopt; weak && TRY(exists(*weak)))
            return weak;
    }
    return std::nullopt;
}

} // namespace mainstay
