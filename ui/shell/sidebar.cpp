#include "ui/shell/sidebar.h"

#include "core/document/health.h"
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
    connect(this, &QTreeWidget::itemCollapsed, this,
            [this](const QTreeWidgetItem* item) { collapsed_.insert(entryOf(item)->scope.context); });
    connect(this, &QTreeWidget::itemExpanded, this,
            [this](const QTreeWidgetItem* item) { collapsed_.erase(entryOf(item)->scope.context); });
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
    const Owner& owner = *node.owner;
    const KeeperStatus* keeper = frame.keeper(context.name, owner);
    const QString name =
        qs(node.isPresent() && owner.kind != node.object->kind->name ? node.object->name : owner.name) +
        (isOneOf(owner.revision, {"", "default"}) ? "" : " · " + qs(owner.revision));
    Entry entry{.scope = {context.name, node.id}, .isChild = true, .text = name, .kind = owner.kind};
    entry.tooltip = QStringList{owner.label(), healthLabel(node.rolledUp), keeper ? keeper->drift.summary() : ""}
                        .join('\n')
                        .trimmed();
    if (keeper && keeper->drift.overall == Drift::Drifted && node.rolledUp != Health::State::Degraded) {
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

std::vector<Sidebar::Entry> Sidebar::entriesOf(const Frame& frame) {
    std::vector<Entry> entries{{.text = Tr::tr("All open contexts")}};
    for (const Shortlist shortlist : kShortlists) {
        std::size_t count = 0;
        for (const ContextInfo& context : frame.contexts)
            count +=
                context.graph() ? context.state.survey->shortlisted.at(static_cast<std::size_t>(shortlist)) : 0;
        entries.push_back({.scope = {.shortlist = shortlist},
                           .isChild = true,
                           .text = shortlistLabel(shortlist),
                           .note = QLocale().toString(qulonglong{count})});
    }
    for (const ContextInfo& context : frame.contexts) {
        Entry& entry = entries.emplace_back(Entry{.scope = {context.name},
                                                  .text = qs(context.name),
                                                  .tooltip = qs(context.name + "\n" + context.address),
                                                  .colour = contextColour(context.name, context.settings),
                                                  .isOpen = context.session != nullptr});
        if (context.settings.readOnly)
            entry.tooltip += '\n' + Tr::tr("Read-only");
        if (!context.session)
            continue;
        const bool isLive = context.state.status.state == ContextStatus::State::Live;
        entry.tone = context.state.loggingIn ? Tone::Busy : toneOf(context.state.status.state);
        entry.note = context.state.loggingIn               ? Tr::tr("Signing in")
                     : isLive && context.settings.readOnly ? Tr::tr("Read-only")
                                                           : statusLabel(context.state.status);
        entry.tooltip += '\n' + entry.note + '\n' + context.state.status.reason;
        // The column has room for one word.
        if (!context.state.loggingIn && context.state.status.state == ContextStatus::State::Stale)
            entry.note = Tr::tr("Stale");
        else if (!context.state.loggingIn && context.state.status.state == ContextStatus::State::Failed)
            entry.note = Tr::tr("Failed");
        for (const NodeIndex index : context.graph() ? context.state.survey->owners : std::vector<NodeIndex>())
            entries.push_back(ownerEntry(frame, context, (*context.graph())[index]));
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
    font.setWeight(!entry.isChild && (entry.isOpen || !entry.colour.isValid()) ? QFont::DemiBold : QFont::Normal);
    item.setFont(0, font);
    if (entry.colour.isValid()) {
        item.setIcon(0, swatch(entry.colour));
        item.setCheckState(0, entry.isOpen ? Qt::Checked : Qt::Unchecked);
    } else if (!entry.kind.empty()) {
        item.setIcon(0, kindIcon({.name = entry.kind}));
    }
}

void Sidebar::rebuild(const std::vector<Entry>& entries) {
    const int position = verticalScrollBar()->value();
    clear();
    items_.clear();
    entries_ = entries;
    QTreeWidgetItem* parent = nullptr;
    for (const Entry& entry : entries) {
        auto* item = new QTreeWidgetItem;
        item->setData(0, Qt::UserRole, static_cast<uint>(items_.size()));
        fill(*item, entry);
        items_.push_back(item);
        if (entry.isChild)
            parent->addChild(item);
        else
            addTopLevelItem(parent = item);
    }
    for (int row = 0; row < topLevelItemCount(); ++row)
        topLevelItem(row)->setExpanded(!collapsed_.contains(entryOf(topLevelItem(row))->scope.context));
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

void Sidebar::changeEvent(QEvent* event) {
    QTreeWidget::changeEvent(event);
    const QScopedValueRollback guard(updating_, true);
    for (std::size_t index = 0; event->type() == QEvent::PaletteChange && index < items_.size(); ++index)
        fill(*items_[index], entries_[index]);
}

void Sidebar::setFrame(const Frame& frame) {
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
}

} // namespace mainstay::ui
