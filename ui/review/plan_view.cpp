#include "ui/review/plan_view.h"

#include "core/patch/text_keys.h"

namespace mainstay::ui {

PlanView::PlanView(QWidget* parent) : QSplitter(parent) {
    named(search_, "stepSearch", Tr::tr("Search the changes"))
        ->setPlaceholderText(Tr::tr("Object, field or value"));
    search_->setClearButtonEnabled(true);
    search_->addAction(lineIcon("find"), QLineEdit::LeadingPosition);
    named(classes_, "stepClass", Tr::tr("Class of change"))->addItem(Tr::tr("All changes"));
    for (const ChangeClass type : kChangeClasses) {
        classes_->addItem(glyphOf(toneOf(type)), classLabel(type));
        classes_->setItemData(classes_->count() - 1, tooltipText(classMeaning(type)), Qt::ToolTipRole);
    }
    auto* left = new QWidget;
    QVBoxLayout* column = flushColumn(left);
    column->setSpacing(ems(0.25));
    column->addLayout(rowOf({search_, classes_}));
    column->addWidget(steps);
    addWidget(left);
    addWidget(step);
    setStretchFactor(0, 1);
    setStretchFactor(1, 2);
    setHandleWidth(ems(0.5));
    setSizes({ems(26), ems(56)});

    const auto filter = [this] {
        const auto chosen = static_cast<std::size_t>(classes_->currentIndex());
        steps->setFilter(search_->text(),
                         chosen == 0 ? std::nullopt : std::optional(kChangeClasses.at(chosen - 1)));
    };
    connect(search_, &QLineEdit::textChanged, this, filter);
    connect(classes_, &QComboBox::currentIndexChanged, this, filter);
    connect(steps, &StepList::stepChosen, this, [this] { showStep(false); });
    connect(step, &StepView::jumpedPast, steps, &StepList::moveBy);
}

void PlanView::setPlan(const Plan* plan, const PlanOutline& outline, bool sameSteps) {
    const auto current = steps->currentStep();
    const auto rowsIn = [&](const Plan& each) { return shownChanges(stepAt(each, *current).changes()).size(); };
    const bool sameRows = sameSteps && current && rowsIn(*plan_) == rowsIn(*plan);
    if (!sameSteps)
        step->show(nullptr, nullptr, false);
    plan_ = plan;
    steps->setPlan(plan, outline, sameSteps);
    classes_->setVisible(plan && !plan->comparedSides);
    if (sameSteps)
        showStep(sameRows);
}

void PlanView::showStep(bool sameRows) {
    const auto current = steps->currentStep();
    step->show(plan_, current ? &stepAt(*plan_, *current) : nullptr, sameRows, steps->currentPath());
}

} // namespace mainstay::ui
