#include "ui/details/overview_table.h"

#include "core/document/health.h"
#include "ui/common/widgets.h"

namespace mainstay::ui {

QString escaped(std::string_view text) {
    return htmlText(oneLine(qs(text), 400));
}

QString toned(Tone tone, const QString& html) {
    return say(R"(<span style="color:%1; font-weight:600">%2</span>)", inkOf(tone).name(), html);
}

QString faint(const QString& html) {
    return say(R"(<span style="color:%1">%2</span>)", inkOf(Tone::Neutral).name(), html);
}

QString linked(const QString& target, const QString& html) {
    return say(R"(<a href="%1" style="color:%2; text-decoration:none">%3</a>)", target, inkOf(Tone::Busy).name(),
               html);
}

void OverviewTable::section(const QString& title) {
    html_ += say(R"(<tr><td colspan="2" style="padding-top:%1px; font-weight:600">%2</td></tr>)",
                 html_.isEmpty() ? 0 : ems(0.8), title);
}
void OverviewTable::row(const QString& label, const QString& html) {
    if (!html.isEmpty())
        html_ +=
            say(R"(<tr><td style="padding-right:%1px; white-space:nowrap">%2</td><td width="100%">%3</td></tr>)",
                ems(0.6), faint(label), html);
}
void OverviewTable::line(const QString& html) {
    html_ += "<tr><td colspan=\"2\">" + html + "</td></tr>";
}

QString healthHtml(Health::State state, const std::string& detail) {
    return state == Health::State::None
               ? QString()
               : toned(toneOf(state), healthLabel(state)) + (detail.empty() ? "" : " " + escaped(detail));
}

QString OverviewTable::toHtml() const {
    return R"(<table cellspacing="0" cellpadding="2" width="100%">)" + html_ + "</table>";
}

} // namespace mainstay::ui
