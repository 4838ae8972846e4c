#include "core/patch/target.h"

#include "core/document/object.h"
#include "core/patch/text_keys.h"

namespace mainstay {
namespace {

Strings idsOf(const Json* list, const Schema& schema) {
    Strings ids;
    if (!list)
        return ids;
    for (const Segment& segment : schema.identify(listAt(*list, {})).value_or(std::vector<Segment>()))
        ids.push_back(segment.toString());
    return ids;
}

/// Removes a field, then each container that this left empty, unless `keeper` has it.
void eraseUpwards(Json& object, FieldPath path, const Json& keeper) {
    path.erase(object);
    for (path.pop(); path.size() > 0 && path.last().type == Segment::Type::Field; path.pop()) {
        const Json* container = path.find(std::as_const(object));
        if (!container || !isEmptyContainer(*container) || path.find(keeper))
            return;
        path.erase(object);
    }
}

void arrangeAt(Json& object, const FieldPath& path, const Sides& sides, bool takeOrder, MergeStyle style) {
    Json* list = path.find(object);
    if (!list || !list->is_array())
        return;
    const Schema schema = sides.schema.below(path);
    const Strings live = idsOf(path.find(*sides.live), schema);
    const Strings wanted = idsOf(path.find(*sides.desired), schema);
    const Strings ids = idsOf(list, schema);
    const bool inPlace = style == MergeStyle::Strategic && !schema.mergeKey().empty();
    if (ids.size() == list->size())
        arrange(list->get_ref<Json::array_t&>(), ids, takeOrder ? wanted : inLiveOrder(wanted, live),
                inPlace ? afterEditingInPlace(live, ids, wanted) : live, style);
}

} // namespace

Selection::Selection(const Comparison& comparison) {
    std::set<std::string> touched;
    bool declined = !comparison.filtered.empty();
    for (const Change& change : comparison.changes) {
        (change.chosen ? taken : kept).push_back(&change);
        declined = declined || (change.isDeviation() && !change.chosen);
        if (change.chosen)
            touched.insert(change.path.parent().toString());
    }
    for (const Changes* changes : {&comparison.filtered, &comparison.unseen})
        std::ranges::transform(*changes, std::back_inserter(kept), [](const Change& each) { return &each; });
    for (const Change& change : comparison.cosmetic) {
        const bool goesAlong =
            declined ? !change.isOrder && touched.contains(change.path.parent().toString()) : !touched.empty();
        (goesAlong ? taken : kept).push_back(&change);
    }
}

Json targetOf(const Comparison& comparison, const Selection& selection, MergeStyle style) {
    const Sides& sides = comparison.sides;
    Json target = *sides.live;
    struct Rearrangement {
        FieldPath list;
        bool takeOrder = false;
    };
    std::map<std::string, Rearrangement> lists;
    for (const Change* change : selection.taken) {
        if (change->isOrder) {
            lists[change->path.toString()] = {change->path, true};
        } else if (change->desired) {
            change->path.set(target, *change->desired);
            if (!change->live && change->path.last().type != Segment::Type::Field)
                lists.try_emplace(change->path.parent().toString(), Rearrangement{change->path.parent()});
        }
    }
    // Backwards, so that removing one of several items with the same key does not renumber the next.
    for (auto change = selection.taken.rbegin(); change != selection.taken.rend(); ++change) {
        if (!(*change)->desired)
            eraseUpwards(target, (*change)->path, *sides.desired);
    }
    for (const auto& [name, each] : lists)
        arrangeAt(target, each.list, sides, each.takeOrder, style);
    return target;
}

Json appliedManifest(const Comparison& comparison, const Selection& selection) {
    Json manifest = *comparison.sides.desired;
    for (const Change* change : selection.kept) {
        if (change->isOrder || !change->isDeviation())
            continue;
        if (change->original)
            change->path.set(manifest, *change->original);
        else
            change->path.erase(manifest);
    }
    for (const Change* change : selection.taken) {
        if (const auto text =
                isTakenInPart(*change) ? originalWithChosenKeys(*change, comparison.sides) : std::nullopt)
            change->path.set(manifest, *text);
    }
    return manifest;
}

Json applyConfiguration(const Comparison& comparison, const Selection& selection, const Json& target) {
    const Sides& sides = comparison.sides;
    const Claims claims(*sides.live);
    const auto isOwners = [&](const FieldManager& each) { return comparison.management.isAppliedBy(each); };
    Json body = *sides.desired;

    for (const Change* change : selection.kept) {
        if (change->isOrder)
            continue;
        const FieldPath unit = change->unit();
        const Json* live = unit.find(*sides.live);
        auto held = live ? claims.below(unit, sides.schema).project(*live, sides.schema.below(unit), isOwners)
                         : std::nullopt;
        if (held)
            unit.set(body, std::move(*held));
        else if (unit.find(std::as_const(body)))
            eraseUpwards(body, unit, Json());
    }
    for (const Change* change : selection.taken) {
        const FieldPath unit = change->unit();
        const Json* value = change->isOrder ? nullptr : unit.find(target);
        if (value)
            unit.set(body, *value);
        else if (!change->isOrder && unit.find(std::as_const(body)))
            eraseUpwards(body, unit, Json());
    }
    // Some installers apply one too, and leaving it out would remove it unshown. For kubectl the server keeps it.
    if (comparison.management.manager != "kubectl" &&
        claims.below({"metadata", "annotations", kLastApplied}, Schema()).latest(isOwners))
        setAnnotation(body, kLastApplied, annotationOf(*sides.live, kLastApplied));
    // The apply imposes its own order, so each list that was edited above must follow the target's.
    std::set<std::string> ordered;
    for (const Change* change : selection.kept) {
        const FieldPath path = change->isOrder ? change->path : change->path.parent();
        Json* list = path.find(body);
        if (!list || !list->is_array() || !ordered.insert(path.toString()).second)
            continue;
        const Schema schema = sides.schema.below(path);
        arrange(list->get_ref<Json::array_t&>(), idsOf(list, schema), idsOf(path.find(target), schema), {},
                MergeStyle::Apply);
    }
    return body;
}

} // namespace mainstay
