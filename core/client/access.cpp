#include "core/client/access.h"

#include "core/document/object.h"

namespace mainstay {
namespace {

ApiRequest reviewRequest(const std::string& group, const std::string& kind, Json spec) {
    Json review{{"apiVersion", group + "/v1"}, {"kind", kind}};
    if (!spec.is_null())
        review["spec"] = std::move(spec);
    return {
        .method = "POST", .path = "/apis/" + group + "/v1/" + lowerCase(kind) + "s", .body = toJsonText(review)};
}

} // namespace

Result<> checkAccess(ApiCluster& cluster, const std::string& verb, const ObjectRef& ref, const Stop& stop) {
    const Json attributes{{"verb", verb},
                          {"group", ref.kind->group},
                          {"resource", ref.kind->resource},
                          {"namespace", ref.ns},
                          {"name", ref.name}};
    const auto review = cluster.call(
        reviewRequest("authorization.k8s.io", "SelfSubjectAccessReview", {{"resourceAttributes", attributes}}),
        stop);
    // Where the question itself fails, the dry run will tell.
    if (!review || flagAt(*review, {"status", "allowed"}))
        return {};
    return fail(ErrorKind::Forbidden, Tr::tr("Your account lacks the right \"%1\" on %2."), verb, ref.label());
}

std::map<std::string, Json> rulesInEachNamespace(ApiCluster& cluster, const Stop& stop) {
    constexpr std::size_t kMostNamespaces = 1000;
    const auto namespaces =
        cluster.list({.kind = assumedKind("v1", "Namespace", false), .freshness = Freshness::Cached}, stop);
    std::map<std::string, Json> rules;
    if (!namespaces || namespaces->size() > kMostNamespaces)
        return rules;
    std::vector<ApiRequest> requests;
    for (const auto& ns : *namespaces)
        requests.push_back(
            reviewRequest("authorization.k8s.io", "SelfSubjectRulesReview", {{"namespace", ns->name}}));
    const auto answers = cluster.connection().sendAll(std::move(requests), stop);
    for (std::size_t index = 0; index < answers.size(); ++index) {
        if (answers[index])
            rules[(*namespaces)[index]->name] =
                at(parseJson(answers[index]->body).value_or(Json()), {"status", "resourceRules"});
    }
    return rules;
}

bool rulesAllow(const Json& rules, std::string_view verb, const Kind& kind) {
    return std::ranges::any_of(listAt(rules, {}), [&](const Json& rule) {
        const auto names = [&](std::string_view field, std::string_view wanted) {
            return std::ranges::any_of(stringsAt(rule, {field}),
                                       [&](const auto& each) { return each == "*" || each == wanted; });
        };
        return names("verbs", verb) && names("apiGroups", kind.group) && names("resources", kind.resource) &&
               listAt(rule, {"resourceNames"}).empty();
    });
}

std::string authenticatedUser(ApiCluster& cluster, const Stop& stop) {
    const auto review = cluster.call(reviewRequest("authentication.k8s.io", "SelfSubjectReview", nullptr), stop);
    return review ? textAt(*review, {"status", "userInfo", "username"}) : cluster.config().user.name;
}

Result<std::string> clusterId(Cluster& cluster, const Stop& stop) {
    const auto system =
        cluster.api() ? cluster.api()->getMetadata({assumedKind("v1", "Namespace", false), "", "kube-system"}, stop)
                      : JsonPtr();
    const JsonPtr found = isDenied(system) ? nullptr : TRY(system);
    return found ? uidOf(*found) : standInId(cluster);
}

Result<std::string> standInId(Cluster& cluster) {
    constexpr std::size_t kHashLength = 16;
    if (!cluster.api())
        return "file:" + cluster.identity().address;
    return cluster.identity().address + "#" +
           sha256Hex(TRY(cluster.api()->config().cluster.content("certificate-authority"))).substr(0, kHashLength);
}

bool isStandInId(std::string_view id) {
    return contains(id, ':');
}

} // namespace mainstay
