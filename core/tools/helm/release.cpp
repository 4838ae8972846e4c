#include "core/tools/helm/release.h"

#include "core/base/limits.h"

#include <QScopeGuard>

#include <zlib.h>

namespace mainstay {
namespace {

Failure damagedRelease() {
    return invalid(Tr::tr("It does not hold a readable Helm release."));
}

Result<std::string> gunzip(std::string& packed) {
    constexpr int kGzipWindow = 16 + MAX_WBITS;
    z_stream stream{};
    if (inflateInit2(&stream, kGzipWindow) != Z_OK)
        return damagedRelease();
    const auto end = qScopeGuard([&] { inflateEnd(&stream); });
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    std::string plain;
    for (int status = Z_OK; status != Z_STREAM_END;) {
        if (plain.size() >= limits::kReleaseBytes)
            return invalid(Tr::tr("The release unpacks to more than the limit of %1 MiB."),
                           limits::kReleaseBytes / limits::kMiB);
        plain.resize(stream.total_out + limits::kMiB);
        stream.next_out = reinterpret_cast<Bytef*>(plain.data() + stream.total_out);
        stream.avail_out = static_cast<uInt>(limits::kMiB);
        status = inflate(&stream, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END)
            return damagedRelease();
    }
    plain.resize(stream.total_out);
    return plain;
}

Result<Json> releaseRecord(const std::string& value) {
    auto bytes = fromBase64(value);
    if (!bytes)
        return damagedRelease();
    auto record = parseJson(bytes->starts_with("\x1F\x8B") ? TRY(gunzip(*bytes)) : *bytes);
    return record && record->is_object() ? std::move(record) : damagedRelease();
}

std::int64_t revisionOf(const MetadataPtr& record) {
    return parseInteger(record->labels.get("version")).value_or(0);
}

Result<HelmHistory> historyFrom(Cluster& cluster, const MetadataList& records, const Stop& stop) {
    const MetadataPtr current = std::ranges::max(records, {}, [](const MetadataPtr& each) {
        return std::pair(each->labels.get("status") == "deployed", revisionOf(each));
    });
    const QString label = current->ref().label();
    const JsonPtr record = TRY(cluster.require(current->ref(), stop));
    const auto& value = textAt(*record, {"data", "release"});
    if (value.empty() && !cluster.api())
        return refused(Tr::tr("The snapshot holds no Secret values, so they were not compared."));
    HelmRelease release =
        TRY(decodeHelmRelease(current->kind->isSecret() ? fromBase64(value).value_or("") : value, label));
    if (release.ns.empty())
        release.ns = current->ns;
    return HelmHistory{std::ranges::max(records, {}, revisionOf), std::move(release)};
}

} // namespace

Result<HelmRelease> decodeHelmRelease(const std::string& value, const QString& source) {
    const Json record = TRY(about(source, releaseRecord(value)));
    Manifests manifests = TRY(parseManifests(textAt(record, {"manifest"}), source, Provenance::Stored));
    return HelmRelease{integerAt(record, {"version"}), textAt(record, {"namespace"}), std::move(manifests),
                       textAt(record, {"apply_method"}) == "ssa"};
}

std::int64_t HelmHistory::newestRevision() const {
    return revisionOf(newest);
}

ObjectRef HelmHistory::nextRecord() const {
    return {newest->kind, newest->ns,
            newest->name.substr(0, newest->name.rfind(".v")) + ".v" + std::to_string(newestRevision() + 1)};
}

std::vector<Query> helmRecordQueries(const std::string& ns, const std::string& name) {
    const Selector selector(
        {{"owner", Requirement::Operator::In, {"helm"}}, {"name", Requirement::Operator::In, {name}}});
    return {{assumedKind("v1", "Secret", true), ns, selector},
            {assumedKind("v1", "ConfigMap", true), ns, selector}};
}

Result<std::vector<HelmHistory>> readHelmHistories(Cluster& cluster, const std::string& ns, const std::string& name,
                                                   const Stop& stop) {
    const auto lists = cluster.listEach(helmRecordQueries(ns, name), stop);
    std::vector<HelmHistory> histories;
    for (const auto& list : lists) {
        std::map<std::string, MetadataList> byNamespace;
        for (const MetadataPtr& record : isDenied(list) ? MetadataList() : TRY(list))
            byNamespace[record->ns].push_back(record);
        for (const auto& [place, records] : byNamespace) {
            // An uninstall that keeps the history marks only the newest record.
            if (std::ranges::max(records, {}, revisionOf)->labels.get("status") == "uninstalled")
                continue;
            // Another tenant's release of the same name is no reason to fail.
            if (auto history = historyFrom(cluster, records, stop);
                history || !ns.empty() || (!isDenied(history) && !failedWith(history, ErrorKind::Invalid)))
                histories.push_back(TRY(std::move(history)));
        }
    }
    if (histories.empty() && !ns.empty())
        TRY(lists.front());
    return histories;
}

Result<std::optional<HelmHistory>> readHelmHistory(Cluster& cluster, const Owner& release, const Stop& stop) {
    for (const std::string& ns : {release.ns, std::string()}) {
        for (HelmHistory& history : TRY(readHelmHistories(cluster, ns, release.name, stop))) {
            if (history.current.ns == release.ns)
                return std::move(history);
        }
    }
    return std::nullopt;
}

} // namespace mainstay
