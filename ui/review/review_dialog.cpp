#include "ui/review/review_dialog.h"

#include "core/base/files.h"
#include "core/report/plan_report.h"
#include "core/tasks/action.h"
#include "ui/review/advice.h"

#include <QApplication>
#include <QClipboard>

namespace mainstay::ui {
namespace {

Result<Executor*> executorOf(const Session& session) {
    if (Executor* executor = session.isClosed() ? nullptr : session.executor())
        return executor;
    return fail(ErrorKind::Unreachable, Tr::tr("%1 is not connected."), session.name());
}

} // namespace

ReviewDialog::Revision ReviewDialog::Revision::of(Plan plan) {
    PlanDigest digest = PlanDigest::of(plan);
    return {std::make_shared<Plan>(std::move(plan)), std::move(digest)};
}

void ReviewDialog::replan() {
    adopt({}, false);
    review_.noteRebuilt();
    for (const QCheckBox* box : {prune_, replace_, onOwner_, upgrade_})
        review_.setOption(box->objectName().toStdString(), box->isChecked());
    outcome_->hide();
    undo_->hide();
    if (target().session)
        badge_->setContext(qs(target().session->name()), target().colour);
    placeholder_->set(Tr::tr("Reading the cluster…"), {}, true);
    placeholder_->setAction({}, {});
    setStage(Stage::Planning);
    work_.start(
        [review = review_, comparison = request_.comparison,
         targets = request_.targets](const Stop& stop) -> Result<std::pair<Revision, Proposal>> {
            std::vector<Cluster*> contexts;
            for (const auto& each : targets)
                contexts.push_back(&TRY(executorOf(*each.session))->cluster());
            Proposal proposal = TRY(comparison ? proposing(comparison(stop)) : review.propose(contexts, stop));
            Revision revision = Revision::of(std::exchange(proposal.plan, {}));
            return std::pair(std::move(revision), std::move(proposal));
        },
        [this](Result<std::pair<Revision, Proposal>> planned) {
            if (!planned) {
                placeholder_->set(Tr::tr("Nothing could be planned"), explain(planned.error()));
                placeholder_->setAction(Tr::tr("Try Again"), [this] { replan(); });
                setStage(Stage::Ended);
                return;
            }
            proposal_ = std::move(planned->second);
            adopt(std::move(planned->first), false);
            if (shown_.plan->comparedSides)
                setStage(Stage::Ended);
            else
                check();
        });
}

void ReviewDialog::adopt(Revision revision, bool sameSteps) {

    const Revision previous = std::exchange(shown_, std::move(revision));
    const Plan* plan = shown_.plan.get();
    consent_->setBlockers(shown_.digest.blockers);
    view_->setPlan(plan, shown_.digest.outline, sameSteps);
    if (request_.applyText.isEmpty())
        apply_->setText(plan ? QString(shown_.digest.deed).replace('&', "&&") : Tr::tr("Apply"));
    notes_->setNotes(shown_.digest.notes);
    summary_->setText(shown_.digest.summary);
    if (!sameSteps)
        pages_->setCurrentIndex(shown_.digest.outline.steps.empty() && shown_.digest.outline.shared.empty() ? 0
                                                                                                            : 1);
    if (!plan)
        return;
    if (!sameSteps && steps_->currentStep())
        step_->setFocus();
    const QString position = request_.targets.size() > 1
                                 ? say(Tr::tr(" (context %1 of %2)"), review_.turn() + 1, request_.targets.size())
                                 : "";
    title_->setText(oneLine(plan->title, 300) + position);
    setWindowTitle(title_->text());
    placeholder_->set(plan->partlyChecked   ? Tr::tr("Nothing found, but not all could be checked")
                      : plan->comparedSides ? Tr::tr("No differences.")
                                            : Tr::tr("Nothing to change"),
                      Tr::tr("%n object(s) compared.", nullptr, static_cast<int>(plan->steps.size())));
}

void ReviewDialog::check() {
    setStage(Stage::Checking);
    steps_->viewport()->update();
    work_.start(
        [this, plan = *shown_.plan, review = review_, session = target().session](
            const Stop& stop, const Job::Post& post) mutable -> Result<std::pair<Revision, Result<>>> {
            review.rebuild(plan);
            // The new result and patch show at once; the server's verdict follows.
            post([this, rebuilt = Revision::of(plan)] {
                review_.noteRebuilt();
                adopt(rebuilt, true);
            });
            Executor& executor = *TRY(executorOf(*session));
            TRY(executor.check(plan, stop));
            return std::pair(Revision::of(std::move(plan)), executor.writable());
        },
        [this](Result<std::pair<Revision, Result<>>> checked) {
            if (!checked) {
                fail(checked.error());
                return;
            }
            unwritable_ = checked->second ? QString() : checked->second.error().message;
            adopt(std::move(checked->first), true);
            setStage(Stage::Ready);
        });
}

void ReviewDialog::fail(const Error& error) {
    outcome_->show(Tone::Bad, error.message);
    again_->show();
    setStage(Stage::Ended);
}

void ReviewDialog::setStage(Stage stage) {
    stage_ = stage;
    const Plan* plan = shown_.plan.get();
    const PlanDigest& digest = shown_.digest;
    const bool editable = stage == Stage::Checking || stage == Stage::Ready;
    const bool comparesOnly = request_.comparison || (plan && plan->comparedSides);
    const bool isRollout = request_.targets.size() > 1;
    const bool hasWork = plan && (plan->hasWork() || !request_.applyText.isEmpty() || hasNext());
    const bool permitted = !digest.forbidden && unwritable_.isEmpty();
    steps_->setEditable(editable);
    step_->setEditable(editable);
    for (QWidget* each : std::initializer_list<QWidget*>{prune_, replace_, onOwner_, upgrade_, source_})
        each->setEnabled(stage != Stage::Applying);
    source_->setVisible(request_.chooseSource != nullptr);
    newRevision_->setVisible(editable && !plan->otherRevision.empty() && request_.applyText.isEmpty());
    prune_->setVisible(request_.offersPrune);
    replace_->setVisible((digest.hasImmutable && !comparesOnly) || replace_->isChecked());
    onOwner_->setVisible(digest.offersOwner || onOwner_->isChecked());
    upgrade_->setVisible(hasCode(digest.blockers, Code::OtherVersion) || upgrade_->isChecked());
    consent_->setVisible(editable && !digest.blockers.empty() && !digest.blocked);
    wait_->setVisible(editable && digest.restartsPods && !isRollout);
    progress_->setVisible(stage == Stage::Applying);
    export_->setEnabled(plan && !review_.needsRebuild());
    badge_->setVisible(!comparesOnly);
    apply_->setVisible(!comparesOnly && stage != Stage::Ended);
    apply_->setEnabled(stage == Stage::Ready && hasWork && permitted && consent_->liftsAll());
    close_->setText(stage == Stage::Applying                ? Tr::tr("Stop")
                    : stage == Stage::Ended || comparesOnly ? Tr::tr("Close")
                                                            : Tr::tr("Cancel"));
    verdict_->setText(stage == Stage::Checking    ? Tr::tr("Asking the server for a dry run…")
                      : stage != Stage::Ready     ? QString()
                      : digest.verdicts.isEmpty() ? oneLine(unwritable_, 300)
                                                  : oneLine(digest.verdicts, 300));
}

void ReviewDialog::apply() {

    const bool waits = request_.targets.size() > 1 || (wait_->isVisible() && wait_->isChecked());
    setStage(Stage::Applying);
    progress_->setRange(0, 0);
    work_.start(
        [this, plan = *shown_.plan, consent = consent_->consent(), session = target().session, waits,
         hasNext = hasNext(), remember = proposal_.remember, kept = proposal_.remember ? owner() : Owner()](
            const Stop& stop, const Job::Post& post) -> Result<Outcome> {
            const auto report = [&](const Progress& progress) {
                post([this, progress] { showProgress(progress); });
            };
            Executor& executor = *TRY(executorOf(*session));
            ApprovedPlan approved = TRY(ApprovedPlan::approve(plan, consent));
            if (remember) {
                TRY(remember());
                // A loop that repairs goes back to notifying: its approval was for the old source.
                session->keep(kept, std::nullopt);
            }
            return writeInTurn(executor, std::move(approved),
                               {.waits = waits, .hasNext = hasNext, .onProgress = report}, stop);
        },
        [this](const Result<Outcome>& outcome) { outcome ? conclude(*outcome) : fail(outcome.error()); });
}

void ReviewDialog::showProgress(const Progress& progress) {
    progress_->setRange(0, static_cast<int>(progress.total));
    progress_->setValue(static_cast<int>(progress.done));
    verdict_->setText(oneLine(progress.message));
    outcome_->show(Tone::Warning, progress.cause);
    again_->hide();
    undo_->setVisible(!progress.cause.isEmpty() && shown_.plan->hasWork());
}

void ReviewDialog::reviewUndo() {
    Request asked{.values = {{"ID", {std::to_string(written_)}}},
                  .isAttended = true,
                  .settings = target().session->settings(),
                  .journal = target().session->executor()->sharedJournal()};
    request_ = {{target()}, actionNamed("undo").plan, std::move(asked)};
    review_ = Review(request_.planner, request_.request);

    replan();
}

void ReviewDialog::conclude(const Outcome& outcome) {
    written_ = outcome.entry;
    if (std::exchange(undoesNext_, false) && written_ != 0) {
        reviewUndo();
        return;
    }
    undo_->setVisible(outcome.count(StepState::Written) > 0 && shown_.plan->undoes == 0);
    // The list of objects says what became of each.
    constexpr qsizetype kMostLines = 6;
    const QString written =
        firstFew(qs(reportOutcome(outcome, adviceOn).toTerminal(false)).trimmed().split('\n'), kMostLines)
            .join('\n');
    steps_->setOutcome(outcome);
    if (outcome.error) {
        fail({outcome.error->kind, outcome.error->message + '\n' + written});
        return;
    }
    proposal_.plan = *shown_.plan;
    if (request_.onApplied)
        request_.onApplied(proposal_);
    if (hasNext()) {
        const std::string finished = target().session->name();
        review_.moveOn();
        replan();
        outcome_->show(Tone::Good, say(Tr::tr("%1 is healthy. %2"), finished, written));
    } else {
        outcome_->show(
            outcome.losses.empty() && outcome.missed.empty() &&
                    std::ranges::count(outcome.confirmations, std::optional(false), &Outcome::Confirmed::state) == 0
                ? Tone::Good
                : Tone::Warning,
            outcome.entry == 0 ? Tr::tr("Done. There was nothing to write.") : written);
        notes_->setNotes({});
        setStage(Stage::Ended);
        close_->setFocus();
    }
    again_->hide();
}

void ReviewDialog::exportAs(const Export& format, bool toClipboard) {
    const auto exportTo = [this, format, plan = std::make_shared<const Plan>(*shown_.plan)](const QString& path) {
        exporting_.start(
            [plan, format, path](const Stop&) -> Result<std::string> {
                std::string text = format.write(*plan, adviceOn);
                if (!path.isEmpty())
                    TRY(writeFile(path, text));
                return text;
            },
            [this, path](const Result<std::string>& text) {
                if (!text)
                    showError(this, Tr::tr("Export failed"), text.error().message);
                else if (path.isEmpty())
                    QApplication::clipboard()->setText(qs(*text));
            });
    };
    if (toClipboard)
        exportTo({});
    else
        choosePath(this, QFileDialog::AnyFile, qs(format.fileName), exportTo);
}

void ReviewDialog::reject() {
    if (isApplying())
        work_.interrupt();
    else
        QDialog::reject();
}

void reviewEdit(QDialog& editor, ReviewRequest request) {
    const auto written = std::make_shared<bool>(false);
    request.onApplied = [written](const Proposal&) { *written = true; };
    auto* review = new ReviewDialog(std::move(request), &editor);
    QObject::connect(review, &QDialog::finished, &editor, [&editor, written] {
        if (*written)
            editor.accept();
    });
    review->open();
}

} // namespace mainstay::ui
