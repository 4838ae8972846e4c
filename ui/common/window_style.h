#pragma once

#include <QProxyStyle>

namespace mainstay::ui {

/// Fusion, without its stock icons on buttons and with check boxes that can be seen on a dark palette.
class WindowStyle : public QProxyStyle {
public:
    WindowStyle() : QProxyStyle("fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* returnData) const override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
};

} // namespace mainstay::ui
