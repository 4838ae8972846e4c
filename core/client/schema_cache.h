#pragma once

#include "core/client/connection.h"
#include "core/document/schema.h"

namespace mainstay {

/// A server's OpenAPI v3 schemas, fetched by group version when first needed, and kept on disk by their hash.
class SchemaCache {
public:
    SchemaCache(Connection& connection, QString folder) : connection_(connection), folder_(std::move(folder)) {}

    /// The compiled-in schema where the server gives none.
    Result<Schema> schemaOf(const Kind& kind, const Stop& stop);
    /// Call it when CRDs may have changed.
    void forgetIndex();
    /// With its descriptions, which are not kept.
    Result<Schema> documented(const Kind& kind, const Stop& stop);

private:
    struct Document {
        std::mutex mutex;
        JsonPtr definitions;
    };

    Result<Schema> published(const Kind& kind, const Stop& stop);
    Result<std::string> urlOf(const Kind& kind, const Stop& stop);
    Result<JsonPtr> load(const std::string& url, const Stop& stop);

    Connection& connection_;
    QString folder_;
    std::mutex mutex_;
    std::optional<Json> index_;
    Clock::time_point indexRead_;
    std::map<std::string, Document> documents_;
};

} // namespace mainstay
