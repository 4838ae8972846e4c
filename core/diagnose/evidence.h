#pragma once

#include "core/client/cluster.h"

#include <map>
#include <mutex>

namespace mainstay {

/// Reads objects for one question, each once, and keeps count of what it could not read. Its calls may overlap.
class Evidence {
public:
    Evidence(Cluster& cluster, CatalogPtr catalog, Stop stop)
        : cluster_(cluster), catalog_(std::move(catalog)), stop_(std::move(stop)) {}

    [[nodiscard]] Cluster& cluster() const { return cluster_; }
    [[nodiscard]] const CatalogPtr& catalog() const { return catalog_; }
    [[nodiscard]] const Stop& stop() const { return stop_; }
    /// As the cluster serves it, or else as far as its name tells.
    [[nodiscard]] KindPtr kind(std::string_view group, std::string_view name) const;

    /// Null if there is none, or it could not be read. Of a Secret, only the metadata is fetched.
    JsonPtr get(const ObjectRef& ref);
    /// Nothing if that is unknown.
    std::optional<bool> isMissing(const ObjectRef& ref);
    /// Reads them all at once, so that get() need not.
    void fetch(const std::vector<ObjectRef>& refs);
    /// From the server's cache. Nothing if it could not be read.
    std::optional<MetadataList> list(Query query);

    void noteGap(const Gap& gap);
    /// One for each resource.
    [[nodiscard]] std::vector<Gap> gaps() const;

private:
    Result<JsonPtr> read(const ObjectRef& ref);

    Cluster& cluster_;
    CatalogPtr catalog_;
    Stop stop_;
    mutable std::mutex mutex_;
    std::map<ObjectKey, Result<JsonPtr>> objects_;
    std::map<std::string, std::optional<MetadataList>> lists_;
    std::vector<Gap> gaps_;
};

} // namespace mainstay
