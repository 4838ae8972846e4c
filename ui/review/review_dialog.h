#pragma once

#include "core/tasks/review.h"
#include "core/tasks/tool.h"
#include "ui/review/consent_boxes.h"
#include "ui/review/context_badge.h"
#include "ui/review/plan_digest.h"
#include "ui/review/plan_view.h"
#include "ui/review/review_request.h"

#include <QProgressBar>
#include <QStackedWidget>

namespace mainstay::ui {

/// The one review, for any Plan. It deletes itself when closed.
class ReviewDialog : public QDialog {
    Q_OBJECT

public:
    ReviewDialog(ReviewRequest request, QWidget* parent);

    /// Reads the cluster again and starts over.
    void replan();
    /// While it is writing, this asks it to stop instead.
    void reject() override;
    [[nodiscard]] bool isApplying() const { return stage_ == Stage::Applying; }
    [[nodiscard]] bool isBusy() const { return stage_ != Stage::Ready && stage_ != Stage::Ended; }

private:
    enum class Stage { Planning, Checking, Ready, Applying, Ended };
    /// A Plan as it comes back from another thread.
    struct Revision {
        std::shared_ptr<Plan> plan;
        PlanDigest digest;

        static Revision of(Plan plan);
    };

    void connectPlanView();
    QLayout* createHeader();
    QLayout* createFooter();
    [[nodiscard]] ReviewRequest::Target target() const {
        return request_.comparison ? ReviewRequest::Target() : request_.targets.at(review_.turn());
    }

    [[nodiscard]] bool hasNext() const { return review_.turn() + 1 < request_.targets.size(); }
    /// Only for a reconcile.
    [[nodiscard]] const Owner& owner() const { return review_.request().subjects.at(0).owner.value(); }
    void adopt(Revision revision, bool sameSteps);

    void check();
    void fail(const Error& error);
    void apply();
    void showProgress(const Progress& progress);
    void conclude(const Outcome& outcome);
    void reviewUndo();
    void exportAs(const Export& format, bool toClipboard);

    void setStage(Stage stage);

    ReviewRequest request_;
    Review review_;
    Stage stage_ = Stage::Planning;
    Revision shown_;
    /// All that came with the shown Plan.
    Proposal proposal_;
    QString unwritable_;
    /// The journal entry of the last write; 0 if there was none.
    EntryId written_ = 0;
    /// Undo was pressed while it was still waiting.
    bool undoesNext_ = false;

    QLabel* title_ = headingLabel();
    QPushButton* source_ = nullptr;
    QPushButton* newRevision_ = nullptr;
    QCheckBox* prune_ = nullptr;
    QCheckBox* replace_ = nullptr;
    QCheckBox* onOwner_ = nullptr;
    QCheckBox* upgrade_ = nullptr;
    QStackedWidget* pages_ = new QStackedWidget;
    Placeholder* placeholder_ = new Placeholder;
    PlanView* view_ = new PlanView;
    StepList* steps_ = view_->steps;
    StepView* step_ = view_->step;
    PlanNotes* notes_ = new PlanNotes;
    Notice* outcome_ = new Notice;
    QLabel* summary_ = plainLabel({}, "summary");
    QLabel* verdict_ = hintLabel();
    QProgressBar* progress_ = new QProgressBar;
    ConsentBoxes* consent_ = new ConsentBoxes;
    QCheckBox* wait_ = nullptr;
    ContextBadge* badge_ = new ContextBadge;
    QPushButton* again_ = nullptr;
    QPushButton* undo_ = nullptr;
    QPushButton* export_ = nullptr;
    QPushButton* close_ = nullptr;
    QPushButton* apply_ = nullptr;
    Job work_;
    Job exporting_;
};

/// Reviews what an editor holds. The editor closes only once that has been written, so no failure loses the edit.
void reviewEdit(QDialog& editor, ReviewRequest request);

} // namespace mainstay::ui
