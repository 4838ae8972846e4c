#include "core/document/kind.h"

namespace mainstay {

std::string Kind::apiVersion() const {
    return group.empty() ? version : group + "/" + version;
}

std::string Kind::qualifiedResource() const {
    return group.empty() ? resource : resource + "." + group;
}

bool Kind::isSpelled(std::string_view text, bool byShortName) const {
    const std::string lower = lowerCase(text);
    const auto dot = lower.find('.');
    const std::string first = lower.substr(0, dot);
    return (byShortName ? contains(shortNames, first) : isOneOf(first, {resource, singular, lowerCase(name)})) &&
           (dot == std::string::npos || isOneOf(lower.substr(dot + 1), {group, version + "." + group}));
}

std::string_view groupOf(std::string_view apiVersion) {
    const auto slash = apiVersion.find('/');
    return slash == std::string_view::npos ? std::string_view() : apiVersion.substr(0, slash);
}

KindPtr assumedKind(std::string_view apiVersion, std::string_view name, bool namespaced) {
    const std::string singular = lowerCase(name);
    std::string plural = singular + (singular.ends_with('s') ? "es" : "s");
    if (singular.ends_with('y') && !singular.ends_with("ay") && !singular.ends_with("ey"))
        plural = singular.substr(0, singular.size() - 1) + "ies";
    return std::make_shared<const Kind>(Kind{.group = std::string(groupOf(apiVersion)),
                                             .version = std::string(split(apiVersion, '/').back()),
                                             .name = std::string(name),
                                             .resource = plural,
                                             .namespaced = namespaced,
                                             .singular = singular,
                                             .verbs = {"get", "list", "watch"}});
}

std::vector<KindPtr> kindsDefinedBy(const Json& crd) {
    const Json& names = at(crd, {"spec", "names"});
    std::vector<KindPtr> kinds;
    for (const Json& version : listAt(crd, {"spec", "versions"})) {
        if (!flagAt(version, {"served"}))
            continue;
        kinds.insert(flagAt(version, {"storage"}) ? kinds.begin() : kinds.end(),
                     std::make_shared<const Kind>(Kind{.group = textAt(crd, {"spec", "group"}),
                                                       .version = textAt(version, {"name"}),
                                                       .name = textAt(names, {"kind"}),
                                                       .resource = textAt(names, {"plural"}),
                                                       .namespaced = textAt(crd, {"spec", "scope"}) != "Cluster",
                                                       .singular = lowerCase(textAt(names, {"kind"})),
                                                       .shortNames = stringsAt(names, {"shortNames"}),
                                                       .verbs = {"get", "list", "watch"},
                                                       .categories = stringsAt(names, {"categories"})}));
    }
    return kinds;
}

ObjectKey keyOf(const Json& object) {
    return {std::string(groupOf(textAt(object, {"apiVersion"}))), textAt(object, {"kind"}),
            textAt(object, {"metadata", "namespace"}), textAt(object, {"metadata", "name"})};
}

QString ObjectRef::label() const {
    return oneLine(qs(kind->name + " " + (ns.empty() ? name : ns + "/" + name)), 400);
}

} // namespace mainstay
