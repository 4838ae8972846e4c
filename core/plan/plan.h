#pragma once

#include "core/document/field_test.h"
#include "core/document/metadata.h"
#include "core/document/secret_mask.h"
#include "core/patch/patcher.h"
#include "core/plan/event_note.h"
#include "core/plan/finding.h"

#include <QStringList>

namespace mainstay {

enum class Verb { None, Create, Update, Replace, Delete };
enum class Cascade { Background, Foreground, Orphan };

std::string_view verbName(Verb action);
QString verbLabel(Verb action);
/// "Background", "Foreground" or "Orphan", as the API spells them.
std::string_view cascadeName(Cascade cascade);

/// What the server's dry run said of a step.
struct Verdict {
    enum class State { Unchecked, Passed, Failed, Deferred, NotPermitted };

    State state = State::Unchecked;
    QString message{};
    QStringList warnings{};
};
std::string_view verdictName(Verdict::State state);
QString verdictLabel(Verdict::State state);

/// Steps run phase by phase; those of one phase may overlap.
using Phase = int;
namespace phase {
constexpr Phase kPrepare = 0;
constexpr Phase kDefinitions = 10;
constexpr Phase kIdentities = 20;
constexpr Phase kConfiguration = 30;
constexpr Phase kControlPlane = 40;
constexpr Phase kWorkloads = 50;
constexpr Phase kWebhooks = 60;
constexpr Phase kCustom = 70;
/// Owner references go back on once every owner is there.
constexpr Phase kLinks = 50000;
constexpr Phase kRemoval = 100000;
/// An undo brings quotas and admission back when they can no longer refuse the rest.
constexpr Phase kRestrictions = 200000;
} // namespace phase

/// How a step's dry run depends on earlier steps.
enum class Dependence {
    None,
    /// It may fail until they are written, as a binding does before its Role exists.
    Possible,
    /// It must fail until then: its namespace, its CRD or a uid that it names does not exist yet.
    Certain,
};

/// How much of an object a step is about, and how finely it can be chosen.
enum class Grain : std::uint8_t {
    /// It is taken or left as one. Half an adoption, for one, is not safe.
    Whole,
    /// Single fields may be declined.
    Fields,
    /// As Whole, but it reads and writes only metadata, so a change elsewhere in the object is no reason to stop.
    Metadata,
};

/// How a step's object stands to the desired state.
enum class Standing : std::uint8_t {
    Listed,
    /// Its manifest is not known to be all that the object's owner asks for.
    AdHoc,
    /// Its owner holds it, but the desired state lacks it.
    Stale,
};

/// How an operator shows that it has taken note of a pause, or of its end.
struct Confirmation {
    /// Empty if it never does.
    FieldTests whilePaused;
    bool paused = true;
    std::string byWhom;
};

/// What happens to one object.
struct Step {
    ObjectRef ref;
    Verb action = Verb::None;
    /// The three sides and their differences. `sides.live` is the object as it was read; null if there is none.
    Comparison comparison{};
    /// The object once the step is done: the server's own answer after a dry run. Null for a deletion.
    JsonPtr after{};
    std::vector<Patch> patches{};
    /// The managedFields to leave behind, where they are part of the change.
    JsonPtr managersAfter{};
    /// Those whose doing this step is. It is journalled, but not sent.
    std::string by{};
    /// The id() of the step that brings this one about. With no `by`, Mainstay writes it right after that.
    std::string cause{};
    /// Any of these brings it about too.
    Strings otherCauses{};
    /// Where its manifest stands.
    QString origin{};
    Standing standing = Standing::Listed;
    QStringList notes{};
    /// Why it cannot be written as it stands.
    std::optional<Finding> obstacle{};
    /// They count only while the step is to happen.
    Findings findings{};
    /// What undo will not bring back. The executor works it out.
    Findings losses{};
    Verdict verdict{};

    bool selected = true;
    Grain grain = Grain::Whole;
    PatchType patchType = PatchType::Auto;
    /// Delete and create anew where an immutable field changes.
    bool mayReplace = false;
    Cascade cascade = Cascade::Background;
    Phase phase = phase::kConfiguration;
    Dependence dependence = Dependence::None;

    /// The uid of the deleted object that this step brings back.
    std::string restoresUid{};
    /// The uid of the object that it replaces, where references to that are to pass to the new one.
    std::string replacesUid{};
    /// If set, it only adds these `ownerReferences`, held as in these `managedFields`, to the object as it is by
    /// then.
    JsonPtr links{};
    /// It is an undo, and removes only Secret values that the undone entry wrote.
    bool removesOwnValues = false;
    std::optional<Confirmation> awaits{};

    [[nodiscard]] const JsonPtr& before() const { return comparison.sides.live; }
    /// Its object's uid, or a stand-in where that is yet to be created.
    [[nodiscard]] std::string id() const;
    [[nodiscard]] const Changes& changes() const { return comparison.changes; }
    [[nodiscard]] bool isAdjustable() const { return grain == Grain::Fields; }
    [[nodiscard]] bool isMetadataOnly() const { return grain == Grain::Metadata; }
    [[nodiscard]] bool isStale() const { return standing == Standing::Stale; }
    [[nodiscard]] bool happens() const { return selected && action != Verb::None; }
    [[nodiscard]] bool writes() const { return happens() && by.empty(); }
    [[nodiscard]] bool isFollowUp() const { return by.empty() && !cause.empty(); }
    /// Does the server's dry run, or Mainstay's own knowledge, say that it cannot be written?
    [[nodiscard]] bool isRefused() const {
        return obstacle || verdict.state == Verdict::State::Failed || verdict.state == Verdict::State::NotPermitted;
    }
    [[nodiscard]] bool removes() const { return action == Verb::Delete || action == Verb::Replace; }
    [[nodiscard]] bool deletes() const { return writes() && removes(); }
    void lose(Code code, const QString& text, Remedy remedy = Remedy::None) {
        losses.push_back({code, text, ref, remedy});
    }
    [[nodiscard]] bool restartsPods() const;
    /// How many fields differ that an ignore rule hides.
    [[nodiscard]] int ignoredCount() const;
    /// Does it write a change of this class?
    [[nodiscard]] bool takes(ChangeClass type) const;
    /// Use it on everything that is shown of this step.
    [[nodiscard]] SecretMask mask() const;
};

/// An object that the Plan relies on but does not write.
struct Precondition {
    ObjectRef ref;
    /// As it was read; null if it must still be absent. Its uid, labels, owners and finalizers must not have moved.
    JsonPtr object;
    /// Also stop if more than its status has changed.
    bool whole = false;
};

/// Everything that one action would do in one context. Nothing is written except through an approved Plan.
struct Plan {
    std::string context;
    QString title;
    std::vector<Step> steps{};
    /// The desired state's source, and the version that it installs, where it has one.
    QString source{};
    std::string version{};
    /// Set where it takes an install to that version: the one that it has now.
    std::string formerVersion{};
    /// Set where the source is for another revision than its owner's: that one.
    std::string otherRevision{};
    /// If set, no other cluster may be written, whatever answers under the context's name.
    std::string clusterId{};
    /// Those that no choice of steps or fields takes away.
    Findings findings{};
    std::vector<Precondition> preconditions{};
    /// What another tool will do afterwards. It is shown, but neither sent nor journalled.
    std::vector<Step> forecast{};
    /// Set where it only compares two sides and can never be applied: their names.
    std::optional<std::pair<QString, QString>> comparedSides{};
    /// Those sides are before and after a write that the journal has on record.
    bool isRecord = false;
    /// The reason of the Events that record it, such as "Adopted".
    std::string reason = "Updated";
    /// Events that say more than that reason, by the uid of their object.
    std::map<std::string, EventNote> events{};
    /// Some object had no desired state, so no change found does not mean clean.
    bool partlyChecked = false;
    /// Objects of the desired state that could not be read.
    std::vector<ObjectRef> unread{};
    /// The journal entry that it undoes, or that it finishes.
    std::int64_t undoes = 0;
    std::int64_t finishes = 0;
    /// It is an undo, or the rest of one, and so goes on past what is refused.
    bool takesBack = false;
    /// What it cannot take back yet. These block only where it can write nothing else.
    Findings outstanding{};
    /// Nobody reviews it, so it leaves out each step that would lose something for good.
    bool unattended = false;
    /// The resources that could not be listed when its deletions were previewed.
    Strings unlisted{};
    /// Whether the journal can seal, once the keychain has been asked.
    std::optional<Result<>> sealing{};

    void add(Code code, const QString& text, std::optional<ObjectRef> object = {}, Remedy remedy = Remedy::None) {
        findings.push_back({code, text, std::move(object), remedy});
    }
    void addEach(Code code, const QStringList& texts);
    /// Takes a step in or out, and with it what follows from it.
    void select(std::size_t step, bool selected);
    /// Selects the steps whose cause will bring them about, and no others that have one.
    void followCauses();
    /// Turns steps into ones that only list their object, and drops what would have followed from them.
    void leaveOut(const std::map<std::size_t, QString>& notesByStep);
    /// The index of the step that in the end brings each of these about: itself, if it has no cause.
    [[nodiscard]] std::vector<std::size_t> rootsOf(const std::vector<const Step*>& effects) const;
    /// What will happen to objects, by Mainstay's writes and in consequence of them.
    [[nodiscard]] std::vector<const Step*> effects() const;
    [[nodiscard]] std::vector<Step*> effects();
    [[nodiscard]] bool hasViableWrite() const;

    [[nodiscard]] std::size_t writeCount() const;
    /// An undo with nothing left to write is still journalled, so that the next one moves on to the entry before.
    [[nodiscard]] bool hasWork() const { return writeCount() > 0 || undoes != 0 || finishes != 0; }
    /// The first selected step that this account or context may not write, if that stops the Plan.
    [[nodiscard]] const Step* forbiddenStep() const;
    /// Is there anything to change? Extra and controlled fields and stale objects alone do not count.
    [[nodiscard]] bool differs() const;
    /// Its own findings and those that follow from the selected steps, the blockers first.
    [[nodiscard]] Findings allFindings() const;
    [[nodiscard]] Findings blockers() const;
};

/// The only thing that the executor writes.
class ApprovedPlan {
public:
    /// Fails, naming them, while blockers stand.
    static Result<ApprovedPlan> approve(Plan plan, const Consent& consent = {});

    [[nodiscard]] const Plan& plan() const { return plan_; }
    [[nodiscard]] Plan release() && { return std::move(plan_); }
    /// The blockers that were in sight, and lifted. Any other that turns up stops the executor.
    [[nodiscard]] const Findings& lifted() const { return lifted_; }
    [[nodiscard]] const Consent& consent() const { return consent_; }

private:
    ApprovedPlan(Plan plan, Findings lifted, Consent consent)
        : plan_(std::move(plan)), lifted_(std::move(lifted)), consent_(std::move(consent)) {}

    Plan plan_;
    Findings lifted_;
    Consent consent_;
};

} // namespace mainstay
