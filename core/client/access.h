#pragma once

#include "core/client/api_cluster.h"

namespace mainstay {

/// Asks the server whether this user may do `verb` to an object. The error names the missing right.
Result<> checkAccess(ApiCluster& cluster, const std::string& verb, const ObjectRef& ref, const Stop& stop);

/// The user's RBAC rules in each namespace, if namespaces can be listed and are not too many to ask about.
std::map<std::string, Json> rulesInEachNamespace(ApiCluster& cluster, const Stop& stop);
bool rulesAllow(const Json& rules, std::string_view verb, const Kind& kind);

/// Who the server takes us for. Before Kubernetes 1.28 it does not say, and the kubeconfig's name stands in.
std::string authenticatedUser(ApiCluster& cluster, const Stop& stop);

/// What tells one cluster from another, whatever its name or address: the uid of kube-system. For one who may not
/// read that, the address and a hash of the certificate authority stand in, and for a snapshot its path.
Result<std::string> clusterId(Cluster& cluster, const Stop& stop);
Result<std::string> standInId(Cluster& cluster);
bool isStandInId(std::string_view id);

} // namespace mainstay
