#include "core/client/discovery.h"

#include "core/base/files.h"
#include "core/base/limits.h"

#include <QFileInfo>

namespace mainstay {
namespace {

constexpr std::string_view kAggregatedDiscovery =
    "application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList,"
    "application/json;g=apidiscovery.k8s.io;v=v2beta1;as=APIGroupDiscoveryList,application/json";

struct Found {
    std::vector<KindPtr> kinds;
    std::vector<Gap> gaps;

    void add(Kind kind, const Json& resource) {
        kind.shortNames = stringsAt(resource, {"shortNames"});
        kind.verbs = stringsAt(resource, {"verbs"});
        kind.categories = stringsAt(resource, {"categories"});
        if (kind.singular.empty())
            kind.singular = lowerCase(kind.name);
        if (!kind.name.empty())
            kinds.push_back(std::make_shared<const Kind>(std::move(kind)));
    }
};

void readAggregated(const Json& list, Found& found) {
    for (const Json& group : listAt(list, {"items"})) {
        for (const Json& version : listAt(group, {"versions"})) {
            const Kind place{textAt(group, {"metadata", "name"}), textAt(version, {"version"})};
            if (textAt(version, {"freshness"}) == "Stale") {
                found.gaps.push_back(
                    {place.apiVersion(), {ErrorKind::Server, Tr::tr("Its API service is not available.")}});
                continue;
            }
            for (const Json& resource : listAt(version, {"resources"})) {
                const bool hasStatus =
                    std::ranges::any_of(listAt(resource, {"subresources"}),
                                        [](const Json& each) { return textAt(each, {"subresource"}) == "status"; });
                found.add({.group = place.group,
                           .version = place.version,
                           .name = textAt(resource, {"responseKind", "kind"}),
                           .resource = textAt(resource, {"resource"}),
                           .namespaced = textAt(resource, {"scope"}) == "Namespaced",
                           .singular = textAt(resource, {"singularResource"}),
                           .hasStatus = hasStatus},
                          resource);
            }
        }
    }
}

void readResourceList(const std::string& apiVersion, const Json& list, Found& found) {
    const auto& resources = listAt(list, {"resources"});
    for (const Json& resource : resources) {
        const auto& name = textAt(resource, {"name"});
        if (name.contains('/'))
            continue;
        found.add({.group = std::string(groupOf(apiVersion)),
                   .version = std::string(split(apiVersion, '/').back()),
                   .name = textAt(resource, {"kind"}),
                   .resource = name,
                   .namespaced = flagAt(resource, {"namespaced"}),
                   .singular = textAt(resource, {"singularName"}),
                   .hasStatus = std::ranges::any_of(
                       resources, [&](const Json& each) { return textAt(each, {"name"}) == name + "/status"; })},
                  resource);
    }
}

void readLegacy(Connection& connection, const Json& index, Found& found, const Stop& stop) {
    Strings versions = stringsAt(index, {"versions"});
    for (const Json& group : listAt(index, {"groups"})) {
        addOnce(versions, textAt(group, {"preferredVersion", "groupVersion"}));
        for (const Json& version : listAt(group, {"versions"}))
            addOnce(versions, textAt(version, {"groupVersion"}));
    }
    std::erase(versions, "");
    std::vector<ApiRequest> requests;
    for (const auto& version : versions) {
        const std::string group = percentEncoded(groupOf(version));
        requests.push_back({.path = (group.empty() ? "/api/" : "/apis/" + group + "/") +
                                    percentEncoded(split(version, '/').back())});
    }
    auto answers = connection.sendAll(std::move(requests), stop);
    for (std::size_t each = 0; each < versions.size(); ++each) {
        const auto list =
            answers[each].and_then([](const HttpResponse& response) { return parseJson(response.body); });
        if (list)
            readResourceList(versions[each], *list, found);
        else
            found.gaps.push_back({versions[each], list.error()});
    }
}

} // namespace

Result<CatalogPtr> discover(Connection& connection, const QString& cacheFile, const Stop& stop) {
    Json cache = readFile(cacheFile, limits::kManifestBytes).and_then(parseJson).value_or(Json::object());
    const Strings roots{"/api", "/apis"};
    std::vector<ApiRequest> requests;
    for (const auto& root : roots)
        requests.push_back(
            {.path = root, .accept = std::string(kAggregatedDiscovery), .etag = textAt(cache, {root, "etag"})});
    auto answers = connection.sendAll(std::move(requests), stop);

    Found found;
    bool cacheChanged = false;
    for (std::size_t each = 0; each < roots.size(); ++each) {
        if (each == 0 && failedWith(answers[each], ErrorKind::NotFound))
            continue;
        const HttpResponse response = TRY(std::move(answers[each]));
        if (response.status != 304) {
            auto body = parseJson(response.body);
            if (!body || !textAt(*body, {"kind"}).starts_with("API"))
                return fail(ErrorKind::Server,
                            Tr::tr("The server's answer to %1 is not that of a Kubernetes API server."),
                            roots[each]);
            ensure(cache, {roots[each]}) = {{"etag", response.etag}, {"body", std::move(*body)}};
            cacheChanged = cacheChanged || !response.etag.empty();
        }
        const Json& body = at(cache, {roots[each], "body"});
        if (textAt(body, {"kind"}) == "APIGroupDiscoveryList")
            readAggregated(body, found);
        else
            readLegacy(connection, body, found, stop);
    }
    if (stop.stop_requested())
        return cancelled();
    // Without the cache, the next start is only a little slower.
    if (cacheChanged && makePrivateFolder(QFileInfo(cacheFile).path()))
        std::ignore = writeFile(cacheFile, toJsonText(cache));
    return std::make_shared<const Catalog>(std::move(found.kinds), std::move(found.gaps));
}

} // namespace mainstay
