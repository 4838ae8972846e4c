#pragma once

#include "core/client/api_cluster.h"
#include "core/plan/plan.h"

namespace mainstay {

class Executor;

/// A Patcher that can also write. Only the executor can make it, since every write must go through a Plan.
class ResourcePatcher : public Patcher {
public:
    struct Applied {
        /// False if there was nothing to write.
        bool needed = false;
        /// The object just before the first write, and as stored by the last. Null where there is none.
        JsonPtr before{};
        JsonPtr stored{};
        QStringList warnings{};
    };
    /// Runs just before a write, and only when there is something to write. An error prevents the write.
    using BeforeWrite = std::function<Result<>()>;

    /// Sends a step's requests, each guarded by uid and resourceVersion. Once it has begun it is not cancelled,
    /// since a write that is abandoned may or may not have happened.
    Result<Applied> apply(const Step& step, const BeforeWrite& beforeWrite) const;
    /// Has the server judge the step without storing anything.
    Result<Applied> dryRun(const Step& step, const Stop& stop) const;

private:
    friend Executor;
    explicit ResourcePatcher(ApiCluster& cluster) : cluster_(cluster) {}

    ApiCluster& cluster_;
};

} // namespace mainstay
