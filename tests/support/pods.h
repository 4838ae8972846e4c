#pragma once

#include "tests/support/test_cluster.h"

namespace mainstay::test {

// A test server has no kubelet, so these speak for one. Workloads are those of workload(), in the cluster's `ns`.

/// A Deployment, or another `kind`, whose Pods are on the node "worker". `container` and `pod` hold further fields.
std::string workload(const std::string& name, const std::string& container = "image: app:1",
                     const std::string& pod = {}, int replicas = 1, const std::string& kind = "Deployment");
/// A Node that is Ready.
void addNode(TestCluster& cluster, const std::string& name = "worker");

/// Waits for this many Pods of a workload that have no status yet, gives them this one, and returns their names.
Strings reportPods(TestCluster& cluster, const std::string& name, const std::string& status, std::size_t count = 1);

std::string readyStatus();
/// `container` holds the state of the container "app", which is not ready.
std::string unreadyStatus(const std::string& phase, const std::string& container);
std::string waitingStatus(const std::string& reason, const std::string& message = {});
std::string crashingStatus(int code, const std::string& reason = "Error");

void recordWarning(TestCluster& cluster, const std::string& object, const std::string& reason,
                   const std::string& message);

} // namespace mainstay::test
