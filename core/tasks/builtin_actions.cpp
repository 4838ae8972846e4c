#include "core/tasks/builtin_actions.h"

#include "core/report/plan_export.h"
#include "core/tasks/edit_actions.h"
#include "core/tasks/journal_actions.h"
#include "core/tasks/operator_actions.h"
#include "core/tasks/ownership_actions.h"
#include "core/tasks/reconcile_actions.h"
#include "core/tasks/why.h"

namespace mainstay {

std::vector<Action> builtinActions() {
    std::vector actions{diffAction(),     reconcileAction(), editAction(),   adoptAction(),
                        releaseAction(),  claimAction(),     deleteAction(), holdAction(),
                        scheduleAction(), undoAction(),      finishAction(), revertAction()};
    actions.append_range(std::views::as_rvalue(operatorActions()));
    return actions;
}

std::vector<Export> builtinExports() {
    const auto as = [](ExportFormat format) {
        return [format](const Plan& plan, const Advisor& advisor) { return exportPlan(plan, format, advisor); };
    };
    return {{"patch", Tr::tr("Patches"), "patches.yaml", as(ExportFormat::Patch)},
            {"kubectl", Tr::tr("kubectl Commands"), "apply.sh", as(ExportFormat::Kubectl)},
            {"markdown", "Markdown", "review.md", as(ExportFormat::Markdown)},
            {"html", "HTML", "review.html", as(ExportFormat::Html)}};
}

} // namespace mainstay
