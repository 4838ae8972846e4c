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
    /// Several make a rollout: each is reviewed in turn, once the one before is healthy.
    std::vector<Target> targets;
    /// Runs off the GUI thread, and again whenever an option changes.
    Planner planner;
    Request request{};
    /// In place of both, for files that are compared without a cluster.
    std::function<Result<Plan>(const Stop&)> comparison{};

    bool offersPrune = false;
    /// If set, the review offers to change the desired state, and to ignore a field for good.
    std::function<void(ReviewDialog&, const SessionPtr&, const Owner&)> chooseSource{};
    std::function<Result<>(Session&, const Owner&, const IgnoreRule&, const Stop&)> ignoreField{};
    /// If set, a comparison offers to take a field of one side into the other.
    std::function<void(ReviewDialog&, const Step&, const FieldPath&, bool intoFirst)> takeField{};
    /// If set, it can be applied even with nothing to write, under this name.
    QString applyText{};
    std::function<void(const Proposal&)> onApplied{};
};

} // namespace mainstay::ui
