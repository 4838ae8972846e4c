#pragma once

#include "core/execute/executor.h"

namespace mainstay {

/// What one context of a rollout is to be taken to.
struct Destination {
    std::string context;
    QString source;
    std::string version;

    static Destination of(const Plan& plan) { return {plan.context, plan.source, plan.version}; }
    /// "staging: mesh.yaml, version 1.30.3"
    [[nodiscard]] QString describe() const;
};

/// Blocks one Plan of a rollout whose contexts would end on different versions.
void guardRollout(Plan& plan, const std::vector<Destination>& all);

struct Turn {
    /// Follow the changed workloads in the last context too, and in the others all workloads of the Plan.
    bool waits = false;
    bool hasNext = false;
    std::chrono::seconds timeout{300};
    std::function<void(const Progress&)> onProgress = [](const Progress&) {};
};

/// Writes one context's Plan. Before a next context, it waits until what it has changed is Ready.
Outcome writeInTurn(Executor& executor, ApprovedPlan approved, const Turn& turn, const Stop& stop);

} // namespace mainstay
