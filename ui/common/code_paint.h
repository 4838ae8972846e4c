#pragma once

#include "core/report/line_diff.h"
#include "ui/common/theme.h"

#include <QSyntaxHighlighter>

namespace mainstay::ui {

struct CodeStyle {
    /// Behind the words that changed.
    std::vector<Span> marks{};
    QColor markColour{};
    bool dimmed = false;
    /// How many characters are scrolled out to the left.
    int scrolled = 0;
    /// It takes as many lines as the box has. If those are too few, it is cut before the first mark.
    bool wraps = false;
};

/// Paints one line of YAML, highlighted. Control characters must already have been made visible.
void paintYamlLine(QPainter& painter, const QRect& box, QString line, CodeStyle style);

constexpr std::size_t kLongestLine = 20000;

/// A line from a cluster, safe to show and not too long to lay out.
QString displayLine(const std::string& line);

class YamlHighlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& text) override;
};

} // namespace mainstay::ui
