#include "core/tools/rules/rule_way.h"

#include "core/document/pause_note.h"

namespace mainstay {
namespace {

/// In an atomic list, a change is of the whole list. It counts if nothing differs but these fields.
bool isWithin(const FieldPaths& fields, const Change& change) {
    if (anyCovers(fields, change.path) || !change.live || !change.desired)
        return anyCovers(fields, change.path);
    Json grafted = *change.desired;
    for (const FieldPath& field : fields) {
        if (field.overlaps(change.path))
            field.after(change.path.size()).graft(grafted, *change.live);
    }
    return grafted == *change.live;
}

std::optional<std::string> controlledByRule(const Json& live, const Change& change, const std::string& writer) {
    const ObjectKey key = keyOf(live);
    // Else a loop on a source that spells the switch out would end the pause.
    if (const auto note = PauseNote::on(live);
        note && note->field == change.path.toString() && !change.path.parent().segments().empty() &&
        std::ranges::any_of(rulesOf(*assumedKind(textAt(live, {"apiVersion"}), key.kind, true)).pause,
                            [&](const Switch& each) { return change.path.covers(each.path) && each.isOn(live); }))
        return "mainstay pause";
    for (const OperatorRules& rules : ruleBook().operators) {
        for (const ControlledFields& each : rules.controlled) {
            if (matchesAny(each.managers, writer) && admits(each.on, key.group, key.kind) &&
                isWithin(each.fields, change))
                return writer;
        }
    }
    return std::nullopt;
}

} // namespace

const OperatorRules& RuleWay::rules() const {
    std::call_once(found_,
                   [this] { rules_ = &*std::ranges::find(ruleBook().operators, name_, &OperatorRules::name); });
    return *rules_;
}

QString RuleWay::label() const {
    return say(Tr::tr("%1 marks"), oneLine(qs(rules().title)));
}

Owner RuleWay::ownerOf(const Mark& mark, const MarkedOwner& named) const {
    const ObjectKey& key = named.key;
    const bool byId = !named.id.empty();
    return {viaNamed(name_), key.group + "/" + mark.version, key.kind, byId ? "" : key.ns,
            byId ? named.id : key.name};
}

std::optional<Owner> RuleWay::claimOn(const Metadata& object) const {
    for (const Mark& mark : rules().members) {
        if (const auto named = mark.readFrom(object))
            return ownerOf(mark, *named);
    }
    return std::nullopt;
}

std::vector<Owner> RuleWay::embodiedBy(const Metadata& object) const {
    std::vector<Owner> owners;
    for (const Mark& mark : rules().members) {
        // An object of any kind can bear an id.
        if (mark.idLabel.empty() ? !mark.isOwnedBy(*object.kind) : !object.labels.mentions(mark.idLabel))
            continue;
        const MarkedOwner named{{mark.group, mark.kind, object.ns, object.name}, mark.idOf(object)};
        if (named.id.empty() != mark.has("{id}"))
            addOnce(owners, ownerOf(mark, named));
    }
    return owners;
}

Selector RuleWay::memberSelector(const Owner& owner) const {
    const auto& marks = rules().members;
    const auto isOwners = [&](const Mark& mark) { return isOneOf(mark.kind, {"", owner.kind}); };
    const auto mark = std::ranges::find_if(marks, isOwners);
    for (const auto& [key, value] : std::ranges::count_if(marks, isOwners) == 1 ? mark->labels : Mark::Entries()) {
        if (key.prefix() == key.text() && isOneOf(value.text(), {"{name}", "{id}"}) &&
            !labelValueProblem(owner.name))
            return Selector::equal(key.text(), owner.name);
    }
    return {};
}

bool RuleWay::reverts(const Metadata& /*member*/) const {
    return std::ranges::any_of(rules().kinds, [](const auto& each) {
        return std::ranges::count(each.second.edits, Lasting::Reverted, &EditLine::lasts) > 0;
    });
}

Tool ruleFilesTool() {
    Tool tool{.fieldRules = {controlledByRule}};
    for (const OperatorRules& rules : ruleBook().operators) {
        for (const Mark& mark : rules.members) {
            for (const auto& [key, value] : mark.annotations)
                addOnce(tool.facts.annotations, std::string(key.prefix()));
        }
    }
    return tool;
}

} // namespace mainstay
