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
    /// About the selection, or the owner that it belongs to.
    [[nodiscard]] Request request(MenuEntry::Subject subject, const Values& values = {}) const;
    void openEditor(QDialog* editor) const;
    /// In the selection's context.
    void review(const Planner& planner, Request asked) const;
};

/// The selection as the registry's entries see it. It must not be empty.
Selected selectedIn(const Selection& selection);
/// The one selected node by name, or else how many.
QString describeSelection(const Selection& selection);

} // namespace mainstay::ui
