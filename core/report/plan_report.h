#pragma once

#include "core/execute/executor.h"
#include "core/report/styled_text.h"

#include <span>

namespace mainstay {

/// Plans for people to read, with Secrets masked.
StyledText reportPlans(std::span<const Plan> plans, const Advisor& advisor);
StyledText reportOutcome(const Outcome& outcome, const Advisor& advisor);

/// "2 to change, 1 to create, 41 unchanged"
QString summarize(const Plan& plan);

/// The dry run's verdict on the whole Plan.
QString summarizeVerdicts(const Plan& plan);
/// "Blocker: …" or "Warning: …"
QString describeFinding(const Finding& finding, const Advisor& advisor);
/// "kubectl-set, 3m ago", or the field's rightful controller.
QString attribution(const Change& change);
/// "server-side apply by istio-operator"
QString describePatches(const Step& step);
QString describeLayoutChange(const Change& change);
/// Is there anything to say about this step?
bool isWorthShowing(const Step& step);

} // namespace mainstay
