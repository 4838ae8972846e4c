#pragma once

#include "ui/common/selection.h"
#include "ui/review/review_dialog.h"

namespace mainstay::ui {

/// What an action needs of the window, at the moment that it is chosen.
struct ActionHost {
    QWidget* window;
    Selection selection;
    std::shared_ptr<Journal> journal;
    std::function<void()> onReviewClosed;

    [[nodiscard]] ReviewRequest::Target target() const { return ReviewRequest::Target::of(*selection.context); }
    [[nodiscard]] const SessionPtr& session() const { return selection.context->session; }

    ReviewDialog* review(ReviewRequest request, Qt::WindowModality modality = Qt::NonModal) const;
    /// For a Plan that has no options, in the selection's context.
    void review(const std::function<Result<Plan>(Cluster&, const Stop&)>& planner) const;
};

} // namespace mainstay::ui
