#include "core/patch/patcher.h"

#include "core/document/object.h"
#include "core/patch/additions.h"
#include "core/patch/field_ledger.h"
#include "core/patch/json_patch.h"
#include "core/patch/strategic.h"
#include "core/patch/target.h"

namespace mainstay {
namespace {

Result<Json> patchBody(PatchType type, const Json& from, const Json& to, const Schema& schema) {
    if (type == PatchType::JsonPatch)
        return createJsonPatch(from, to);
    if (type == PatchType::Strategic && !schema.isBuiltin())
        return fail(ErrorKind::Unsupported,
                    Tr::tr("Only built-in kinds take strategic patches. Use the patch type auto, merge or json."));
    Json body =
        type == PatchType::Strategic ? TRY(createStrategicPatch(from, to, schema)) : createMergePatch(from, to);
    if (const auto result = Patcher::applyLocally(from, {type, share(body)}, schema); !result || *result != to)
        return fail(ErrorKind::Unsupported,
                    Tr::tr("A %1 patch cannot express this change. Use the patch type auto or json."),
                    patchTypeName(type));
    return body;
}

Result<Patching> clientSide(const Comparison& comparison, const Selection& selection, PatchType type) {
    const Sides& sides = comparison.sides;
    Json target = targetOf(comparison, selection, MergeStyle::Strategic);
    if (comparison.management.keepsLastApplied && !setLastApplied(target, appliedManifest(comparison, selection)))
        removeAnnotation(target, kLastApplied);

    PatchType chosen = type != PatchType::Auto    ? type
                       : sides.schema.isBuiltin() ? PatchType::Strategic
                                                  : PatchType::Merge;
    auto body = patchBody(chosen, *sides.live, target, sides.schema);
    if (!body && type == PatchType::Auto) {
        chosen = PatchType::JsonPatch;
        body = patchBody(chosen, *sides.live, target, sides.schema);
    }
    const Patch patch{chosen, share(TRY(std::move(body))), comparison.management.manager};
    return Patching{share(std::move(target)), {patch}};
}

/// An apply removes only what its own manager alone holds. Handing it the other fields first lets one write make
/// the whole change, so that no half-changed object is ever stored or rolled out.
std::optional<Patch> takeOverRemovals(const Comparison& comparison, const Selection& selection,
                                      const Json& target) {
    const Sides& sides = comparison.sides;
    const Claims claims(*sides.live);
    std::optional<FieldLedger> ledger;
    for (const Change* change : selection.taken) {
        const FieldPath unit = change->unit();
        if (change->desired || unit.find(target))
            continue;
        const Claims holders = claims.below(unit, sides.schema);
        if (holders.all().size() == 1 && comparison.management.isAppliedBy(holders.all().front().manager))
            continue;
        if (!ledger)
            ledger.emplace(*sides.live);
        ledger->giveToApplier(unit, comparison.management.manager);
    }
    return ledger ? std::optional(managedFieldsPatch(ledger->toJson())) : std::nullopt;
}

Patching serverSide(const Comparison& comparison, const Selection& selection) {
    Patching patching{share(targetOf(comparison, selection, MergeStyle::Apply))};
    if (auto takeOver = takeOverRemovals(comparison, selection, *patching.result))
        patching.patches.push_back(std::move(*takeOver));
    patching.patches.push_back({PatchType::Apply,
                                share(applyConfiguration(comparison, selection, *patching.result)),
                                comparison.management.manager});
    return patching;
}

/// An apply would make the owner's what another has added to an atomic value, and its next one would drop that.
bool wouldClaimExtras(const Comparison& comparison, const Selection& selection) {
    return std::ranges::any_of(selection.taken, [&](const Change* taken) {
        const auto isBeside = [&](const Change* kept) {
            return !kept->isDeviation() && kept->atomicDepth > 0 && kept->unit().covers(taken->path);
        };
        const Json* asked = taken->path.find(*comparison.sides.desired);
        const bool isMerged = taken->desired && taken->desired->is_array() && !taken->isOrder && asked &&
                              taken->desired->size() > asked->size();
        return isMerged || std::ranges::any_of(selection.kept, isBeside);
    });
}

bool isKubernetesObject(const Json& value) {
    return !textAt(value, {"kind"}).empty();
}

} // namespace

Result<Patching> Patcher::twoWay(const Json& current, const Json& desired, const PatchRequest& request) const {
    if (isKubernetesObject(current))
        return threeWay(current, current, desired, request);
    // Any other document has no defaults or quantities, and is compared to the letter.
    Json target = desired;
    for (const FieldPath& path : request.ignore)
        path.graft(target, current);
    PatchType type = request.type.value_or(defaultType_);
    if (type != PatchType::JsonPatch)
        type = PatchType::Merge;
    if (target == current)
        return Patching{share(current)};
    const Patch patch{type, share(TRY(patchBody(type, current, target, {})))};
    return Patching{share(std::move(target)), {patch}};
}

Result<Patching> Patcher::threeWay(const Json& original, const Json& current, const Json& desired,
                                   const PatchRequest& request) const {
    if (!current.is_object() || !desired.is_object() || !original.is_object())
        return invalid(Tr::tr("A three-way patch needs three maps."));
    const PatchType type = request.type.value_or(defaultType_);
    const auto normalized = [](const Json& side) {
        return share(isKubernetesObject(side) ? normalizedManifest(side) : side);
    };
    Management management = managementFor(Management::of(current, original), type);
    management.keepsLastApplied = false;
    const bool unsaved = isSecret(current) && current.contains("stringData");
    const Sides sides{normalized(original), unsaved ? normalized(current) : share(current), normalized(desired),
                      request.schema.value_or(Schema::builtinFor(current))};
    return fromComparison(compare(sides, {.management = management, .ignore = request.ignore}), type);
}

Result<Patching> Patcher::fromComparison(const Comparison& comparison, std::optional<PatchType> type) const {
    const Selection selection(comparison);
    if (selection.taken.empty())
        return Patching{comparison.sides.live};
    const PatchType wanted = type.value_or(defaultType_);
    if (wanted != PatchType::Apply && (wanted != PatchType::Auto || !comparison.management.serverSide))
        return clientSide(comparison, selection, wanted);
    if (wanted == PatchType::Auto && wouldClaimExtras(comparison, selection)) {
        Patching patching = TRY(clientSide(comparison, selection, wanted));
        patching.patches.front().manager = kCarryingManager;
        return patching;
    }
    if (!comparison.repeatsKeys)
        return serverSide(comparison, selection);
    if (wanted == PatchType::Apply)
        return fail(
            ErrorKind::Unsupported,
            Tr::tr("Server-side apply refuses a list that repeats a key. Use the patch type auto or json."));
    return clientSide(comparison, selection, PatchType::JsonPatch);
}

Result<Json> Patcher::applyLocally(const Json& current, const Patch& patch, const Schema& schema) {
    switch (patch.type) {
    case PatchType::Strategic: return applyStrategicPatch(current, *patch.body, schema);
    case PatchType::Merge: return applyMergePatch(current, *patch.body);
    case PatchType::JsonPatch: return applyJsonPatch(current, *patch.body);
    case PatchType::Create: return *patch.body;
    case PatchType::Auto: return invalid(Tr::tr("Name the type of the patch: strategic, merge, json or apply."));
    case PatchType::Apply: break;
    }
    if (!current.is_object() || !patch.body->is_object())
        return invalid(Tr::tr("An apply and the object it changes must both be maps."));
    Comparison comparison = compare({nullptr, share(current), share(normalizedManifest(*patch.body)), schema},
                                    {.management = {patch.manager, true}});
    for (Change& change : comparison.changes)
        change.chosen = change.chosen || change.desired;
    return targetOf(comparison, Selection(comparison), MergeStyle::Apply);
}

Management managementFor(Management usual, PatchType type) {
    if (type != PatchType::Apply || usual.serverSide)
        return usual;
    // The server keeps last-applied current only for the manager "kubectl".
    return {usual.keepsLastApplied ? "kubectl" : usual.manager, true, false};
}

} // namespace mainstay
