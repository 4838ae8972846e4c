#pragma once

#include "tests/support/test_cluster.h"

namespace mainstay::bench {

/// 100 namespaces of 20 Deployments, each with a ReplicaSet, 10 two-container Pods, a Service with its Endpoints
/// and EndpointSlice, a ConfigMap and a Secret: 34,000 objects. It is filled on first use.
test::TestCluster& largeCluster();
void stopLargeCluster();

/// Creates the objects, many at a time.
void createAll(test::TestCluster& cluster, std::size_t count, const std::function<Json(std::size_t)>& object);

} // namespace mainstay::bench
