#include "ui/graph/graph_view.h"

#include "core/base/files.h"
#include "ui/common/widgets.h"

#include <QBuffer>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QSvgGenerator>
#include <QToolTip>

namespace mainstay::ui {
namespace {

std::uint64_t idOf(const GraphLayout::Box& box) {
    return box.row->id + (box.folded > 0 ? 1 : 0);
}

} // namespace

GraphView::GraphView(QWidget* parent) : QAbstractScrollArea(parent) {
    named(this, "graph", Tr::tr("Ownership graph"));
    setFrameShape(NoFrame);
    setContextMenuPolicy(Qt::CustomContextMenu);
    horizontalScrollBar()->setSingleStep(ems(2));
    verticalScrollBar()->setSingleStep(ems(2));
}

void GraphView::setFrame(const FramePtr& frame) {
    frame_ = frame;
    if (isVisible())
        relayout();
    else
        layout_ = {};
}

void GraphView::showEvent(QShowEvent* /*event*/) {
    constexpr double kSmallestLegible = 0.7;
    relayout();
    if (!std::exchange(hasBeenShown_, true) && !layout_.size().isEmpty())
        zoomBy(std::clamp((width() - ems(1.5)) / layout_.size().width(), kSmallestLegible, 1.0));
}

void GraphView::relayout() {
    if (!frame_)
        return;
    layout_ = GraphLayout(frame_, unfolded_);
    const auto found = std::ranges::find(layout_.boxes(), currentId_, idOf);
    current_ = found == layout_.boxes().end() ? -1 : static_cast<int>(found - layout_.boxes().begin());
    if (relations_ && current_ >= 0)
        layout_.relate(current_, *relations_);
    updateScrollBars();
}

void GraphView::setRelations(const Relations* relations) {
    if (!relations && !relations_)
        return;
    relations_ = relations ? std::optional(*relations) : std::nullopt;
    if (isVisible()) {
        relayout();
        scrollTo(layout_.relatedArea());
    }
}

void GraphView::select(const NodeKey& key) {
    const auto row = frame_ ? frame_->forest.find(key.context, key.id) : std::nullopt;
    if (row && std::exchange(currentId_, frame_->forest[*row].id) != currentId_ && isVisible())
        relayout();
}

void GraphView::updateScrollBars() {
    const QSize spare = (layout_.size() * zoom_).toSize() - viewport()->size();
    horizontalScrollBar()->setRange(0, std::max(0, spare.width()));
    verticalScrollBar()->setRange(0, std::max(0, spare.height()));
    horizontalScrollBar()->setPageStep(viewport()->width());
    verticalScrollBar()->setPageStep(viewport()->height());
    viewport()->update();
}

void GraphView::resizeEvent(QResizeEvent* /*event*/) {
    updateScrollBars();
}

QPointF GraphView::scrollOffset() const {
    return QPoint(horizontalScrollBar()->value(), verticalScrollBar()->value());
}

void GraphView::zoomBy(double factor) {
    constexpr double kSmallest = 0.2;
    constexpr double kLargest = 3;
    const QPointF corner = scrollOffset() / zoom_;
    zoom_ = std::clamp(zoom_ * factor, kSmallest, kLargest);
    updateScrollBars();
    horizontalScrollBar()->setValue(qRound(corner.x() * zoom_));
    verticalScrollBar()->setValue(qRound(corner.y() * zoom_));
}

void GraphView::zoomToFit() {
    if (!layout_.size().isEmpty())
        zoomBy(std::min({1.0, maximumViewportSize().width() / layout_.size().width(),
                         maximumViewportSize().height() / layout_.size().height()}) /
               zoom_);
}

void GraphView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.translate(-scrollOffset());
    painter.scale(zoom_, zoom_);
    layout_.paint(painter, QRectF(scrollOffset() / zoom_, QSizeF(viewport()->size()) / zoom_), current_);
}

void GraphView::exportTo(const QString& path) {
    constexpr double kLongestSide = 16000;
    if (!path.endsWith(".svg", Qt::CaseInsensitive) && !path.endsWith(".png", Qt::CaseInsensitive)) {
        showError(this, Tr::tr("Export failed"), Tr::tr("The file's name must end in .svg or .png."));
        return;
    }
    const GraphLayout& picture = layout_;
    const QRectF area({}, picture.size());
    QBuffer buffer;
    QImage image;
    if (path.endsWith(".svg", Qt::CaseInsensitive)) {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setResolution(logicalDpiY());
        svg.setSize(area.size().toSize());
        svg.setViewBox(area);
        QPainter painter(&svg);
        picture.paint(painter, area, -1);
    } else {
        const double scale = std::min(2.0, kLongestSide / std::max({area.width(), area.height(), 1.0}));
        image = QImage((area.size() * scale).toSize(), QImage::Format_RGB32);
        QPainter painter(&image);
        painter.scale(scale, scale);
        picture.paint(painter, area, -1);
    }
    export_.start(
        [path, image, bytes = buffer.data()](const Stop&) mutable {
            if (QBuffer encoded(&bytes); !image.isNull())
                image.save(&encoded, "PNG");
            return writeFile(path, bytes.toStdString());
        },
        [this, path](const Result<>& written) {
            if (written)
                announceSaved(this, path);
            else
                showError(this, Tr::tr("Export failed"), written.error().message);
        });
}

int GraphView::boxAt(const QPointF& position) const {
    const QPointF point = (position + scrollOffset()) / zoom_;
    const auto found =
        std::ranges::find_if(layout_.boxes(), [&](const auto& box) { return box.rect.contains(point); });
    return found == layout_.boxes().end() ? -1 : static_cast<int>(found - layout_.boxes().begin());
}

void GraphView::scrollTo(const QRectF& area) {
    if (area.isEmpty())
        return;
    const QRect wanted =
        QRectF(area.topLeft() * zoom_, area.size() * zoom_).toRect().adjusted(-ems(1), -ems(1), ems(1), ems(1));
    horizontalScrollBar()->setValue(
        std::min(wanted.left(), std::max(horizontalScrollBar()->value(), wanted.right() - viewport()->width())));
    verticalScrollBar()->setValue(
        std::min(wanted.top(), std::max(verticalScrollBar()->value(), wanted.bottom() - viewport()->height())));
    viewport()->update();
}

void GraphView::moveTo(int index) {
    if (index < 0)
        return;
    const GraphLayout::Box& box = layout_.boxes()[static_cast<std::size_t>(index)];
    current_ = index;
    currentId_ = idOf(box);
    scrollTo(box.rect);
    setAccessibleDescription(layout_.describe(box));
    if (box.folded == 0 && box.row->node)
        emit nodeSelected(NodeKey::of(*box.row));
}

void GraphView::toggleFold() {
    if (current_ < 0)
        return;
    const std::uint64_t id = layout_.boxes()[static_cast<std::size_t>(current_)].row->id;
    if (unfolded_.erase(id) == 0)
        unfolded_.insert(id);
    currentId_ = id;
    relayout();
}

int GraphView::neighbour(int key) const {
    const auto& boxes = layout_.boxes();
    if (current_ < 0)
        return boxes.empty() ? -1 : 0;
    const GraphLayout::Box& box = boxes[static_cast<std::size_t>(current_)];
    if (key == Qt::Key_Left)
        return box.parent;
    const int step = key == Qt::Key_Up ? -1 : 1;
    for (int index = current_ + step; index >= 0 && index < static_cast<int>(boxes.size()); index += step) {
        const GraphLayout::Box& other = boxes[static_cast<std::size_t>(index)];
        if (key == Qt::Key_Right ? other.parent == current_ : other.rect.left() == box.rect.left())
            return index;
    }
    return -1;
}

void GraphView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Left || key == Qt::Key_Right || key == Qt::Key_Up || key == Qt::Key_Down)
        moveTo(neighbour(key));
    else if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space)
        toggleFold();
    else
        QAbstractScrollArea::keyPressEvent(event);
}

void GraphView::mousePressEvent(QMouseEvent* event) {
    grabbed_ = event->position() + scrollOffset();
    const int index = boxAt(event->position());
    moveTo(index);
    if (index >= 0 && (layout_.boxes()[static_cast<std::size_t>(index)].folded > 0 ||
                       event->type() == QEvent::MouseButtonDblClick))
        toggleFold();
}

void GraphView::mouseMoveEvent(QMouseEvent* event) {
    const QPoint offset = (grabbed_ - event->position()).toPoint();
    horizontalScrollBar()->setValue(offset.x());
    verticalScrollBar()->setValue(offset.y());
}

void GraphView::wheelEvent(QWheelEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier))
        zoomBy(std::pow(1.001, event->angleDelta().y()));
    else
        QAbstractScrollArea::wheelEvent(event);
}

bool GraphView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const int index = boxAt(help->pos());
    QToolTip::showText(help->globalPos(),
                       index < 0 ? QString()
                                 : tooltipText(layout_.describe(layout_.boxes()[static_cast<std::size_t>(index)])));
    return true;
}

} // namespace mainstay::ui
