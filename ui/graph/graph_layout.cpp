#include "ui/graph/graph_layout.h"

#include "core/report/tree_report.h"
#include "ui/common/widgets.h"

#include <QApplication>
#include <QPainter>
#include <QPainterPath>

namespace mainstay::ui {

std::vector<const Row*> GraphLayout::shownChildren(const Row& row, bool isUnfolded) const {
    constexpr std::size_t kLargestFan = 10;
    constexpr std::size_t kShownOfFan = 6;
    constexpr std::size_t kMostUnfolded = 1000;
    constexpr std::size_t kBoxBudget = 1500;
    const auto children = frame_->forest.childrenOf(row);
    const std::size_t limit = isUnfolded                      ? kMostUnfolded
                              : boxes_.size() > kBoxBudget    ? 0
                              : children.size() > kLargestFan ? kShownOfFan
                                                              : kLargestFan;
    // What is in trouble, or was searched for, is never the part that is folded away.
    std::vector<const Row*> shown;
    for (const bool urgent : {true, false}) {
        for (auto child = children.begin(); child != children.end() && shown.size() < limit; ++child) {
            const bool isUrgent = child->health == Health::State::Degraded || child->matches ||
                                  child->leadsToMatch || driftOf(*child) == Drift::Drifted;
            if (isUrgent == urgent)
                shown.push_back(&*child);
        }
    }
    std::ranges::sort(shown);
    return shown;
}

GraphLayout::GraphLayout(FramePtr frame, const std::set<std::uint64_t>& unfolded) : frame_(std::move(frame)) {
    const QSizeF box(ems(12.5), ems(2.5));
    pitch_ = box + QSizeF(ems(2), ems(0.5));
    const double margin = ems(1);
    std::vector<Box> pending;
    const auto addChildren = [&](const Row& row, int parent, double left) {
        const auto shown = shownChildren(row, unfolded.contains(row.id));
        if (shown.size() < row.childCount)
            pending.push_back({&row, {{left, 0}, box}, parent, row.childCount - shown.size()});
        for (auto child = shown.rbegin(); child != shown.rend(); ++child)
            pending.push_back({*child, {{left, 0}, box}, parent});
    };
    // Each box stands level with its first child, so that the top of the picture is the top of the tree.
    addChildren(frame_->forest[0], -1, margin);
    for (double top = margin; !pending.empty();) {
        Box& placed = boxes_.emplace_back(pending.back());
        pending.pop_back();
        placed.rect.moveTop(top);
        size_ = size_.expandedTo({placed.rect.right() + margin, placed.rect.bottom() + margin});
        if (placed.folded == 0 && placed.row->childCount > 0)
            addChildren(*placed.row, static_cast<int>(boxes_.size() - 1), placed.rect.left() + pitch_.width());
        else
            top += pitch_.height();
    }
}

QString GraphLayout::describe(const Box& box) const {
    if (box.folded > 0)
        return Tr::tr("and %n more", nullptr, static_cast<int>(box.folded));
    const Row& row = *box.row;
    QStringList lines{row.node ? row.node->object->ref().label() : qs(row.title), healthText(row),
                      driftLabel(driftOf(row)), remarkOn(row)};
    lines.removeAll("");
    return lines.join('\n');
}

void GraphLayout::paintBox(QPainter& painter, const Box& box, bool isCurrent) const {
    const QPalette palette = QApplication::palette();
    const Row& row = *box.row;
    const bool isObject = box.folded == 0 && row.node;
    const bool isBad = box.folded == 0 && row.health == Health::State::Degraded;
    painter.setPen(QPen(isCurrent ? inkOf(Tone::Busy)
                        : isBad   ? inkOf(Tone::Bad)
                                  : palette.color(QPalette::Mid),
                        isCurrent ? 2 : 1,
                        box.folded > 0 || (isObject && !row.node->isPresent()) ? Qt::DashLine : Qt::SolidLine));
    painter.setBrush(palette.color(isObject ? QPalette::Base : QPalette::Window));
    painter.drawRoundedRect(box.rect, ems(0.35), ems(0.35));

    QRectF text = box.rect.adjusted(ems(0.5), ems(0.2), -ems(0.3), -ems(0.2));
    const auto write = [&](const QString& words, Qt::Alignment alignment, const QColor& colour) {
        painter.setPen(colour);
        painter.drawText(
            text, static_cast<int>(alignment),
            painter.fontMetrics().elidedText(oneLine(words), Qt::ElideMiddle, static_cast<int>(text.width())));
    };
    if (box.folded > 0) {
        write(describe(box), Qt::AlignCenter, inkOf(Tone::Busy));
        return;
    }
    if (isObject) {
        kindIcon(*row.node->object->kind)
            .paint(&painter, QRectF(text.left(), text.center().y() - ems(0.7), ems(1.4), ems(1.4)).toRect());
        text.setLeft(text.left() + ems(1.85));
    }
    const auto glyph = [&](Tone tone, double top) {
        paintGlyph(painter, {text.right() - ems(1), top, double(ems(1)), double(ems(1))}, tone);
    };
    if (row.health > Health::State::Healthy)
        glyph(toneOf(row.health), text.top());
    if (driftOf(row) >= Drift::Stale)
        glyph(toneOf(driftOf(row)), text.bottom() - ems(1));
    text.setRight(text.right() - ems(1.1));
    write(nameOf(row), isObject ? Qt::AlignTop : Qt::AlignVCenter, palette.color(QPalette::Text));
    if (!isObject)
        return;
    const std::string& detail = row.node->object->health.detail;
    const QString state = driftOf(row) >= Drift::Stale ? driftLabel(driftOf(row)) : qs(detail);
    write(qs(row.node->object->kind->name) + (state.isEmpty() ? "" : " · " + state), Qt::AlignBottom,
          inkOf(Tone::Neutral));
}

void GraphLayout::paint(QPainter& painter, const QRectF& area, int current) const {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(QApplication::font());
    painter.fillRect(area, QApplication::palette().color(QPalette::AlternateBase));
    painter.setBrush(Qt::NoBrush);
    for (const Box& box : boxes_) {
        if (box.parent < 0)
            continue;
        const QRectF& above = boxes_[static_cast<std::size_t>(box.parent)].rect;
        if (!above.united(box.rect).intersects(area))
            continue;
        const QPointF from(above.right(), above.center().y());
        const QPointF to(box.rect.left(), box.rect.center().y());
        const double bend = (from.x() + to.x()) / 2;
        const double radius = std::min<double>(ems(0.5), to.y() - from.y());
        QPainterPath path(radius > 0 ? QPointF(bend, std::max(from.y(), area.top() - radius)) : from);
        if (radius > 0 && to.y() - radius > area.top()) {
            path.lineTo(bend, std::min(to.y() - radius, area.bottom() + 2 * radius));
            if (to.y() < area.bottom() + 2 * radius)
                path.quadTo(bend, to.y(), bend + radius, to.y());
        }
        if (to.y() < area.bottom() + 2 * radius && to.y() > area.top())
            path.lineTo(to);
        painter.setPen(QPen(inkOf(Tone::Neutral), 1,
                            box.folded == 0 && box.row->via == Via::Service ? Qt::DotLine : Qt::SolidLine));
        painter.drawPath(path);
    }
    paintLinks(painter);
    paintGhosts(painter);
    for (std::size_t index = 0; index < boxes_.size(); ++index) {
        if (boxes_[index].rect.intersects(area))
            paintBox(painter, boxes_[index], static_cast<int>(index) == current);
    }
}

} // namespace mainstay::ui
