#include "core/plan/removals.h"

#include "core/patch/equivalence.h"

namespace mainstay {
namespace {

bool areInOneList(const Change& a, const Change& b) {
    return a.path.last().type == Segment::Type::Item && a.path.size() == b.path.size() &&
           a.path.parent().covers(b.path);
}

} // namespace

bool shrinks(const Json& live, const Json& desired, const Schema& schema) {
    if (live.is_string() && desired.is_string()) {
        const std::string_view rest = trimmed(textAt(desired, {}));
        const std::string_view text = trimmed(textAt(live, {}));
        return rest.size() < text.size() && text.starts_with(rest) && (rest.empty() || contains(text, '\n'));
    }
    if (live.is_array() && desired.is_array())
        return desired.size() < live.size() || (desired.size() == live.size() && !live.empty() &&
                                                shrinks(live.back(), desired.back(), schema.item()));
    return std::ranges::any_of(mapAt(live, {}), [&](const auto& entry) {
        const Json* wanted = member(&desired, entry.first);
        return wanted ? shrinks(entry.second, *wanted, schema.field(entry.first))
                      : !isImplied(entry.second, {live, schema, entry.first});
    });
}

void withholdConsequences(Plan& plan) {
    std::vector<const Step*> deletions;
    std::ranges::copy_if(plan.effects(), std::back_inserter(deletions),
                         [](const Step* step) { return step->action == Verb::Delete && !step->by.empty(); });
    std::map<std::size_t, QString> left;
    for (const std::size_t root : plan.rootsOf(deletions)) {
        if (!plan.steps[root].removes())
            left[root] = Tr::tr("It is left as it is, because a controller would delete objects.");
    }
    plan.leaveOut(left);
}

bool withholdRemovals(Comparison& comparison) {
    Changes added;
    Changes removed;
    for (const Change& change : comparison.changes) {
        if (change.chosen && change.path.last().type == Segment::Type::Item && !(change.live && change.desired))
            (change.live ? removed : added).push_back(change);
    }
    const auto isWithheld = [&](const Change& change) {
        if (!change.chosen || change.isOrder || change.displaced)
            return false;
        if (change.live && change.desired)
            return shrinks(*change.live, *change.desired, comparison.sides.schema.below(change.path));
        // A renamed container must not run twice meanwhile, and a renumbered port is only a new value.
        if (change.desired)
            return change.path.size() > 1 && change.path.parent().last().text.ends_with("ontainers") &&
                   std::ranges::any_of(removed, [&](const Change& each) { return areInOneList(change, each); });
        const std::string& name = textAt(*change.live, {"name"});
        return name.empty() || std::ranges::none_of(added, [&](const Change& each) {
                   return areInOneList(change, each) && textAt(*each.desired, {"name"}) == name;
               });
    };
    const auto withheld =
        std::stable_partition(comparison.changes.begin(), comparison.changes.end(), std::not_fn(isWithheld));
    const bool any = withheld != comparison.changes.end();
    for (auto change = withheld; change != comparison.changes.end(); ++change)
        comparison.filtered.emplace_back(std::move(*change)).chosen = false;
    comparison.changes.erase(withheld, comparison.changes.end());
    return any;
}

} // namespace mainstay
