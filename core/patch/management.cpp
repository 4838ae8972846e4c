#include "core/patch/management.h"

#include "core/document/metadata.h"
#include "core/document/object.h"
#include "core/patch/additions.h"

namespace mainstay {
namespace {

std::size_t countFields(const Json& fields) {
    std::size_t count = 1;
    for (const auto& [key, child] : mapAt(fields, {}))
        count += countFields(child);
    return count;
}

bool overlaps(const Json& fields, const Json& manifest) {
    if (!manifest.is_object() || fields.empty())
        return true;
    return std::ranges::any_of(mapAt(manifest, {}), [&](const auto& entry) {
        const Json* held = member(&fields, "f:" + entry.first);
        return held && overlaps(*held, entry.second);
    });
}

} // namespace

Management Management::of(const Json& live, const Json& desired) {
    const bool hasLastApplied = !annotationOf(live, kLastApplied).empty();
    Management management{std::string(hasLastApplied ? kClientSideManager : kOwnManager), false, hasLastApplied};
    const Claims claims(live);
    std::vector<Claims::Claim> candidates = claims.all();
    std::erase_if(candidates, [&](const Claims::Claim& claim) {
        const FieldManager& manager = claim.manager;
        return !manager.subresource().empty() || manager.isControlPlane() ||
               (hasLastApplied && !manager.applies() && manager.name() != kClientSideManager);
    });
    // Last-applied is parsed only where there is a choice to make, which for most objects there is not.
    const JsonPtr applied = candidates.size() > 1 ? lastApplied(live) : nullptr;
    const Json& manifest = applied ? *applied : desired;
    std::pair<bool, std::size_t> best;
    for (const auto& [manager, fields] : candidates) {
        // Any other write is credited with the server's defaults too, which an apply is not.
        const std::size_t weight = countFields(*fields) * (manager.applies() ? 4 : 1);
        // A tool that has only added something of its own, such as a label, is not the owner however it wrote.
        if (const std::pair rank(holdsAnyOf(manager, manifest), weight); rank > best) {
            best = rank;
            management = {manager.name(), manager.applies(), hasLastApplied && !manager.applies()};
        }
    }
    return management;
}

bool Management::speaksFor(const FieldManager& entry) const {
    if (!entry.subresource().empty())
        return false;
    if (entry.name() == kCarryingManager)
        return true;
    // Hand edits made in Mainstay share their name with the objects that it created.
    if (manager == kOwnManager && serverSide)
        return isAppliedBy(entry);
    return entry.name() == manager || (manager == "kubectl" && entry.name() == kClientSideManager);
}

bool Management::isAppliedBy(const FieldManager& entry) const {
    return serverSide && entry.applies() && entry.subresource().empty() && entry.name() == manager;
}

bool isPersonsTool(const FieldManager& entry) {
    return isPersonsManager(entry.name());
}

bool isForeignApplier(const FieldManager& entry) {
    return entry.applies() && entry.subresource().empty() && !isPersonsTool(entry) && !entry.isControlPlane();
}

bool holdsAnyOf(const FieldManager& entry, const Json& manifest) {
    return overlaps(entry.fields(), manifest);
}

JsonPtr lastApplied(const Json& live) {
    auto manifest = parseJson(annotationOf(live, kLastApplied));
    return manifest && manifest->is_object() ? share(normalizedManifest(std::move(*manifest))) : nullptr;
}

bool setLastApplied(Json& object, Json manifest) {
    constexpr std::size_t kAnnotationBytes = 262144;
    if (Json& annotations = ensure(manifest, {"metadata", "annotations"}); annotations.is_null())
        annotations = Json::object();
    const std::string text = toJsonText(manifest) + "\n";
    std::size_t size = kLastApplied.size() + text.size();
    for (const auto& [key, value] : mapAt(object, {"metadata", "annotations"}))
        size += key == kLastApplied ? 0 : key.size() + textAt(value, {}).size();
    if (size > kAnnotationBytes)
        return false;
    setAnnotation(object, kLastApplied, text);
    return true;
}

} // namespace mainstay
