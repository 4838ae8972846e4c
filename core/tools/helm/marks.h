#pragma once

#include "core/ownership/owner.h"

namespace mainstay::helm {

constexpr std::string_view kManagedBy = "app.kubernetes.io/managed-by";
constexpr std::string_view kReleaseName = "meta.helm.sh/release-name";
constexpr std::string_view kReleaseNamespace = "meta.helm.sh/release-namespace";
constexpr std::string_view kResourcePolicy = "helm.sh/resource-policy";
constexpr std::string_view kManager = "helm";

Via via();
Owner owner(std::string_view ns, std::string_view name);
/// Helm runs a hook and lets go of it; it is no part of the release.
bool isHook(const Json& manifest);
bool isKept(std::string_view resourcePolicy);
/// One of the Secrets or ConfigMaps in which Helm keeps a release's history.
bool isReleaseRecord(const Metadata& object);
/// Adds what Helm adds as it applies, and demands of an object before it adopts it.
void stamp(Json& object, const Owner& release);

} // namespace mainstay::helm
