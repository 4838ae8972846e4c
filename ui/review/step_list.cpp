#include "ui/review/step_list.h"

#include "core/patch/text_keys.h"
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

QString whatHappens(const Plan& plan, const Step& step) {
    if (plan.comparedSides && !plan.isRecord)
        return step.action == Verb::Update
                   ? Tr::tr("differs")
                   : say(Tr::tr("only in %1"),
                         oneLine(step.before() ? plan.comparedSides->first : plan.comparedSides->second));
    if (!step.by.empty())
        return say(Tr::tr("%1, by %2"), verbLabel(step.action), step.by);
    if (step.action == Verb::None && step.isStale())
        return Tr::tr("not in source");
    const auto chosen = std::ranges::count_if(shownChanges(step.changes()), &Change::chosen);
    const auto worst = overwrittenClass(step);
    const bool updates = step.action == Verb::Update && chosen > 0;
    return (updates && step.restartsPods() ? Tr::tr("restarts Pods")
                                           : verbLabel(step.action) + (updates ? " (" + qs(chosen) + ")" : "")) +
           (worst ? " · " + classLabel(*worst) : "");
}

/// A change and its place among shownChanges(). A dry run may settle others, so only its path stays the same.
std::pair<const Change*, std::size_t> findShown(const Step& step, const FieldPath& path) {
    std::size_t place = 0;
    for (const Change& whole : step.changes()) {
        for (const Change& each : whole.keys.empty() ? std::span(&whole, 1) : whole.keys) {
            if (each.path.size() == path.size() && path.covers(each.path))
                return {&each, place};
            ++place;
        }
    }
    return {nullptr, 0};
}

QString briefValue(const JsonPtr& value) {
    return value ? oneLine(qs(value->is_primitive() ? scalarText(*value) : toJsonText(*value)), 200)
                 : Tr::tr("(none)");
}

QString describeShared(const Change& change) {
    const QString path = qs(change.path.toString());
    const bool isNamed = change.path.last().type == Segment::Type::Field;
    return say("%1: %2 → %3", oneLine(isNamed ? qs(change.path.last().text).section('/', -1) : path),
               briefValue(change.live), briefValue(change.desired));
}

} // namespace

struct StepFilter {
    QString words;
    std::optional<ChangeClass> type;

    [[nodiscard]] bool isSet() const { return type || !words.isEmpty(); }

    [[nodiscard]] bool admits(const Step& step) const {
        QString text = step.ref.label();
        bool hasType = !type;
        for (const Change& change : shownChanges(step.changes())) {
            if (type && change.type != type)
                continue;
            hasType = true;
            text += ' ' + qs(change.path.toString());
            if (!step.ref.kind->isSecret())
                text += ' ' + briefValue(change.live) + ' ' + briefValue(change.desired);
        }
        return hasType && std::ranges::all_of(words.split(' '), [&](const QString& word) {
                   return text.contains(word, Qt::CaseInsensitive);
               });
    }
};

class StepList::Model : public QAbstractItemModel {
public:
    /// What a row stands for: a step, a shared change, or that change in one step.
    struct Subject {
        std::vector<std::size_t> steps;
        const Change* shared = nullptr;
    };

    explicit Model(StepList* list) : QAbstractItemModel(list), list_(list) {}

    void reset() {
        beginResetModel();
        rows_.clear();
        for (const std::size_t step : outline.steps) {
            if (!filter.isSet() || filter.admits(stepAt(*plan, step)))
                rows_.push_back({{step}});
        }
        // While searching, each object has a row of its own.
        for (const std::size_t step : std::views::keys(outline.sharedIn)) {
            if (filter.isSet() && !contains(outline.steps, step) && filter.admits(stepAt(*plan, step)))
                rows_.push_back({{step}});
        }
        auto place = std::ranges::find_if(rows_, [this](const Subject& each) {
            return riskOf(stepAt(*plan, each.steps.front())) > Risk::HandEdit;
        });
        for (const PlanOutline::Shared& each : filter.isSet() ? std::span<PlanOutline::Shared>() : outline.shared)
            place = std::next(rows_.insert(
                place,
                {{std::from_range, each.places | std::views::transform(&PlanOutline::Place::step)}, &each.change}));
        endResetModel();
    }

    [[nodiscard]] Subject subjectAt(const QModelIndex& index) const {
        const auto row = static_cast<std::size_t>(index.row());
        if (index.internalId() == 0)
            return rows_.at(row);
        const Subject& group = rows_.at(index.internalId() - 1);
        return {{group.steps.at(row)}, group.shared};
    }

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent) const override {
        return hasIndex(row, column, parent) ? createIndex(row, column, static_cast<quintptr>(parent.row()) + 1)
                                             : QModelIndex();
    }
    [[nodiscard]] QModelIndex parent(const QModelIndex& child) const override {
        return child.internalId() == 0 ? QModelIndex() : createIndex(static_cast<int>(child.internalId()) - 1, 0);
    }
    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        if (!parent.isValid())
            return static_cast<int>(rows_.size());
        const Subject* row = parent.internalId() == 0 && parent.column() == 0
                                 ? &rows_.at(static_cast<std::size_t>(parent.row()))
                                 : nullptr;
        return row && row->shared ? static_cast<int>(row->steps.size()) : 0;
    }
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override { return 2; }
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation /*orientation*/, int role) const override {
        return role == Qt::DisplayRole ? (section == 0 ? Tr::tr("Object") : Tr::tr("Action")) : QVariant();
    }
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override {
        const bool isCheckable =
            index.isValid() && editable && index.column() == 0 && isChoosable(subjectAt(index));
        return QAbstractItemModel::flags(index) | (isCheckable ? Qt::ItemIsUserCheckable : Qt::NoItemFlags);
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const Subject subject = subjectAt(index);
        const bool isName = index.column() == 0;
        if (role == Qt::SizeHintRole)
            return isName ? QSize(0, ems(1.45)) : QVariant();
        if (role == Qt::CheckStateRole)
            return isName && isChoosable(subject) ? QVariant(checkStateOf(subject)) : QVariant();
        if (subject.steps.size() == 1)
            return stepData(stepAt(*plan, subject.steps.front()), isName, role);
        const Change& change = *subject.shared;
        const QString count = Tr::tr("%n object(s)", nullptr, static_cast<int>(subject.steps.size()));
        if (role == Qt::DisplayRole)
            return isName ? describeShared(change)
                          : count + (change.type == ChangeClass::Update ? "" : " · " + classLabel(change.type));
        if (role == Qt::ToolTipRole)
            return tooltipText(qs(change.path.toString()) + '\n' + describeShared(change) + '\n' + count);
        return role == Qt::DecorationRole && !isName ? stepData(worstOf(subject), false, role) : QVariant();
    }

    bool setData(const QModelIndex& index, const QVariant& value, int role) override {
        if (role != Qt::CheckStateRole || !flags(index).testFlag(Qt::ItemIsUserCheckable))
            return false;
        const Subject subject = subjectAt(index);
        std::vector<PlanOutline::Place> places;
        for (const std::size_t step : subject.shared ? subject.steps : std::vector<std::size_t>()) {
            if (const auto [change, place] = findShown(stepAt(*plan, step), subject.shared->path); change)
                places.push_back({step, place});
        }
        if (subject.shared)
            emit list_->changesToggled(places, value.toInt() == Qt::Checked);
        else
            emit list_->stepToggled(subject.steps.front(), value.toInt() == Qt::Checked);
        return true;
    }

    const Plan* plan = nullptr;
    PlanOutline outline;
    StepFilter filter;
    std::map<ObjectKey, StepState> states;
    bool editable = true;
    bool offersChoices = true;

private:
    [[nodiscard]] Tone toneOf(const Step& step) const {
        constexpr std::array kVerdictTones{Tone::Neutral, Tone::Good, Tone::Bad, Tone::Busy, Tone::Warning};
        if (const auto state = states.find(step.ref.key()); state != states.end())
            return state->second == StepState::Written  ? Tone::Good
                   : state->second == StepState::Failed ? Tone::Bad
                                                        : Tone::Warning;
        return step.obstacle ? Tone::Bad : kVerdictTones.at(static_cast<std::size_t>(step.verdict.state));
    }

    [[nodiscard]] const Step& worstOf(const Subject& subject) const {
        return stepAt(*plan, std::ranges::max(subject.steps, {}, [this](std::size_t each) {
            return std::pair(stepAt(*plan, each).writes(), toneOf(stepAt(*plan, each)));
        }));
    }

    [[nodiscard]] QVariant stepData(const Step& step, bool isName, int role) const {
        const bool isJudged = step.writes() && !plan->comparedSides;
        const auto verdict = [&] {
            return isJudged ? say(Tr::tr("Dry run: %1"), verdictLabel(step.verdict.state)) : QString();
        };
        const auto state = step.writes() ? states.find(step.ref.key()) : states.end();
        switch (role) {
        case Qt::DisplayRole:
            return isName                  ? oneLine(qs(step.ref.name))
                   : state != states.end() ? stepStateLabel(state->second)
                                           : whatHappens(*plan, step);
        case Qt::AccessibleTextRole:
            return isName ? step.ref.label() : stepData(step, false, Qt::DisplayRole).toString() + ". " + verdict();
        case Qt::ToolTipRole:
            return tooltipText(
                QStringList{step.ref.label(), whatHappens(*plan, step), verdict(), step.verdict.message}
                    .join('\n')
                    .trimmed());
        case Qt::DecorationRole:
            return isName                                      ? kindIcon(*step.ref.kind)
                   : isJudged && toneOf(step) != Tone::Neutral ? glyphOf(toneOf(step))
                                                               : QVariant();
        case Qt::ForegroundRole:
            if (!isName && isJudged && step.removes())
                return inkOf(Tone::Bad);
            return step.writes() ? QVariant() : inkOf(Tone::Neutral);
        default: return {};
        }
    }

    [[nodiscard]] Qt::CheckState checkStateOf(const Subject& subject) const {
        std::set<bool> states;
        for (const std::size_t each : subject.steps) {
            const Step& step = stepAt(*plan, each);
            // An object that is left out as a whole has no say, and stays out.
            if (const Change* change =
                    subject.shared && step.selected ? findShown(step, subject.shared->path).first : nullptr)
                states.insert(change->chosen);
            else if (!subject.shared)
                states.insert(step.selected);
        }
        return states.size() > 1 ? Qt::PartiallyChecked : states.contains(true) ? Qt::Checked : Qt::Unchecked;
    }

    [[nodiscard]] bool isChoosable(const Subject& subject) const {
        return offersChoices && !plan->comparedSides && std::ranges::all_of(subject.steps, [&](std::size_t each) {
                   const Step& step = stepAt(*plan, each);
                   return step.by.empty() && step.cause.empty() && !step.links &&
                          (step.isAdjustable() || (!subject.shared && step.action != Verb::None));
               });
    }

    StepList* list_;
    std::vector<Subject> rows_;
};

StepList::StepList(QWidget* parent) : QTreeView(parent), model_(new Model(this)) {
    named(this, "steps", Tr::tr("Objects"));
    setModel(model_);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setTextElideMode(Qt::ElideMiddle);
    setIndentation(ems(0.9));
    setIconSize({ems(1), ems(1)});
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setResizeContentsPrecision(100);
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this, &StepList::stepChosen);
}

void StepList::setPlan(const Plan* plan, const PlanOutline& outline, bool sameSteps) {
    model_->plan = plan;
    viewport()->update();
    if (sameSteps)
        return;
    model_->outline = outline;
    model_->states.clear();
    setRootIsDecorated(!outline.shared.empty());
    refill();
}

void StepList::setFilter(const QString& words, std::optional<ChangeClass> type) {
    model_->filter = {words.trimmed(), type};
    refill();
    if (!currentIndex().isValid())
        emit stepChosen();
}

void StepList::refill() {
    model_->reset();
    setColumnWidth(1, std::clamp(sizeHintForColumn(1) + ems(1.7), ems(7), ems(11)));
    setCurrentIndex(model_->index(0, 0, {}));
}

void StepList::setOutcome(const Outcome& outcome) {
    for (const Outcome::Write& write : outcome.writes)
        model_->states[write.ref.key()] = write.state;
    viewport()->update();
}

void StepList::moveBy(int rows) {
    if (const QModelIndex next = rows > 0 ? indexBelow(currentIndex()) : indexAbove(currentIndex()); next.isValid())
        setCurrentIndex(next);
}

void StepList::setEditable(bool editable) {
    model_->editable = editable;
}

void StepList::hideChoices() {
    model_->offersChoices = false;
}

std::optional<std::size_t> StepList::currentStep() const {
    return currentIndex().isValid() ? std::optional(model_->subjectAt(currentIndex()).steps.front()) : std::nullopt;
}

std::optional<FieldPath> StepList::currentPath() const {
    if (!currentIndex().isValid())
        return std::nullopt;
    const auto [steps, shared] = model_->subjectAt(currentIndex());
    if (shared)
        return shared->path;
    const Changes changes = shownChanges(stepAt(*model_->plan, steps.front()).changes());
    for (std::size_t place = 0; place < changes.size(); ++place) {
        if (!model_->outline.isShared(steps.front(), place))
            return changes[place].path;
    }
    return std::nullopt;
}

} // namespace mainstay::ui
