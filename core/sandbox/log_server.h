#pragma once

#include "core/client/api_cluster.h"
#include "core/sandbox/loopback_server.h"

namespace mainstay {

/// Stands in for the kubelets' logs in a sandbox: each container prints a made-up line every two seconds.
class LogServer {
public:
    static Result<std::unique_ptr<LogServer>> start(const std::shared_ptr<ApiCluster>& cluster);
    LogServer(std::shared_ptr<ApiCluster> cluster, Json scripts, const ClientCertificate& identity);

    [[nodiscard]] int port() const { return server_.port(); }

private:
    bool serve(const ReceivedRequest& request, Peer& peer) const;

    std::shared_ptr<ApiCluster> cluster_;
    Json scripts_;
    LoopbackServer server_;
};

/// Has the API server ask this port of 127.0.0.1 for the logs of a Node's Pods.
Result<> routeLogs(ApiCluster& cluster, const std::string& node, int port, const Stop& stop = {});

} // namespace mainstay
