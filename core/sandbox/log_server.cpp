#include "core/sandbox/log_server.h"

#include "core/base/files.h"
#include "core/document/schema.h"
#include "core/document/yaml_reader.h"
#include "core/sandbox/certificates.h"

#include <QUrl>
#include <QUrlQuery>
#include <format>

namespace mainstay {

Result<std::unique_ptr<LogServer>> LogServer::start(const std::shared_ptr<ApiCluster>& cluster) {
    // Using the built-in kinds loads the library's resources.
    std::ignore = builtinKinds();
    const Json scripts =
        TRY(parseOneDocument(TRY(readFile(":/sandbox/logs.yaml", limits::kManifestBytes)), "logs.yaml"));
    const ClientCertificate identity = TRY(TRY(Authority::create()).issue("kubelet", "nodes", "IP:127.0.0.1"));
    return catching([&] {
        return Result<std::unique_ptr<LogServer>>(std::make_unique<LogServer>(cluster, scripts, identity));
    });
}

LogServer::LogServer(std::shared_ptr<ApiCluster> cluster, Json scripts, const ClientCertificate& identity)
    : cluster_(std::move(cluster)), scripts_(std::move(scripts)),
      server_(LoopbackServer::http(std::bind_front(&LogServer::serve, this)), identity) {}

bool LogServer::serve(const ReceivedRequest& request, Peer& peer) const {
    constexpr UnixTime kInterval = 2;
    // /containerLogs/NAMESPACE/POD/CONTAINER
    const QUrl url(qs(request.target));
    const QStringList parts = url.path().split('/');
    const auto option = [query = QUrlQuery(url)](const char* name) {
        return query.queryItemValue(name, QUrl::FullyDecoded).toStdString();
    };
    const ObjectRef ref{assumedKind("v1", "Pod", true), parts.value(2).toStdString(), parts.value(3).toStdString()};
    const std::string container = parts.value(4).toStdString();
    const JsonPtr pod = cluster_->get(ref, {}).value_or(nullptr);
    const auto statuses = pod ? listAt(*pod, {"status", "containerStatuses"}) : Json::array_t();
    const auto status =
        std::ranges::find(statuses, container, [](const Json& each) { return textAt(each, {"name"}); });
    const bool runs =
        status != statuses.end() && at(*status, {"state"}).contains("running") && option("previous") != "true";
    if (!runs && (status == statuses.end() || !at(*status, {"lastState"}).contains("terminated")))
        return peer.respond(400, "container \"" + container + "\" has no such run", {"Content-Type: text/plain"});

    const auto& script = listAt(scripts_, {!runs ? "crash" : scripts_.contains(container) ? container : "other"});
    const UnixTime started =
        parseTime(textAt(*status, {runs ? "state" : "lastState", runs ? "running" : "terminated", "startedAt"}));
    const auto written = [&] { return runs ? (now() - started) / kInterval + 1 : std::ssize(script); };
    std::int64_t next =
        std::max<std::int64_t>({0, (parseTime(option("sinceTime")) - started + kInterval - 1) / kInterval,
                                written() - parseInteger(option("tailLines")).value_or(written())});
    const std::size_t offset = std::hash<std::string>()(ref.name + container) % 1000;
    peer.beginStream("text/plain");
    do {
        std::string text;
        for (const std::int64_t end = written(); next < end; ++next) {
            if (option("timestamps") == "true")
                text +=
                    std::format("{}.{:03}000000Z ", formatTime(started + next * kInterval).substr(0, 19), offset);
            text += textAt(script.at(static_cast<std::size_t>(next) % script.size()), {}) + "\n";
        }
        if (!text.empty() && !peer.writeChunk(text))
            return false;
    } while (runs && option("follow") == "true" && !peer.hasGone(std::chrono::seconds(1)) &&
             cluster_->getMetadata(ref, {}).value_or(nullptr));
    return peer.writeChunk("");
}

Result<> routeLogs(ApiCluster& cluster, const std::string& node, int port, const Stop& stop) {
    const Json status{{"addresses", Json::array({{{"type", "InternalIP"}, {"address", "127.0.0.1"}}})},
                      {"daemonEndpoints", {{"kubeletEndpoint", {{"Port", port}}}}}};
    TRY(cluster.call(
        {.method = "PATCH",
         .path = TRY(objectPath({assumedKind("v1", "Node", false), "", node})) + "/status?fieldManager=kubelet",
         .body = toJsonText({{"status", status}}),
         .contentType = "application/merge-patch+json"},
        stop));
    return {};
}

} // namespace mainstay
