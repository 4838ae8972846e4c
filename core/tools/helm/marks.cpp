#include "core/tools/helm/marks.h"

#include "core/document/object.h"
#include "core/ownership/way.h"

namespace mainstay {

Via helm::via() {
    static const Via kVia = viaNamed("helm");
    return kVia;
}

Owner helm::owner(std::string_view ns, std::string_view name) {
    return {via(), "helm.sh/v3", "HelmRelease", std::string(ns), std::string(name)};
}

bool helm::isHook(const Json& manifest) {
    return !annotationOf(manifest, "helm.sh/hook").empty();
}

bool helm::isKept(std::string_view resourcePolicy) {
    return lowerCase(trimmed(resourcePolicy)) == "keep";
}

bool helm::isReleaseRecord(const Metadata& object) {
    return object.name.starts_with("sh.helm.release.v1.") &&
           (object.kind->isSecret() || object.kind->is("", "ConfigMap")) && object.labels.get("owner") == "helm";
}

void helm::stamp(Json& object, const Owner& release) {
    setLabel(object, kManagedBy, "Helm");
    setAnnotation(object, kReleaseName, release.name);
    setAnnotation(object, kReleaseNamespace, release.ns);
}

} // namespace mainstay
