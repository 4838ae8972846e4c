#pragma once

#include "core/actions/reconcile.h"
#include "core/scheduling/placement.h"
#include "core/scheduling/scheduling.h"

namespace mainstay {

struct SchedulingSubject;

using PolicyLookup = std::function<Result<Policy>(const Owner&)>;

/// Edits an object whose spec describes an install.
class SpecEditor {
public:
    SpecEditor() = default;
    virtual ~SpecEditor() = default;
    Q_DISABLE_COPY_MOVE(SpecEditor)

    [[nodiscard]] virtual bool edits(const Kind& kind) const = 0;
    /// The Plan's first step changes the spec. This adds what follows for the members.
    virtual Result<> addMembers(Cluster& cluster, Plan& plan, const PolicyLookup& policyOf,
                                ReconcileOptions options, const Stop& stop) const = 0;

    /// Those that are turned on, the main one first.
    [[nodiscard]] virtual Strings components(const Json& spec) const = 0;
    /// What a member is called among them.
    [[nodiscard]] virtual std::string componentOf(const Json& workload) const = 0;
    /// Fills in the subject's scheduling and defaults. Returns the workload that its component has become, if any.
    virtual Result<JsonPtr> readScheduling(Cluster& cluster, SchedulingSubject& subject,
                                           const Stop& stop) const = 0;
    virtual Result<> writeScheduling(Json& spec, const std::string& component,
                                     const Scheduling& scheduling) const = 0;
};

/// How a tool writes its members from a manifest, so that Mainstay can write as it would.
class Installer {
public:
    Installer() = default;
    virtual ~Installer() = default;
    Q_DISABLE_COPY_MOVE(Installer)

    /// `member` is the object, or for a missing one another of the same owner; null if there is none.
    [[nodiscard]] virtual Management managementOf(const Json* member, const DesiredState& state) const = 0;
    /// Adds the marks that it adds as it applies. `live` is the object as it stands, if it does.
    virtual void stamp(Json& manifest, const Owner& owner, const std::string& version, const Json* live) const = 0;
    /// Adds to a missing member what the tool does besides applying its manifest.
    virtual Result<> completeMissing(Cluster& /*cluster*/, const FoundOwner& /*owner*/, Json& /*manifest*/,
                                     const Stop& /*stop*/) const {
        return {};
    }
    /// Does it keep this object of a manifest as a member?
    [[nodiscard]] virtual bool keeps(const Json& /*manifest*/) const { return true; }
    /// Why it prunes no member that its last manifest lacks; nothing if it does.
    [[nodiscard]] virtual std::optional<QString> whyUnlistedStay() const { return std::nullopt; }
    [[nodiscard]] virtual std::string versionOf(const FoundOwner& /*owner*/) const { return {}; }

    enum class Sharing {
        /// The object is the other's alone.
        None,
        /// Both hold it to the same state, and it keeps the other's marks.
        Joint,
        /// The other's state is newer, and has precedence while that runs.
        Yield,
        Take,
    };
    /// For an object of the manifest that bears the marks of another owner of this tool.
    [[nodiscard]] virtual Sharing sharing(const Owner& /*owner*/, const std::string& /*version*/,
                                          const Owner& /*other*/, const Metadata& /*object*/) const {
        return Sharing::None;
    }

    [[nodiscard]] virtual Result<bool> isRunning(Cluster& /*cluster*/, const Owner& /*owner*/,
                                                 const Stop& /*stop*/) const {
        return true;
    }

    /// Adds to a reconcile what stands against it.
    virtual void guard(Plan& /*plan*/, const FoundOwner& /*owner*/, const DesiredState& /*state*/) const {}
    /// Why a loop must leave the owner of this object alone; nothing if it need not.
    [[nodiscard]] virtual std::optional<QString> whyPaused(const Metadata& /*anchor*/) const {
        return std::nullopt;
    }
    /// What its operator does once a pause ends; empty if there is nothing special to say.
    [[nodiscard]] virtual QString whatResumingDoes() const { return {}; }
    /// What becomes of an edit to a field that its manifest sets. `anchor` is null if the owner has no object.
    [[nodiscard]] virtual Lasting fateOf(const Change& edit, const Management& management,
                                         const Metadata* anchor) const = 0;
    /// Does a controller in the cluster follow this object?
    [[nodiscard]] virtual bool isOperated(const Metadata& /*anchor*/) const { return false; }
    /// Can objects be given to an owner that is yet to be installed?
    [[nodiscard]] virtual bool adoptsAhead() const { return false; }

    /// Adds the deletion of an owner's own object. Returns false where a plain one will do.
    virtual bool addDeletion(Plan& /*plan*/, const ObjectRef& /*anchor*/, const JsonPtr& /*live*/,
                             Cascade /*cascade*/) const {
        return false;
    }
    /// Adds the steps that remove an owner without an object. Returns false where that is left to the tool.
    virtual Result<bool> addUninstall(Cluster& /*cluster*/, Plan& /*plan*/, const FoundOwner& /*owner*/,
                                      Cascade /*cascade*/, const Stop& /*stop*/) const {
        return false;
    }

    /// A member's scheduling as the tool's input, and the advice to put it there.
    [[nodiscard]] virtual Json inputFor(const Json& workload, const Json& scheduling) const = 0;
    [[nodiscard]] virtual QString adviceToLast(const QString& input) const = 0;
    [[nodiscard]] virtual const SpecEditor* specEditor() const { return nullptr; }
};

/// Null unless objects of this kind describe an install.
const SpecEditor* specEditorFor(const Kind& kind);
/// Empty if its way knows no versions.
std::string installedVersion(const FoundOwner& owner);

} // namespace mainstay
