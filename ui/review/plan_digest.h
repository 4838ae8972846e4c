#pragma once

#include "core/plan/plan.h"
#include "core/report/plan_outline.h"
#include "ui/review/plan_notes.h"

namespace mainstay::ui {

/// All that follows from a Plan as it stands, worked out off the GUI thread.
struct PlanDigest {
    std::vector<PlanNotes::Note> notes;
    Findings blockers{};
    QString summary;
    QString verdicts;
    QString deed{};
    PlanOutline outline{};
    /// By a blocker that nothing lifts.
    bool blocked = false;

    bool forbidden = false;
    bool restartsPods = false;
    bool hasImmutable = false;
    bool offersOwner = false;

    static PlanDigest of(const Plan& plan);
};

} // namespace mainstay::ui
