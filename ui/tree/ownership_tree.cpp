#include "ui/tree/ownership_tree.h"

#include "ui/common/widgets.h"

#include <QHeaderView>
#include <QPainter>
#include <QResizeEvent>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <QTimer>

namespace mainstay::ui {
namespace {

/// Adds a row's remark after its name, and a little air.
class NameDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        QString remark = index.data(TreeModel::kRemarkRole).toString();
        // Objects of one name must not differ by their icon alone.
        if (remark.isEmpty() && index.column() == TreeModel::kName &&
            static_cast<const QTreeView*>(parent())->isColumnHidden(TreeModel::kKind))
            remark = index.siblingAtColumn(TreeModel::kKind).data().toString();
        if (remark.isEmpty())
            return;
        const int used =
            QFontMetrics(index.data(Qt::FontRole).value<QFont>()).horizontalAdvance(index.data().toString());
        const QRect box = option.rect.adjusted(
            (index.data(Qt::DecorationRole).isValid() ? option.decorationSize.width() + ems(1.1) : ems(0.6)) + used,
            0, 0, 0);
        if (box.width() < ems(2))
            return;
        painter->save();
        painter->setFont(option.font);
        painter->setPen(inkOf(Tone::Neutral));
        painter->drawText(box, Qt::AlignVCenter,
                          option.fontMetrics.elidedText(remark, Qt::ElideRight, box.width()));
        painter->restore();
    }
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return {QStyledItemDelegate::sizeHint(option, index).width(), ems(1.45)};
    }
};

/// While a context loads, an owner that is only known from its children has another id than its object will.
NodeKey onceRead(const NodeKey& key, const Frame& before, const Frame& after) {
    const auto graphIn = [&](const Frame& frame) {
        return frame.context(key.context) ? frame.context(key.context)->graph() : nullptr;
    };
    const Graph* old = graphIn(before);
    const Graph* fresh = graphIn(after);
    const auto was = old && fresh && !fresh->find(key.id) ? old->find(key.id) : std::nullopt;
    const auto read = was && !(*old)[*was].isPresent() ? fresh->find((*old)[*was].object->key()) : std::nullopt;
    return read ? NodeKey{key.context, (*fresh)[*read].id} : key;
}

} // namespace

OwnershipTree::OwnershipTree(QWidget* parent) : QTreeView(parent), model_(new TreeModel(this)) {
    named(this, "tree", Tr::tr("Ownership tree"));
    setModel(model_);
    setItemDelegate(new NameDelegate(this));
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setSelectionMode(ExtendedSelection);
    setContextMenuPolicy(Qt::CustomContextMenu);
    setFrameShape(NoFrame);
    // The columns are fitted on each resize. A bar that came and went meanwhile would resize the view without end.
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setIndentation(ems(1));
    setIconSize({ems(1), ems(1)});
    header()->setStretchLastSection(false);
    for (const auto& [column, width] :
         {std::pair{TreeModel::kKind, 7.5}, {TreeModel::kNamespace, 5.8}, {TreeModel::kAge, 2.6}})
        setColumnWidth(column, ems(width));
    connect(model_, &TreeModel::refreshed, viewport(), qOverload<>(&QWidget::update));
    auto* ageing = new QTimer(this);
    connect(ageing, &QTimer::timeout, viewport(), qOverload<>(&QWidget::update));
    ageing->start(std::chrono::seconds(10));
}

void OwnershipTree::resizeEvent(QResizeEvent* event) {
    QTreeView::resizeEvent(event);
    const int narrowestName = ems(14);
    const auto spare = [this] { return viewport()->width() - header()->length() + columnWidth(TreeModel::kName); };
    // What the details also tell gives way, so that health and drift stay in sight.
    const auto expendable = {TreeModel::kAge, TreeModel::kNamespace, TreeModel::kKind};
    setColumnWidth(TreeModel::kHealth, ems(viewport()->width() < ems(32) ? 7 : 12));
    setColumnWidth(TreeModel::kDrift, viewport()->width() < ems(32)
                                          ? ems(5.5)
                                          : fontMetrics().horizontalAdvance(driftLabel(Drift::Edited)) + ems(2));
    for (const int column : expendable)
        showColumn(column);
    for (const int column : expendable)
        setColumnHidden(column, spare() < narrowestName);
    setColumnWidth(TreeModel::kName, std::max(ems(5), spare()));
}

void OwnershipTree::setFrame(const FramePtr& frame) {
    const QScopedValueRollback guard(updating_, true);
    const View before = model_->frame()->view;
    if (!before.hasSameScope(frame->view) && !scrollsToSelection_)
        selected_.clear();
    for (NodeKey& key : selected_)
        key = onceRead(key, *model_->frame(), *frame);
    model_->setFrame(frame);
    openUp(before != frame->view);
    restoreSelection();
}

void OwnershipTree::openUp(bool viewChanged) {
    constexpr std::size_t kMostRowsOpened = 400;
    constexpr std::size_t kMostExpansions = 80;
    const Frame& frame = *model_->frame();
    const Forest& forest = frame.forest;
    if (viewChanged)
        opened_.clear();
    const auto wantsOpening = [&](const Row& row) {
        if (forest.matchCount() > 0)
            return row.leadsToMatch;
        return row.troubled ||
               (row.parent == 0 && (frame.view.owner || frame.view.shortlist || forest[0].childCount == 1)) ||
               row.heading == Row::Heading::Context ||
               (row.heading == Row::Heading::Component && frame.view.owner && row.title != "History" &&
                row.childCount <= 16 && !forest[row.parent].troubled);
    };
    std::size_t rows = 0;
    std::size_t expansions = 0;
    std::vector<RowIndex> stack{0};
    while (!stack.empty() && rows < kMostRowsOpened && expansions++ < kMostExpansions) {
        const Row& row = forest[stack.back()];
        // A heading has the same id under each owner.
        if (stack.back() != 0 && opened_.insert(row.id + 31 * forest[row.parent].id).second) {
            // With a layout pending, expanding only takes note, instead of laying the rows out each time.
            scheduleDelayedItemsLayout();
            expand(model_->indexOf(stack.back()));
        }
        rows += stack.back() == 0 ? 0 : row.childCount;
        stack.pop_back();
        const auto children = forest.childrenOf(row);
        for (auto child = children.rbegin(); child != children.rend(); ++child) {
            if (child->childCount > 0 && wantsOpening(*child))
                stack.push_back(forest.indexOf(*child));
        }
    }
}

void OwnershipTree::restoreSelection() {
    if (selected_.empty()) {
        selectionModel()->clearSelection();
        return;
    }
    for (NodeKey& key : selected_)
        key = key.in(*model_->frame());
    const QModelIndex current = currentIndex();
    const bool isInPlace = current.isValid() && model_->rowAt(current).node &&
                           NodeKey::of(model_->rowAt(current)) == selected_.front() &&
                           selectionModel()->isSelected(current);
    if ((isInPlace || selected_.size() > 1) && !scrollsToSelection_)
        return;
    const auto row = model_->frame()->forest.find(selected_.front().context, selected_.front().id);
    if (!row) {
        selectionModel()->clearSelection();
        return;
    }
    scrollsToSelection_ = false;
    const QModelIndex index = model_->indexOf(*row);
    selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    scrollTo(index);
}

void OwnershipTree::reveal(const NodeKey& key) {
    const QScopedValueRollback guard(updating_, true);
    selected_ = {key};
    scrollsToSelection_ = true;
    restoreSelection();
    emit nodesSelected();
}

std::optional<NodeKey> OwnershipTree::nodeAt(const QPoint& position) const {
    for (QModelIndex index = indexAt(position); index.isValid(); index = index.parent()) {
        if (const Row& row = model_->rowAt(index); row.node)
            return NodeKey::of(row);
    }
    return std::nullopt;
}

void OwnershipTree::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QTreeView::selectionChanged(selected, deselected);
    if (updating_)
        return;
    selected_.clear();
    scrollsToSelection_ = false;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int position = range.top(); position <= range.bottom(); ++position) {
            const QModelIndex index = model_->index(position, 0, range.parent());
            if (const Row& row = model_->rowAt(index); row.node)
                selected_.insert(index == currentIndex().siblingAtColumn(0) ? selected_.begin() : selected_.end(),
                                 NodeKey::of(row));
        }
    }
    emit nodesSelected();
}

} // namespace mainstay::ui
