#include "core/desired/helm_release.h"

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
        if (plain.size() >= limits::kHelmReleaseBytes)
            return invalid(Tr::tr("The release unpacks to more than the limit of %1 MiB."),
                           limits::kHelmReleaseBytes / limits::kMiB);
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
    const auto once = fromBase64(value);
    auto twice = once ? fromBase64(*once) : std::nullopt;
    if (!twice)
        return damagedRelease();
    auto record = parseJson(twice->starts_with("\x1F\x8B") ? TRY(gunzip(*twice)) : *twice);
    return record && record->is_object() ? std::move(record) : damagedRelease();
}

} // namespace

Result<HelmRelease> decodeHelmRelease(const std::string& value, const QString& source) {
    const Json record = TRY(about(source, releaseRecord(value)));
    Manifests manifests = TRY(parseManifests(textAt(record, {"manifest"}), source));
    return HelmRelease{integerAt(record, {"version"}), std::move(manifests),
                       textAt(record, {"apply_method"}) == "ssa"};
}

Result<std::optional<HelmRelease>> readHelmRelease(Cluster& cluster, const std::string& ns, const std::string& name,
                                                   const Stop& stop) {
    const KindPtr secrets = TRY(TRY(cluster.catalog(Freshness::Cached, stop))->require("v1", "Secret"));
    const Selector selector(
        {{"owner", Requirement::Operator::In, {"helm"}}, {"name", Requirement::Operator::In, {name}}});
    const MetadataList history = TRY(cluster.list({secrets, ns, selector}, stop));
    const auto versionOf = [](const MetadataPtr& each) { return parseInteger(each->labels.get("version")); };
    // An uninstall that keeps the history marks only the newest record.
    if (history.empty() || std::ranges::max(history, {}, versionOf)->labels.get("status") == "uninstalled")
        return std::nullopt;
    // Helm's next upgrade starts from the last release that succeeded, if there is one.
    const MetadataPtr latest = std::ranges::max(history, {}, [&](const MetadataPtr& each) {
        return std::pair(each->labels.get("status") == "deployed", versionOf(each));
    });
    const JsonPtr secret = TRY(cluster.require(latest->ref(), stop));
    return TRY(decodeHelmRelease(textAt(*secret, {"data", "release"}), latest->ref().label()));
}

} // namespace mainstay
