#pragma once

#include "core/client/cluster.h"
#include "core/plan/plan.h"

#include <map>
#include <mutex>

namespace mainstay {

/// Reads a namespace's autoscalers when first asked about it.
class Autoscalers {
public:
    Autoscalers(Cluster& cluster, Stop stop) : cluster_(cluster), stop_(std::move(stop)) {}

    /// Counts a manifest as one of the cluster's autoscalers, if it is one.
    void expect(const Json& manifest);
    /// The one that scales this workload, as a change names its controller.
    std::optional<std::string> of(const ObjectRef& workload);

    /// The same among those in the cluster, read whole; null if there is none.
    MetadataPtr find(const ObjectRef& workload);

    /// Fails if a list that was needed failed. One that the account may not read becomes a warning.
    Result<> reportGaps(Plan& plan) const;

private:
    Cluster& cluster_;
    Stop stop_;
    std::vector<Json> expected_;
    std::mutex mutex_;
    std::map<std::string, Result<MetadataList>> byNamespace_;
};

} // namespace mainstay
