#include "core/client/api_cluster.h"

#include "core/base/files.h"
#include "core/client/access.h"
#include "core/client/discovery.h"
#include "core/client/list_request.h"
#include "core/client/status.h"
#include "core/document/object.h"

namespace mainstay {
namespace {

/// From this many objects of one kind in one namespace on, one list is cheaper than a request for each.
constexpr std::size_t kWorthListing = 20;

} // namespace

Result<std::shared_ptr<ApiCluster>> ApiCluster::open(const ContextConfig& config, const ConnectOptions& options) {
    auto connection = TRY(Connection::open(config, options.login, options.timing));
    return std::make_shared<ApiCluster>(config, options.settings, std::move(connection));
}

ApiCluster::ApiCluster(const ContextConfig& config, const ContextSettings& settings,
                       std::unique_ptr<Connection> connection)
    : Cluster({config.name, config.server(), config.ns, settings}), config_(config),
      connection_(std::move(connection)), schemas_(*connection_, cacheFolder() + "/openapi") {}

Result<CatalogPtr> ApiCluster::catalog(Freshness freshness, const Stop& stop) {
    std::unique_lock lock(catalogMutex_);
    if (catalog_ && freshness == Freshness::Cached)
        return catalog_;
    lock.unlock();
    const QString cacheFile = cacheFolder() + "/discovery/" + qs(sha256Hex(name())) + ".json";
    CatalogPtr found = TRY(discover(*connection_, cacheFile, stop));
    schemas_.forgetIndex();
    lock.lock();
    return catalog_ = found;
}

Result<Json> ApiCluster::call(ApiRequest request, const Stop& stop) {
    return parseJson(TRY(connection_->send(std::move(request), stop)).body);
}

Result<JsonPtr> ApiCluster::getAs(const ObjectRef& ref, const std::string& accept, const Stop& stop) {
    TRY(requireInScope(*ref.kind));
    const std::string path = TRY(objectPath(ref));
    auto object = call({.path = path, .accept = accept}, stop);
    // A bare 404 may come from a proxy, or mean that the kind is gone. Neither says that the object is.
    if (failedWith(object, ErrorKind::NotFound) && object.error().reason == "NotFound")
        return nullptr;
    if (object && nameOf(*object) != ref.name)
        return undecodable();
    return std::move(object).transform(share);
}

Result<JsonPtr> ApiCluster::get(const ObjectRef& ref, const Stop& stop) {
    return getAs(ref, "application/json", stop);
}

Result<JsonPtr> ApiCluster::getMetadata(const ObjectRef& ref, const Stop& stop) {
    return getAs(ref, "application/json;as=PartialObjectMetadata;g=meta.k8s.io;v=v1,application/json", stop);
}

std::vector<Result<JsonPtr>> ApiCluster::getEach(const std::vector<ObjectRef>& refs, const Stop& stop) {
    using Names = std::multimap<std::string, std::size_t>;
    std::map<std::string, Names> collections;
    for (std::size_t index = 0; index < refs.size(); ++index) {
        // A list of Secrets would fetch values that nobody asked for.
        const auto path = collectionPath(*refs[index].kind, refs[index].ns);
        if (path && !refs[index].kind->isSecret() && requireInScope(*refs[index].kind))
            collections[*path].emplace(refs[index].name, index);
    }
    std::erase_if(collections, [](const auto& entry) { return entry.second.size() < kWorthListing; });
    const std::vector<std::pair<std::string, Names>> lists(collections.begin(), collections.end());

    std::vector<std::optional<Result<JsonPtr>>> found(refs.size());
    forEachInParallel(lists.size(), kOverlap, [&](std::size_t each) {
        const auto& [path, names] = lists[each];
        // The limit bounds the waste where the wanted objects are few among many.
        auto list = call({.path = withParameters(path, {{"limit", std::to_string(3 * names.size())}})}, stop);
        if (!list || !at(*list, {"items"}).is_array())
            return;
        const Kind& kind = *refs[names.begin()->second].kind;
        for (Json& item : (*list)["items"]) {
            auto [entry, end] = names.equal_range(nameOf(item));
            if (entry == end)
                continue;
            item.update({{"apiVersion", kind.apiVersion()}, {"kind", kind.name}});
            for (const JsonPtr object = share(std::move(item)); entry != end; ++entry)
                found[entry->second] = object;
        }
        for (const auto& [name, index] : names) {
            if (!found[index] && textAt(*list, {"metadata", "continue"}).empty())
                found[index] = JsonPtr();
        }
    });
    std::vector<Result<JsonPtr>> objects(refs.size());
    forEachInParallel(refs.size(), 2 * kOverlap, [&](std::size_t index) {
        objects[index] = found[index] ? *found[index] : get(refs[index], stop);
    });
    return objects;
}

std::vector<Result<MetadataList>> ApiCluster::listEach(const std::vector<Query>& queries, const Stop& stop) {
    Gather<Result<Page>> pages(queries.size());
    for (std::size_t index = 0; index < queries.size(); ++index) {
        if (const auto allowed = requireInScope(*queries[index].kind))
            startList(*connection_, queries[index], "", stop, pages.slot(index));
        else
            pages.slot(index)(Failure(allowed.error()));
    }
    std::vector<Result<MetadataList>> lists;
    for (auto& page : pages.wait())
        lists.push_back(std::move(page).transform([](Page&& whole) { return std::move(whole.items); }));
    return lists;
}

Strings ApiCluster::namespacesToTry(const Kind& kind, const Stop& stop) {
    const std::scoped_lock lock(rulesMutex_);
    if (!rulesKnown_) {
        rulesByNamespace_ = rulesInEachNamespace(*this, stop);
        rulesKnown_ = !stop.stop_requested();
    }
    Strings namespaces = Cluster::namespacesToTry(kind, stop);
    for (const auto& [ns, rules] : rulesByNamespace_) {
        if (rulesAllow(rules, "list", kind))
            addOnce(namespaces, ns);
    }
    return namespaces;
}

void ApiCluster::retry() {
    rulesKnown_ = false;
    connection_->allowLogin();
}

} // namespace mainstay
