#include "ui/review/plan_digest.h"

#include "core/report/plan_report.h"
#include "ui/review/advice.h"

namespace mainstay::ui {

PlanDigest PlanDigest::of(const Plan& plan) {
    PlanDigest digest{.summary = summarize(plan),
                      .verdicts = plan.comparedSides ? QString() : summarizeVerdicts(plan),
                      .deed = describeDeed(plan),
                      .outline = PlanOutline::of(plan),
                      .forbidden = plan.forbiddenStep() != nullptr};
    for (const Finding& finding : plan.allFindings()) {
        digest.notes.push_back({finding.blocks() ? Tone::Bad : Tone::Warning, withAdvice(finding, adviceOn)});
        digest.offersOwner = digest.offersOwner || finding.remedy == Remedy::EditOwner;
        if (finding.blocks())
            digest.blockers.push_back(finding);
        digest.blocked = digest.blocked || (finding.blocks() && !isAllowable(finding.code));
    }
    for (const Step& step : plan.steps) {

        digest.restartsPods = digest.restartsPods || (step.writes() && step.restartsPods());
        digest.hasImmutable = digest.hasImmutable || std::ranges::any_of(step.changes(), &Change::immutable);
    }
    return digest;
}

} // namespace mainstay::ui
