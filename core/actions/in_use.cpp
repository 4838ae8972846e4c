#include "core/actions/in_use.h"

#include "core/client/inventory.h"
#include "core/diagnose/relations.h"
#include "core/ownership/owner.h"

namespace mainstay {
namespace {

/// Those of an object's users that the Plan leaves as users. A workload speaks for its Pods.
QStringList remainingUsers(const Evidence& evidence, const Step& removal, const std::vector<Relation>& users,
                           const std::map<ObjectKey, const Step*>& steps) {
    std::set<ObjectKey> all;
    for (const Relation& user : users)
        all.insert(user.ref.key());
    const auto letsGo = [&](const ObjectKey& key) {
        const auto step = steps.find(key);
        return step != steps.end() &&
               (!step->second->after ||
                !contains(referencesOf(evidence, *step->second->ref.kind, *step->second->after), removal.ref.key(),
                          [](const Reference& each) { return each.target.key(); }));
    };
    QStringList remaining;
    std::set<ObjectKey> named;
    for (const Relation& user : users) {
        const ObjectKey key = user.ref.key();
        const ObjectKey maker = makerOf(*user.object);
        const bool isSpokenFor = maker != key && (all.contains(maker) || steps.contains(maker));
        if (!isSpokenFor && !user.object->health.ended && user.object->deleted == 0 && !letsGo(key) &&
            named.insert(key).second)
            remaining << user.ref.label();
    }
    return remaining;
}

} // namespace

Result<> warnOfUsers(Cluster& cluster, Plan& plan, const Stop& stop) {
    const std::vector<Step*> effects = plan.effects();
    std::map<ObjectKey, const Step*> steps;
    std::vector<Step*> removals;
    for (Step* step : effects) {
        // The default account comes back, but the tokens of its Pods stay void.
        if (step->removes() &&
            (isDefaultAccount(step->ref) || !isRemadeByController(metadataOf(step->ref.kind, *step->before()))))
            removals.push_back(step);
    }
    if (removals.empty())
        return {};
    for (const Step* step : effects)
        steps.emplace(step->ref.key(), step);

    Evidence evidence(cluster, TRY(cluster.catalog(Freshness::Cached, stop)), stop);
    UserIndex index(evidence);
    for (Step* step : removals) {
        const QStringList users = remainingUsers(evidence, *step, index.usersOf(step->ref), steps);
        if (!users.isEmpty())
            step->findings.push_back(
                {Code::InUse, say(Tr::tr("%1 is in use by %2."), step->ref.label(), firstFew(users, 8).join(", ")),
                 step->ref});
    }
    if (const auto gaps = evidence.gaps(); !gaps.empty() && !hasCode(plan.findings, Code::Unread))
        plan.add(Code::Unread, say(Tr::tr("Who uses what is removed is not fully known. Not fully readable: %1"),
                                   Inventory{.gaps = gaps}.gapNames()));
    return {};
}

} // namespace mainstay
