#include "ui/review/plan_notes.h"

#include "core/report/plan_report.h"

#include <QPainter>

namespace mainstay::ui {

PlanNotes::PlanNotes(QWidget* parent) : QTextBrowser(parent) {
    named(this, "notes", Tr::tr("Blockers and warnings"));
    setOpenLinks(false);
    setTabChangesFocus(true);
    hide();
}

void PlanNotes::setNotes(const std::vector<Note>& notes) {
    constexpr std::size_t kMostShown = 200;
    QString html;
    for (const Note& note : std::span(notes).first(std::min(notes.size(), kMostShown)))
        html += say(
            R"(<tr><td style="color:%1; font-weight:600; white-space:nowrap">%2&nbsp;&nbsp;</td><td style="white-space:pre-wrap">%3</td></tr>)",
            inkOf(note.tone).name(), note.tone == Tone::Bad ? Tr::tr("Blocker") : Tr::tr("Warning"),
            htmlText(note.text));
    if (notes.size() > kMostShown)
        html += "<tr><td></td><td>" + Tr::tr("and %n more", nullptr, static_cast<int>(notes.size() - kMostShown)) +
                "</td></tr>";
    if (std::exchange(html_, html) != html)
        setHtml("<table cellspacing=\"2\">" + html + "</table>");
    setVisible(!notes.empty());
    fitHeight();
}

void PlanNotes::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    fitHeight();
}

void PlanNotes::fitHeight() {
    const int needed = qCeil(document()->size().height()) + 2 * frameWidth();
    setVerticalScrollBarPolicy(needed > ems(8.5) ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff);
    setFixedHeight(std::clamp(needed, ems(1.8), ems(8.5)));
}

PlanDigest PlanDigest::of(const Plan& plan) {
    PlanDigest digest{.summary = summarize(plan),
                      .verdicts = plan.comparedSides ? QString() : summarizeVerdicts(plan)};
    for (const Blocker& blocker : plan.allBlockers()) {
        digest.notes.push_back({Tone::Bad, blocker.reason});
        (blocker.overridable ? digest.overridable : digest.blocked) = true;
        digest.needsUpgrade = digest.needsUpgrade || blocker.needsUpgrade;
    }
    for (const QString& warning : plan.comparedSides ? plan.warnings : plan.allWarnings())
        digest.notes.push_back({Tone::Warning, warning});
    for (const Step& step : plan.steps) {
        digest.forbidden =
            digest.forbidden || (step.writes() && step.verdict.state == Verdict::State::NotPermitted);
        digest.restartsPods = digest.restartsPods || (step.writes() && step.restartsPods());
        digest.hasImmutable = digest.hasImmutable || std::ranges::any_of(step.changes(), &Change::immutable);
    }
    return digest;
}

ContextBadge::ContextBadge(QWidget* parent) : QLabel(parent) {
    setObjectName("contextBadge");
    setTextFormat(Qt::PlainText);
    setContentsMargins(ems(0.7), ems(0.2), ems(0.7), ems(0.2));
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    setFont(bold);
}

void ContextBadge::setContext(const QString& name, const QColor& colour) {
    colour_ = colour;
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
