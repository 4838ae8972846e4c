#include "ui/review/panes.h"

#include "core/report/plan_report.h"
#include "ui/common/code_paint.h"
#include "ui/common/widgets.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace mainstay::ui {

class Panes::Model : public QAbstractTableModel {
public:
    /// One aligned row, or a fold that stands for `folded` of them.
    struct Line {
        std::size_t row = 0;
        std::size_t folded = 0;
    };

    explicit Model(Panes* panes) : QAbstractTableModel(panes), panes_(panes) {}

    void refold() {
        beginResetModel();
        lines.clear();
        const auto open = alignment ? alignment->unfolded([this](int change) {
            return classes.contains(step->changes()[static_cast<std::size_t>(change)].type);
        })
                                    : std::vector<bool>();
        for (std::size_t row = 0, openedUntil = 0; row < open.size(); ++row) {
            if (const auto opened = unfolded.find(row); opened != unfolded.end())
                openedUntil = std::max(openedUntil, opened->second);
            if (open[row] || !folds || row < openedUntil)
                lines.push_back({row});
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
        const Change& change = step->changes()[static_cast<std::size_t>(rowAt(index).change)];
        return classes.contains(change.type) ? &change : nullptr;
    }
    [[nodiscard]] bool leads(const QModelIndex& index) const {
        return changeAt(index) &&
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
        return role == Qt::DisplayRole && orientation == Qt::Horizontal ? titles.value(section) : QVariant();
    }
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override {
        const bool checkable = index.column() == 0 && editable && step->isAdjustable() && leads(index);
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
        const std::string text = rowAt(index).text.at(static_cast<std::size_t>(index.column() - 1)).value_or("");
        return role == Qt::EditRole ? qs(text) : displayLine(text);
    }

    bool setData(const QModelIndex& index, const QVariant& value, int role) override {
        if (role != Qt::CheckStateRole || !flags(index).testFlag(Qt::ItemIsUserCheckable))
            return false;
        emit panes_->changeToggled(static_cast<std::size_t>(rowAt(index).change), value.toInt() == Qt::Checked);
        return true;
    }

    const Step* step = nullptr;
    std::shared_ptr<const Alignment> alignment;
    QStringList titles;
    std::set<ChangeClass> classes{kChangeClasses.begin(), kChangeClasses.end()};
    /// The folds that were opened, from their first row to their end.
    std::map<std::size_t, std::size_t> unfolded;
    std::vector<Line> lines;
    bool folds = true;
    bool editable = true;
    int scrolled = 0;

private:
    [[nodiscard]] QVariant gutterData(const Change& change, int role) const {
        const QString who = oneLine(qs(change.controller.empty() ? change.manager : change.controller));
        switch (role) {
        case Qt::DisplayRole:
            if (change.lasts && !change.immutable)
                return lastingLabel(*change.lasts);
            return (change.immutable ? Tr::tr("immutable") : classLabel(change.type)) +
                   (who.isEmpty() ? "" : " · " + who);
        case Qt::AccessibleTextRole:
            return classLabel(change.type) + ' ' + qs(change.path.toString()) + ' ' + attribution(change);
        case Qt::CheckStateRole:
            return step->isAdjustable() ? QVariant(change.chosen ? Qt::Checked : Qt::Unchecked) : QVariant();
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
        const auto side = static_cast<Side>(index.column() - 1);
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
                        .scrolled = model_.scrolled,
                        .keepsValueInSight = change != nullptr && row.differs()};
        if (differs)
            painter.fillRect(box, washOf(tone, 0.11));
        if (const auto& other = row.text.at(side == kLive ? kDesired : kLive);
            other && (differs || style.keepsValueInSight))
            style.marks = changedWords(text, displayLine(side == kOriginal && row.text[kOriginal] == other
                                                             ? row.text[kDesired].value_or(*other)
                                                             : *other));
        if (differs && written && side != kOriginal) {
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
    setColumnWidth(0, ems(9.5));
    const auto unfold = [this](const QModelIndex& index) {
        const Model::Line line = model_->lineAt(index);
        if (line.folded == 0)
            return;
        const int position = verticalScrollBar()->value();
        model_->unfolded[line.row] = line.row + line.folded;
        model_->refold();
        setCurrentIndex(model_->index(index.row(), index.column()));
        verticalScrollBar()->setValue(position);
    };
    connect(this, &QTableView::clicked, this, unfold);
    connect(this, &QTableView::activated, this, unfold);
}

void Panes::setStep(const Step* step, std::shared_ptr<const Alignment> alignment, const QStringList& titles) {
    model_->step = step;
    model_->alignment = std::move(alignment);
    model_->titles = QStringList{Tr::tr("Change")} + titles;
    model_->unfolded.clear();
    model_->refold();
    setColumnHidden(0, !step || step->changes().empty());
    for (int side = 0; side < titles.size(); ++side)
        setColumnHidden(side + 1, titles[side].isEmpty());
    jump(1);
}

void Panes::updateStep(const Step* step, bool editable) {
    model_->step = step;
    model_->editable = editable;
    viewport()->update();
}

void Panes::setShownClasses(const std::set<ChangeClass>& classes) {
    model_->classes = classes;
    model_->refold();
    jump(1);
}

void Panes::setFolding(bool folds) {
    model_->folds = folds;
    model_->unfolded.clear();
    model_->refold();
    jump(1);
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

std::optional<std::size_t> Panes::currentChange() const {
    return model_->changeAt(currentIndex())
               ? std::optional(static_cast<std::size_t>(model_->rowAt(currentIndex()).change))
               : std::nullopt;
}

void Panes::keyPressEvent(QKeyEvent* event) {
    const auto change = currentChange();
    if (event->key() == Qt::Key_Space && change && model_->editable && model_->step->isAdjustable())
        emit changeToggled(*change, !model_->step->changes()[*change].chosen);
    else
        LineTable::keyPressEvent(event);
}

} // namespace mainstay::ui
