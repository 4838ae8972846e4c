#include "ui/common/window_style.h"

#include <QPainter>
#include <QStyleOption>
#include <QWidget>

namespace mainstay::ui {
namespace {

constexpr QRgb kAccent = 0x1F6BD0;

bool isPrimary(const QStyleOption& option, const QWidget* widget) {
    return widget && widget->property(WindowStyle::kPrimary).toBool() &&
           option.state.testFlag(QStyle::State_Enabled);
}

void paintButton(QPainter& painter, const QStyleOption& option, bool hasAccent) {
    const QColor text = option.palette.color(QPalette::Active, QPalette::WindowText);
    const bool isLight = text.lightness() < 128;
    QColor fill = hasAccent ? QColor(kAccent) : option.palette.color(isLight ? QPalette::Base : QPalette::Button);
    if (option.state.testAnyFlags(QStyle::State_Sunken | QStyle::State_On))
        fill = fill.darker(115);
    else if (option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled))
        fill = isLight ? fill.darker(105) : fill.lighter(115);
    const bool hasFocus = option.state.testFlag(QStyle::State_HasFocus);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus ? QPen(hasAccent ? text : option.palette.color(QPalette::Link), 1.5)
                            : QPen(hasAccent ? fill : option.palette.color(QPalette::Mid)));
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    painter.restore();
}

void underline(QPainter& painter, const QRect& box, int thickness, const QColor& colour) {
    painter.fillRect(QRect(box.left(), box.bottom() + 1 - thickness, box.width(), thickness), colour);
}

} // namespace

int WindowStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                           QStyleHintReturn* returnData) const {
    return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0
                                                       : QProxyStyle::styleHint(hint, option, widget, returnData);
}

void WindowStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                                const QWidget* widget) const {
    const QColor edge = option->palette.color(QPalette::Mid);
    const auto* box = qstyleoption_cast<const QStyleOptionButton*>(option);
    if (element == PE_PanelButtonCommand) {
        paintButton(*painter, *option, isPrimary(*option, widget));
    } else if (element == PE_FrameTabBarBase) {
        underline(*painter, option->rect, 1, edge);
    } else if (element == PE_FrameMenu || element == PE_PanelMenu || element == PE_FrameTabWidget) {
        painter->save();
        painter->setPen(edge);
        painter->setBrush(element == PE_PanelMenu ? option->palette.toolTipBase() : QBrush());
        painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        painter->restore();
    } else if (box && (element == PE_IndicatorCheckBox || element == PE_IndicatorRadioButton)) {
        // Fusion outlines them in a darker shade of the window's colour.
        QStyleOptionButton outlined = *box;
        if (box->palette.color(QPalette::Window).lightness() < 128)
            outlined.palette.setColor(QPalette::Window, box->palette.color(QPalette::PlaceholderText));
        QProxyStyle::drawPrimitive(element, &outlined, painter, widget);
    } else {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void WindowStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    const QPalette& palette = option->palette;
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    if (element == CE_TabBarTabShape) {
        if (option->state.testAnyFlags(State_Selected | State_MouseOver))
            underline(*painter, option->rect, 2,
                      palette.color(option->state.testFlag(State_Selected) ? QPalette::Link : QPalette::Mid));
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea || element == CE_ToolBar) {
        painter->fillRect(option->rect, element == CE_ToolBar ? palette.window() : palette.base());
        underline(*painter, option->rect, 1, palette.color(QPalette::Mid));
    } else if (element == CE_PushButtonLabel && button && isPrimary(*option, widget)) {
        QStyleOptionButton inverse = *button;
        inverse.palette.setColor(QPalette::ButtonText, Qt::white);
        QProxyStyle::drawControl(element, &inverse, painter, widget);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

QSize WindowStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                    const QWidget* widget) const {
    const QSize air = type == CT_PushButton ? QSize(12, 2) : type == CT_TabBarTab ? QSize(4, 4) : QSize(0, 0);
    return QProxyStyle::sizeFromContents(type, option, size, widget) + air;
}

} // namespace mainstay::ui
