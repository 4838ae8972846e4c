#pragma once

#include "core/loop/reconcile_loop.h"

namespace mainstay {

/// Stands in for the scheduler and the kubelet in a sandbox: it binds Pods to Nodes that fit, marks them Ready, and
/// completes their deletion. An image tagged "missing" fails to pull. No Pod ever gets an address.
class PodSimulator {
public:
    /// For the Pods of these namespaces only.
    static Result<std::unique_ptr<PodSimulator>> start(const std::shared_ptr<ApiCluster>& cluster,
                                                       Strings namespaces);

private:
    explicit PodSimulator(const std::shared_ptr<ApiCluster>& cluster);
    Result<Next> advance(const Metadata& pod, const Stop& stop);
    Result<Next> bind(const Metadata& pod, const Stop& stop);
    Result<> setStatus(const Metadata& pod, const Json& status, const Stop& stop);

    WatchHub hub_;
    ReconcileLoop loop_;
};

} // namespace mainstay
