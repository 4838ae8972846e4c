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

/// All that follows from a Plan as it stands, worked out off the GUI thread.
struct PlanDigest {
    std::vector<PlanNotes::Note> notes;
    QString summary;
    QString verdicts;
    bool blocked = false;
    bool overridable = false;
    bool forbidden = false;
    bool restartsPods = false;
    bool hasImmutable = false;
    bool needsUpgrade = false;

    static PlanDigest of(const Plan& plan);
};

/// The context's name on its colour, so that nobody mistakes where a Plan goes.
class ContextBadge : public QLabel {
public:
    explicit ContextBadge(QWidget* parent = nullptr);
    void setContext(const QString& name, const QColor& colour);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QColor colour_;
};

} // namespace mainstay::ui
