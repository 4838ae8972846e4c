#include "ui/review/plan_digest.h"

#include "core/report/plan_report.h"

#include <QRegularExpression>

namespace mainstay::ui {
namespace {

/// Core's advice names the command line's option in brackets, as in "(--replace)". Here a control stands for it.
QString withoutOptions(QString advice) {
    static const QRegularExpression kOptions(R"( ?[(（](-f|-l|--[a-z-]+)( \S+ --[a-z-]+)?[)）])");
    return advice.remove(kOptions);
}

} // namespace

PlanDigest PlanDigest::of(const Plan& plan) {
    PlanDigest digest{.summary = summarize(plan),
                      .verdicts = plan.comparedSides ? QString() : summarizeVerdicts(plan),
                      .forbidden = plan.forbiddenStep() != nullptr};
    for (const Blocker& blocker : plan.allBlockers()) {
        digest.notes.push_back({Tone::Bad, withoutOptions(blocker.reason)});
        digest.blockers << blocker.reason;
        (blocker.overridable ? digest.overridable : digest.blocked) = true;
        digest.needsUpgrade = digest.needsUpgrade || blocker.needsUpgrade;
    }
    for (const QString& warning : plan.comparedSides ? plan.warnings : plan.allWarnings())
        digest.notes.push_back({Tone::Warning, withoutOptions(warning)});
    for (const Step& step : plan.steps) {

        digest.restartsPods = digest.restartsPods || (step.writes() && step.restartsPods());
        digest.hasImmutable = digest.hasImmutable || std::ranges::any_of(step.changes(), &Change::immutable);
    }
    return digest;
}

} // namespace mainstay::ui
