#include "core/tasks/why_owner_spec.h"

#include "core/actions/owner_guess.h"
#include "core/diagnose/culprits.h"
#include "core/document/schema.h"
#include "core/patch/management.h"

namespace mainstay {
namespace {

std::optional<ObjectRef> customControllerOf(const Graph& graph, const ObjectRef& workload) {
    const auto index = graph.find(workload.key());
    const OwnerReference* controller = index ? graph[*index].object->controller() : nullptr;
    if (!controller)
        return std::nullopt;
    for (const Edge& edge : graph[*index].owners) {
        const Node& owner = graph[edge.node];
        if (owner.isPresent() && owner.object->uid == controller->uid && isCustomKind(*owner.object->kind))
            return owner.object->ref();
    }
    return std::nullopt;
}

std::optional<FieldPath> placeInSpec(const MetadataPtr& owner, const FieldPath& like, const JsonPtr& value) {
    const auto guess =
        guessSourceOf({.path = like, .live = value, .desired = value}, {Holder::of(owner, Via::None)});
    return guess ? std::optional(guess->path) : std::nullopt;
}

/// The field of the spec that a field of the workload comes from. A list counts as one value.
std::optional<Culprit::Field> sourceOf(const MetadataPtr& owner, const Culprit::Field& field,
                                       const Strings& mentions) {
    auto place = placeInSpec(owner, field.path, field.after);
    // Of a name in the spec, an operator makes a whole volume.
    if (!place && field.after && !field.before && !mentions.empty())
        place = placeInSpec(owner, field.path, share(Json(mentions.front())));
    if (!place)
        return std::nullopt;
    // A map that came for one key goes with it.
    if (!field.before && place->size() > 2 && place->parent().find(*owner->object)->size() == 1)
        place->pop();
    Json earlier = *owner->object;
    field.before ? place->set(earlier, *field.before) : place->erase(earlier);
    const auto item = std::ranges::find(place->segments(), Segment::Type::Index, &Segment::type);
    const FieldPath unit = place->first(static_cast<std::size_t>(item - place->segments().begin()));
    const Json* before = unit.find(earlier);
    return Culprit::Field{unit, before && *before != Json::array() ? share(*before) : nullptr,
                          partOf(owner->object, unit.find(*owner->object))};
}

} // namespace

void tieToOwnersSpec(Evidence& evidence, const Graph& graph, Cause& cause) {
    if (!cause.change || cause.change->fields.empty())
        return;
    Culprit& change = *cause.change;
    const auto ref = customControllerOf(graph, change.object);
    const JsonPtr object = ref ? evidence.get(*ref) : nullptr;
    const bool isByProgram = !change.manager.empty() && !isPersonsManager(change.manager);
    if (ref && !object && isByProgram)
        change.knowsBefore = false;
    if (!object || !change.knowsBefore)
        return;
    Metadata metadata = metadataOf(ref->kind, *object);
    metadata.object = object;
    const auto owner = std::make_shared<const Metadata>(std::move(metadata));
    const JsonPtr manifest = lastApplied(*object);
    Culprit moved{.object = *ref, .certain = change.certain, .knowsBefore = true, .isInOwnersSpec = true};
    for (const Culprit::Field& field : change.fields) {
        auto source = owner->generation == 1 ? std::nullopt : sourceOf(owner, field, cause.mentions);
        // A hand edit may well have a value that stands in the spec for another purpose.
        if (!source || (!isByProgram && source->path.last().text != field.path.last().text) ||
            std::ranges::any_of(moved.fields, [&](const auto& each) { return each.path.overlaps(source->path); }))
            continue;
        if (const Json* applied = manifest ? source->path.find(*manifest) : nullptr;
            applied && *applied != *source->after)
            source->before = partOf(manifest, applied);
        else if (!field.before && change.dropsVolume)
            moved.knowsBefore = false;
        moved.fields.push_back(std::move(*source));
    }
    if (moved.fields.empty()) {
        change.knowsBefore = !isByProgram;
        return;
    }
    if (const auto setter = lastSetter(*object, moved.fields.front().path))
        std::tie(moved.manager, moved.time) = *setter;
    change = std::move(moved);
}

} // namespace mainstay
