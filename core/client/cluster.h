#pragma once

#include "core/client/catalog.h"
#include "core/client/query.h"
#include "core/document/schema.h"
#include "core/settings/settings.h"

namespace mainstay {

class ApiCluster;

/// One context, as far as reading goes: a live server or a snapshot. Its calls block, and may overlap.
class Cluster {
public:
    struct Identity {
        std::string name;
        /// The server's address, or a snapshot's path.
        std::string address;
        std::string defaultNamespace = "default";
        ContextSettings settings{};
    };

    explicit Cluster(Identity identity) : identity_(std::move(identity)) {}
    virtual ~Cluster() = default;
    Q_DISABLE_COPY_MOVE(Cluster)

    [[nodiscard]] const Identity& identity() const { return identity_; }
    [[nodiscard]] const std::string& name() const { return identity_.name; }
    /// Fails for a kind that this context's scope leaves out. Such a kind is never requested.
    [[nodiscard]] Result<> requireInScope(const Kind& kind) const;

    virtual Result<CatalogPtr> catalog(Freshness freshness, const Stop& stop) = 0;
    /// For a custom kind it fails rather than guess, since its lists would be compared and written wrongly.
    virtual Result<Schema> schema(const Kind& kind, const Stop& stop) = 0;
    /// Read afresh. Null if the server says that there is none; anything less certain is an error.
    virtual Result<JsonPtr> get(const ObjectRef& ref, const Stop& stop) = 0;
    /// As get() for each, overlapping the requests.
    virtual std::vector<Result<JsonPtr>> getEach(const std::vector<ObjectRef>& refs, const Stop& stop);
    virtual std::vector<Result<MetadataList>> listEach(const std::vector<Query>& queries, const Stop& stop) = 0;
    /// Where to try a kind that cannot be listed across the cluster.
    virtual Strings namespacesToTry(const Kind& kind, const Stop& stop);
    /// Null for a snapshot.
    virtual ApiCluster* api() { return nullptr; }

    Result<MetadataList> list(const Query& query, const Stop& stop);
    /// As get(), but absence is an error too.
    Result<JsonPtr> require(const ObjectRef& ref, const Stop& stop);

private:
    Identity identity_;
};
using ClusterPtr = std::shared_ptr<Cluster>;

} // namespace mainstay
