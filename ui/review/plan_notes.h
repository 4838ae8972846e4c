#pragma once

#include "core/execute/executor.h"
#include "ui/common/widgets.h"

#include <QTextBrowser>

namespace mainstay::ui {

/// Blockers and warnings, as much as fits in a few lines, and then scrolling.
class PlanNotes : public QTextBrowser {
public:
    struct Note {
        Tone tone;
        QString text;
    };

    explicit PlanNotes(QWidget* parent = nullptr);
    void setNotes(const std::vector<Note>& notes);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitHeight();

    QString html_;
};

} // namespace mainstay::ui
