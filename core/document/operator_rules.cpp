#include "core/document/operator_rules.h"

#include "core/document/schema.h"

#include <mutex>

namespace mainstay {
namespace {

struct Known {
    const OperatorRules* owner = nullptr;
    KindRules rules{};
};

template <typename Value>
void fill(std::optional<Value>& known, const std::optional<Value>& other) {
    if (!known)
        known = other;
}

void add(KindRules& all, const KindRules& more) {
    all.health.append_range(more.health);
    all.edits.append_range(more.edits);
    all.uses.append_range(more.uses);
    if (all.pause.empty())
        all.pause = more.pause;
    fill(all.reports, more.reports);
    fill(all.outOfSync, more.outOfSync);
    fill(all.refresh, more.refresh);
    fill(all.restart, more.restart);
    fill(all.scale, more.scale);
    fill(all.scales, more.scales);
    fill(all.desiredField, more.desiredField);
    fill(all.desiredAnnotation, more.desiredAnnotation);
}

Known gather(const Kind& kind) {
    Known known;
    KindRules ofAnyGroup;
    const OperatorRules* byName = nullptr;
    for (const OperatorRules& each : ruleBook().operators) {
        const bool isOwn = matchesAny(each.groups, kind.group) ||
                           std::ranges::any_of(kind.categories, [&](const std::string& category) {
                               return matchesAny(each.categories, category);
                           });
        if (isOwn && !known.owner)
            known.owner = &each;
        for (const auto& [names, rules] : each.kinds) {
            const auto named = std::ranges::find_if(names, [&](const KindPattern& name) {
                return (isOwn || name.group) && name.names(kind.group, kind.name);
            });
            if (names.empty() ? isOwn : named != names.end())
                add(!isOwn && named->group == "*" ? ofAnyGroup : known.rules, rules);
            if (!byName && named != names.end() && named->group == kind.group)
                byName = &each;
        }
    }
    add(known.rules, ofAnyGroup);
    // Several products may share a group, so one that names the kind has the better claim.
    known.owner = !isCustomKind(kind) ? nullptr : byName ? byName : known.owner;
    return known;
}

const Known& knownOf(const Kind& kind) {
    static std::mutex mutex;
    static std::map<std::tuple<std::string, std::string, Strings>, Known, std::less<>> known;
    const std::scoped_lock lock(mutex);
    const auto key = std::tie(kind.name, kind.group, kind.categories);
    const auto found = known.find(key);
    return found != known.end() ? found->second : known.emplace(key, gather(kind)).first->second;
}

} // namespace

bool Switch::isOn(const Json& object) const {
    const Json* set = path.find(object);
    return set && !set->is_null() && (anyValue || lowerCase(scalarText(*set)) == lowerCase(scalarText(value)));
}

const Switch* KindRules::pauseOn(const Json& object) const {
    const auto found = std::ranges::find_if(pause, [&](const Switch& each) { return each.isOn(object); });
    return found == pause.end() ? nullptr : &*found;
}

const OperatorRules* operatorOf(const Kind& kind) {
    return knownOf(kind).owner;
}

std::string operatorTitle(const Kind& kind) {
    const OperatorRules* known = operatorOf(kind);
    return known ? known->title : kind.group;
}

const KindRules& rulesOf(const Kind& kind) {
    return knownOf(kind).rules;
}

const std::vector<const Mark*>& operatorMarks() {
    static const auto kMarks = [] {
        std::vector<const Mark*> marks;
        for (const OperatorRules& each : ruleBook().operators) {
            if (!each.deploys)
                std::ranges::transform(each.members, std::back_inserter(marks),
                                       [](const Mark& mark) { return &mark; });
        }
        return marks;
    }();
    return kMarks;
}

bool listsItsMembers(const Kind& kind) {
    return isCustomKind(kind) && std::ranges::any_of(operatorMarks(), [&](const Mark* mark) {
               return mark->listedIn && mark->isOwnedBy(kind);
           });
}

} // namespace mainstay
