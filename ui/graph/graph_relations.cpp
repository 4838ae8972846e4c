#include "core/report/diagnosis_report.h"
#include "ui/common/widgets.h"
#include "ui/graph/graph_layout.h"

#include <QApplication>
#include <QPainter>
#include <QPainterPath>

namespace mainstay::ui {

void GraphLayout::relate(int box, const Relations& relations) {
    constexpr std::size_t kMostLinks = 24;
    const QRectF own = boxes_.at(static_cast<std::size_t>(box)).rect;
    std::set<ObjectKey> seen;
    for (const bool uses : {true, false}) {
        for (const Relation& relation : uses ? relations.uses : relations.usedBy) {
            if (links_.size() == kMostLinks || !seen.insert(relation.ref.key()).second)
                continue;
            const auto shown = std::ranges::find_if(boxes_, [&](const Box& each) {
                return each.folded == 0 && each.row->node &&
                       each.row->graph == boxes_[static_cast<std::size_t>(box)].row->graph &&
                       each.row->node->object->name == relation.ref.name &&
                       each.row->node->object->key() == relation.ref.key();
            });
            const QRectF other = shown == boxes_.end() ? freePlaceNear(own) : shown->rect;
            links_.push_back({relation, uses ? own : other, uses ? other : own,
                              shown == boxes_.end() ? std::optional(other) : std::nullopt});
            size_ = size_.expandedTo({other.right() + ems(1), other.bottom() + ems(1)});
        }
    }
}

QRectF GraphLayout::relatedArea() const {
    return std::ranges::fold_left(
        links_, QRectF(), [](const QRectF& area, const Link& each) { return area | each.user | each.used; });
}

QRectF GraphLayout::freePlaceNear(const QRectF& box) const {
    const auto isFree = [this](const QRectF& place) {
        return place.top() > 0 && place.left() > 0 &&
               std::ranges::none_of(boxes_, [&](const Box& each) { return each.rect.intersects(place); }) &&
               std::ranges::none_of(links_,
                                    [&](const Link& each) { return each.ghost && each.ghost->intersects(place); });
    };
    // A column away counts as much as four rows.
    for (int distance = 1;; ++distance) {
        for (int columns = 1; 4 * (columns - 1) < distance; ++columns) {
            const int rows = distance - 1 - 4 * (columns - 1);
            for (const auto& [across, down] :
                 {std::pair{columns, rows}, {columns, -rows}, {-columns, rows}, {-columns, -rows}}) {
                if (const QRectF place = box.translated(across * pitch_.width(), down * pitch_.height());
                    isFree(place))
                    return place;
            }
        }
    }
}

void GraphLayout::paintLinks(QPainter& painter) const {
    for (const Link& link : links_) {
        // Between two boxes of one column, the edge bows out to the right.
        const double leaving = link.used.left() >= link.user.left() ? 1 : -1;
        const double arriving = link.used.left() > link.user.left() ? -1 : 1;
        const QPointF from(link.user.center().x() + leaving * link.user.width() / 2,
                           link.user.center().y() + ems(0.4));
        const QPointF to(link.used.center().x() + arriving * link.used.width() / 2,
                         link.used.center().y() + ems(0.4));
        QPainterPath path(from);
        path.cubicTo(from + QPointF(leaving * ems(2), 0), to + QPointF(arriving * ems(2), 0), to);
        const QColor ink = inkOf(link.relation.missing == true ? Tone::Bad : Tone::Special);
        painter.strokePath(path, QPen(ink, 1.4, Qt::DashLine));
        QPainterPath head;
        head.addPolygon(QPolygonF({to, to + QPointF(arriving * 7, -4), to + QPointF(arriving * 7, 4)}));
        painter.fillPath(head, ink);
    }
}

void GraphLayout::paintGhosts(QPainter& painter) const {
    for (const auto& [relation, user, used, ghost] : links_) {
        if (!ghost)
            continue;
        const Tone tone = relation.missing == true ? Tone::Bad : Tone::Special;
        painter.setPen(QPen(inkOf(tone), 1, Qt::DashLine));
        painter.setBrush(QApplication::palette().base());
        painter.drawRoundedRect(*ghost, ems(0.35), ems(0.35));
        kindIcon(*relation.ref.kind)
            .paint(&painter,
                   QRectF(ghost->left() + ems(0.5), ghost->center().y() - ems(0.7), ems(1.4), ems(1.4)).toRect());
        const QRectF text = ghost->adjusted(ems(2.35), ems(0.2), -ems(0.3), -ems(0.2));
        const auto write = [&](const QString& words, int alignment, const QColor& colour) {
            painter.setPen(colour);
            painter.drawText(
                text, alignment,
                painter.fontMetrics().elidedText(oneLine(words), Qt::ElideMiddle, static_cast<int>(text.width())));
        };
        write(qs(relation.ref.name), Qt::AlignTop, QApplication::palette().color(QPalette::Text));
        write(qs(relation.ref.kind->name) + " · " +
                  (relation.missing == false ? qs(relation.how) : remarkOn(relation)),
              Qt::AlignBottom, inkOf(tone));
    }
}

} // namespace mainstay::ui
