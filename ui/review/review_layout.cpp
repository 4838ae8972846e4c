#include "ui/review/review_dialog.h"

#include <QMenu>
#include <QScreen>
#include <QShortcut>

// How the review is put together. review_dialog.cpp has what it does.
namespace mainstay::ui {
namespace {

QCheckBox* option(const QString& text, const char* name, const QString& help) {
    auto* box = named(new QCheckBox(text), name, QString(text).remove('&'));
    box->setToolTip(tooltipText(help));
    return box;
}

} // namespace

ReviewRequest::Target ReviewRequest::Target::of(const ContextInfo& context) {
    return {context.session, contextColour(context.name, context.settings)};
}

ReviewDialog::ReviewDialog(ReviewRequest request, QWidget* parent)
    : QDialog(parent), request_(std::move(request)), review_(request_.planner, request_.request) {
    setObjectName("review");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Review"));
    setWindowFlag(Qt::WindowMaximizeButtonHint);
    resize(QSize(ems(84), ems(48)).boundedTo(screen()->availableSize() * 0.95));

    pages_->addWidget(placeholder_);
    pages_->addWidget(view_);
    outcome_->setObjectName("outcome");
    again_ = button(Tr::tr("Review Again"), "reviewAgain", this, [this] { replan(); });
    outcome_->addButton(again_);
    undo_ = button(Tr::tr("Undo…"), "undoWrite", this, [this] {
        undoesNext_ = isApplying();
        undoesNext_ ? work_.interrupt() : reviewUndo();
    });
    outcome_->addButton(undo_);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(ems(0.5));
    column->addLayout(createHeader());
    column->addWidget(pages_, 1);
    column->addWidget(notes_);
    column->addWidget(consent_);
    column->addWidget(outcome_);
    column->addLayout(createFooter());

    connectPlanView();
    // Else the first option would have the focus, and Space would switch pruning on.
    pages_->setFocus();
    replan();
}

void ReviewDialog::connectPlanView() {
    connect(steps_, &StepList::changesToggled, this,
            [this](const std::vector<PlanOutline::Place>& places, bool chosen) {
                for (const auto& [step, change] : places)
                    review_.choose(*shown_.plan, step, change, chosen);
                check();
            });
    connect(step_, &StepView::takeRequested, this, [this](const FieldPath& path, bool intoFirst) {
        request_.takeField(*this, stepAt(*shown_.plan, *steps_->currentStep()), path, intoFirst);
    });
    connect(steps_, &StepList::stepToggled, this, [this](std::size_t step, bool selected) {
        review_.select(*shown_.plan, step, selected);
        check();
    });
    connect(step_, &StepView::changeToggled, this, [this](std::size_t change, bool chosen) {
        review_.choose(*shown_.plan, *steps_->currentStep(), change, chosen);
        check();
    });
    connect(step_, &StepView::patchTypeChosen, this, [this](PatchType type) {
        review_.setPatchType(*shown_.plan, *steps_->currentStep(), type);
        check();
    });
    connect(step_, &StepView::ignoreRequested, this, [this](const FieldPath& path) {
        const auto rule = IgnoreRule::within(stepAt(*shown_.plan, *steps_->currentStep()).ref, path);
        exporting_.start(
            [save = request_.ignoreField, session = target().session, owner = owner(), rule](const Stop& stop) {
                return save(*session, owner, rule, stop);
            },
            [this](const Result<>& saved) { saved ? replan() : outcome_->show(Tone::Bad, saved.error().message); });
    });
    new QShortcut(QKeySequence::Find, this,
                  [this] { view_->findChild<QLineEdit*>()->setFocus(Qt::ShortcutFocusReason); });
    for (const auto& [key, direction] : {std::pair{Qt::Key_N, 1}, {Qt::Key_P, -1}})
        new QShortcut(key, this, [this, direction = direction] { step_->jump(direction); });
    if (request_.ignoreField)
        step_->offerIgnoring();
    if (request_.takeField)
        step_->offerTaking();
}

QLayout* ReviewDialog::createHeader() {
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    prune_ = option(Tr::tr("&Prune stale objects"), "prune",
                    Tr::tr("Delete the owner's members that the desired state lacks"));
    replace_ = option(Tr::tr("&Replace where immutable"), "replace",
                      Tr::tr("Delete and create anew where an immutable field changes"));
    onOwner_ = option(Tr::tr("Edit the &owner instead"), "on-owner",
                      Tr::tr("Make the edit where the same value stands in the owner's spec"));
    upgrade_ = option(Tr::tr("Allow another &version"), "upgrade", programParameters().back().help);
    for (QCheckBox* box : {prune_, replace_, onOwner_, upgrade_})
        connect(box, &QCheckBox::toggled, this, &ReviewDialog::replan);
    source_ = button(Tr::tr("Desired &State…"), "source", this,
                     [this] { request_.chooseSource(*this, target().session, owner()); });
    newRevision_ = button(Tr::tr("Review as &New Revision"), "newRevision", this, [this] {
        review_.setRevision(shown_.plan->otherRevision);
        replan();
    });
    summary_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QHBoxLayout* top = rowOf({badge_, title_});
    top->setStretch(1, 1);
    QHBoxLayout* below = rowOf({summary_, newRevision_, onOwner_, upgrade_, replace_, prune_, source_});
    below->setStretch(0, 1);
    auto* header = new QVBoxLayout;
    header->addLayout(top);
    header->addLayout(below);
    return header;
}

QLayout* ReviewDialog::createFooter() {

    wait_ = option(Tr::tr("&Wait until ready"), "wait",
                   Tr::tr("Follow changed workloads until they are Ready, istiod first"));
    wait_->setChecked(true);
    connect(consent_, &ConsentBoxes::changed, this, [this] { setStage(stage_); });
    export_ = button(Tr::tr("&Export"), "export", this, [] {});
    export_->setMenu(new QMenu(export_));
    for (const bool toClipboard : {true, false}) {
        QMenu* menu = export_->menu()->addMenu(toClipboard ? Tr::tr("Copy") : Tr::tr("Save"));
        for (const Export& format : allExports())
            menu->addAction(format.title, this, [this, toClipboard, &format] { exportAs(format, toClipboard); })
                ->setObjectName((toClipboard ? "copy-" : "save-") + qs(format.fileName));
    }
    auto* buttons = new QDialogButtonBox;
    close_ = buttons->addButton(QDialogButtonBox::Cancel);
    close_->setObjectName("close");
    apply_ = buttons->addButton(request_.applyText, QDialogButtonBox::ApplyRole);
    primary(apply_)->setObjectName("apply");
    // Its text changes with the Plan, and so has no letter to mark.
    if (request_.applyText.isEmpty()) {
        new QShortcut(Qt::ALT | Qt::Key_A, this, [this] {
            if (apply_->isVisible())
                apply_->click();
        });
        apply_->setToolTip(QKeySequence(Qt::ALT | Qt::Key_A).toString(QKeySequence::NativeText));
    }
    // Return must never write to a cluster.
    for (QPushButton* each : {apply_, close_})
        each->setAutoDefault(false);
    connect(buttons, &QDialogButtonBox::rejected, this, &ReviewDialog::reject);
    connect(apply_, &QPushButton::clicked, this, &ReviewDialog::apply);
    named(progress_, "progress", Tr::tr("Progress"))->setMaximumWidth(ems(10));
    verdict_->setObjectName("verdict");
    QHBoxLayout* row = rowOf({verdict_, progress_, wait_, export_, buttons});
    row->setStretch(0, 1);
    return row;
}

} // namespace mainstay::ui
