#pragma once

#include "core/diagnose/relations.h"
#include "ui/common/selection.h"

#include <QRectF>

class QPainter;

namespace mainstay::ui {

/// A frame's forest as boxes from left to right, with large fans folded.
class GraphLayout {
public:
    struct Box {
        /// For a fold, the row whose children it stands for.
        const Row* row = nullptr;
        QRectF rect{};
        int parent = -1;
        /// How many children a fold hides; 0 for any other box.
        std::size_t folded = 0;
    };

    GraphLayout() = default;
    /// Rows whose ids are in `unfolded` show all their children.
    GraphLayout(FramePtr frame, const std::set<std::uint64_t>& unfolded);

    /// Draws dashed edges from one box to what it uses, and from what uses it. What has no box gets one nearby.
    void relate(int box, const Relations& relations);
    [[nodiscard]] QRectF relatedArea() const;

    [[nodiscard]] const std::vector<Box>& boxes() const { return boxes_; }
    [[nodiscard]] QSizeF size() const { return size_; }
    [[nodiscard]] QString describe(const Box& box) const;
    void paint(QPainter& painter, const QRectF& area, int current) const;

private:
    struct Link {
        Relation relation;
        QRectF user;
        QRectF used;
        /// Set where the related object is not in the forest.
        std::optional<QRectF> ghost;
    };

    // graph_relations.cpp
    [[nodiscard]] QRectF freePlaceNear(const QRectF& box) const;
    void paintLinks(QPainter& painter) const;
    void paintGhosts(QPainter& painter) const;

    void paintBox(QPainter& painter, const Box& box, bool isCurrent) const;
    [[nodiscard]] Drift driftOf(const Row& row) const { return frame_->drift.at(frame_->forest.indexOf(row)); }
    [[nodiscard]] std::vector<const Row*> shownChildren(const Row& row, bool isUnfolded) const;

    FramePtr frame_;
    std::vector<Box> boxes_;
    std::vector<Link> links_;
    QSizeF pitch_;
    QSizeF size_;
};

} // namespace mainstay::ui
