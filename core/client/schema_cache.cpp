#include "core/client/schema_cache.h"

#include "core/base/files.h"
#include "core/base/limits.h"

#include <QUrl>
#include <QUrlQuery>

#include <openssl/sha.h>

namespace mainstay {
namespace {

/// Descriptions are nine tenths of a schema. A property of that name is a map, and stays.
void dropDescriptions(Json& value) {
    if (at(value, {"description"}).is_string())
        value.erase("description");
    for (auto entry = value.begin(); value.is_object() && entry != value.end(); ++entry) {
        if (entry.key() != "default")
            dropDescriptions(*entry);
    }
}

bool hasHash(const std::string& body, const QByteArray& hex) {
    QByteArray digest(SHA512_DIGEST_LENGTH, '\0');
    SHA512(reinterpret_cast<const unsigned char*>(body.data()), body.size(),
           reinterpret_cast<unsigned char*>(digest.data()));
    return digest == QByteArray::fromHex(hex);
}

} // namespace

void SchemaCache::forgetIndex() {
    const std::scoped_lock lock(mutex_);
    index_.reset();
}

std::string SchemaCache::urlOf(const Kind& kind, const Stop& stop) {
    const std::string key = (kind.group.empty() ? "api/" : "apis/") + kind.apiVersion();
    const std::scoped_lock lock(mutex_);
    // The server publishes a new CRD's schema a moment after it serves the kind.
    if (!index_ ||
        (!member(member(&*index_, "paths"), key) && Clock::now() - indexRead_ > std::chrono::seconds(1))) {
        const auto response = connection_.send({.path = "/openapi/v3"}, stop);
        index_ = response ? parseJson(response->body).value_or(Json()) : Json();
        indexRead_ = Clock::now();
    }
    // The URL may or may not repeat the server's own prefix.
    const auto& url = textAt(*index_, {"paths", key, "serverRelativeURL"});
    const auto start = url.find("/openapi/v3");
    return start == std::string::npos ? "" : url.substr(start);
}

Result<JsonPtr> SchemaCache::load(const std::string& url, const Stop& stop) {
    const QByteArray hash = QUrlQuery(QUrl(qs(url))).queryItemValue("hash").toLatin1();
    const QString file = folder_ + '/' + qs(sha256Hex(hash.toStdString())) + ".json";
    if (auto cached = readFile(file, limits::kManifestBytes).and_then(parseJson))
        return share(std::move(*cached));
    const HttpResponse response = TRY(connection_.send({.path = url}, stop));
    Json document = TRY(parseJson(response.body));
    Json definitions = std::move(ensure(document, {"components", "schemas"}));
    dropDescriptions(definitions);
    // Clusters share this folder, so only an answer that proves its hash is kept.
    if (hasHash(response.body, hash) && makePrivateFolder(folder_))
        std::ignore = writeFile(file, toJsonText(definitions));
    return share(std::move(definitions));
}

Schema SchemaCache::schemaOf(const Kind& kind, const Stop& stop) {
    std::optional<Schema> schema;
    if (const std::string url = urlOf(kind, stop); !url.empty()) {
        std::unique_lock all(mutex_);
        Document& document = documents_[url];
        all.unlock();
        const std::scoped_lock one(document.mutex);
        if (!document.definitions)
            document.definitions = load(url, stop).value_or(nullptr);
        if (document.definitions)
            schema = Schema::find(document.definitions, kind.apiVersion(), kind.name);
    }
    return schema ? *schema : Schema::builtin(kind.apiVersion(), kind.name);
}

} // namespace mainstay
