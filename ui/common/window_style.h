#pragma once

#include <QProxyStyle>

namespace mainstay::ui {

/// Fusion made flat, with an accent colour, and with edges that can be seen on a dark palette.
class WindowStyle : public QProxyStyle {
public:
    /// The property that marks a button as primary.
    static constexpr const char* kPrimary = "primary";

    WindowStyle() : QProxyStyle("fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* returnData) const override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override;
};

} // namespace mainstay::ui
