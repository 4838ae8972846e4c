#include "ui/review/context_badge.h"

#include "ui/common/widgets.h"

#include <QPainter>

namespace mainstay::ui {

ContextBadge::ContextBadge(QWidget* parent) : QLabel(parent) {
    setObjectName("contextBadge");
    setTextFormat(Qt::PlainText);
    setContentsMargins(ems(0.7), ems(0.2), ems(0.7), ems(0.2));
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    setFont(bold);
}

void ContextBadge::setContext(const QString& name, const QColor& colour) {
    if (std::exchange(colour_, colour) == colour && toolTip() == tooltipText(name))
        return;
    QPalette inks = palette();
    inks.setColor(QPalette::WindowText, qGray(colour.rgb()) > 150 ? Qt::black : Qt::white);
    setPalette(inks);
    setText(fontMetrics().elidedText(oneLine(name), Qt::ElideMiddle, ems(22)));
    setToolTip(tooltipText(name));
    setAccessibleName(say(Tr::tr("Context %1"), name));
}

void ContextBadge::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour_);
    painter.drawRoundedRect(rect(), height() / 2.0, height() / 2.0);
    painter.end();
    QLabel::paintEvent(event);
}

} // namespace mainstay::ui
