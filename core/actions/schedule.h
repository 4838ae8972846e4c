#pragma once

#include "core/actions/edit.h"
#include "core/scheduling/node_fit.h"
#include "core/scheduling/placement.h"

namespace mainstay {

/// All that is needed to judge a change of scheduling without asking the cluster again.
struct SchedulingSubject {
    struct RunningPod {
        std::string name;
        std::string node;
    };

    ObjectRef ref;
    JsonPtr object;
    /// Where the object describes an install.
    std::string component;
    Scheduling current{};
    /// An install's defaults, which a component's own settings are laid over.
    Scheduling defaults{};
    Demands demands{};
    std::vector<NodeInfo> nodes{};
    /// Set if the nodes could not be read: why.
    QString nodesUnknown{};
    std::vector<RunningPod> pods{};
    QString podsUnknown{};
    /// The install or release that will revert a direct edit.
    std::optional<Owner> installer{};

    [[nodiscard]] std::vector<NodeFit> fits(const Scheduling& scheduling) const;
    /// The running Pods whose node would no longer do.
    [[nodiscard]] Strings podsThatMove(const std::vector<NodeFit>& fits) const;
};

Result<SchedulingSubject> readSchedulingSubject(Cluster& cluster, const ObjectRef& ref,
                                                const std::string& component, const Stop& stop);

Result<Plan> planSchedule(Cluster& cluster, const SchedulingSubject& subject, const Scheduling& wanted,
                          const PolicyLookup& policyOf, const ReconcileOptions& options, const Stop& stop);

/// The same scheduling as input for the subject's installer, which it must have.
std::string valuesSnippet(const SchedulingSubject& subject, const Scheduling& scheduling);

} // namespace mainstay
