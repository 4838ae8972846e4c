#pragma once

#include "core/loop/reconcile_loop.h"
#include "core/sandbox/log_server.h"

namespace mainstay {

/// Stands in for the scheduler and the kubelet in a sandbox: it binds Pods to Nodes that fit, marks them Ready, and
/// completes their deletion. It records Events and serves logs. An image tagged "missing" fails to pull, and one
/// tagged "crash" crashes. No Pod ever gets an address.
class PodSimulator {
public:
    /// For the Pods of these namespaces only.
    static Result<std::unique_ptr<PodSimulator>> start(const std::shared_ptr<ApiCluster>& cluster,
                                                       Strings namespaces);

private:
    PodSimulator(const std::shared_ptr<ApiCluster>& cluster, std::unique_ptr<LogServer> logs);
    Result<Next> advance(const Metadata& pod, const Stop& stop);
    Result<Next> bind(const Metadata& pod, const Stop& stop);
    Result<> setStatus(const Metadata& pod, const Json& status, const Stop& stop);

    Result<> run(const Metadata& pod, const Stop& stop);
    /// `container` is empty for an Event of the scheduler's.
    void record(const Metadata& pod, const std::string& container, const std::string& reason,
                const std::string& message, const Stop& stop);

    std::unique_ptr<LogServer> logs_;
    WatchHub hub_;
    ReconcileLoop loop_;
};

} // namespace mainstay
