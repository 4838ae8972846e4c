#include "app/cli/plan_flow.h"

#include "app/cli/advice.h"
#include "core/execute/readiness.h"
#include "core/report/plan_export.h"
#include "core/report/plan_json.h"
#include "core/report/plan_report.h"

#include <QScopeGuard>

namespace mainstay::cli {
namespace {

std::optional<ExportFormat> exportFormatNamed(const std::string& name) {
    static const std::map<std::string, ExportFormat> kFormats{
        {"patch", ExportFormat::Patch}, {"kubectl", ExportFormat::Kubectl}, {"overlay", ExportFormat::Overlay}};
    return kFormats.contains(name) ? std::optional(kFormats.at(name)) : std::nullopt;
}

} // namespace

Result<> PlanFlow::plan(const std::vector<ClusterPtr>& clusters, const Planner& planner, Executor::Check check) {
    TRY(invocation_.requireOutput({"markdown", "html", "patch", "kubectl", "overlay"}));
    consent_ = TRY(invocation_.consent());
    for (const ClusterPtr& cluster : clusters)
        executors_.push_back(invocation_.executorFor(cluster));
    plans_.resize(clusters.size());
    auto planned = tryEachInParallel(clusters.size(), clusters.size(), [&](std::size_t index) {
        const auto result = planner(*clusters[index]).and_then([&](Plan&& plan) {
            plans_[index] = std::move(plan);
            return executors_[index]->check(plans_[index], invocation_.stop, check);
        });
        return clusters.size() > 1 ? about(qs(clusters[index]->name()), result) : result;
    });
    invocation_.reportTraffic(clusters);
    return planned;
}

void PlanFlow::show() {
    if (args_.wantsJson()) {
        Json json = plansToJson(plans_, adviceOn);
        json.update(extraJson);
        printJson(json);
    } else if (const auto format = exportFormatNamed(args_.output)) {
        for (const Plan& plan : plans_)
            print((&plan != &plans_.front() && format == ExportFormat::Overlay ? "---\n" : "") +
                  exportPlan(plan, *format, adviceOn));
    } else {
        const StyledText report = reportPlans(plans_, adviceOn);
        print(args_.output == "markdown" ? report.toMarkdown()
              : args_.output == "html"   ? report.toHtml()
                                         : report.toTerminal(colouredOutput()));
    }
}

Result<std::optional<std::vector<ApprovedPlan>>> PlanFlow::decide(bool asksEvenIfIdle) {
    std::vector<ApprovedPlan> approved;
    Strings contexts;
    for (std::size_t index = 0; index < plans_.size(); ++index) {
        const Plan& plan = plans_[index];
        const auto allowed = ApprovedPlan::approve(plan, consent_);
        if (!allowed)
            return args_.wantsJson() || exportFormatNamed(args_.output)
                       ? Failure(allowed.error())
                       : refused(Tr::tr("Blocked, and nothing was written. %1"), "");
        approved.push_back(*allowed);
        if (!plan.hasWork() && !asksEvenIfIdle)
            continue;
        contexts.push_back(plan.context);
        TRY(executors_[index]->writable());
        if (const Step* step = plan.forbiddenStep())
            return refused(Tr::tr("Not permitted, and nothing was written. %1"), step->verdict.message);
    }
    if (contexts.empty() || args_.dryRun)
        return std::nullopt;
    if (args_.yes)
        return approved;
    if (!hasTerminal())
        return refused(Tr::tr("Nothing was written: there is no terminal to ask on. Pass --yes to write."));
    if (!isOneOf(args_.output, {"", "text"}))
        inform(reportPlans(plans_, adviceOn));
    if (!confirm(say(asksEvenIfIdle ? Tr::tr("Keep this reconciled in %1?") : Tr::tr("Write this to %1?"),
                     join(contexts, ", "))))
        return refused(Tr::tr("Nothing was written."));
    return approved;
}

Result<std::optional<std::vector<ApprovedPlan>>> PlanFlow::approve(bool asksEvenIfIdle) {
    if (!args_.wantsJson())
        show();
    auto approved = decide(asksEvenIfIdle);
    if (approved && onApproved && !args_.dryRun)
        TRY(onApproved());
    if (args_.wantsJson() && (!approved || !*approved))
        show();
    return approved;
}

Result<> PlanFlow::applyOne(std::size_t index, ApprovedPlan approved) {
    // A rollout moves on once what it changed here is Ready, and with --wait once every workload of the Plan is.
    const bool hasNext = index + 1 < plans_.size();
    const std::chrono::seconds timeout(args_.timeoutSeconds);
    ApplyOptions options{.onProgress = [](const Progress& progress) {
        inform(say("[%1/%2] %3", progress.done, progress.total, progress.message));
    }};
    if (args_.wait || hasNext)
        options.wait = timeout;
    if (approved.plan().hasWork()) {
        const Outcome outcome = executors_[index]->apply(std::move(approved), options, invocation_.stop);
        extraJson["results"].push_back(outcomeToJson(plans_[index].context, outcome));
        inform(reportOutcome(outcome, adviceOn));
        if (outcome.error)
            return Failure(*outcome.error);
    }
    if (!args_.wait || !hasNext)
        return {};
    return waitUntilReady(
        executors_[index]->cluster(), workloadsIn(plans_[index]), Clock::now() + timeout,
        [](const QString& line) { inform(line); }, invocation_.stop);
}

Result<int> PlanFlow::write() {
    auto approved = TRY(approve());
    if (!approved)
        return kDone;
    const auto showResults = qScopeGuard([this] {
        if (args_.wantsJson())
            show();
    });
    for (std::size_t index = 0; index < approved->size(); ++index) {
        const auto applied = applyOne(index, std::move((*approved)[index]));
        for (std::size_t later = index + 1; !applied && later < plans_.size(); ++later)
            inform(say(Tr::tr("Nothing was written in %1."), plans_[later].context), Style::Warning);
        TRY(plans_.size() > 1 ? about(qs(plans_[index].context), applied) : applied);
    }
    return kDone;
}

Result<int> planAndWrite(const Invocation& invocation, const PlanFlow::Planner& planner) {
    PlanFlow flow(invocation);
    TRY(flow.plan(TRY(invocation.openAll()), planner));
    return flow.write();
}

} // namespace mainstay::cli
