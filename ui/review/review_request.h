#pragma once

#include "core/workspace/frame.h"

#include <QColor>

namespace mainstay::ui {

class ReviewDialog;

/// What an action hands to the one review.
struct ReviewRequest {
    struct Target {
        SessionPtr session;
        QColor colour;

        static Target of(const ContextInfo& context);
    };
    /// Runs off the GUI thread, and again whenever an option changes.
    using Planner = std::function<Result<Plan>(Cluster&, const ReconcileOptions&, const Stop&)>;

    /// Several make a rollout: each is reviewed in turn, once the one before is healthy.
    std::vector<Target> targets;
    Planner planner;
    /// In place of both, for files that are compared without a cluster.
    std::function<Result<Plan>(const Stop&)> comparison{};

    bool offersPrune = false;
    /// If set, the review offers to change the desired state, and to ignore a field for good.
    std::function<void(ReviewDialog&, const SessionPtr&)> chooseSource{};
    std::function<Result<>(Session&, const IgnoreRule&)> ignoreField{};
    /// If set, it can be applied even with nothing to write, under this name.
    QString applyText{};
    std::function<void(const Plan&)> onApplied{};
};

} // namespace mainstay::ui
