#pragma once

#include "core/client/catalog.h"
#include "core/document/field_path.h"
#include "core/ownership/owner.h"

namespace mainstay {

/// From the deepest evidence to the shallowest. The names are a contract, and docs/diagnosis.md explains each.
enum class Reason : std::uint8_t {
    // Why Pods do not come to be, or do not run.
    MissingConfigMap,
    MissingSecret,
    MissingKey,
    MissingServiceAccount,
    MissingClaim,
    UnboundClaim,
    QuotaExceeded,
    PodSecurity,
    AdmissionDenied,
    NodeNotReady,
    Unschedulable,
    ImagePullBackOff,
    OOMKilled,
    InitContainerFailed,
    LivenessProbeFailed,
    StartupProbeFailed,
    CrashLoopBackOff,
    ContainerFailed,
    CannotStart,
    ReadinessProbeFailed,
    Evicted,
    // These may follow from any of those.
    WebhookUnavailable,
    OperatorDown,
    StuckFinalizer,
    MissingReference,
    SelectsNothing,
    OperatorPaused,
    OperatorBehind,
    Condition,
    RolloutStuck,
};

/// The change that has brought a cause.
struct Culprit {
    struct Field {
        FieldPath path;
        /// Null where it was, or is, absent.
        JsonPtr before{};
        JsonPtr after{};
    };

    ObjectRef object;
    /// The first is the one to name. There is none if the object was deleted.
    std::vector<Field> fields{};
    std::string manager{};
    UnixTime time = 0;
    /// Else it only came at the right time.
    bool certain = false;
    /// Else managedFields are all that tells of it.
    bool knowsBefore = false;
    /// The owner whose desired state covers the object.
    std::optional<Owner> wantedBy{};
    /// They explain nothing, but `fields` cannot be taken back without them.
    std::vector<Field> companions{};
    /// A volume went in the same change, so one that came may only have been renamed.
    bool dropsVolume = false;
    /// It was found in a workload, and then in the spec from which an operator writes that.
    bool isInOwnersSpec = false;
};

struct Cause {
    /// A field of some object, whose last write may be the change.
    struct Clue {
        ObjectRef object;
        FieldPath path;
        bool certain = false;
    };

    Reason reason = Reason::Condition;
    /// What the message is about. For a Pod, that is its workload.
    ObjectRef object{};
    /// Whole sentences.
    QString message{};
    /// The cluster's own words.
    std::string evidence{};
    /// For a condition, the reason that it gives.
    std::string ownReason{};
    /// Causes of one reason and object are alike if this is the same.
    std::string topic{};
    UnixTime since = 0;
    /// When the oldest of its Pods was created.
    UnixTime born = 0;
    std::vector<ObjectRef> pods{};
    /// Its Pods are of a template that has since been replaced.
    bool outdated = false;
    std::optional<Culprit> change{};

    // Where to look for the change.
    /// The fields of `object` that would explain it, and those that might.
    FieldPaths fields{};
    FieldPaths suspects{};
    /// If there are any, the field's new value must hold one of them.
    Strings mentions{};
    std::vector<Clue> clues{};
    /// The object whose absence it is.
    std::optional<ObjectRef> lacking{};

    [[nodiscard]] std::string reasonName() const;
    /// The message, and then the change.
    [[nodiscard]] QString sentence() const;
};

using Causes = std::vector<Cause>;

struct Diagnosis {
    /// The likeliest first.
    Causes causes;
    std::vector<Gap> gaps;
    /// Of what was asked about, rolled up.
    Health::State health = Health::State::None;
};

/// "kubectl-set changed its image from 1.29.6, 14 minutes ago."
QString describeChange(const Culprit& change, const ObjectRef& subject);
/// What to say where there is no cause.
QString describeNoCause(const Diagnosis& diagnosis);
/// "proxyv2:1.29.7", without its registry and most of its digest.
QString shortImage(std::string_view image);

} // namespace mainstay
