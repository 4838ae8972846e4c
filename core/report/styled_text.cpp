#include "core/report/styled_text.h"

#include <QRegularExpression>

#include <array>

namespace mainstay {
namespace {

QString markdownEscaped(const QString& text) {
    static const QRegularExpression kActive(R"(([\\`*_\[\]<>|~&!#@]|:(?=//)))");
    return printable(text).replace(kActive, R"(\\1)").replace('\n', "  \n  ");
}

} // namespace

std::string forTerminal(const QString& text, Style style, bool coloured) {
    constexpr std::array kCodes{"", "1", "2", "32", "31", "33", "1;31"};
    std::string safe = printable(text).toStdString();
    if (!coloured || style == Style::Plain || safe.empty())
        return safe;
    return std::string("\x1B[") + kCodes.at(static_cast<std::size_t>(style)) + "m" + safe + "\x1B[0m";
}

void StyledText::add(Role role, Style style, const QString& text, int indent) {
    lines_.push_back({role, style, role == Role::Sentence ? text : QString(text).replace('\n', "\\n"), indent});
}

std::string StyledText::toTerminal(bool coloured) const {
    std::string text;
    for (const Line& line : lines_) {
        const bool opensPart = line.role == Role::Title || line.role == Role::Heading ||
                               (&line != lines_.data() && line.indent == 0 &&
                                (&line - 1)->indent + ((&line - 1)->role == Role::Heading ? 1 : 0) > 0);
        if (opensPart && !text.empty())
            text += '\n';
        const QString margin(2 * qsizetype{line.indent}, ' ');
        text.append(forTerminal(margin + QString(line.text).replace('\n', "\n    " + margin), line.style, coloured))
            .append("\n");
    }
    return text;
}

std::string StyledText::toMarkdown() const {
    QString text;
    for (auto line = lines_.begin(); line != lines_.end();) {
        if (line->role != Role::Code) {
            const char* start = line->role == Role::Title ? "\n## " : line->role == Role::Heading ? "\n### " : "\n";
            text += start + markdownEscaped(line->text) + '\n';
            ++line;
            continue;
        }
        QString code;
        for (; line != lines_.end() && line->role == Role::Code; ++line)
            code += printable(line->text) + '\n';
        QString fence = "```";
        while (code.contains(fence))
            fence += fence;
        text += '\n' + fence + "diff\n" + code + fence + '\n';
    }
    return text.mid(1).toStdString();
}

std::string StyledText::toHtml() const {
    constexpr std::array kTags{"h1", "h2", "p", "pre"};
    constexpr std::array kClasses{"plain", "strong", "faint", "added", "removed", "warning", "danger"};
    QString html =
        "<!DOCTYPE html>\n<meta charset=\"utf-8\">\n<title>Mainstay</title>\n<style>\n"
        "body { font-family: sans-serif; max-width: 70em; margin: 2em auto; padding: 0 1em }\n"
        "h2 { font-size: 1.1em; margin-top: 1.6em } p, pre { white-space: pre-wrap } pre { margin: 0 0 0 1em }\n"
        ".faint { color: #666 } .warning { color: #8a5a00 } .danger { color: #b3261e; font-weight: bold }\n"
        "pre.added { background: #dcf5e0 } pre.removed { background: #fde3e1 }\n</style>\n";
    for (const Line& line : lines_)
        html += say("<%1 class=\"%2\">%3</%1>\n", kTags.at(static_cast<std::size_t>(line.role)),
                    kClasses.at(static_cast<std::size_t>(line.style)), printable(line.text).toHtmlEscaped());
    return html.toStdString();
}

std::string formatTable(const std::vector<QStringList>& rows, bool coloured) {
    constexpr qsizetype kLongestCell = 2000;
    std::vector<qsizetype> widths(static_cast<std::size_t>(rows.front().size()));
    for (const QStringList& row : rows) {
        for (std::size_t column = 0; column < widths.size(); ++column)
            widths[column] =
                std::max(widths[column], oneLine(row[static_cast<qsizetype>(column)], kLongestCell).size());
    }
    std::string text;
    for (const QStringList& row : rows) {
        QString line;
        for (std::size_t column = 0; column < widths.size(); ++column)
            line += oneLine(row[static_cast<qsizetype>(column)], kLongestCell).leftJustified(widths[column] + 2);
        while (line.endsWith(' '))
            line.chop(1);
        text.append(forTerminal(line, &row == rows.data() ? Style::Strong : Style::Plain, coloured)).append("\n");
    }
    return text;
}

} // namespace mainstay
