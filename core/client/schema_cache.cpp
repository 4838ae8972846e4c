#include "core/client/schema_cache.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/document/yaml_reader.h"

#include <QUrl>
#include <QUrlQuery>

#include <QCryptographicHash>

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

} // namespace

void SchemaCache::forgetIndex() {
    const std::scoped_lock lock(mutex_);
    index_.reset();
}

Result<std::string> SchemaCache::urlOf(const Kind& kind, const Stop& stop) {
    const std::string key = (kind.group.empty() ? "api/" : "apis/") + kind.apiVersion();
    const std::scoped_lock lock(mutex_);
    // The server publishes a new CRD's schema a moment after it serves the kind.
    if (!index_ ||
        (!member(member(&*index_, "paths"), key) && Clock::now() - indexRead_ > std::chrono::seconds(1))) {
        const auto response = connection_.send({.path = "/openapi/v3"}, stop);
        const bool hasNone = failedWith(response, ErrorKind::NotFound) || isDenied(response);
        index_ = hasNone ? Json() : TRY(parseJson(TRY(response).body));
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
    auto answer = connection_.send({.path = url}, stop);
    // For a hash that is out of date, the server redirects. The address without one is always current.
    if (!answer && answer.error().kind == ErrorKind::Server)
        answer = connection_.send({.path = url.substr(0, url.find('?'))}, stop);
    const HttpResponse response = TRY(std::move(answer));
    // For a moment after its last CRD has gone, a group is still listed, and its document is empty.
    if (response.body.empty())
        return nullptr;
    Json document = TRY(parseJson(response.body));
    Json definitions = std::move(ensure(document, {"components", "schemas"}));
    dropDescriptions(definitions);
    // Clusters share this folder, so only an answer that proves its hash is kept.
    if (QCryptographicHash::hash(response.body, QCryptographicHash::Sha512) == QByteArray::fromHex(hash) &&
        makePrivateFolder(folder_))
        std::ignore = writeFile(file, toJsonText(definitions));
    return share(std::move(definitions));
}

Result<Schema> SchemaCache::published(const Kind& kind, const Stop& stop) {
    const std::string url = TRY(urlOf(kind, stop));
    if (url.empty())
        return Schema();
    std::unique_lock all(mutex_);
    Document& document = documents_[url];
    all.unlock();
    const std::scoped_lock one(document.mutex);
    if (!document.definitions)
        document.definitions = TRY(load(url, stop));
    return document.definitions
               ? Schema::find(document.definitions, kind.apiVersion(), kind.name).value_or(Schema())
               : Schema();
}

Result<Schema> SchemaCache::documented(const Kind& kind, const Stop& stop) {
    const std::string url = TRY(urlOf(kind, stop));
    if (url.empty())
        return Schema();
    const JsonPtr document =
        share(TRY(parseJson(TRY(connection_.send({.path = url.substr(0, url.find('?'))}, stop)).body)));
    return Schema::find(partOf(document, &at(*document, {"components", "schemas"})), kind.apiVersion(), kind.name)
        .value_or(Schema());
}

Result<Schema> SchemaCache::schemaOf(const Kind& kind, const Stop& stop) {
    const Schema compiledIn = Schema::builtin(kind.apiVersion(), kind.name);
    auto schema = published(kind, stop);
    // A document's address holds its hash, and so goes out of date when a CRD changes.
    if (!schema && !failedWith(schema, ErrorKind::Unreachable)) {
        forgetIndex();
        schema = published(kind, stop);
    }
    if (!schema && !compiledIn.isBuiltin())
        return about(say(Tr::tr("The schema of %1 cannot be read"), kind.name), schema);
    return schema && schema->isKnown() ? *schema : compiledIn;
}

} // namespace mainstay
