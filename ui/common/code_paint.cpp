#include "ui/common/code_paint.h"

#include <QApplication>
#include <QPainter>
#include <QPalette>
#include <QRegularExpression>
#include <QTextLayout>

namespace mainstay::ui {
namespace {

QTextLayout::FormatRange inked(qsizetype start, qsizetype length, Tone tone) {
    QTextCharFormat format;
    format.setForeground(inkOf(tone));
    return {static_cast<int>(start), static_cast<int>(length), format};
}

QList<QTextLayout::FormatRange> yamlFormats(const QString& line) {
    static const QRegularExpression kParts(
        R"(^[ -]*+(?:(#.*)|(?:("[^"]*+"|[^\s"]\S*?):(?: +|$))?(?:(".*")|(-?\d+(?:\.\d+)?$|true$|false$|null$))?))");
    constexpr std::array kTones{Tone::Neutral, Tone::Busy, Tone::Info, Tone::Special};
    const auto match = kParts.match(line);
    QList<QTextLayout::FormatRange> formats;
    for (int group = 1; group <= static_cast<int>(kTones.size()); ++group) {
        if (match.capturedLength(group) > 0)
            formats << inked(match.capturedStart(group), match.capturedLength(group),
                             kTones.at(static_cast<std::size_t>(group - 1)));
    }
    return formats;
}

/// Cuts the start of a long key, and then that of the value, until the first mark or else the value fits. An
/// image's tag or a label's value would be out of sight.
void bringValueInSight(QString& line, std::vector<Span>& marks, qsizetype visible) {
    constexpr qsizetype kKeptOfKey = 14;
    constexpr qsizetype kKeptAfterMark = 4;
    static const QRegularExpression kKey(R"(^[ -]*+(\S*?): )");
    const auto key = kKey.match(line);
    const qsizetype value = key.hasMatch() ? key.capturedEnd() : 0;
    const Span wanted = marks.empty() ? Span{value, std::min(line.size() - value, visible / 3)} : marks.front();
    const qsizetype fromKey =
        wanted.start < value
            ? 0
            : std::max<qsizetype>(0, std::min(key.capturedLength(1) - kKeptOfKey, line.size() + 2 - visible));
    const qsizetype excess =
        std::min(wanted.start + wanted.length + kKeptAfterMark, line.size()) + 2 - visible - fromKey;
    const qsizetype head = std::min(value, wanted.start);
    for (const auto& [at, cut] :
         {std::pair{head, std::min(excess, wanted.start - head - 1)}, {key.capturedStart(1), fromKey}}) {
        if (cut <= 0)
            continue;
        line.replace(at, cut + 1, "…");
        for (Span& mark : marks)
            mark.start -= cut;
    }
}

} // namespace

QString displayLine(const std::string& line) {
    return printable(qs(std::string_view(line).substr(0, kLongestLine))).replace('\t', "    ") +
           (line.size() > kLongestLine ? "…" : "");
}

void paintYamlLine(QPainter& painter, const QRect& box, QString line, CodeStyle style) {
    const QFontMetricsF metrics(painter.font());
    const auto perLine = static_cast<qsizetype>(box.width() / metrics.horizontalAdvance('0'));
    const auto visible =
        style.wraps ? perLine * std::max(1, static_cast<int>(box.height() / metrics.height())) : perLine + 1;
    if (style.wraps && line.size() > visible)
        bringValueInSight(line, style.marks, visible);
    QList<QTextLayout::FormatRange> formats = style.dimmed ? QList{inked(0, line.size(), Tone::Neutral)}
                                                           : yamlFormats(line.left(style.scrolled + visible + 200));
    for (const Span& mark : style.marks) {
        QTextCharFormat format;
        format.setBackground(style.markColour);
        formats << QTextLayout::FormatRange{static_cast<int>(mark.start), static_cast<int>(mark.length), format};
    }
    for (auto& range : formats) {
        range.length = std::max(0, range.length - std::max(0, style.scrolled - range.start));
        range.start = std::max(0, range.start - style.scrolled);
    }
    QTextLayout layout(line.mid(style.scrolled, visible), painter.font());
    layout.setFormats(formats);
    QTextOption wrapping;
    wrapping.setWrapMode(style.wraps ? QTextOption::WrapAnywhere : QTextOption::NoWrap);
    layout.setTextOption(wrapping);
    layout.beginLayout();
    qreal height = 0;
    for (QTextLine each = layout.createLine(); each.isValid(); each = layout.createLine()) {
        each.setLineWidth(box.width());
        each.setPosition({0, height});
        height += metrics.height();
    }
    layout.endLayout();
    painter.save();
    painter.setClipRect(box, Qt::IntersectClip);
    painter.setPen(QApplication::palette().color(QPalette::Text));
    layout.draw(&painter, QPointF(box.left(), box.top() + std::max(0.0, box.height() - height) / 2));
    painter.restore();
}

void YamlHighlighter::highlightBlock(const QString& text) {
    for (const auto& range : yamlFormats(text))
        setFormat(range.start, range.length, range.format);
}

} // namespace mainstay::ui
