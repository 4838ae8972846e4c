#include "ui/review/step_view.h"

#include "core/document/object.h"
#include "core/document/yaml_writer.h"
#include "core/patch/text_keys.h"
#include "core/report/plan_export.h"
#include "core/report/plan_report.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>

namespace mainstay::ui {

StepView::StepView(QWidget* parent)
    : QWidget(parent), title_(headingLabel({}, 1.05)), note_(hintLabel()),
      patchType_(named(new QComboBox, "patchType", Tr::tr("Patch type"))),
      tabs_(named(new QTabWidget, "stepTabs", Tr::tr("Views of this object"))), panes_(new Panes),
      across_(named(new QScrollBar(Qt::Horizontal), "", Tr::tr("Scroll the panes sideways"))),
      result_(named(new CodeView, "result", Tr::tr("Result"))),
      patch_(named(new CodeView, "patch", Tr::tr("Patch"))) {
    for (const PatchType type :
         {PatchType::Auto, PatchType::Strategic, PatchType::Merge, PatchType::JsonPatch, PatchType::Apply})
        patchType_->addItem(say(Tr::tr("Patch type: %1"), patchTypeName(type)), static_cast<int>(type));
    connect(patchType_, &QComboBox::activated, this,
            [this] { emit patchTypeChosen(static_cast<PatchType>(patchType_->currentData().toInt())); });
    connect(panes_, &Panes::changeToggled, this, &StepView::changeToggled);
    connect(panes_, &Panes::customContextMenuRequested, this, &StepView::showMenu);
    connect(across_, &QScrollBar::valueChanged, panes_, &Panes::setScrolled);
    tabs_->addTab(createChangesTab(), Tr::tr("Changes"));
    tabs_->addTab(result_, Tr::tr("Result"));
    tabs_->addTab(patch_, Tr::tr("Patch"));
    connect(tabs_, &QTabWidget::currentChanged, this, &StepView::renderTexts);
    setFocusProxy(panes_);
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    QVBoxLayout* column = flushColumn(this);
    column->setSpacing(ems(0.3));
    QHBoxLayout* top = rowOf({title_, patchType_});
    top->setStretch(0, 1);
    column->addLayout(top);
    column->addWidget(note_);
    column->addWidget(tabs_, 1);
}

QWidget* StepView::createChangesTab() {
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(ems(0.3), ems(0.3), ems(0.3), ems(0.3));
    bar->setSpacing(ems(0.3));
    for (const ChangeClass type : kChangeClasses) {
        QToolButton* filter = filters_[type] =
            named(new QToolButton, ("filter-" + std::string(className(type))).c_str(), classLabel(type));
        filter->setCheckable(true);
        filter->setChecked(true);
        filter->setAutoRaise(true);
        filter->setIcon(glyphOf(toneOf(type)));
        filter->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        filter->setToolTip(tooltipText(classMeaning(type)));
        connect(filter, &QToolButton::toggled, this, [this] {
            std::set<ChangeClass> shown;
            for (const auto& [each, toggle] : filters_) {
                if (toggle->isChecked())
                    shown.insert(each);
            }
            panes_->setShownClasses(shown);
        });
        bar->addWidget(filter);
    }
    for (const bool intoFirst : {true, false}) {
        QPushButton*& take = take_.at(intoFirst ? 0 : 1);
        take = button({}, intoFirst ? "takeIntoFirst" : "takeIntoSecond", this, [this, intoFirst] {
            emit takeRequested(FieldPath(panes_->currentChange()->path), intoFirst);
        });
        bar->addWidget(take);
    }
    connect(panes_->selectionModel(), &QItemSelectionModel::currentChanged, this, &StepView::showTaking);
    connect(panes_->model(), &QAbstractItemModel::modelReset, this, &StepView::showTaking);
    bar->addStretch(1);
    auto* unified = named(new QCheckBox(Tr::tr("&Unified")), "unified", Tr::tr("Unified view"));
    connect(unified, &QCheckBox::toggled, panes_, &Panes::setUnified);
    bar->addWidget(unified);
    auto* folding = named(new QCheckBox(Tr::tr("&Fold unchanged")), "folding", Tr::tr("Fold unchanged lines"));
    folding->setChecked(true);
    connect(folding, &QCheckBox::toggled, panes_, &Panes::setFolding);
    bar->addWidget(folding);
    for (const int direction : {-1, 1}) {
        auto* arrow = named(new QToolButton, direction < 0 ? "previousChange" : "nextChange",
                            direction < 0 ? Tr::tr("Previous change") : Tr::tr("Next change"));
        arrow->setIcon(lineIcon(direction < 0 ? "up" : "down"));
        arrow->setAutoRaise(true);
        arrow->setShortcut(direction < 0 ? Qt::SHIFT | Qt::Key_F7 : QKeyCombination(Qt::Key_F7));
        arrow->setToolTip(arrow->accessibleName() + (direction < 0 ? " (P, Shift+F7)" : " (N, F7)"));
        connect(arrow, &QToolButton::clicked, this, [this, direction] { jump(direction); });
        bar->addWidget(arrow);
    }
    auto* tab = new QWidget;
    QVBoxLayout* column = flushColumn(tab);
    column->addLayout(bar);
    column->addWidget(panes_, 1);
    column->addWidget(across_);
    return tab;
}

void StepView::jump(int direction) {
    setFocus();
    if (!panes_->jump(direction))
        emit jumpedPast(direction);
}

void StepView::setEditable(bool editable) {
    editable_ = editable;
    patchType_->setEnabled(editable);
    panes_->updateStep(step_, editable);
}

void StepView::hideChoices() {
    offersChoices_ = false;
    panes_->hideChoices();
}

void StepView::showTaking() {
    const auto sides = offersTaking_ && plan_ ? plan_->comparedSides : std::nullopt;
    for (QPushButton* take : take_) {
        const bool isFirst = take == take_.front();
        take->setVisible(sides.has_value());
        take->setEnabled(sides && panes_->currentChange());
        if (sides)
            take->setText(say(isFirst ? Tr::tr("‹ Take into %1…") : Tr::tr("Take into %1… ›"),
                              oneLine(isFirst ? sides->first : sides->second, 20).replace('&', "&&")));
    }
}

void StepView::show(const Plan* plan, const Step* step, bool sameRows, const std::optional<FieldPath>& startAt) {
    plan_ = plan;
    step_ = step;
    if (sameRows) {
        panes_->updateStep(step, editable_);
    } else {
        revealed_.clear();
        align(startAt);
    }
    renderTexts();
    tabs_->setEnabled(step != nullptr);
    title_->setText(step ? step->ref.label() : Tr::tr("Nothing matches"));
    note_->clear();
    patchType_->setVisible(step && offersChoices_ && step->isAdjustable());
    if (!step)
        return;
    QStringList notes = step->notes;
    if (step->isStale())
        notes.prepend(Tr::tr("Its owner holds it, but the desired state lacks it."));
    if (!step->by.empty())
        notes.prepend(say(Tr::tr("This is done by %1, not by Mainstay."), step->by));
    else if (!step->patches.empty() && !plan->comparedSides)
        notes << say(Tr::tr("Sent as %1."), describePatches(*step));
    if (step->restartsPods() && step->selected && !plan->comparedSides)
        notes.prepend(Tr::tr("This restarts its Pods."));
    for (const Change& change : step->changes()) {
        if (!plan->comparedSides && changesLayout(change))
            notes << describeLayoutChange(change);
    }
    if (step->ref.kind->isSecret() && !step->isMetadataOnly())
        notes << Tr::tr(
            "Values are masked; equal masks mean equal values. A changed one can be revealed from its context menu.");
    if (const int ignored = step->ignoredCount())
        notes << Tr::tr("%n differing field(s) ignored", nullptr, ignored) + '.';
    notes << step->verdict.message;
    note_->setText(printable(notes.join(' ').trimmed().left(600)));
    note_->setVisible(!note_->text().isEmpty());

    patchType_->setCurrentIndex(patchType_->findData(static_cast<int>(step->patchType)));
    for (const int tab : {1, 2})
        tabs_->setTabVisible(tab, !plan->comparedSides);
    showCounts();
}

void StepView::showCounts() {
    const Changes changes = shownChanges(step_->changes());
    for (const auto& [type, filter] : filters_) {
        const auto count = std::ranges::count(changes, type, &Change::type);
        filter->setText(classLabel(type) + " (" + qs(count) + ')');
        filter->setVisible(count > 0 && !plan_->comparedSides);
    }
}

QStringList StepView::paneTitles(const Alignment& alignment) const {
    const Sides& sides = step_->comparison.sides;
    if (plan_->comparedSides)
        return {"", sides.live ? oneLine(plan_->comparedSides->first) : "",
                sides.desired ? oneLine(plan_->comparedSides->second) : ""};
    const bool hasOriginal = sides.original && sides.original != sides.live &&
                             (plan_->undoes == 0 || step_->takes(ChangeClass::Conflict)) &&
                             std::ranges::any_of(alignment.rows, [](const AlignedRow& row) {
                                 return row.change != AlignedRow::kNoChange && row.differs() &&
                                        row.text[kOriginal] != row.text[kLive] &&
                                        row.text[kOriginal] != row.text[kDesired];
                             });
    return {hasOriginal ? Tr::tr("Original") : "", sides.live ? Tr::tr("Live") : "",
            sides.desired ? Tr::tr("Desired") : ""};
}

void StepView::align(const std::optional<FieldPath>& startAt) {
    aligning_.cancel();
    panes_->setStep(nullptr, nullptr, {});
    if (!step_)
        return;
    aligning_.start(
        [step = *step_, revealed = revealed_](const Stop&) -> Result<std::shared_ptr<const Alignment>> {
            return std::make_shared<const Alignment>(Alignment::of(step, revealed));
        },
        [this, startAt](const Result<std::shared_ptr<const Alignment>>& aligned) {
            constexpr std::size_t kAlwaysFits = 36;
            std::size_t widest = 0;
            for (const AlignedRow& row : aligned ? std::span((*aligned)->rows) : std::span<const AlignedRow>()) {
                for (const auto& text : row.text)
                    widest = std::max(widest, text ? text->size() : 0);
            }
            across_->setRange(0, static_cast<int>(widest - std::min(widest, kAlwaysFits)));
            across_->setPageStep(kAlwaysFits);
            across_->setValue(0);
            panes_->setStep(step_, aligned.value_or(nullptr), aligned ? paneTitles(**aligned) : QStringList());
            if (startAt)
                panes_->jumpTo(*startAt);
        });
}

void StepView::renderTexts() {
    rendering_.cancel();
    auto* shown = tabs_->currentWidget() == result_ ? result_ : tabs_->currentWidget() == patch_ ? patch_ : nullptr;
    if (!shown || !step_)
        return;
    rendering_.start(
        [step = *step_, isResult = shown == result_](const Stop&) -> Result<YamlLines> {
            const JsonPtr& result = step.selected ? step.after : step.before();
            const std::string text = isResult
                                         ? (result ? toYaml(withoutServerFields(*step.mask().object(result))) : "")
                                     : step.writes() ? patchesAsYaml(step)
                                                     : "";
            const QString instead =
                isResult ? Tr::tr("The object will not exist.") : Tr::tr("Nothing is sent for this object.");
            return plainLines(text.empty() ? "# " + instead.toStdString() : text);
        },
        [shown](Result<YamlLines> lines) { shown->setLines(std::move(lines).value_or(YamlLines())); });
}

void StepView::showMenu(const QPoint& position) {
    if (!panes_->currentChange())
        return;
    const FieldPath path = panes_->currentChange()->path;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(Tr::tr("Copy Field Path"), this,
                    [path] { QApplication::clipboard()->setText(qs(path.toString())); });
    if (offersIgnoring_ && editable_)
        menu->addAction(Tr::tr("Always Ignore This Field of This Object"), this,
                        [this, path] { emit ignoreRequested(path); })
            ->setObjectName("ignoreField");
    if (step_->ref.kind->isSecret() && path.size() == 2 && path.segments().front().text == "data")
        menu->addAction(Tr::tr("Reveal This Value"), this,
                        [this, path] {
                            revealed_ = {path.last().text};
                            align();
                        })
            ->setObjectName("revealValue");
    menu->popup(panes_->viewport()->mapToGlobal(position));
}

} // namespace mainstay::ui
