#include "core/execute/losses.h"

#include "core/document/object.h"
#include "core/document/quantity.h"
#include "core/execute/volume_losses.h"
#include "core/journal/withheld_values.h"
#include "core/ownership/deletion.h"
#include "core/plan/workloads.h"

namespace mainstay {
namespace {

bool hasValues(const Json& secret) {
    return std::ranges::any_of(mapAt(secret, {"data"}),
                               [](const auto& entry) { return !textAt(entry.second, {}).empty(); });
}

/// Does any of the old keys still have a value, or any old value a key?
bool carriesOver(const Json& before, const Json& after) {
    const Json::object_t& old = mapAt(before, {"data"});
    return std::ranges::any_of(mapAt(after, {"data"}), [&](const auto& entry) {
        return !textAt(entry.second, {}).empty() &&
               (old.contains(entry.first) ||
                std::ranges::any_of(old, [&](const auto& each) { return each.second == entry.second; }));
    });
}

void assessSecret(Step& step, const Error& noKey) {
    const bool losesAll =
        hasValues(*step.before()) && (step.removes() || !carriesOver(*step.before(), *step.after));
    const Strings values = valuesAtStake(step);
    if (losesAll && !step.removesOwnValues)
        step.lose(
            Code::SecretValues,
            say(Tr::tr(
                    "The values of %1 are lost for good, because the journal has no key to store them under. %2"),
                step.ref.label(), noKey.message),
            Remedy::UnlockKeychain);
    else if (losesAll)
        step.lose(Code::SecretKeys,
                  say(Tr::tr("%1 goes with its values, which the journal has no key to store. %2"),
                      step.ref.label(), noKey.message));
    else if (!values.empty())
        step.lose(
            Code::SecretKeys,
            say(Tr::tr(
                    "%1: the change to %2 cannot be undone, because the journal has no key to store values under. %3"),
                step.ref.label(), oneLine(qs(join(values, ", ")), 400), noKey.message));
}

void assessRemoval(Step& step, std::size_t revisions) {
    const Kind& kind = *step.ref.kind;
    const Json& object = *step.before();
    const QString label = step.ref.label();
    if (step.action == Verb::Delete && hasRunToItsEnd(kind, object))
        step.lose(Code::StaysDeleted,
                  say(Tr::tr("Undo does not bring %1 back: it has finished, and would run again."), label));
    if (revisions > 1)
        step.lose(
            Code::HistoryLost,
            say(Tr::tr("Undo does not bring back the history of %1, which has %2 revisions."), label, revisions));
    if (kind.hasStatus && !kind.isCrd() && !Schema::builtinFor(object).isBuiltin() &&
        !mapAt(object, {"status"}).empty())
        step.lose(Code::StatusLost, say(Tr::tr("Undo does not bring back the status of %1."), label));
    if (kind.is("", "Service") && !listAt(object, {"status", "loadBalancer", "ingress"}).empty())
        step.lose(Code::AddressLost,
                  say(Tr::tr("Undo may not bring back the address of the load balancer of %1."), label));
    if (step.by == kTokenController)
        step.lose(Code::TokenReissued,
                  say(Tr::tr("The token in %1 stops working for good. Undo has a new one issued."), label));
}

void assessChange(Step& step) {
    const auto expiryOf = [](const Json& job) { return at(job, {"spec", "ttlSecondsAfterFinished"}); };
    if (hasRunToItsEnd(*step.ref.kind, *step.before()) && expiryOf(*step.before()) != expiryOf(*step.after) &&
        !expiryOf(*step.after).is_null())
        step.lose(
            Code::StaysDeleted,
            say(Tr::tr("%1 has finished and will expire, and undo does not bring it back."), step.ref.label()));
    const auto sizeOf = [](const Json& claim) {
        return Quantity::fromJson(at(claim, {"spec", "resources", "requests", "storage"}));
    };
    if (step.ref.kind->is("", "PersistentVolumeClaim") && sizeOf(*step.before()) != sizeOf(*step.after))
        step.lose(Code::CannotShrink, say(Tr::tr("Undo cannot shrink %1 again."), step.ref.label()));
}

/// How many ReplicaSets or ControllerRevisions go, by the uid of their workload.
std::map<std::string, std::size_t> countRevisions(const std::vector<Step*>& effects) {
    std::map<std::string, std::size_t> counts;
    for (const Step* step : effects) {
        if (step->action != Verb::Delete || !isOneOf(step->ref.kind->name, {"ReplicaSet", "ControllerRevision"}))
            continue;
        for (const Json& owner : listAt(*step->before(), {"metadata", "ownerReferences"}))
            ++counts[textAt(owner, {"uid"})];
    }
    return counts;
}

bool isGoneForGood(const Finding& loss) {
    return loss.blocks() ||
           contains(std::array{Code::StaysDeleted, Code::StaysTerminating, Code::AddressLost, Code::TokenReissued},
                    loss.code);
}

} // namespace

Result<> assessLosses(Cluster& cluster, Plan& plan, const Stop& stop) {
    const std::vector<Step*> effects = plan.effects();
    auto revisions = countRevisions(effects);

    for (Step* step : effects) {
        step->losses.clear();
        if (!step->before() || step->links ||
            (step->removes() && !step->cause.empty() &&
             isRemadeByController(metadataOf(step->ref.kind, *step->before()))))
            continue;

        if (holdsSecretValues(*step) && plan.sealing && !*plan.sealing)
            assessSecret(*step, plan.sealing->error());
        if (step->removes())
            assessRemoval(*step, revisions[uidOf(*step->before())]);
        else
            assessChange(*step);
    }
    return assessVolumes(cluster, effects, stop);
}

void leaveOutLosses(Plan& plan) {
    std::vector<const Step*> losing;
    std::ranges::copy_if(plan.effects(), std::back_inserter(losing),
                         [](const Step* step) { return std::ranges::any_of(step->losses, isGoneForGood); });
    const std::vector<std::size_t> roots = plan.rootsOf(losing);
    std::map<std::size_t, QString> left;
    for (std::size_t index = 0; index < losing.size(); ++index) {
        const ObjectRef& root = plan.steps[roots[index]].ref;
        if (left.try_emplace(roots[index], Tr::tr("A loop leaves it as it is.")).second)
            plan.add(Code::LeftByLoop,
                     say(Tr::tr("A loop leaves %1 as it is. Otherwise: %2"), root.label(),
                         std::ranges::find_if(losing[index]->losses, isGoneForGood)->text),
                     root);
    }
    plan.leaveOut(left);
}

} // namespace mainstay
