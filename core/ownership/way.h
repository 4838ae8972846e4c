#pragma once

#include "core/base/concurrency.h"
#include "core/client/cluster.h"
#include "core/ownership/owner.h"
#include "core/plan/plan.h"

namespace mainstay {

class Graph;
class Installer;
class Renderer;
using NodeIndex = std::uint32_t;

/// An object or an owner as a person names it, or as the window has it at hand.
struct Naming {
    /// TYPE/NAME
    std::string text;
    /// Empty if none was given.
    std::string ns{};
    std::string revision{};
    std::optional<Owner> owner{};
    std::optional<ObjectRef> object{};
};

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

/// What a tool deletes when one of its owners goes.
struct Removal {
    std::string by;
    std::vector<NodeIndex> nodes{};
    /// The cluster in which it deletes `elsewhere`.
    std::string otherCluster{};
    std::vector<ObjectRef> elsewhere{};
};

/// One way of owning. With no more than its name and claimOn(), it is shown and never written.
class Way {
public:
    Way() = default;
    virtual ~Way() = default;
    Q_DISABLE_COPY_MOVE(Way)

    /// The name used in JSON.
    [[nodiscard]] virtual std::string_view name() const = 0;
    [[nodiscard]] virtual QString label() const = 0;

    /// The owner that an object's own labels and annotations name.
    [[nodiscard]] virtual std::optional<Owner> claimOn(const Metadata& /*object*/) const { return std::nullopt; }
    /// A claim that counts only if its owner exists and no other way claims the object.
    [[nodiscard]] virtual std::optional<Owner> weakClaimOn(const Metadata& /*object*/) const {
        return std::nullopt;
    }
    /// The owners that an object stands for, under each name that members may use.
    [[nodiscard]] virtual std::vector<Owner> embodiedBy(const Metadata& /*object*/) const { return {}; }
    enum class Embodiment { Never, Sometimes, Always };
    /// Is an owner an object in the same cluster?
    [[nodiscard]] virtual Embodiment embodiment() const { return Embodiment::Sometimes; }
    /// Narrows a search for an owner's members. It may select more than those.
    [[nodiscard]] virtual Selector memberSelector(const Owner& /*owner*/) const { return {}; }
    [[nodiscard]] virtual std::string_view componentOf(const Metadata& /*member*/) const { return {}; }
    /// The tool's own bookkeeping, which it may keep in another namespace than the owner.
    [[nodiscard]] virtual bool isRecord(const Metadata& /*member*/) const { return false; }
    /// Does this record say that its owner is installed now?
    [[nodiscard]] virtual bool isCurrent(const Metadata& /*record*/) const { return true; }
    /// What its records say of an owner that is no object.
    [[nodiscard]] virtual Health healthOf(const MetadataList& /*records*/) const { return {}; }
    /// Does this owner hold an object by way of the installer that also claims it?
    [[nodiscard]] virtual bool ownsThroughInstaller(const Owner& /*owner*/) const { return false; }
    /// What relies on an owner, in words; nothing if the way has no such notion.
    [[nodiscard]] virtual std::optional<QString> describeUsers(const Graph& /*graph*/,
                                                               const Owner& /*owner*/) const {
        return std::nullopt;
    }

    /// Are its owners few and weighty enough for the window to check each for drift, unasked?
    [[nodiscard]] virtual bool isAlwaysChecked() const { return false; }

    /// How a person names one, such as helm/RELEASE; empty if only as an object.
    [[nodiscard]] virtual std::string_view spelling() const { return {}; }
    /// Is this TYPE, in lower case, the way's own? Then find() knows what is meant by it.
    [[nodiscard]] virtual bool isNamedBy(std::string_view /*type*/) const { return false; }
    [[nodiscard]] virtual Result<FoundOwner> find(Cluster& cluster, const std::string& name, const Naming& naming,
                                                  const Stop& stop) const;
    [[nodiscard]] bool goesBy(const Owner& owner, const std::string& name) const {
        return givenName(owner) == givenName({.name = name, .revision = owner.revision});
    }
    /// The name that a person gave it, which is the same in each cluster.
    [[nodiscard]] virtual std::string givenName(const Owner& owner) const { return owner.name; }
    /// By default the one that most of its members are labelled with; empty if none is.
    [[nodiscard]] virtual std::string versionOf(const Graph& graph, NodeIndex owner) const;
    /// To be offered when a name is not found.
    [[nodiscard]] virtual Result<std::vector<Owner>> listOwners(Cluster& /*cluster*/, const Stop& /*stop*/) const {
        return {};
    }

    /// Where an owner's desired state comes from besides files, and how its tool writes that.
    [[nodiscard]] virtual const Renderer* renderer() const { return nullptr; }
    [[nodiscard]] virtual const Installer* installer() const { return nullptr; }

    [[nodiscard]] virtual bool isWritable() const { return false; }
    virtual void adopt(Json& /*object*/, const FoundOwner& /*owner*/) const {}
    virtual void release(Json& /*object*/, const FoundOwner& /*owner*/) const {}
    /// Add to the Plan what stands against the change, and what will follow from it.
    virtual void vetAdoption(const Metadata& /*object*/, const FoundOwner& /*owner*/, Plan& /*plan*/) const {}
    virtual void vetRelease(const Metadata& /*object*/, const FoundOwner& /*owner*/, Plan& /*plan*/) const {}

    /// Would its tool undo a change to this member, from a source of its own?
    [[nodiscard]] virtual bool reverts(const Metadata& /*member*/) const { return false; }
    /// Why a mark of the tool's keeps an object from being pruned; nothing if none does.
    [[nodiscard]] virtual std::optional<QString> whyKept(const Metadata& /*object*/) const { return std::nullopt; }
    /// Nothing if no controller deletes the members. An owner that is an object has been read whole.
    [[nodiscard]] virtual std::optional<Removal> removalOf(const Graph& /*graph*/, NodeIndex /*owner*/,
                                                           Cascade /*cascade*/) const {
        return std::nullopt;
    }
    /// Adds to any Plan what the tool will do about it, and what stands against that.
    [[nodiscard]] virtual Result<> foresee(Cluster& /*cluster*/, Plan& /*plan*/, const Stop& /*stop*/) const {
        return {};
    }
};

/// All that own by labels or annotations, in order of precedence. core/tools/registry.cpp defines it.
const std::vector<const Way*>& labelWays();
/// The first of those, which are known without reading the rule files.
const std::vector<const Way*>& codedWays();
const Way& wayOf(Via via);
Via viaNamed(std::string_view name);
/// A tool that writes its members from a manifest, and whose way of doing so Mainstay follows.
bool isInstaller(Via via);

/// The owners that an object's labels and annotations name, unless it merely copies them from its parent.
std::vector<Owner> labelClaims(const Metadata& object);
std::vector<Owner> installersOf(const Metadata& object);
bool isToolsRecord(const Metadata& object);
/// Fails for an owner that Mainstay only shows.
Result<> requireWritable(const Owner& owner);
/// The owner that an object is: by labels if it is of a kind that owns so, else by reference.
Owner ownerEmbodiedBy(const Metadata& object);
/// Why pruning must leave this member alone; nothing if it need not.
std::optional<QString> protectionFromPruning(const Metadata& member);

} // namespace mainstay
