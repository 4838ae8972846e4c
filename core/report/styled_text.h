#pragma once

#include "core/base/text.h"

namespace mainstay {

enum class Style { Plain, Strong, Faint, Added, Removed, Warning, Danger };

/// Text that cannot steer a terminal, in a colour if `coloured`.
std::string forTerminal(const QString& text, Style style, bool coloured);

/// A report as lines, so that it is composed once and can be written for a terminal, as Markdown or as HTML.
class StyledText {
public:
    enum class Role { Title, Heading, Sentence, Code };

    void add(Role role, Style style, const QString& text, int indent = 0);

    [[nodiscard]] std::string toTerminal(bool coloured) const;
    [[nodiscard]] std::string toMarkdown() const;
    [[nodiscard]] std::string toHtml() const;

private:
    struct Line {
        Role role;
        Style style;
        QString text;
        int indent;
    };
    std::vector<Line> lines_;
};

/// Columns padded to one width, for a terminal. The first row is the header.
std::string formatTable(const std::vector<QStringList>& rows, bool coloured);

} // namespace mainstay
