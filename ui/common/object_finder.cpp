#include "ui/common/object_finder.h"

#include "core/ownership/search.h"
#include "ui/common/widgets.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>

namespace mainstay::ui {
namespace {

struct Hit {
    const ContextInfo* context;
    const Node* node;
};

/// The current context first, then owners, then the shortest names, which are the nearest to what was typed.
Result<std::vector<Hit>> findNodes(const Frame& frame, const std::string& context, const std::string& typed) {
    constexpr std::size_t kMostHits = 60;
    Search search = TRY(Search::parse(typed));
    std::vector<Hit> hits;
    for (const ContextInfo& each : frame.contexts) {
        if (!each.graph() || !isOneOf(context, {"", each.name}))
            continue;
        search.preferExactKind(*each.graph()->inventory().catalog);
        for (const Node& node : each.graph()->nodes()) {
            if ((node.isPresent() || node.owner) &&
                (search.isEmpty() ? node.owner != nullptr : search.matches(node, each.name)))
                hits.push_back({&each, &node});
        }
    }
    const auto shown = hits.begin() + static_cast<std::ptrdiff_t>(std::min(hits.size(), kMostHits));
    const std::string& current = frame.view.context.empty() ? frame.currentContext : frame.view.context;
    std::ranges::partial_sort(hits, shown, {}, [&](const Hit& hit) {
        const Metadata& object = *hit.node->object;
        return std::tuple<bool, bool, std::size_t, bool, const std::string&>(
            hit.context->name != current, !hit.node->owner, object.name.size(), !hit.node->owners.empty(),
            object.kind->name);
    });
    hits.erase(shown, hits.end());
    return hits;
}

} // namespace

ObjectFinder::ObjectFinder(FramePtr frame, std::string context, bool listsOwners, Supplier supplier,
                           const QString& prompt)
    : frame_(std::move(frame)), context_(std::move(context)), listsOwners_(listsOwners),
      supplier_(std::move(supplier)), input_(named(new QLineEdit, "finderInput", prompt)),
      list_(flatList("finderList", Tr::tr("Matches"), {"", ""})) {
    input_->setPlaceholderText(prompt);
    input_->installEventFilter(this);
    list_->setHeaderHidden(true);
    list_->setAlternatingRowColors(false);
    list_->header()->setSectionResizeMode(QHeaderView::Stretch);
    list_->setMinimumHeight(ems(14));
    QVBoxLayout* column = flushColumn(this);
    column->setSpacing(ems(0.4));
    column->addWidget(input_);
    column->addWidget(list_);
    flushColumn(list_->viewport())->addWidget(nothing_, 0, Qt::AlignCenter);
    setFocusProxy(input_);
    connect(input_, &QLineEdit::textChanged, this, &ObjectFinder::search);
    connect(list_, &QTreeWidget::itemActivated, this, &ObjectFinder::activated);
    search();
}

const ObjectFinder::Entry* ObjectFinder::current() const {
    const int row = list_->currentIndex().row();
    return row < 0 ? nullptr : &entries_.at(static_cast<std::size_t>(row));
}

void ObjectFinder::append(std::vector<Entry> entries) {
    for (Entry& entry : entries) {
        QTreeWidgetItem* item = listRow({entry.text, entry.note});
        item->setIcon(0, entry.icon);
        item->setForeground(1, inkOf(Tone::Neutral));
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        list_->addTopLevelItem(item);
        entries_.push_back(std::move(entry));
    }
    if (!list_->currentItem())
        list_->setCurrentItem(list_->topLevelItem(0));
}

void ObjectFinder::search() {
    const QString typed = input_->text().trimmed();
    list_->clear();
    entries_.clear();
    nothing_->hide();
    job_.cancel();
    append(supplier_ ? supplier_(typed) : std::vector<Entry>());
    if (typed.isEmpty() && !listsOwners_)
        return;
    job_.start(
        [frame = frame_, context = context_, typed](const Stop&) {
            return findNodes(*frame, context, typed.toStdString());
        },
        [this](const Result<std::vector<Hit>>& hits) {
            std::vector<Entry> found;
            for (const Hit& hit : hits.value_or(std::vector<Hit>())) {
                const Metadata& object = *hit.node->object;
                QStringList place{
                    qs(object.kind->name), qs(object.ns), qs(context_.empty() ? hit.context->name : ""),
                    qs(hit.node->owner && hit.node->owner->revision != "default" ? hit.node->owner->revision : "")};
                place.removeAll("");
                found.push_back({qs(object.name), place.join(" · "), kindIcon(*object.kind),
                                 NodeKey{hit.context->name, hit.node->id}});
            }
            append(std::move(found));
            nothing_->setVisible(entries_.empty());
            if (std::exchange(activatesFirst_, false) && current())
                emit activated();
        });
}

bool ObjectFinder::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        activatesFirst_ = !current() && job_.isRunning();
        if (current())
            emit activated();
        return true;
    }
    const bool moves = key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown;
    return moves && QApplication::sendEvent(list_, event);
}

} // namespace mainstay::ui
