#include "ui/review/panes.h"

#include "core/patch/text_keys.h"
#include "core/report/plan_report.h"
#include "ui/common/code_paint.h"
#include "ui/common/widgets.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTimer>

namespace mainstay::ui {

class Panes::Model : public QAbstractTableModel {
public:
    /// One aligned row, or a fold that stands for `folded` of them.
    struct Line {
        std::size_t row = 0;
        std::size_t folded = 0;
        /// For the unified view: whose text it shows, and whether it is the lower of two.
        Side side = kLive;
        bool isSecond = false;
    };

    explicit Model(Panes* panes) : QAbstractTableModel(panes), panes_(panes) {}

    void refold() {
        beginResetModel();
        lines.clear();
        const auto open = alignment ? alignment->unfolded([this](int change) {
            return classes.contains(changes.at(static_cast<std::size_t>(change)).type);
        })
                                    : std::vector<bool>();
        for (std::size_t row = 0, openedUntil = 0; row < open.size(); ++row) {
            if (const auto opened = unfolded.find(row); opened != unfolded.end())
                openedUntil = std::max(openedUntil, opened->second);
            if (open[row] || !folds || row < openedUntil)
                addLines(row);
            else if (!lines.empty() && lines.back().folded > 0)
                ++lines.back().folded;
            else
                lines.push_back({row, 1});
        }
        endResetModel();
    }

    [[nodiscard]] const Line& lineAt(const QModelIndex& index) const {
        return lines.at(static_cast<std::size_t>(index.row()));
    }
    [[nodiscard]] const AlignedRow& rowAt(const QModelIndex& index) const {
        return alignment->rows[lineAt(index).row];
    }
    /// Null for a row that belongs to no change, or to one whose class is filtered out.
    [[nodiscard]] const Change* changeAt(const QModelIndex& index) const {
        if (!index.isValid() || lineAt(index).folded > 0 || rowAt(index).change == AlignedRow::kNoChange)
            return nullptr;
        const Change& change = changes.at(static_cast<std::size_t>(rowAt(index).change));
        return classes.contains(change.type) ? &change : nullptr;
    }
    [[nodiscard]] Side sideAt(const QModelIndex& index) const {
        return isUnified ? lineAt(index).side : static_cast<Side>(index.column() - 1);
    }
    [[nodiscard]] bool wraps(const QModelIndex& index) const { return changeAt(index) && rowAt(index).differs(); }
    [[nodiscard]] bool isChoosable() const { return offersChoices && step->isAdjustable(); }
    [[nodiscard]] bool leads(const QModelIndex& index) const {
        return changeAt(index) && !lineAt(index).isSecond &&
               alignment->leadRows[static_cast<std::size_t>(rowAt(index).change)] == lineAt(index).row;
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(lines.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : 1 + kSideCount;
    }
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (role == Qt::FontRole)
            return QApplication::font();
        if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
            return {};
        const bool hasBoth = !titles.value(1 + kLive).isEmpty() && !titles.value(1 + kDesired).isEmpty();
        if (isUnified && section > 0)
            return titles.value(1 + kLive) + (hasBoth ? " → " : "") + titles.value(1 + kDesired);
        return titles.value(section);
    }
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override {
        const bool checkable = index.column() == 0 && editable && isChoosable() && leads(index);
        return QAbstractTableModel::flags(index) | (checkable ? Qt::ItemIsUserCheckable : Qt::NoItemFlags);
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const Change* change = changeAt(index);
        if (role == Qt::ToolTipRole && change)
            return tooltipText(QStringList{qs(change->path.toString()), classMeaning(change->type),
                                           attribution(*change),
                                           change->immutable ? Tr::tr("This field is immutable.") : ""}
                                   .join('\n')
                                   .trimmed());
        if (index.column() == 0)
            return leads(index) ? gutterData(*change, role) : QVariant();
        if (role != Qt::DisplayRole && role != Qt::EditRole)
            return {};
        if (const std::size_t folded = lineAt(index).folded; folded > 0)
            return Tr::tr("%n more line(s)", nullptr, static_cast<int>(folded));
        const std::string text = rowAt(index).text.at(sideAt(index)).value_or("");
        return role == Qt::EditRole ? qs(text) : displayLine(text);
    }

    bool setData(const QModelIndex& index, const QVariant& value, int role) override {
        if (role != Qt::CheckStateRole || !flags(index).testFlag(Qt::ItemIsUserCheckable))
            return false;
        emit panes_->changeToggled(static_cast<std::size_t>(rowAt(index).change), value.toInt() == Qt::Checked);
        return true;
    }

    const Step* step = nullptr;
    /// Its shownChanges().
    Changes changes;
    std::shared_ptr<const Alignment> alignment;
    QStringList titles;
    std::set<ChangeClass> classes{kChangeClasses.begin(), kChangeClasses.end()};
    /// The folds that were opened, from their first row to their end.
    std::map<std::size_t, std::size_t> unfolded;
    std::vector<Line> lines;
    bool folds = true;
    bool isUnified = false;
    bool offersChoices = true;
    bool editable = true;
    int scrolled = 0;

private:
    void addLines(std::size_t row) {
        const AlignedRow& aligned = alignment->rows[row];
        if (!isUnified || aligned.text[kLive])
            lines.push_back({row});
        if (isUnified && aligned.text[kDesired] && aligned.differs())
            lines.push_back({.row = row, .side = kDesired, .isSecond = aligned.text[kLive].has_value()});
    }

    [[nodiscard]] QVariant gutterData(const Change& change, int role) const {
        const QString who = oneLine(qs(change.controller.empty() ? change.manager : change.controller));
        switch (role) {
        case Qt::DisplayRole:
            if (change.lasts && !change.immutable)
                return lastingLabel(*change.lasts);
            if (step->grain == Grain::Whole && !step->isAdjustable() && change.type == ChangeClass::Update)
                return Tr::tr("differs");
            if (change.type == ChangeClass::Update || who.isEmpty())
                return change.immutable ? Tr::tr("immutable") : classLabel(change.type);
            return (change.immutable ? Tr::tr("immutable") : classLabel(change.type)) +
                   (change.time == 0 ? "" : " · " + say(Tr::tr("%1 ago"), formatAge(now() - change.time))) + '\n' +
                   who;
        case Qt::AccessibleTextRole:
            return classLabel(change.type) + ' ' + qs(change.path.toString()) + ' ' + attribution(change);
        case Qt::CheckStateRole:
            return isChoosable() ? QVariant(change.chosen ? Qt::Checked : Qt::Unchecked) : QVariant();
        case Qt::ForegroundRole:
            return inkOf(change.immutable ? Tone::Bad : change.lasts ? toneOf(*change.lasts) : toneOf(change.type));
        case Qt::FontRole: return QApplication::font();
        default: return {};
        }
    }

    Panes* panes_;
};

class Panes::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(Model* model) : QStyledItemDelegate(model), model_(*model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const bool isFold = model_.lineAt(index).folded > 0;
        // Covers the view's own fill of a selected row, which would hide what is removed and what is added.
        painter->fillRect(option.rect, option.palette.color(isFold                ? QPalette::Window
                                                            : index.column() == 0 ? QPalette::AlternateBase
                                                                                  : QPalette::Base));
        if (index.column() == 0) {
            QStyleOptionViewItem gutter = option;
            gutter.state &= ~QStyle::State_Selected;
            QStyledItemDelegate::paint(painter, gutter, index);
        } else if (isFold) {
            painter->setFont(QApplication::font());
            painter->setPen(inkOf(Tone::Neutral));
            painter->drawText(option.rect, Qt::AlignCenter, "⋯  " + index.data().toString());
        } else {
            painter->setFont(option.font);
            paintSide(*painter, option.rect, index);
        }
        painter->setPen(option.palette.color(QPalette::Mid));
        painter->drawLine(option.rect.topRight(), option.rect.bottomRight());
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->setPen(inkOf(Tone::Busy));
            painter->drawLine(option.rect.topLeft(), option.rect.topRight());
            painter->drawLine(option.rect.bottomLeft(), option.rect.bottomRight());
        }
    }

private:
    void paintSide(QPainter& painter, const QRect& box, const QModelIndex& index) const {
        const Side side = model_.sideAt(index);
        const AlignedRow& row = model_.rowAt(index);
        const Change* change = model_.changeAt(index);
        const Step& step = *model_.step;
        const bool wholeObject = step.action == Verb::Create || step.action == Verb::Delete;
        const bool differs =
            wholeObject || (change && (side == kOriginal ? row.text[kOriginal] != row.text[kLive] &&
                                                               row.text[kOriginal] != row.text[kDesired]
                                                         : row.differs()));
        const bool written = step.selected && (wholeObject || (change && change->chosen));
        const Tone tone = side == kOriginal || !written
                              ? (change && side == kLive ? toneOf(change->type) : Tone::Neutral)
                          : side == kLive ? Tone::Bad
                                          : Tone::Good;
        if (!row.text.at(side)) {
            if (differs)
                painter.fillRect(box, QBrush(washOf(Tone::Neutral, 0.25), Qt::BDiagPattern));
            return;
        }
        const QString text = index.data().toString();
        // A line that only the live side has, and that is no change, is a default.
        CodeStyle style{.markColour = differs ? washOf(tone, 0.3) : QColor(Qt::transparent),
                        .dimmed = !change && !wholeObject && side == kLive && step.comparison.sides.desired &&
                                  !row.text[kDesired],
                        .scrolled = model_.wraps(index) ? 0 : model_.scrolled,
                        .wraps = model_.wraps(index)};
        if (differs)
            painter.fillRect(box, washOf(tone, 0.11));
        if (const auto& other = row.text.at(side == kLive ? kDesired : kLive); other && (differs || style.wraps))
            style.marks = changedWords(text, displayLine(side == kOriginal && row.text[kOriginal] == other
                                                             ? row.text[kDesired].value_or(*other)
                                                             : *other));
        if (differs && (written || model_.isUnified) && side != kOriginal) {
            painter.setPen(inkOf(tone));
            painter.drawText(box.adjusted(ems(0.2), 0, 0, 0), Qt::AlignVCenter, side == kLive ? "−" : "+");
        }
        paintYamlLine(painter, box.adjusted(ems(0.9), 0, -2, 0), text, style);
    }

    Model& model_;
};

Panes::Panes(QWidget* parent) : LineTable(parent), model_(new Model(this)) {
    named(this, "panes", Tr::tr("Original, live and desired"));
    setModel(model_);
    setItemDelegate(new Delegate(model_));
    setContextMenuPolicy(Qt::CustomContextMenu);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::Interactive);
    setColumnWidth(0, ems(8.5));
    setVerticalScrollMode(ScrollPerPixel);
    auto* refit = new QTimer(this);
    refit->setSingleShot(true);
    connect(refit, &QTimer::timeout, this, [this] {
        fitRows();
        scrollTo(currentIndex());
    });
    connect(horizontalHeader(), &QHeaderView::sectionResized, refit, qOverload<>(&QTimer::start));
    const auto unfold = [this](const QModelIndex& index) {
        const Model::Line line = model_->lineAt(index);
        if (line.folded == 0)
            return;
        const int position = verticalScrollBar()->value();
        model_->unfolded[line.row] = line.row + line.folded;
        refold();
        setCurrentIndex(model_->index(index.row(), index.column()));
        verticalScrollBar()->setValue(position);
    };
    connect(this, &QTableView::clicked, this, unfold);
    connect(this, &QTableView::activated, this, unfold);
}

void Panes::setStep(const Step* step, std::shared_ptr<const Alignment> alignment, const QStringList& titles) {
    updateStep(step, model_->editable);
    model_->alignment = std::move(alignment);
    model_->titles = QStringList{Tr::tr("Change")} + titles;
    model_->unfolded.clear();
    refold();

    jump(1);
}

void Panes::updateStep(const Step* step, bool editable) {
    model_->step = step;
    model_->changes = step ? shownChanges(step->changes()) : Changes();
    model_->editable = editable;
    viewport()->update();
}

void Panes::setShownClasses(const std::set<ChangeClass>& classes) {
    model_->classes = classes;
    refold();
    jump(1);
}

void Panes::setFolding(bool folds) {
    model_->folds = folds;
    model_->unfolded.clear();
    refold();
    jump(1);
}

void Panes::setUnified(bool isUnified) {
    model_->isUnified = isUnified;
    refold();
    jump(1);
}

void Panes::hideChoices() {
    model_->offersChoices = false;
}

void Panes::refold() {
    model_->refold();
    setColumnHidden(0, model_->changes.empty());
    for (const Side side : {kOriginal, kLive, kDesired}) {
        const int column = static_cast<int>(side) + 1;
        setColumnHidden(column, model_->isUnified ? side != kLive : model_->titles.value(column).isEmpty());
    }
    fitRows();
}

void Panes::fitRows() {
    constexpr int kMostLines = 16;
    const QFontMetrics metrics = fontMetrics();
    const int perLine = std::max(1, static_cast<int>((columnWidth(1 + kLive) - ems(0.9) - 2) /
                                                     QFontMetricsF(font()).horizontalAdvance('0')) -
                                        1);
    for (int row = 0; row < model_->rowCount({}); ++row) {
        const QModelIndex gutter = model_->index(row, 0);
        int lines = model_->leads(gutter) && gutter.data().toString().contains('\n') ? 2 : 1;
        for (int column = 1; model_->wraps(gutter) && column <= static_cast<int>(kSideCount); ++column) {
            // Counting bytes leaves room for wide characters too.
            if (const auto& text = model_->rowAt(gutter).text.at(model_->sideAt(gutter.siblingAtColumn(column)));
                text && !isColumnHidden(column))
                lines = std::max(lines, (static_cast<int>(text->size()) + perLine - 1) / perLine);
        }
        const int height =
            verticalHeader()->defaultSectionSize() + (std::min(lines, kMostLines) - 1) * (metrics.height() + 1);
        if (rowHeight(row) != height)
            setRowHeight(row, height);
    }
}

void Panes::jumpTo(const FieldPath& path) {
    while (currentChange() && !path.covers(currentChange()->path) && jump(1)) {
    }
    scrollTo(currentIndex(), PositionAtCenter);
}

void Panes::setScrolled(int characters) {
    model_->scrolled = characters;
    viewport()->update();
}

bool Panes::jump(int direction) {
    const auto startsRun = [this](int row) {
        const QModelIndex index = model_->index(row, 0);
        const QModelIndex above = model_->index(row - 1, 0);
        return model_->leads(index) || (model_->changeAt(index) && model_->rowAt(index).differs() &&
                                        !(model_->changeAt(above) && model_->rowAt(above).differs()));
    };
    for (int row = currentIndex().row() + direction; row >= 0 && row < model_->rowCount({}); row += direction) {
        if (startsRun(row)) {
            setCurrentIndex(model_->index(row, 0));
            scrollTo(currentIndex(),
                     visualRect(currentIndex()).intersects(viewport()->rect()) ? EnsureVisible : PositionAtCenter);
            return true;
        }
    }
    return false;
}

const Change* Panes::currentChange() const {
    return model_->changeAt(currentIndex());
}

void Panes::keyPressEvent(QKeyEvent* event) {
    const Change* change = currentChange();
    if (event->key() == Qt::Key_Space && change && model_->editable && model_->isChoosable())
        emit changeToggled(static_cast<std::size_t>(model_->rowAt(currentIndex()).change), !change->chosen);
    else
        LineTable::keyPressEvent(event);
}

} // namespace mainstay::ui
