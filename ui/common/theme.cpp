#include "ui/common/theme.h"

#include "ui/common/drawn_icon.h"
#include "ui/common/window_style.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPainter>

namespace mainstay::ui {
namespace {

bool isDark() {
    const QPalette palette = QApplication::palette();
    return palette.color(QPalette::Window).lightness() < palette.color(QPalette::WindowText).lightness();
}

QPalette paletteFor(bool dark) {
    const auto pick = [dark](QRgb light, QRgb night) { return QColor(dark ? night : light); };
    QPalette palette(pick(0xF4F5F7, 0x30343B), pick(0xF4F5F7, 0x24272C));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, pick(0x1C2128, 0xE3E6EA));
        palette.setColor(QPalette::Disabled, role, pick(0x959CA6, 0x757C87));
    }
    palette.setColor(QPalette::Base, pick(0xFFFFFF, 0x1A1C20));
    palette.setColor(QPalette::AlternateBase, pick(0xF7F8FA, 0x202328));
    palette.setColor(QPalette::ToolTipBase, pick(0xFFFFFF, 0x30343B));
    palette.setColor(QPalette::PlaceholderText, pick(0x666E79, 0x9AA2AD));
    palette.setColor(QPalette::Mid, pick(0xD3D7DD, 0x454B54));
    palette.setColor(QPalette::Highlight, pick(0xCFE2FB, 0x2B4A73));
    palette.setColor(QPalette::HighlightedText, pick(0x1C2128, 0xFFFFFF));
    palette.setColor(QPalette::Link, pick(0x1560BD, 0x79B4FF));
    return palette;
}

} // namespace

void applyTheme(Theme theme) {
    static const QPalette kSystem = QApplication::palette();
    // Qt's own fallback palette means that the desktop has given none.
    const bool desktopHasOne = kSystem.color(QPalette::Window) != QColor(0xEFEFEF);
    const QStyle* style = QApplication::style();
    if ((theme != Theme::System || style->name() == "fusion") && !dynamic_cast<const WindowStyle*>(style))
        QApplication::setStyle(new WindowStyle);
    QApplication::setPalette(theme == Theme::System && desktopHasOne ? kSystem : paletteFor(theme == Theme::Dark));
}

QColor inkOf(Tone tone) {
    constexpr std::array<QRgb, 7> kOnLight{0x666E79, 0x187A38, 0x1560BD, 0x946000, 0xC42B23, 0x0F7480, 0x7747CF};
    constexpr std::array<QRgb, 7> kOnDark{0x9AA2AD, 0x5FCB7C, 0x79B4FF, 0xE8B349, 0xFF8078, 0x56C8D3, 0xBE9CFF};
    return {(isDark() ? kOnDark : kOnLight).at(static_cast<std::size_t>(tone))};
}

QColor washOf(Tone tone, double strength) {
    QColor colour = tone == Tone::Warning ? QColor(0xE8A317) : inkOf(tone);
    colour.setAlphaF(static_cast<float>(strength));
    return colour;
}

void paintGlyph(QPainter& painter, const QRectF& box, Tone tone) {
    painter.save();
    painter.translate(box.center());
    painter.scale(box.height() / 16, box.height() / 16);
    const QColor ink = inkOf(tone);
    const QPen mark(QApplication::palette().color(QPalette::Base), 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    switch (tone) {
    case Tone::Good:
        painter.drawEllipse(QPointF(), 5.5, 5.5);
        painter.setPen(mark);
        painter.drawPolyline(QPolygonF({{-2.5, 0.2}, {-0.7, 2}, {2.6, -1.8}}));
        break;
    case Tone::Bad:
        painter.drawRoundedRect(QRectF(-5.2, -5.2, 10.4, 10.4), 2, 2);
        painter.setPen(mark);
        painter.drawLines(QList<QLineF>{{-2, -2, 2, 2}, {-2, 2, 2, -2}});
        break;
    case Tone::Warning:
        painter.drawPolygon(QPolygonF({{0, -6}, {6.4, 5.2}, {-6.4, 5.2}}));
        painter.setPen(mark);
        painter.drawLines(QList<QLineF>{{0, -1.8, 0, 0.8}, {0, 3.1, 0, 3.2}});
        break;
    case Tone::Info:
    case Tone::Special: painter.drawPolygon(QPolygonF({{0, -5}, {5, 0}, {0, 5}, {-5, 0}})); break;
    case Tone::Busy: painter.drawPie(QRectF(-4.8, -4.8, 9.6, 9.6), 90 * 16, -180 * 16); [[fallthrough]];
    case Tone::Neutral:
        painter.setPen(QPen(ink, 1.3));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(QPointF(), 4.8, 4.8);
    }
    painter.restore();
}

QIcon glyphOf(Tone tone) {
    static std::map<Tone, QIcon> icons;
    if (!icons.contains(tone))
        icons[tone] =
            QIcon(new DrawnIcon([tone](QPainter& painter, const QRectF& box) { paintGlyph(painter, box, tone); }));
    return icons.at(tone);
}

QIcon swatch(const QColor& colour) {
    return QIcon(new DrawnIcon([colour](QPainter& painter, const QRectF& box) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawEllipse(box.center(), box.height() / 3, box.height() / 3);
    }));
}

Tone toneOf(Health::State state) {
    constexpr std::array kTones{Tone::Neutral, Tone::Good, Tone::Neutral, Tone::Busy, Tone::Warning, Tone::Bad};
    return kTones.at(std::to_underlying(state));
}

Tone toneOf(Drift drift) {
    constexpr std::array kTones{Tone::Neutral, Tone::Good,    Tone::Neutral, Tone::Info,   Tone::Info,
                                Tone::Warning, Tone::Warning, Tone::Warning, Tone::Warning};
    return kTones.at(std::to_underlying(drift));
}

Tone toneOf(Lasting lasting) {
    return lasting == Lasting::Kept ? Tone::Good : lasting >= Lasting::BlocksUpgrade ? Tone::Bad : Tone::Warning;
}

Tone toneOf(ChangeClass type) {
    constexpr std::array kTones{Tone::Busy, Tone::Warning, Tone::Bad, Tone::Special, Tone::Neutral};
    return kTones.at(std::to_underlying(type));
}

Tone toneOf(ContextStatus::State state) {
    constexpr std::array kTones{Tone::Busy,    Tone::Good, Tone::Info,   Tone::Warning,
                                Tone::Warning, Tone::Bad,  Tone::Neutral};
    return kTones.at(std::to_underlying(state));
}

Tone toneOf(Concern::Type type) {
    constexpr std::array kTones{Tone::Bad, Tone::Bad, Tone::Warning, Tone::Warning, Tone::Busy, Tone::Neutral};
    return kTones.at(std::to_underlying(type));
}

QColor contextColour(const std::string& name, const ContextSettings& settings) {
    constexpr std::array<QRgb, 6> kColours{0x2F7DE1, 0x1A9C8F, 0x8659D8, 0x5B8C2A, 0xB8579F, 0x5F7A99};
    const QColor chosen(qs(settings.colour));
    if (chosen.isValid())
        return chosen;
    constexpr QRgb kWarning = 0xC2410C;
    return QColor(suggestsProduction(name) ? kWarning
                                           : kColours.at(std::hash<std::string>()(name) % kColours.size()));
}

QFont codeFont() {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setStyleHint(QFont::Monospace);
    font.setPointSizeF(QApplication::font().pointSizeF());
    return font;
}

} // namespace mainstay::ui
