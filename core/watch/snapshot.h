#pragma once

#include "core/client/inventory.h"

#include <deque>

namespace mainstay {

constexpr int kSnapshotVersion = 1;

/// A `kubectl get -o json|yaml` dump or a folder of manifests, as a read-only context.
class Snapshot : public Cluster {
public:
    static Result<std::shared_ptr<Snapshot>> open(const QString& path, const Stop& stop = {},
                                                  const std::string& name = {});
    /// What a snapshot is called unless it is given a name.
    static std::string nameFor(const QString& path);
    Snapshot(const QString& path, const std::string& name);

    Result<CatalogPtr> catalog(Freshness /*freshness*/, const Stop& /*stop*/) override { return catalog_; }
    Result<Schema> schema(const Kind& kind, const Stop& stop) override;
    Result<JsonPtr> get(const ObjectRef& ref, const Stop& stop) override;
    std::vector<Result<MetadataList>> listEach(const std::vector<Query>& queries, const Stop& stop) override;

private:
    struct Entry {
        MetadataPtr metadata;
        /// The object as JSON, inside one of `texts_`. It is parsed only when someone asks for it.
        std::string_view text;
    };
    struct Collection {
        std::shared_ptr<Kind> kind;
        std::vector<Entry> entries;
    };

    Result<> readDump(const QString& file);
    Result<> readJsonList(std::string& text);
    Collection& collectionOf(std::string_view apiVersion, std::string_view kind, bool hasNamespace);
    void index();
    Result<MetadataList> select(const Query& query) const;

    std::deque<std::string> texts_;
    /// By group and kind.
    std::map<std::pair<std::string, std::string>, Collection> collections_;
    /// What could not be read when it was saved.
    std::vector<Gap> gaps_;
    CatalogPtr catalog_;
};

} // namespace mainstay
