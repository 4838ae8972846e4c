#pragma once

#include "core/base/result.h"
#include "core/document/kind.h"
#include "core/patch/patch.h"

#include <set>

namespace mainstay {

/// The kinds of finding. Their names are a contract, and docs/findings.md explains each.
enum class Code : std::uint8_t {
    // Blockers that can be allowed.
    VolumeData,
    SecretValues,
    ForeignFields,
    UnlistedDeletions,
    OtherOwner,
    OperatorReverts,
    ReleaseUnsettled,
    Downgrade,
    MixedVersions,
    NeededByOthers,
    LoadBalancer,
    RevisionInUse,
    HandoverRisk,
    NoNodeFits,
    UnreadObject,
    UnreadOwner,
    ResumeDeletes,
    LeaseHeld,
    ChangedSince,
    AlreadyUndone,
    Incomplete,
    NoPause,
    // Blockers that stand.
    DanglingOwner,
    OwnershipCycle,
    InstallerWouldPrune,
    CannotBeMember,
    Held,
    BeingDeleted,
    ReadOnlyOwner,
    OtherVersion,
    OtherRevision,
    ImmutableField,
    PatchType,
    DryRunFailed,
    LoopCannotStart,
    FilledSince,
    // Warnings.
    SecretKeys,
    HistoryLost,
    StatusLost,
    StaysDeleted,
    StaysTerminating,
    TokenReissued,
    AddressLost,
    CannotShrink,
    UndoRefused,

    UndoLimit,
    LeftByLoop,
    Conflict,
    RevertsHandEdits,
    RestartsPods,
    Replaced,
    VersionChange,
    ServerWarning,
    Source,
    PartialSource,
    PartlyChecked,
    Unread,
    UnknownField,
    MayBeReverted,
    GoesWithOwner,
    SharedObjects,
    InUse,
    ServedByRevision,
    InstallerOwnership,
    Finalizer,
    Paused,
    NotApplied,
    SideEffect,
    HandoverIncomplete,
    Scheduling,
};

enum class Severity : bool { Warning, Blocker };

std::vector<Code> allCodes();
/// "volume-data"
std::string_view codeName(Code code);
Result<Code> codeNamed(std::string_view name);
Severity severityOf(Code code);
std::string_view severityName(Severity severity);
/// Is it a blocker that consent lifts?
bool isAllowable(Code code);

/// A warning or a blocker.
struct Finding {
    Code code;
    /// Whole sentences that name the object, and no option or control.
    QString text;
    /// Nothing if it is about the Plan, or about several objects.
    std::optional<ObjectRef> object{};
    Remedy remedy = Remedy::None;

    [[nodiscard]] bool blocks() const { return severityOf(code) == Severity::Blocker; }
    /// The same kind, about the same thing.
    [[nodiscard]] bool isSameAs(const Finding& other) const { return code == other.code && text == other.text; }
};

using Findings = std::vector<Finding>;

bool hasCode(const Findings& findings, Code code);
QStringList textsOf(const Findings& findings);

/// A front end's words for a finding's remedy; empty if it has none.
using Advisor = std::function<QString(const Finding&)>;
/// The text, and then the advice.
QString withAdvice(const Finding& finding, const Advisor& advisor);

/// The kinds of blocker that a person has chosen to lift.
struct Consent {
    std::set<Code> codes{};

    static Consent toAll();
    [[nodiscard]] bool lifts(Code code) const { return isAllowable(code) && codes.contains(code); }
};

} // namespace mainstay
