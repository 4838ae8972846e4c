#include "ui/home/concern_list.h"

#include "core/tasks/why.h"
#include "ui/common/widgets.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace mainstay::ui {
namespace {

constexpr int kMostOnTheirWay = 12;

QRect actionBox(const QRect& row, const QFontMetrics& metrics) {
    const int width = std::max(metrics.horizontalAdvance(Tr::tr("Review Drift…")),
                               metrics.horizontalAdvance(Tr::tr("Restore…"))) +
                      ems(1.5);
    return {row.right() - width - ems(0.75), row.center().y() - ems(0.8), width, ems(1.6)};
}

} // namespace

struct ConcernList::Item {
    Concern concern;
    std::optional<Cause> cause{};

    [[nodiscard]] bool isSame(const Item& other) const {
        return concern.type == other.concern.type && concern.node == other.concern.node &&
               concern.context == other.concern.context;
    }
    [[nodiscard]] bool reverts() const { return cause && canBeReverted(*cause); }
    [[nodiscard]] QString sentence() const { return oneLine(cause ? cause->sentence() : concern.summary, 600); }

    [[nodiscard]] QString action() const {
        switch (concern.type) {
        case Concern::Type::Unreachable: return Tr::tr("Retry");
        case Concern::Type::Drifted: return Tr::tr("Review Drift…");
        case Concern::Type::Paused: return Tr::tr("Resume…");
        default: return reverts() ? Tr::tr("Restore…") : Tr::tr("Show");
        }
    }
};

class ConcernList::Model : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(items.size());
    }
    [[nodiscard]] const Item& at(const QModelIndex& index) const {
        return items.at(static_cast<std::size_t>(index.row()));
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const Item& item = at(index);
        if (role == Qt::DisplayRole)
            return say("%1 · %2: %3", item.concern.name, item.concern.context, item.sentence());
        return role == Qt::ToolTipRole                 ? tooltipText(item.sentence())
               : role == Qt::AccessibleDescriptionRole ? item.action()
                                                       : QVariant();
    }

    /// The current row stays on its concern, and on no other: Return must not take a stranger's action.
    void replace(std::vector<Item> fresh) {
        if (std::ranges::equal(items, fresh, &Item::isSame)) {
            items = std::move(fresh);
            return;
        }
        emit layoutAboutToBeChanged();
        const auto old = std::exchange(items, std::move(fresh));
        for (const QModelIndex& before : persistentIndexList()) {
            const auto now = std::ranges::find_if(
                items, std::bind_front(&Item::isSame, &old.at(static_cast<std::size_t>(before.row()))));
            changePersistentIndex(before, index(static_cast<int>(now - items.begin())));
        }
        emit layoutChanged();
    }

    std::vector<Item> items;
};

class ConcernList::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(ConcernList* list) : QStyledItemDelegate(list), list_(*list) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                                 const QModelIndex& /*index*/) const override {
        return {0, rowHeight()};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Item& item = list_.model_->at(index);
        const QRect row = option.rect;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(row, washOf(Tone::Busy, option.state.testFlag(QStyle::State_Active) ? 0.13 : 0.06));
        painter->fillRect(QRect(row.left(), row.bottom(), row.width(), 1), washOf(Tone::Neutral, 0.2));
        paintGlyph(*painter, QRectF(row.left() + ems(0.6), row.center().y() - ems(0.6), ems(1.2), ems(1.2)),
                   toneOf(item.concern.type));

        QStyleOptionButton action;
        action.initFrom(&list_);
        action.state = QStyle::State_Enabled | (option.state & QStyle::State_HasFocus);
        action.rect = actionBox(row, option.fontMetrics);
        action.text = item.action();
        list_.style()->drawControl(QStyle::CE_PushButton, &action, painter, &list_);

        const QRect subject(row.left() + ems(2.4), row.top() + ems(0.35), std::min(ems(13), row.width() / 4),
                            ems(1.1));
        paintSubject(*painter, option, subject, item.concern);
        const QRect words(QPoint(subject.right() + ems(0.75), row.top()),
                          QPoint(action.rect.left() - ems(0.75), row.bottom()));
        painter->setPen(option.palette.color(QPalette::Text));
        painter->drawText(words, Qt::AlignVCenter | Qt::TextWordWrap,
                          option.fontMetrics.elidedText(item.sentence(), Qt::ElideRight, words.width() * 9 / 5));
        painter->restore();
    }

private:
    void paintSubject(QPainter& painter, const QStyleOptionViewItem& option, const QRect& box,
                      const Concern& concern) const {
        QFont bold = option.font;
        bold.setWeight(QFont::DemiBold);
        const int inset = ems(1.25);
        if (concern.kind)
            kindIcon(*concern.kind).paint(&painter, QRect(box.topLeft(), QSize(ems(1), ems(1))));
        painter.setFont(bold);
        painter.setPen(option.palette.color(QPalette::Text));
        painter.drawText(box.adjusted(inset, 0, 0, 0), 0,
                         QFontMetrics(bold).elidedText(concern.name, Qt::ElideMiddle, box.width() - inset));
        const QRect below = box.translated(0, box.height());
        const ContextInfo* context = list_.frame_ ? list_.frame_->context(concern.context) : nullptr;
        if (context)
            swatch(contextColour(context->name, context->settings))
                .paint(&painter, QRect(below.topLeft(), QSize(ems(1), ems(1))));
        const auto node =
            context && context->graph() && concern.node ? context->graph()->find(*concern.node) : std::nullopt;
        const std::string ns = node ? (*context->graph())[*node].object->ns : "";
        painter.setFont(option.font);
        painter.setPen(inkOf(Tone::Neutral));
        painter.drawText(
            below.adjusted(inset, 0, 0, 0), 0,
            option.fontMetrics.elidedText(oneLine(qs(concern.context + (ns.empty() ? "" : " · " + ns))),
                                          Qt::ElideRight, box.width() - inset));
    }

    const ConcernList& list_;
};

ConcernList::ConcernList(QWidget* parent) : QListView(parent), model_(new Model(this)) {
    named(this, "concerns", Tr::tr("Needs attention"));
    setModel(model_);
    setItemDelegate(new Delegate(this));
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QListView::doubleClicked, this,
            [this](const QModelIndex& index) { open(Item(model_->at(index))); });
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &ConcernList::watchShown, Qt::QueuedConnection);
}

int ConcernList::rowHeight() {
    return ems(2.8);
}

void ConcernList::setFrame(const FramePtr& frame) {
    frame_ = frame;
    refill();
    watchShown();
}

void ConcernList::refill() {
    if (!frame_)
        return;
    std::vector<Item> items;
    int onTheirWay = 0;
    for (const Concern& concern : frame_->concerns) {
        const bool isWatched = concern.type == Concern::Type::Progressing && onTheirWay++ < kMostOnTheirWay;
        const auto watch = concern.hasCause() ? watches_.find({concern.context, *concern.node}) : watches_.end();
        const auto* found =
            watch != watches_.end() && watch->second->result() ? &*watch->second->result() : nullptr;
        if (found && *found && !(*found)->causes.empty())
            items.push_back({concern, (*found)->causes.front()});
        // A rollout that is merely under way needs nobody, but only a diagnosis can tell that.
        else if (!isWatched || (found && !*found))
            items.push_back({concern});
    }
    model_->replace(std::move(items));
    viewport()->update();
    emit rowsChanged();
}

void ConcernList::watchShown() {
    constexpr int kMostInSight = 12;

    decltype(watches_) kept;
    const auto keep = [&](const Concern& concern) {
        const std::pair key(concern.context, concern.node.value());
        std::unique_ptr<DiagnosisWatch>& watch = kept[key];
        if (const auto known = watches_.find(key); known != watches_.end() && !watch)
            watch = std::move(known->second);
        if (!watch) {
            watch = std::make_unique<DiagnosisWatch>();
            connect(watch.get(), &DiagnosisWatch::changed, this, &ConcernList::refill, Qt::QueuedConnection);
        }
        watch->setSubject(Selection::resolve(frame_, {{key.first, key.second}}));
    };
    if (frame_) {
        for (const Item& item :
             model_->items | std::views::drop(verticalScrollBar()->value()) | std::views::take(kMostInSight)) {
            if (item.concern.hasCause())
                keep(item.concern);
        }
        const auto isOnItsWay = [](const Concern& each) { return each.type == Concern::Type::Progressing; };
        std::ranges::for_each(frame_->concerns | std::views::filter(isOnItsWay) | std::views::take(kMostOnTheirWay),
                              keep);
    }
    watches_ = std::move(kept);
}

std::optional<NodeKey> ConcernList::currentNode() const {
    const Concern* concern = currentIndex().isValid() ? &model_->at(currentIndex()).concern : nullptr;
    return concern && concern->node ? std::optional(NodeKey{concern->context, *concern->node}) : std::nullopt;
}

void ConcernList::open(const Item& item) {
    if (item.concern.node)
        emit nodeRequested({item.concern.context, *item.concern.node});
}

void ConcernList::act(const Item& item) {
    const Concern& concern = item.concern;
    const ContextInfo* context = frame_ ? frame_->context(concern.context) : nullptr;
    if (!context || !context->session)
        return;
    if (!concern.node)
        context->session->retry();
    else if (item.reverts())
        emit revertRequested(concern.context, *item.cause->change);
    else if (concern.hasCause())
        open(item);
    else
        emit commandRequested({concern.context, *concern.node},
                              concern.type == Concern::Type::Paused ? "pause" : "review");
}

void ConcernList::keyPressEvent(QKeyEvent* event) {
    if (currentIndex().isValid() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        act(Item(model_->at(currentIndex())));
    else
        QListView::keyPressEvent(event);
}

void ConcernList::mouseReleaseEvent(QMouseEvent* event) {
    QListView::mouseReleaseEvent(event);
    const QModelIndex index = indexAt(event->pos());
    if (event->button() == Qt::LeftButton && index.isValid() && index == currentIndex() &&
        actionBox(visualRect(index), fontMetrics()).contains(event->pos()))
        act(Item(model_->at(index)));
}

} // namespace mainstay::ui
