#pragma once

#include "core/document/metadata.h"
#include "ui/common/theme.h"

namespace mainstay::ui {

/// Two columns of HTML under headings.
class OverviewTable {
public:
    void section(const QString& title);
    /// An empty one is left out.
    void row(const QString& label, const QString& html);
    void line(const QString& html);
    [[nodiscard]] QString toHtml() const;

private:
    QString html_;
};

/// Text from a cluster, on one line.
QString escaped(std::string_view text);
QString toned(Tone tone, const QString& html);
QString faint(const QString& html);
QString linked(const QString& target, const QString& html);
QString healthHtml(Health::State state, const std::string& detail = {});

} // namespace mainstay::ui
