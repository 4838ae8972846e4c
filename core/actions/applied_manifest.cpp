#include "core/actions/applied_manifest.h"

#include "core/document/object.h"
#include "core/document/operator_rules.h"
#include "core/patch/management.h"

namespace mainstay {

JsonPtr ownManifestOf(const Json& live, const Owner& owner) {
    const auto& key = rulesOf(*assumedKind(owner.apiVersion, owner.kind, true)).desiredAnnotation;
    const Json stored = key ? parseJson(annotationOf(live, *key)).value_or(Json()) : Json();
    const JsonPtr manifest = stored.is_object() ? share(normalizedManifest(stored)) : lastApplied(live);
    // A child may bear a copy of its owner's.
    return manifest && nameOf(*manifest) == nameOf(live) && keyOf(*manifest).kind == keyOf(live).kind ? manifest
                                                                                                      : nullptr;
}

} // namespace mainstay
