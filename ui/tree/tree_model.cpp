#include "ui/tree/tree_model.h"

#include "core/report/tree_report.h"
#include "ui/common/widgets.h"

#include <QApplication>

namespace mainstay::ui {

struct TreeModel::Item {
    /// While a frame is being followed, an item that is not reached yet still points into the one before.
    const Frame* frame = nullptr;
    const Row* row = nullptr;
    Item* parent = nullptr;
    /// -1 once it has been dropped.
    int position = 0;
    /// A view has asked how many children it has, and so must hear when that changes.
    bool counted = false;
    bool materialized = false;
    std::vector<std::unique_ptr<Item>> children{};

    void renumber(std::size_t from) {
        for (std::size_t index = from; index < children.size(); ++index)
            children[index]->position = static_cast<int>(index);
    }
};

namespace {

constexpr int kVanished = -1;

QVariant stateData(Tone tone, const QString& text, int role, bool isQuiet) {
    if (text.isEmpty())
        return {};
    switch (role) {
    case Qt::DisplayRole: return text;
    case Qt::ToolTipRole: return tooltipText(text);
    case Qt::DecorationRole: return isQuiet ? QVariant() : glyphOf(tone);
    case Qt::ForegroundRole: return inkOf(isQuiet ? Tone::Neutral : tone);
    default: return {};
    }
}

} // namespace

TreeModel::TreeModel(QObject* parent)
    : QAbstractItemModel(parent), frame_(std::make_shared<const Frame>()),
      root_(new Item{frame_.get(), &frame_->forest[0]}) {}

TreeModel::~TreeModel() = default;

TreeModel::Item& TreeModel::itemAt(const QModelIndex& index) const {
    return index.isValid() ? *static_cast<Item*>(index.internalPointer()) : *root_;
}

const Row& TreeModel::rowAt(const QModelIndex& index) const {
    return *itemAt(index).row;
}

QModelIndex TreeModel::indexOf(const Item& item) const {
    return item.parent ? createIndex(item.position, 0, &item) : QModelIndex();
}

QModelIndex TreeModel::indexOf(RowIndex row) const {
    const Forest& forest = frame_->forest;
    std::vector<int> positions;
    for (; row != 0; row = forest[row].parent)
        positions.push_back(static_cast<int>(row - forest[forest[row].parent].firstChild));
    QModelIndex found;
    for (auto position = positions.rbegin(); position != positions.rend(); ++position)
        found = index(*position, 0, found);
    return found;
}

void TreeModel::materialize(Item& item) {
    if (std::exchange(item.materialized, true))
        return;
    item.children.reserve(item.row->childCount);
    for (const Row& row : item.frame->forest.childrenOf(*item.row))
        item.children.emplace_back(new Item{item.frame, &row, &item, static_cast<int>(item.children.size())});
}

QModelIndex TreeModel::index(int row, int column, const QModelIndex& parent) const {
    if (row < 0 || column < 0 || column >= kColumnCount || row >= rowCount(parent))
        return {};
    Item& above = itemAt(parent);
    materialize(above);
    return createIndex(row, column, above.children[static_cast<std::size_t>(row)].get());
}

QModelIndex TreeModel::parent(const QModelIndex& child) const {
    return child.isValid() ? indexOf(*itemAt(child).parent) : QModelIndex();
}

int TreeModel::rowCount(const QModelIndex& parent) const {
    if (parent.column() > 0)
        return 0;
    Item& item = itemAt(parent);
    item.counted = true;
    return static_cast<int>(item.materialized ? item.children.size() : item.row->childCount);
}

void TreeModel::setFrame(const FramePtr& frame) {
    const FramePtr previous = std::exchange(frame_, frame);
    // A new search or scope changes thousands of scattered rows, which a view takes far better in one piece.
    if (frame->view != previous->view) {
        relaying_ = true;
        emit layoutAboutToBeChanged();
    }
    std::vector<std::pair<Item*, const Row*>> pending{{root_.get(), &frame->forest[0]}};
    while (!pending.empty()) {
        const auto [item, fresh] = pending.back();
        pending.pop_back();
        follow(*item, *fresh, pending);
    }
    if (std::exchange(relaying_, false)) {
        const QModelIndexList before = persistentIndexList();
        QModelIndexList after;
        for (const QModelIndex& index : before) {
            const Item* above = &itemAt(index);
            while (above && above->position != kVanished)
                above = above->parent;
            after << (above ? QModelIndex()
                            : createIndex(itemAt(index).position, index.column(), index.internalPointer()));
        }
        changePersistentIndexList(before, after);
        emit layoutChanged();
        dropped_.clear();
    }
    emit refreshed();
}

void TreeModel::follow(Item& item, const Row& fresh, std::vector<std::pair<Item*, const Row*>>& pending) {
    constexpr int kMostRanges = 24;
    if (item.counted && !relaying_ && item.row->childCount != fresh.childCount)
        materialize(item);
    item.frame = frame_.get();
    item.row = &fresh;
    if (!item.materialized)
        return;
    const auto rows = frame_->forest.childrenOf(fresh);
    if (!std::ranges::equal(item.children, rows, {}, [](const auto& child) { return child->row->id; }, &Row::id)) {
        // Both lists are sorted alike, so most ids are found by looking a little ahead.
        std::unordered_map<std::uint64_t, int> byId;
        std::vector<int> places;
        int ranges = 0;
        bool inOrder = true;
        std::size_t next = 0;
        for (const auto& child : item.children) {
            int place = static_cast<int>(next);
            if (next >= rows.size() || rows[next].id != child->row->id) {
                for (std::size_t index = byId.empty() ? 0 : rows.size(); index < rows.size(); ++index)
                    byId.emplace(rows[index].id, index);
                const auto found = byId.find(child->row->id);
                place = found == byId.end() ? kVanished : found->second;
                ranges += place == kVanished && !places.empty() && places.back() == kVanished ? 0 : 1;
            }
            inOrder = inOrder && (place == kVanished || place >= static_cast<int>(next));
            next = place == kVanished ? next : static_cast<std::size_t>(place) + 1;
            places.push_back(place);
        }
        if (relaying_ || !inOrder || ranges > kMostRanges) {
            rearrange(item, rows, places);
        } else {
            removeVanished(item, places);
            insertNew(item, rows);
        }
    }
    for (std::size_t index = 0; index < rows.size(); ++index) {
        Item& child = *item.children[index];
        if (child.materialized || child.row->childCount != rows[index].childCount) {
            pending.emplace_back(&child, &rows[index]);
        } else {
            child.frame = frame_.get();
            child.row = &rows[index];
        }
    }
}

void TreeModel::removeVanished(Item& item, const std::vector<int>& places) {
    for (auto end = static_cast<int>(places.size()); end > 0; --end) {
        int first = end;
        while (first > 0 && places[static_cast<std::size_t>(first - 1)] == kVanished)
            --first;
        if (first == end)
            continue;
        beginRemoveRows(indexOf(item), first, end - 1);
        item.children.erase(item.children.begin() + first, item.children.begin() + end);
        item.renumber(static_cast<std::size_t>(first));
        endRemoveRows();
        end = first + 1;
    }
}

void TreeModel::insertNew(Item& item, std::span<const Row> fresh) {
    for (std::size_t first = 0; first < fresh.size(); ++first) {
        std::vector<std::unique_ptr<Item>> added;
        for (std::size_t index = first; index < fresh.size() && (first >= item.children.size() ||
                                                                 fresh[index].id != item.children[first]->row->id);
             ++index)
            added.emplace_back(new Item{frame_.get(), &fresh[index], &item});
        if (added.empty())
            continue;
        beginInsertRows(indexOf(item), static_cast<int>(first), static_cast<int>(first + added.size() - 1));
        item.children.insert(item.children.begin() + static_cast<std::ptrdiff_t>(first),
                             std::make_move_iterator(added.begin()), std::make_move_iterator(added.end()));
        item.renumber(first);
        endInsertRows();
        first += added.size();
    }
}

void TreeModel::rearrange(Item& item, std::span<const Row> fresh, const std::vector<int>& places) {
    if (!std::exchange(relaying_, true))
        emit layoutAboutToBeChanged();
    std::vector<std::unique_ptr<Item>> children(fresh.size());
    for (std::size_t index = 0; index < places.size(); ++index) {
        item.children[index]->position = places[index];
        (places[index] == kVanished ? dropped_.emplace_back() : children[static_cast<std::size_t>(places[index])]) =
            std::move(item.children[index]);
    }
    for (std::size_t index = 0; index < fresh.size(); ++index) {
        if (!children[index])
            children[index] =
                std::make_unique<Item>(Item{frame_.get(), &fresh[index], &item, static_cast<int>(index)});
    }
    item.children = std::move(children);
}

QVariant TreeModel::nameData(const Row& row, int role) const {
    const QString name = nameOf(row);
    switch (role) {
    case Qt::DisplayRole: return name;
    case kRemarkRole:
    case Qt::AccessibleDescriptionRole:
        return row.heading >= Row::Heading::Component ? '(' + qs(row.childCount) + ')' : remarkOn(row);
    case Qt::ToolTipRole:
        return tooltipText(row.node ? QStringList{row.node->object->ref().label(), viaLabel(row.via), remarkOn(row)}
                                          .join('\n')
                                          .trimmed()
                                    : name);
    case Qt::DecorationRole:
        if (const ContextInfo* context =
                row.heading == Row::Heading::Context ? frame_->context(row.graph->context()) : nullptr)
            return swatch(contextColour(context->name, context->settings));
        return row.node ? kindIcon(*row.node->object->kind) : QVariant();
    case Qt::FontRole: {
        QFont font = QApplication::font();
        font.setWeight(row.heading > Row::Heading::Component         ? QFont::Normal
                       : !row.node || row.node->owner || row.matches ? QFont::DemiBold
                                                                     : QFont::Normal);
        font.setItalic(row.node && !row.node->isPresent() && !row.node->owner);
        return font;
    }
    default: return {};
    }
}

QVariant TreeModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Item& item = itemAt(index);
    const Row& row = *item.row;
    const Drift drift = item.frame->drift.at(item.frame->forest.indexOf(row));
    switch (index.column()) {
    case kName: return nameData(row, role);
    case kHealth:
        if (row.heading > Row::Heading::Component)
            return {};
        if (role == Qt::ToolTipRole && !healthMessage(row).isEmpty())
            return tooltipText(healthText(row) + '\n' + healthMessage(row));
        return stateData(toneOf(row.health), healthText(row), role, row.health == Health::State::Healthy);
    case kDrift:
        // An owner says once for all its members that they are clean, or that there is no source.
        if (drift <= Drift::PartlyChecked && (!row.node || (!row.node->owner && row.parent != 0)))
            return {};
        return stateData(toneOf(drift), driftLabel(drift), role, drift <= Drift::PartlyChecked);
    default: break;
    }
    if (role == Qt::ForegroundRole)
        return inkOf(Tone::Neutral);
    if (role != Qt::DisplayRole)
        return {};
    if (!row.node) {
        const std::array headings{QString(), Tr::tr("Context"), row.title.empty() ? QString() : Tr::tr("Namespace"),
                                  Tr::tr("Component")};
        return index.column() == kKind && row.heading <= Row::Heading::Component
                   ? headings.at(std::to_underlying(row.heading))
                   : QString();
    }
    const Metadata& object = *row.node->object;
    if (index.column() == kAge)
        return object.created == 0 ? QString() : formatAge(now() - object.created);
    return oneLine(qs(index.column() == kKind ? object.kind->name : object.ns));
}

QVariant TreeModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const {
    if (role != Qt::DisplayRole)
        return {};
    return QStringList{Tr::tr("Name"),   Tr::tr("Kind"),  Tr::tr("Namespace"),
                       Tr::tr("Health"), Tr::tr("Drift"), Tr::tr("Age")}
        .value(section);
}

} // namespace mainstay::ui
