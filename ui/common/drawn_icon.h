#pragma once

#include <QIconEngine>
#include <QPainter>
#include <functional>

namespace mainstay::ui {

/// Paints at whatever size and pixel ratio it is asked for, in the colours of the moment.
class DrawnIcon : public QIconEngine {
public:
    using Draw = std::function<void(QPainter&, const QRectF&)>;
    explicit DrawnIcon(Draw draw) : draw_(std::move(draw)) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setOpacity(mode == QIcon::Disabled ? 0.4 : 1);
        draw_(*painter, rect);
        painter->restore();
    }
    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }
    [[nodiscard]] QIconEngine* clone() const override { return new DrawnIcon(draw_); }

private:
    Draw draw_;
};

} // namespace mainstay::ui
