#include "core/execute/losses.h"

#include "core/document/object.h"
#include "core/document/quantity.h"
#include "core/execute/volumes.h"
#include "core/journal/withheld_values.h"
#include "core/ownership/deletion.h"
#include "core/plan/workloads.h"

namespace mainstay {
namespace {

bool removes(const Step& step) {
    return step.action == Action::Delete || step.action == Action::Replace;
}

void lose(Step& step, Code code, const QString& text, Remedy remedy = Remedy::None) {
    step.losses.push_back({code, text, step.ref, remedy});
}

void assessClaim(Step& step, const ObjectRef& ref, const Result<JsonPtr>& volume) {
    const Json& claim = *step.before();
    const QString label = step.ref.label();
    if (!volume || (!*volume && textAt(claim, {"status", "phase"}) == "Bound"))
        lose(step, Code::VolumeData,
             say(Tr::tr("The data of %1 may be deleted for good, since its %2 cannot be read."), label,
                 ref.label()));
    else if (*volume && isReservedFor(**volume, claim) && reclaimPolicyOf(**volume) != "Retain")
        lose(step, Code::VolumeData,
             say(Tr::tr("The data of %1 is deleted for good: its %2 has the policy %3."), label, ref.label(),
                 reclaimPolicyOf(**volume)),
             Remedy::RetainVolume);
}

void assessVolume(Step& step) {
    const Json& volume = *step.before();
    const bool isReleased = isOneOf(textAt(volume, {"status", "phase"}), {"Released", "Failed"});
    const bool erases = removes(step) ? step.by != kVolumeController && reclaimPolicyOf(volume) != "Retain"
                                      : isReleased && reclaimPolicyOf(volume) == "Retain" &&
                                            reclaimPolicyOf(*step.after) != "Retain";
    if (erases)
        lose(step, Code::VolumeData,
             say(Tr::tr("The data of %1 is deleted for good: it has the policy %2."), step.ref.label(),
                 reclaimPolicyOf(removes(step) ? volume : *step.after)),
             removes(step) ? Remedy::RetainVolume : Remedy::None);
}

bool hasValues(const Json& secret) {
    return std::ranges::any_of(mapAt(secret, {"data"}),
                               [](const auto& entry) { return !textAt(entry.second, {}).empty(); });
}

void assessSecret(Step& step, const Error& noKey) {
    const bool losesAll = hasValues(*step.before()) && (removes(step) || !hasValues(*step.after));
    const Strings values = valuesAtStake(step);
    if (losesAll && !step.removesOwnValues)
        lose(step, Code::SecretValues,
             say(Tr::tr(
                     "The values of %1 are lost for good, because the journal has no key to store them under. %2"),
                 step.ref.label(), noKey.message),
             Remedy::UnlockKeychain);
    else if (!values.empty())
        lose(
            step, Code::SecretKeys,
            say(Tr::tr(
                    "%1: the change to %2 cannot be undone, because the journal has no key to store values under. %3"),
                step.ref.label(), oneLine(qs(join(values, ", ")), 400), noKey.message));
}

void assessRemoval(Step& step, std::size_t revisions) {
    const Kind& kind = *step.ref.kind;
    const Json& object = *step.before();
    const QString label = step.ref.label();
    if (step.action == Action::Delete && hasRunToItsEnd(kind, object))
        lose(step, Code::StaysDeleted,
             say(Tr::tr("Undo does not bring %1 back: it has finished, and would run again."), label));
    if (revisions > 1)
        lose(step, Code::HistoryLost,
             say(Tr::tr("Undo does not bring back the history of %1, which has %2 revisions."), label, revisions));
    if (kind.hasStatus && !kind.isCrd() && !Schema::builtinFor(object).isBuiltin() &&
        !mapAt(object, {"status"}).empty())
        lose(step, Code::StatusLost, say(Tr::tr("Undo does not bring back the status of %1."), label));
    if (kind.is("", "Service") && !listAt(object, {"status", "loadBalancer", "ingress"}).empty())
        lose(step, Code::AddressLost,
             say(Tr::tr("Undo may not bring back the address of the load balancer of %1."), label));
    if (step.by == kTokenController)
        lose(step, Code::TokenReissued,
             say(Tr::tr("The token in %1 stops working for good. Undo has a new one issued."), label));
}

void assessGrowth(Step& step) {
    const auto sizeOf = [](const Json& claim) {
        return Quantity::fromJson(at(claim, {"spec", "resources", "requests", "storage"}));
    };
    if (step.ref.kind->is("", "PersistentVolumeClaim") && sizeOf(*step.before()) != sizeOf(*step.after))
        lose(step, Code::CannotShrink, say(Tr::tr("Undo cannot shrink %1 again."), step.ref.label()));
}

/// How many ReplicaSets or ControllerRevisions go, by the uid of their workload.
std::map<std::string, std::size_t> countRevisions(const std::vector<Step*>& effects) {
    std::map<std::string, std::size_t> counts;
    for (const Step* step : effects) {
        if (step->action != Action::Delete || !isOneOf(step->ref.kind->name, {"ReplicaSet", "ControllerRevision"}))
            continue;
        for (const Json& owner : listAt(*step->before(), {"metadata", "ownerReferences"}))
            ++counts[textAt(owner, {"uid"})];
    }
    return counts;
}

bool isGoneForGood(const Finding& loss) {
    return loss.blocks() ||
           contains(std::array{Code::StaysDeleted, Code::AddressLost, Code::TokenReissued}, loss.code);
}

} // namespace

Result<> assessLosses(Cluster& cluster, Plan& plan, const Stop& stop) {
    const std::vector<Step*> effects = plan.effects();
    auto revisions = countRevisions(effects);
    std::vector<Step*> claims;
    std::vector<ObjectRef> volumes;
    for (Step* step : effects) {
        step->losses.clear();
        const Kind& kind = *step->ref.kind;
        if (!step->before() || step->links ||
            (removes(*step) && !step->cause.empty() &&
             isRemadeByController(metadataOf(step->ref.kind, *step->before()))))
            continue;
        if (const auto volume = removes(*step) ? volumeOf(kind, *step->before()) : std::nullopt) {
            claims.push_back(step);
            volumes.push_back(*volume);
        }
        if (isVolume(kind))
            assessVolume(*step);
        if (holdsSecretValues(*step) && plan.sealing && !*plan.sealing)
            assessSecret(*step, plan.sealing->error());
        if (removes(*step))
            assessRemoval(*step, revisions[uidOf(*step->before())]);
        else
            assessGrowth(*step);
    }
    const auto found = cluster.getEach(volumes, stop);
    for (std::size_t index = 0; index < claims.size(); ++index) {
        if (!isDenied(found[index]))
            TRY(about(volumes[index].label(), found[index]));
        assessClaim(*claims[index], volumes[index], found[index]);
    }
    return {};
}

void leaveOutLosses(Plan& plan) {
    std::map<std::string, std::size_t> byUid;
    for (std::size_t index = 0; index < plan.steps.size(); ++index) {
        if (const Step& step = plan.steps[index]; step.before() && step.writes() && !step.links)
            byUid[uidOf(*step.before())] = index;
    }
    std::map<std::size_t, QString> left;
    for (const Step* step : plan.effects()) {
        const auto loss = std::ranges::find_if(step->losses, isGoneForGood);
        if (loss == step->losses.end())
            continue;
        const Step* root = step;
        while (!root->cause.empty())
            root = &plan.steps[byUid.at(root->cause)];
        const QString why = say(Tr::tr("A loop leaves %1 as it is. Otherwise: %2"), root->ref.label(), loss->text);
        if (left.try_emplace(static_cast<std::size_t>(root - plan.steps.data()),
                             Tr::tr("A loop leaves it as it is."))
                .second)
            plan.add(Code::LeftByLoop, why, root->ref);
    }
    plan.leaveOut(left);
}

} // namespace mainstay
