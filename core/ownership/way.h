#pragma once

#include "core/base/concurrency.h"
#include "core/client/catalog.h"
#include "core/document/selector.h"
#include "core/ownership/owner.h"
#include "core/plan/plan.h"

namespace mainstay {

/// An owner as it stands in a cluster.
struct FoundOwner {
    Owner owner;
    /// The object that stands for it, read whole; null if there is none.
    MetadataPtr anchor{};
    /// What it holds directly.
    MetadataList members{};
    std::vector<Gap> gaps{};
    /// When the anchor was asked of the server, if it did not come from a cache or a watch.
    std::optional<Clock::time_point> anchorReadAt{};

    [[nodiscard]] bool exists() const { return anchor || !members.empty(); }
};

/// One way of owning: how to find members, adopt and release them, and tell what goes when the owner does.
class Way {
public:
    Way() = default;
    virtual ~Way() = default;
    Q_DISABLE_COPY_MOVE(Way)

    [[nodiscard]] virtual Via via() const = 0;

    /// The owner that an object's own labels and annotations name.
    [[nodiscard]] virtual std::optional<Owner> claimOn(const Metadata& /*object*/) const { return std::nullopt; }
    /// A claim that counts only if its owner exists and no other way claims the object.
    [[nodiscard]] virtual std::optional<Owner> weakClaimOn(const Metadata& /*object*/) const {
        return std::nullopt;
    }
    /// The owners that an object stands for, under each name that members may use.
    [[nodiscard]] virtual std::vector<Owner> embodiedBy(const Metadata& /*object*/) const { return {}; }
    /// Narrows a search for an owner's members. It may select more than those.
    [[nodiscard]] virtual Selector memberSelector(const Owner& /*owner*/) const { return {}; }
    [[nodiscard]] virtual std::string_view componentOf(const Metadata& /*member*/) const { return {}; }

    /// False for the ways that Mainstay only shows.
    [[nodiscard]] virtual bool isWritable() const { return false; }
    virtual void adopt(Json& /*object*/, const FoundOwner& /*owner*/) const {}
    virtual void release(Json& /*object*/, const FoundOwner& /*owner*/) const {}
    /// Add to the Plan what stands against the change, and what will follow from it.
    virtual void vetAdoption(const Metadata& /*object*/, const FoundOwner& /*owner*/, Plan& /*plan*/) const {}
    virtual void vetRelease(const Metadata& /*object*/, const FoundOwner& /*owner*/, Plan& /*plan*/) const {}

    /// Does this member go when its owner is removed with the owner's own tool?
    [[nodiscard]] virtual bool goesWithOwner(const Metadata& /*member*/) const { return false; }
};

const Way& wayOf(Via via);
/// All that own by labels or annotations, in order of precedence.
const std::vector<const Way*>& labelWays();

/// The owners that an object's labels and annotations name, unless it merely copies them from its parent.
std::vector<Owner> labelClaims(const Metadata& object);
/// Of those, the Istio installs and Helm releases.
std::vector<Owner> installersOf(const Metadata& object);
/// Fails for an owner that Mainstay only shows.
Result<> requireWritable(const Owner& owner);

/// The owner that an object is: by labels if it is of a kind that owns so, else by reference.
Owner ownerEmbodiedBy(const Metadata& object);

/// Why pruning must leave this member alone; nothing if it need not.
std::optional<QString> protectionFromPruning(const Metadata& member);

} // namespace mainstay
