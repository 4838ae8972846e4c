#pragma once

#include "core/ownership/way.h"

// Ways of owning that Mainstay shows, but leaves to their own tools to change.
namespace mainstay {

class ArgoCdWay : public Way {
public:
    [[nodiscard]] Via via() const override { return Via::ArgoCd; }
    [[nodiscard]] std::optional<Owner> claimOn(const Metadata& object) const override;
    [[nodiscard]] std::optional<Owner> weakClaimOn(const Metadata& object) const override;
    [[nodiscard]] std::vector<Owner> embodiedBy(const Metadata& object) const override;
    [[nodiscard]] bool goesWithOwner(const Metadata& member) const override;
};

class FluxWay : public Way {
public:
    [[nodiscard]] Via via() const override { return Via::Flux; }
    [[nodiscard]] std::optional<Owner> claimOn(const Metadata& object) const override;
    [[nodiscard]] std::vector<Owner> embodiedBy(const Metadata& object) const override;
    [[nodiscard]] bool goesWithOwner(const Metadata& member) const override;
};

class ApplySetWay : public Way {
public:
    [[nodiscard]] Via via() const override { return Via::ApplySet; }
    [[nodiscard]] std::optional<Owner> claimOn(const Metadata& object) const override;
    [[nodiscard]] std::vector<Owner> embodiedBy(const Metadata& object) const override;
    [[nodiscard]] Selector memberSelector(const Owner& owner) const override;
};

/// Yes, unless its spec was read and says otherwise.
bool fluxDeletesMembers(const Metadata& owner);

/// The Argo CD or Flux application that would undo a change to this object, if there is one.
std::optional<Owner> revertingOwner(const Metadata& object);

} // namespace mainstay
