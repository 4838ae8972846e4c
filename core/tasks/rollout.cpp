#include "core/tasks/rollout.h"

#include "core/execute/confirmation.h"
#include "core/execute/readiness.h"

namespace mainstay {

QString Destination::describe() const {
    const QString from = source.isEmpty() ? Tr::tr("None") : source;
    return qs(context) + ": " + (version.empty() ? from : say(Tr::tr("%1, version %2"), from, version));
}

void guardRollout(Plan& plan, const std::vector<Destination>& all) {
    std::map<std::string, Strings> contextsByVersion;
    for (const Destination& each : all)
        contextsByVersion[each.version].push_back(each.context);
    contextsByVersion.erase("");
    QStringList versions;
    for (const auto& [version, contexts] : contextsByVersion)
        versions << say(Tr::tr("%1 in %2"), version, join(contexts, ", "));
    if (versions.size() > 1)
        plan.add(Code::MixedVersions,
                 say(Tr::tr("This rollout would end on different versions: %1."), versions.join("; ")), {},
                 Remedy::OneSource);
}

Outcome writeInTurn(Executor& executor, ApprovedPlan approved, const Turn& turn, const Stop& stop) {
    const auto workloads = workloadsIn(approved.plan());
    std::vector<Step> awaited;
    std::ranges::copy_if(approved.plan().steps, std::back_inserter(awaited),
                         [](const Step& step) { return step.awaits && step.writes(); });
    Outcome outcome;
    const bool hasWork = approved.plan().hasWork();
    if (hasWork)
        outcome = executor.apply(
            std::move(approved),
            {turn.waits || turn.hasNext ? std::optional(turn.timeout) : std::nullopt, turn.onProgress}, stop);
    if (!outcome.error)
        readConfirmations(executor.cluster(), awaited,
                          turn.waits ? std::optional(Clock::now() + turn.timeout) : std::nullopt, outcome, stop);
    if (outcome.error || !turn.waits || (hasWork && !turn.hasNext))
        return outcome;
    const auto report = [&](const QString& line, const QString& cause) {
        turn.onProgress({.message = line, .cause = cause});
    };
    if (const auto ready = waitUntilReady(executor.cluster(), workloads, Clock::now() + turn.timeout, report, stop);
        !ready)
        outcome.error = ready.error();
    return outcome;
}

} // namespace mainstay
