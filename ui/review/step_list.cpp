#include "ui/review/step_list.h"

#include "core/report/plan_report.h"
#include "ui/common/widgets.h"

#include <QHeaderView>

namespace mainstay::ui {
namespace {

/// Set where the step overwrites something that was changed in the cluster.
std::optional<ChangeClass> overwrittenClass(const Step& step) {
    for (const ChangeClass type : {ChangeClass::Conflict, ChangeClass::Drift}) {
        if (step.takes(type))
            return type;
    }
    return std::nullopt;
}

QString whatHappens(const Step& step, bool comparesOnly) {
    if (comparesOnly)
        return step.action == Verb::Update ? Tr::tr("differs") : Tr::tr("one side");
    if (!step.by.empty())
        return say(Tr::tr("%1, by %2"), verbLabel(step.action), step.by);
    if (step.action == Verb::None && step.isStale())
        return Tr::tr("stale");
    const auto chosen = std::ranges::count_if(step.changes(), &Change::chosen);
    const auto worst = overwrittenClass(step);
    return verbLabel(step.action) + (step.action == Verb::Update && chosen > 0 ? " (" + qs(chosen) + ")" : "") +
           (worst ? " · " + classLabel(*worst) : "");
}

} // namespace

const Step& stepAt(const Plan& plan, std::size_t index) {
    return index < plan.steps.size() ? plan.steps[index] : plan.forecast.at(index - plan.steps.size());
}

class StepList::Model : public QAbstractTableModel {
public:
    explicit Model(StepList* list) : QAbstractTableModel(list), list_(list) {}

    void reset(const Plan* fresh) {
        beginResetModel();
        plan = fresh;
        rows.clear();
        states.clear();
        for (std::size_t index = 0; plan && index < plan->steps.size() + plan->forecast.size(); ++index) {
            if (isWorthShowing(stepAt(*plan, index)))
                rows.push_back(index);
        }
        std::ranges::stable_sort(rows, {}, [this](std::size_t index) {
            return std::pair(!stepAt(*plan, index).writes(), !overwrittenClass(stepAt(*plan, index)));
        });
        endResetModel();
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(rows.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : 2; }
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation /*orientation*/, int role) const override {
        return role == Qt::DisplayRole ? (section == 0 ? Tr::tr("Object") : Tr::tr("Action")) : QVariant();
    }
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override {
        return QAbstractTableModel::flags(index) |
               (editable && index.column() == 0 && isChoosable(step(index)) ? Qt::ItemIsUserCheckable
                                                                            : Qt::NoItemFlags);
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        constexpr std::array kVerdictTones{Tone::Neutral, Tone::Good, Tone::Bad, Tone::Busy, Tone::Warning};
        const Step& shown = step(index);
        const QString verdict = shown.writes() && !plan->comparedSides
                                    ? say(Tr::tr("Dry run: %1"), verdictLabel(shown.verdict.state))
                                    : "";
        const bool isName = index.column() == 0;
        if (const auto state = states.find(shown.ref.key()); !isName && shown.writes() && state != states.end())
            return outcomeData(state->second, role);
        switch (role) {
        case Qt::DisplayRole:
            return isName ? oneLine(qs(shown.ref.name)) : whatHappens(shown, plan->comparedSides.has_value());
        case Qt::AccessibleTextRole:
            return isName ? shown.ref.label() : data(index, Qt::DisplayRole).toString() + ". " + verdict;
        case Qt::ToolTipRole:
            return tooltipText(
                QStringList{shown.ref.label(), whatHappens(shown, false), verdict, shown.verdict.message}
                    .join('\n')
                    .trimmed());
        case Qt::CheckStateRole:
            return isName && isChoosable(shown) ? QVariant(shown.selected ? Qt::Checked : Qt::Unchecked)
                                                : QVariant();
        case Qt::DecorationRole:
            if (isName)
                return kindIcon(*shown.ref.kind);
            return verdict.isEmpty()
                       ? QVariant()
                       : glyphOf(!shown.obstacle ? kVerdictTones.at(static_cast<std::size_t>(shown.verdict.state))
                                                 : Tone::Bad);
        case Qt::ForegroundRole:
            if (!isName && shown.selected && (shown.action == Verb::Delete || shown.action == Verb::Replace))
                return inkOf(Tone::Bad);
            return shown.writes() ? QVariant() : inkOf(Tone::Neutral);
        default: return {};
        }
    }

    bool setData(const QModelIndex& index, const QVariant& value, int role) override {
        if (role != Qt::CheckStateRole || !flags(index).testFlag(Qt::ItemIsUserCheckable))
            return false;
        emit list_->stepToggled(rows.at(static_cast<std::size_t>(index.row())), value.toInt() == Qt::Checked);
        return true;
    }

    const Plan* plan = nullptr;
    std::vector<std::size_t> rows;
    std::map<ObjectKey, StepState> states;
    bool editable = true;

private:
    static QVariant outcomeData(StepState state, int role) {
        if (role == Qt::DecorationRole)
            return glyphOf(state == StepState::Written  ? Tone::Good
                           : state == StepState::Failed ? Tone::Bad
                                                        : Tone::Warning);
        return role == Qt::DisplayRole ? stepStateLabel(state) : QVariant();
    }

    [[nodiscard]] const Step& step(const QModelIndex& index) const {
        return stepAt(*plan, rows.at(static_cast<std::size_t>(index.row())));
    }
    [[nodiscard]] bool isChoosable(const Step& each) const {
        return !plan->comparedSides && each.by.empty() && each.cause.empty() && !each.links &&
               (each.action != Verb::None || each.isAdjustable());
    }

    StepList* list_;
};

StepList::StepList(QWidget* parent) : QTreeView(parent), model_(new Model(this)) {
    named(this, "steps", Tr::tr("Objects"));
    setModel(model_);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setIconSize({ems(1), ems(1)});
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setResizeContentsPrecision(100);
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this, &StepList::stepChosen);
}

void StepList::setPlan(const Plan* plan, bool sameSteps) {
    if (sameSteps) {
        model_->plan = plan;
        viewport()->update();
        return;
    }
    model_->reset(plan);
    setColumnWidth(1, std::clamp(sizeHintForColumn(1) + ems(0.5), ems(7), ems(10)));
    setCurrentIndex(model_->index(0, 0));
}

void StepList::setOutcome(const Outcome& outcome) {
    for (const Outcome::Write& write : outcome.writes)
        model_->states[write.ref.key()] = write.state;
    viewport()->update();
}

void StepList::moveBy(int rows) {
    if (const QModelIndex next = currentIndex().siblingAtRow(currentIndex().row() + rows); next.isValid())
        setCurrentIndex(next);
}

void StepList::setEditable(bool editable) {
    model_->editable = editable;
}

std::optional<std::size_t> StepList::currentStep() const {
    return currentIndex().isValid() ? std::optional(model_->rows.at(static_cast<std::size_t>(currentIndex().row())))
                                    : std::nullopt;
}

} // namespace mainstay::ui
