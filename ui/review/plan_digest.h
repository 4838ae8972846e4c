#pragma once

#include "core/plan/plan.h"
#include "ui/review/plan_notes.h"

namespace mainstay::ui {

/// All that follows from a Plan as it stands, worked out off the GUI thread.
struct PlanDigest {
    std::vector<PlanNotes::Note> notes;
    QStringList blockers{};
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

} // namespace mainstay::ui
