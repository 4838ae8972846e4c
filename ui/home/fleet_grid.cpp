#include "ui/home/fleet_grid.h"

#include "core/document/health.h"
#include "ui/common/widgets.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace mainstay::ui {
namespace {

/// The one state that a cell has room for; empty where all is well.
std::pair<Tone, QString> troubleIn(const Fleet::Cell& cell) {
    const bool isDrifted = cell.drift > Drift::PartlyChecked;
    if (cell.health > Health::State::Healthy)
        return {toneOf(cell.health), healthLabel(cell.health) + (isDrifted ? " · " + driftLabel(cell.drift) : "")};
    return {toneOf(cell.drift), isDrifted ? driftLabel(cell.drift) : QString()};
}

QString titleOf(const Fleet::Row& row) {
    return oneLine(qs(row.name) + (row.revision.empty() ? "" : " · " + qs(row.revision)));
}

} // namespace

class FleetGrid::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    [[nodiscard]] const Fleet& fleet() const { return frame_->fleet; }
    [[nodiscard]] const std::optional<Fleet::Cell>& cellAt(const QModelIndex& index) const {
        return fleet()
            .rows.at(static_cast<std::size_t>(index.row()))
            .cells.at(static_cast<std::size_t>(index.column()));
    }
    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(fleet().rows.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(fleet().contexts.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const auto& cell = cellAt(index);
        if (!cell || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
            return {};
        QStringList facts{qs(cell->version), cell->isOdd ? Tr::tr("Not the version that most contexts have") : "",
                          healthLabel(cell->health), driftLabel(cell->drift)};
        facts.removeAll("");
        return role == Qt::DisplayRole ? facts.join(" · ") : tooltipText(facts.join('\n'));
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        const auto place = static_cast<std::size_t>(section);
        if (orientation == Qt::Horizontal) {
            const ContextInfo* context =
                place < fleet().contexts.size() ? frame_->context(fleet().contexts[place]) : nullptr;
            if (context && role == Qt::DecorationRole)
                return swatch(contextColour(context->name, context->settings));
            return !context                  ? QVariant()
                   : role == Qt::DisplayRole ? oneLine(qs(context->name))
                   : role == Qt::ToolTipRole ? tooltipText(qs(context->name))
                                             : QVariant();
        }
        if (place >= fleet().rows.size())
            return {};
        const Fleet::Row& row = fleet().rows[place];
        switch (role) {
        case Qt::DisplayRole:
            return titleOf(row) + (std::ranges::any_of(fleet().rows,
                                                       [&](const Fleet::Row& other) {
                                                           return other.name == row.name && other.ns != row.ns;
                                                       })
                                       ? " (" + oneLine(qs(row.ns)) + ')'
                                       : "");
        case Qt::DecorationRole: return kindIcon(*row.kind);
        case Qt::ToolTipRole:
            return tooltipText(qs(row.kind->name) + ' ' + qs(row.ns.empty() ? "" : row.ns + "/") + titleOf(row));
        // Else the header would measure each row whenever one moves.
        case Qt::SizeHintRole: return QSize(ems(14), ems(1.75));
        default: return {};
        }
    }

    /// Each selected cell stays on its owner and context.
    void setFrame(FramePtr frame) {
        const auto isSame = [](const Fleet::Row& a, const Fleet::Row& b) {
            return std::tie(a.name, a.ns, a.revision, a.kind->name) ==
                   std::tie(b.name, b.ns, b.revision, b.kind->name);
        };
        if (frame->fleet.contexts != fleet().contexts) {
            beginResetModel();
            frame_ = std::move(frame);
            endResetModel();
            return;
        }
        if (std::ranges::equal(frame->fleet.rows, fleet().rows, isSame)) {
            frame_ = std::move(frame);
            return;
        }
        emit layoutAboutToBeChanged();
        const FramePtr old = std::exchange(frame_, std::move(frame));
        for (const QModelIndex& before : persistentIndexList()) {
            const Fleet::Row& was = old->fleet.rows.at(static_cast<std::size_t>(before.row()));
            const auto now =
                std::ranges::find_if(fleet().rows, [&](const Fleet::Row& each) { return isSame(each, was); });
            changePersistentIndex(before, index(static_cast<int>(now - fleet().rows.begin()), before.column()));
        }
        emit layoutChanged();
    }

private:
    FramePtr frame_ = std::make_shared<const Frame>();
};

class FleetGrid::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(Model* model) : QStyledItemDelegate(model), model_(*model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const auto& cell = model_.cellAt(index);
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, washOf(Tone::Busy));
        painter->fillRect(QRect(option.rect.bottomLeft(), QSize(option.rect.width(), 1)),
                          washOf(Tone::Neutral, 0.2));
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            painter->setPen(inkOf(Tone::Busy));
            painter->drawRect(option.rect.adjusted(0, 0, -1, -1));
        }
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(inkOf(Tone::Neutral));
        const QRect box = option.rect.adjusted(ems(0.5), 0, -ems(0.25), 0);
        if (cell)
            paintCell(*painter, option, box, *cell);
        else
            painter->drawText(box, Qt::AlignVCenter, "–");
        painter->restore();
    }

private:
    static void paintCell(QPainter& painter, const QStyleOptionViewItem& option, QRect box,
                          const Fleet::Cell& cell) {
        const auto [tone, trouble] = troubleIn(cell);
        QFont font = option.font;
        font.setWeight(cell.isOdd ? QFont::Bold : QFont::Normal);
        const QFontMetrics metrics(font);
        const QString version = metrics.elidedText(oneLine(qs(cell.version)), Qt::ElideLeft,
                                                   box.width() - (trouble.isEmpty() ? 0 : ems(1.6)));
        const int used = metrics.horizontalAdvance(version);
        if (cell.isOdd) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(washOf(Tone::Special, 0.2));
            painter.drawRoundedRect(QRect(box.left() - 4, box.top() + 4, used + 8, box.height() - 8), 4, 4);
        }
        painter.setFont(font);
        painter.setPen(cell.isOdd ? inkOf(Tone::Special) : option.palette.color(QPalette::Text));
        painter.drawText(box, Qt::AlignVCenter, version);
        box.setLeft(box.left() + (used == 0 ? 0 : used + ems(0.6)));
        if (!trouble.isEmpty()) {
            paintGlyph(painter, QRectF(box.left(), box.center().y() + 1 - ems(0.5), ems(1), ems(1)), tone);
            box.setLeft(box.left() + ems(1.2));
        }
        painter.setFont(option.font);
        painter.setPen(inkOf(trouble.isEmpty() ? Tone::Neutral : tone));
        QStringList facts{healthLabel(cell.health),
                          cell.drift == Drift::Unchecked ? Tr::tr("drift not checked") : ""};
        facts.removeAll("");
        const QString well = facts.join(" · ");
        painter.drawText(
            box, Qt::AlignVCenter,
            option.fontMetrics.elidedText(trouble.isEmpty() ? well : trouble, Qt::ElideRight, box.width()));
    }

    Model& model_;
};

FleetGrid::FleetGrid(QWidget* parent) : QTableView(parent), model_(new Model(this)) {
    named(this, "fleet", Tr::tr("Owners by context"));
    setModel(model_);
    setItemDelegate(new Delegate(model_));
    setShowGrid(false);
    setTabKeyNavigation(false);
    setCornerButtonEnabled(false);
    setHorizontalScrollMode(ScrollPerPixel);
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
        header->setSectionResizeMode(QHeaderView::Fixed);
        header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        header->setTextElideMode(Qt::ElideMiddle);
        header->setHighlightSections(false);
    }
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setFixedHeight(ems(1.75));
    verticalHeader()->setDefaultSectionSize(ems(1.75));
}

void FleetGrid::setFrame(const FramePtr& frame) {
    model_->setFrame(frame);
    fitColumns();
    viewport()->update();
    horizontalHeader()->viewport()->update();
}

void FleetGrid::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitColumns();
}

void FleetGrid::fitColumns() {
    const int width = std::max(ems(7.5), viewport()->width() / std::max(1, model_->columnCount({})));
    if (horizontalHeader()->defaultSectionSize() != width)
        horizontalHeader()->setDefaultSectionSize(width);
}

std::vector<NodeKey> FleetGrid::selectedNodes() const {
    std::vector<NodeKey> nodes;
    for (int column = 0; currentIndex().isValid() && column < model_->columnCount({}); ++column) {
        const QModelIndex index = currentIndex().siblingAtColumn(column);
        if (const auto& cell = model_->cellAt(index); cell && selectionModel()->isSelected(index))
            nodes.push_back({model_->fleet().contexts.at(static_cast<std::size_t>(column)), cell->node});
    }
    return nodes;
}

} // namespace mainstay::ui
