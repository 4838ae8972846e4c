#include "ui/review/plan_notes.h"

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

} // namespace mainstay::ui
