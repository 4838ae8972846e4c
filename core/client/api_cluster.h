#pragma once

#include "core/client/cluster.h"
#include "core/client/schema_cache.h"

namespace mainstay {

struct ConnectOptions {
    ContextSettings settings{};
    LoginHooks login{};
    Timing timing{};
};

/// A context with a real API server behind it.
class ApiCluster : public Cluster {
public:
    /// Checks the kubeconfig entry. Nothing is sent, and no login runs, before the first request.
    static Result<std::shared_ptr<ApiCluster>> open(const ContextConfig& config,
                                                    const ConnectOptions& options = {});
    ApiCluster(const ContextConfig& config, const ContextSettings& settings,
               std::unique_ptr<Connection> connection);

    Result<CatalogPtr> catalog(Freshness freshness, const Stop& stop) override;
    Result<Schema> schema(const Kind& kind, const Stop& stop) override { return schemas_.schemaOf(kind, stop); }
    Result<JsonPtr> get(const ObjectRef& ref, const Stop& stop) override;
    std::vector<Result<JsonPtr>> getEach(const std::vector<ObjectRef>& refs, const Stop& stop) override;
    std::vector<Result<MetadataList>> listEach(const std::vector<Query>& queries, const Stop& stop) override;
    Strings namespacesToTry(const Kind& kind, const Stop& stop) override;
    ApiCluster* api() override { return this; }

    Result<Schema> documentedSchema(const Kind& kind, const Stop& stop) { return schemas_.documented(kind, stop); }
    /// As get(), for the metadata alone.
    Result<JsonPtr> getMetadata(const ObjectRef& ref, const Stop& stop);
    /// Sends a request and parses the answer. A user's objects are written by the executor only.
    Result<Json> call(ApiRequest request, const Stop& stop);

    [[nodiscard]] Connection& connection() { return *connection_; }
    [[nodiscard]] const ContextConfig& config() const { return config_; }
    /// Asks again which namespaces can be read, and lets a failed login run again.
    void retry();

private:
    Result<JsonPtr> getAs(const ObjectRef& ref, const std::string& accept, const Stop& stop);

    ContextConfig config_;
    std::unique_ptr<Connection> connection_;
    SchemaCache schemas_;
    std::mutex catalogMutex_;
    CatalogPtr catalog_;
    std::mutex rulesMutex_;
    std::atomic<bool> rulesKnown_ = false;
    std::map<std::string, Json> rulesByNamespace_;
};

} // namespace mainstay
