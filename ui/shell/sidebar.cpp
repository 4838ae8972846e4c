#include "ui/shell/sidebar.h"

#include "core/document/health.h"
#include "core/document/pause_note.h"
#include "ui/common/widgets.h"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace mainstay::ui {

Sidebar::Sidebar(QWidget* parent) : QTreeWidget(parent) {
    named(this, "sidebar", Tr::tr("Contexts and owners"));
    setColumnCount(2);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setFrameShape(NoFrame);
    setIndentation(ems(0.9));
    setIconSize({ems(1), ems(1)});
    setTextElideMode(Qt::ElideMiddle);
    setExpandsOnDoubleClick(false);
    setContextMenuPolicy(Qt::CustomContextMenu);
    viewport()->setBackgroundRole(QPalette::Window);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    connect(this, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (const Entry* entry = updating_ ? nullptr : entryOf(item))
            emit scopeChosen(entry->scope);
    });
    connect(this, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
        if (const Entry* entry = updating_ ? nullptr : entryOf(item))
            emit openRequested(entry->scope.context, item->checkState(0) == Qt::Checked);
    });
    connect(this, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) {
        if (const Entry* entry = entryOf(item); entry && entry->colour.isValid())
            emit openRequested(entry->scope.context, true);
    });
    const auto remember = [this](const QTreeWidgetItem* item) {
        if (const Entry* entry = updating_ ? nullptr : entryOf(item))
            expanded_[{entry->scope.context, entry->scope.operatorName}] = item->isExpanded();
        if (!updating_)
            QMetaObject::invokeMethod(this, [this] { setFrame(frame_); }, Qt::QueuedConnection);
    };
    connect(this, &QTreeWidget::itemCollapsed, this, remember);
    connect(this, &QTreeWidget::itemExpanded, this, remember);
}

const Sidebar::Entry* Sidebar::entryOf(const QTreeWidgetItem* item) const {
    return item ? &entries_.at(item->data(0, Qt::UserRole).toUInt()) : nullptr;
}

std::optional<NodeKey> Sidebar::ownerAt(const QPoint& position) const {
    const Entry* entry = entryOf(itemAt(position));
    return entry && entry->scope.owner ? std::optional(NodeKey{entry->scope.context, *entry->scope.owner})
                                       : std::nullopt;
}

Sidebar::Entry Sidebar::ownerEntry(const Frame& frame, const ContextInfo& context, const Node& node) {
    const Owner owner = node.asOwner();
    const KeeperStatus* keeper = frame.keeper(context.name, owner);
    const QString name =
        qs(node.isPresent() && owner.kind != node.object->kind->name ? node.object->name : owner.name) +
        (isOneOf(owner.revision, {"", "default"}) ? "" : " · " + qs(owner.revision));
    Entry entry{.scope = {context.name, node.id}, .depth = 1, .text = name, .kind = node.object->kind};
    entry.tooltip = QStringList{owner.label(), healthLabel(node.rolledUp), keeper ? keeper->drift.summary() : ""}
                        .join('\n')
                        .trimmed();
    if (isPaused(*node.object) && node.rolledUp != Health::State::Degraded) {
        entry.tone = toneOf(Health::State::Suspended);
        entry.note = Tr::tr("Paused");
        entry.tooltip += '\n' + describePause(*node.object);
    } else if (((keeper && keeper->drift.overall >= Drift::NotApplied) || node.object->health.outOfSync) &&
               node.rolledUp != Health::State::Degraded) {
        entry.tone = Tone::Warning;
        entry.note = driftLabel(Drift::Drifted);
    } else if (node.rolledUp >= Health::State::Progressing) {
        entry.tone = toneOf(node.rolledUp);
        entry.note = healthLabel(node.rolledUp);
    } else if (keeper && keeper->mode == KeepOptions::Mode::Repair) {
        entry.tone = keeper->state == KeeperStatus::State::Converged ? Tone::Good : Tone::Busy;
        entry.note = Tr::tr("Kept");
    }
    return entry;
}

void Sidebar::addOperator(std::vector<Entry>& entries, const Frame& frame, const ContextInfo& context,
                          const Operator& each) {
    // Its own entry leads to all of them.
    constexpr std::size_t kMostOwners = 20;
    const Graph& graph = *context.graph();
    const std::size_t unwell = each.unwellCount();
    entries.push_back(
        {.scope = {.context = context.name, .operatorName = each.name},
         .depth = 1,
         .text = qs(each.title),
         .note =
             unwell > 0 ? healthLabel(Health::State::Degraded) : QLocale().toString(qulonglong{each.objectCount()}),
         .tooltip = qs(each.title) + '\n' + Tr::tr("%n object(s)", nullptr, static_cast<int>(each.objectCount())),
         .tone = unwell > 0 ? std::optional(Tone::Bad) : std::nullopt});
    std::vector<NodeIndex> owners(std::min(each.owners.size(), kMostOwners));
    const auto isQuiet = [&](NodeIndex index) {
        return each.owners.size() > kMostOwners && graph[index].rolledUp <= Health::State::Healthy;
    };
    std::ranges::partial_sort_copy(each.owners, owners, [&](NodeIndex a, NodeIndex b) {
        const auto rank = [&](NodeIndex index) {
            return std::tuple<bool, const std::string&, NodeId>(isQuiet(index), graph[index].object->name,
                                                                graph[index].id);
        };
        return rank(a) < rank(b);
    });
    for (const NodeIndex index : owners)
        entries.emplace_back(ownerEntry(frame, context, graph[index])).depth = 2;
}

Sidebar::Entry Sidebar::contextEntry(const Frame& frame, const ContextInfo& context) {
    using enum ContextStatus::State;
    Entry entry{.scope = {context.name},
                .text = qs(context.name),
                .tooltip = qs(context.name + "\n" + context.address),
                .colour = contextColour(context.name, context.settings),
                .isOpen = context.session != nullptr,
                .hasOwners = context.graph() != nullptr};
    if (context.settings.readOnly)
        entry.tooltip += '\n' + Tr::tr("Read-only");
    if (!context.session)
        return entry;
    const ContextStatus& status = context.state.status;
    entry.tooltip += '\n' + statusLabel(status) + '\n' + status.reason;
    const auto worst = std::ranges::find(frame.concerns, context.name, &Concern::context);
    // "Paused" would read as if the whole context were.
    const bool isUnwell = worst != frame.concerns.end() && worst->type != Concern::Type::Paused;
    // The column has room for one word.
    if (context.state.loggingIn) {
        entry.tone = Tone::Busy;
        entry.note = Tr::tr("Signing in");
    } else if (status.state != Live && (status.state != Snapshot || !isUnwell)) {
        entry.tone = toneOf(status.state);
        entry.note = status.state == Stale    ? Tr::tr("Stale")
                     : status.state == Failed ? Tr::tr("Failed")
                                              : statusLabel(status);
    } else if (isUnwell) {
        entry.tone = toneOf(worst->type);
        entry.note = concernLabel(worst->type);
    } else {
        entry.note = context.settings.readOnly ? Tr::tr("Read-only") : statusLabel(status);
    }
    return entry;
}

bool Sidebar::listsOwnersOf(const Frame& frame, const std::string& context) const {
    constexpr int kMostExpanded = 3;
    if (const auto chosen = expanded_.find({context, ""}); chosen != expanded_.end())
        return chosen->second;
    return frame.view.context == context || std::ranges::count_if(frame.contexts, [](const ContextInfo& each) {
                                                return each.session != nullptr;
                                            }) <= kMostExpanded;
}

std::vector<Sidebar::Entry> Sidebar::entriesOf(const Frame& frame) const {
    std::vector<Entry> entries{
        {.scope = {.page = View::Page::Home}, .text = Tr::tr("Home"), .icon = "home"},
        {.scope = {.page = View::Page::Operators}, .text = Tr::tr("Operators"), .icon = "operators"},
        {.scope = {.page = View::Page::History}, .text = Tr::tr("History"), .icon = "showHistory"},
        {.text = Tr::tr("All objects"), .icon = "objects"}};
    for (const Shortlist shortlist : kShortlists) {
        std::size_t count = 0;
        for (const ContextInfo& context : frame.contexts)
            count += context.graph() ? context.state.survey->shortlisted.at(std::to_underlying(shortlist)) : 0;
        if (count > 0 || frame.view.shortlist == shortlist)
            entries.push_back({.scope = {.shortlist = shortlist},
                               .depth = 1,
                               .text = shortlistLabel(shortlist),
                               .note = QLocale().toString(qulonglong{count})});
    }
    for (const ContextInfo& context : frame.contexts) {
        entries.push_back(contextEntry(frame, context));
        if (!context.graph() || !listsOwnersOf(frame, context.name))
            continue;
        std::map<QString, std::vector<std::pair<std::size_t, NodeIndex>>> namesakes;
        for (const NodeIndex index : context.state.survey->owners) {
            entries.push_back(ownerEntry(frame, context, (*context.graph())[index]));
            namesakes[entries.back().text].emplace_back(entries.size() - 1, index);
        }
        for (const auto& alike : std::views::values(namesakes)) {
            for (const auto& [place, index] : alike)
                entries[place].text +=
                    alike.size() > 1 ? " (" + qs((*context.graph())[index].asOwner().ns) + ')' : "";
        }
        for (const Operator& each : context.state.survey->operators) {
            if (!each.owners.empty())
                addOperator(entries, frame, context, each);
        }
    }
    return entries;
}

void Sidebar::fill(QTreeWidgetItem& item, const Entry& entry) {
    setRowTexts(item, {entry.text, entry.note});
    for (const int column : {0, 1})
        item.setToolTip(column, tooltipText(entry.tooltip.trimmed()));
    item.setSizeHint(0, {0, ems(1.5)});
    item.setForeground(1, inkOf(Tone::Neutral));
    item.setIcon(1, entry.tone ? glyphOf(*entry.tone) : QIcon());
    item.setTextAlignment(1, (entry.tone ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
    QFont font = item.font(0);
    font.setWeight(entry.isOpen ? QFont::DemiBold : QFont::Normal);
    item.setFont(0, font);
    if (entry.colour.isValid()) {
        item.setIcon(0, swatch(entry.colour));
        item.setCheckState(0, entry.isOpen ? Qt::Checked : Qt::Unchecked);
        item.setChildIndicatorPolicy(entry.hasOwners ? QTreeWidgetItem::ShowIndicator
                                                     : QTreeWidgetItem::DontShowIndicatorWhenChildless);
    } else if (entry.kind || !entry.icon.empty()) {
        item.setIcon(0, entry.kind ? kindIcon(*entry.kind) : lineIcon(entry.icon));
    }
}

void Sidebar::rebuild(const std::vector<Entry>& entries) {
    const int position = verticalScrollBar()->value();
    clear();
    items_.clear();
    entries_ = entries;
    std::array<QTreeWidgetItem*, 4> parents{invisibleRootItem()};
    for (const Entry& entry : entries) {
        auto* item = new QTreeWidgetItem;
        item->setData(0, Qt::UserRole, static_cast<uint>(items_.size()));
        fill(*item, entry);
        items_.push_back(item);
        parents.at(static_cast<std::size_t>(entry.depth))->addChild(item);
        parents.at(static_cast<std::size_t>(entry.depth) + 1) = item;
    }
    constexpr int kMostOpenOwners = 5;
    for (QTreeWidgetItem* item : items_) {
        const Entry& entry = *entryOf(item);
        const auto chosen = expanded_.find({entry.scope.context, entry.scope.operatorName});
        if (item->childCount() > 0)
            item->setExpanded(chosen != expanded_.end()
                                  ? chosen->second
                                  : entry.depth == 0 || item->childCount() <= kMostOpenOwners);
    }
    verticalScrollBar()->setValue(position);
}

void Sidebar::resizeEvent(QResizeEvent* event) {
    QTreeWidget::resizeEvent(event);
    const int words = std::max(fontMetrics().horizontalAdvance(healthLabel(Health::State::Progressing)),
                               fontMetrics().horizontalAdvance(statusLabel({}))) +
                      ems(2);
    // Names come first. Each state keeps its own shape, and its words in the tooltip.
    setColumnWidth(1, width() - words < ems(7) ? ems(1.6) : words);
}

void Sidebar::focusInEvent(QFocusEvent* event) {
    // A view without a current row takes its first, which is nobody's wish to go Home.
    const QScopedValueRollback guard(updating_, true);
    QTreeWidget::focusInEvent(event);
}

void Sidebar::changeEvent(QEvent* event) {
    QTreeWidget::changeEvent(event);
    const QScopedValueRollback guard(updating_, true);
    for (std::size_t index = 0; event->type() == QEvent::PaletteChange && index < items_.size(); ++index)
        fill(*items_[index], entries_[index]);
}

void Sidebar::setFrame(const FramePtr& shown) {
    frame_ = shown;
    const Frame& frame = *shown;
    const QScopedValueRollback guard(updating_, true);
    const std::vector<Entry> entries = entriesOf(frame);
    if (!std::ranges::equal(entries, entries_, {}, &Entry::scope, &Entry::scope))
        rebuild(entries);
    for (std::size_t index = 0; index < entries.size(); ++index) {
        if (entries_[index] != entries[index])
            fill(*items_[index], entries_[index] = entries[index]);
        if (entries[index].scope.hasSameScope(frame.view) && currentItem() != items_[index])
            setCurrentItem(items_[index]);
    }
    // Else the entry that led to a table could not be chosen again.
    if (const Entry* current = entryOf(currentItem()); current && !current->scope.hasSameScope(frame.view))
        setCurrentItem(nullptr);
}

} // namespace mainstay::ui
