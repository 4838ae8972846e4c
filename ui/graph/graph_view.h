#pragma once

#include "ui/common/job.h"
#include "ui/graph/graph_layout.h"

#include <QAbstractScrollArea>

namespace mainstay::ui {

/// The same forest as the tree shows, as a picture. Arrow keys move, and Return opens a fold.
class GraphView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit GraphView(QWidget* parent = nullptr);

    void setFrame(const FramePtr& frame);
    void select(const NodeKey& key);
    /// Those of the selected node; null to show none.
    void setRelations(const Relations* relations);
    void zoomBy(double factor);
    void zoomToFit();
    /// As SVG if the name ends in .svg, else as PNG. A failure is shown to the user.
    void exportTo(const QString& path);

signals:
    void nodeSelected(const mainstay::ui::NodeKey& key);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void relayout();
    void updateScrollBars();
    [[nodiscard]] QPointF scrollOffset() const;
    [[nodiscard]] int boxAt(const QPointF& position) const;
    [[nodiscard]] int neighbour(int key) const;
    void scrollTo(const QRectF& area);
    void moveTo(int index);
    void toggleFold();

    FramePtr frame_;
    GraphLayout layout_;
    std::optional<Relations> relations_;
    std::set<std::uint64_t> unfolded_;
    std::uint64_t currentId_ = 0;
    int current_ = -1;
    double zoom_ = 1;
    bool hasBeenShown_ = false;
    QPointF grabbed_;
    Job export_;
};

} // namespace mainstay::ui
