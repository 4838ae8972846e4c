#include "app/cli/plan_flow.h"

#include "app/cli/advice.h"
#include "app/cli/watch_loop.h"
#include "core/report/plan_json.h"
#include "core/report/plan_report.h"
#include "core/tasks/rollout.h"

#include <QScopeGuard>

namespace mainstay::cli {
namespace {

class PlanFlow {
public:
    explicit PlanFlow(const Invocation& invocation) : invocation_(invocation), args_(invocation.args) {}

    /// Plans in all contexts at once. If one fails, nothing is written in any.
    Result<> plan(const std::vector<ClusterPtr>& clusters, const Planner& planner, Executor::Check check) {
        TRY(invocation_.requireOutput(exportNames()));
        consent_ = TRY(invocation_.consent());
        for (const ClusterPtr& cluster : clusters)
            executors_.push_back(invocation_.executorFor(cluster));
        const Request request = invocation_.request();
        proposals_.resize(clusters.size());
        plans_.resize(clusters.size());
        auto planned = tryEachInParallel(clusters.size(), clusters.size(), [&](std::size_t index) {
            const auto result =
                planner(*clusters[index], request, invocation_.stop).and_then([&](Proposal&& proposal) {
                    plans_[index] = std::exchange(proposal.plan, {});
                    proposals_[index] = std::move(proposal);
                    return executors_[index]->check(plans_[index], invocation_.stop, check);
                });
            return clusters.size() > 1 ? about(qs(clusters[index]->name()), result) : result;
        });
        for (const Proposal& proposal : proposals_) {
            for (const QString& note : proposal.notes)
                inform(note);
        }
        invocation_.reportTraffic(clusters);
        return planned;
    }

    Result<int> compare() {
        TRY(remember());
        show();
        if (std::ranges::any_of(plans_, [](const Plan& plan) { return !plan.unread.empty(); }))
            return kFailed;
        return std::ranges::any_of(plans_, &Plan::differs) ? kDiffers : kDone;
    }

    Result<int> write() {
        if (proposals_.front().isReport)
            return report();
        if (!loops()) {
            std::vector<Destination> destinations;
            std::ranges::transform(plans_, std::back_inserter(destinations), Destination::of);
            guardRollout(plans_.front(), destinations);
        }
        auto approved = TRY(approve());
        if (approved && loops())
            return keepReconciled(invocation_, executors_, proposals_);
        if (approved)
            TRY(writeEach(std::move(*approved)));
        for (const Proposal& proposal : proposals_) {
            if (proposal.shortfall && !loops())
                return Failure(*proposal.shortfall);
        }
        return kDone;
    }

private:
    [[nodiscard]] bool loops() const { return proposals_.front().loop.has_value(); }

    /// Null for those that report all contexts as one.
    [[nodiscard]] const Export* exportFormat() const {
        const auto found = std::ranges::find(allExports(), args_.output(), &Export::name);
        return found == allExports().end() || isOneOf(found->name, {"markdown", "html"}) ? nullptr : &*found;
    }

    [[nodiscard]] Result<> remember() const {
        for (const Proposal& proposal : proposals_) {
            if (proposal.remember)
                TRY(proposal.remember());
        }
        return {};
    }

    void showTable() const {
        const Proposal& first = proposals_.front();
        if (first.table.empty() || !args_.wantsText())
            return;
        std::vector<QStringList> rows{first.table.front()};
        for (std::size_t index = 0; index < plans_.size(); ++index) {
            for (const QStringList& row : std::span(proposals_[index].table).subspan(1))
                rows.emplace_back(row).front().prepend(plans_.size() > 1 ? qs(plans_[index].context + "/") : "");
        }
        print(formatTable(rows, colouredOutput()) + first.tableNote.toStdString() +
              (first.isReport ? "\n" : "\n\n"));
    }

    [[nodiscard]] Json toJson() const {
        Json json = plansToJson(plans_, adviceOn);
        for (const Proposal& proposal : proposals_) {
            for (const auto& [key, value] : mapAt(proposal.json, {})) {
                if (Json& known = json[key]; known.is_array())
                    known.insert(known.end(), value.begin(), value.end());
                else
                    known = value;
            }
        }
        if (!results_.empty())
            json["results"] = results_;
        return json;
    }

    void show() const {
        showTable();
        if (args_.wantsJson()) {
            printJson(toJson());
        } else if (const Export* format = exportFormat()) {
            for (const Plan& plan : plans_)
                print((&plan == &plans_.front() ? "" : format->separator) + format->write(plan, adviceOn));
        } else {
            const StyledText report = reportPlans(plans_, adviceOn);
            print(args_.output() == "markdown" ? report.toMarkdown()
                  : args_.output() == "html"   ? report.toHtml()
                                               : report.toTerminal(colouredOutput()));
        }
    }

    [[nodiscard]] Result<int> report() const {
        TRY(invocation_.requireOutput());
        args_.wantsJson() ? show() : showTable();
        return kDone;
    }

    Result<std::optional<std::vector<ApprovedPlan>>> decide() {
        std::vector<ApprovedPlan> approved;
        Strings contexts;
        for (std::size_t index = 0; index < plans_.size(); ++index) {
            const Plan& plan = plans_[index];
            const auto allowed = ApprovedPlan::approve(plan, consent_);
            if (!allowed)
                return args_.wantsJson() || exportFormat()
                           ? Failure(allowed.error())
                           : refused(Tr::tr("Blocked, and nothing was written. %1"), "");
            approved.push_back(*allowed);
            if (!plan.hasWork() && !loops())
                continue;
            contexts.push_back(plan.context);
            TRY(executors_[index]->writable());
            if (const Step* step = plan.forbiddenStep())
                return refused(Tr::tr("Not permitted, and nothing was written. %1"), step->verdict.message);
        }
        // With nothing to write, an earlier rollout may still be under way.
        const bool waits = args_.values.has("wait") && std::ranges::all_of(executors_, [](const auto& each) {
                               return each->cluster().api() != nullptr;
                           });
        if ((contexts.empty() && !waits) || args_.values.has("dry-run"))
            return std::nullopt;
        if (contexts.empty() || args_.values.has("yes"))
            return approved;
        if (!hasTerminal())
            return refused(Tr::tr("Nothing was written: there is no terminal to ask on. Pass --yes to write."));
        if (!args_.wantsText())
            inform(reportPlans(plans_, adviceOn));
        if (!confirm(say(loops() ? Tr::tr("Keep this reconciled in %1?") : Tr::tr("Write this to %1?"),
                         join(contexts, ", "))))
            return refused(Tr::tr("Nothing was written."));
        return approved;
    }

    /// Shows the Plans and asks. Nothing if there is no more to do, as after --dry-run.
    Result<std::optional<std::vector<ApprovedPlan>>> approve() {
        if (!args_.wantsJson())
            show();
        auto approved = decide();
        if (approved && !args_.values.has("dry-run"))
            TRY(remember());
        if (args_.wantsJson() && (!approved || !*approved))
            show();
        return approved;
    }

    Result<> writeOne(std::size_t index, ApprovedPlan approved) {
        Turn turn{args_.values.has("wait"), index + 1 < plans_.size()};
        turn.timeout = std::chrono::seconds(args_.values.number("timeout", turn.timeout.count()));
        turn.onProgress = [writes = plans_[index].hasWork()](const Progress& progress) {
            inform(progress.total == 0 ? progress.message
                                       : say("[%1/%2] %3", progress.done, progress.total, progress.message));
            if (!progress.cause.isEmpty())
                inform(progress.cause + (writes
                                             ? ' ' + Tr::tr("To take the write back, interrupt this and run undo.")
                                             : QString()),
                       Style::Warning);
        };
        const Outcome outcome = writeInTurn(*executors_[index], std::move(approved), turn, invocation_.stop);
        if (plans_[index].hasWork()) {
            results_.push_back(outcomeToJson(plans_[index].context, outcome));
            inform(reportOutcome(outcome, adviceOn));
        }
        return outcome.error ? Failure(*outcome.error) : Result<>();
    }

    Result<> writeEach(std::vector<ApprovedPlan> approved) {
        const auto showResults = qScopeGuard([this] {
            if (args_.wantsJson())
                show();
        });
        for (std::size_t index = 0; index < approved.size(); ++index) {
            const auto written = writeOne(index, std::move(approved[index]));
            for (std::size_t later = index + 1; !written && later < plans_.size(); ++later)
                inform(say(Tr::tr("Nothing was written in %1."), plans_[later].context), Style::Warning);
            TRY(plans_.size() > 1 ? about(qs(plans_[index].context), written) : written);
        }
        return {};
    }

    const Invocation& invocation_;
    const Arguments& args_;
    /// These three by context. The Plans are taken out of the proposals, since they are reported together.
    std::vector<std::unique_ptr<Executor>> executors_;
    std::vector<Proposal> proposals_;
    std::vector<Plan> plans_;
    Json results_;
    Consent consent_;
};

Result<> chooseContext(Invocation& invocation, const Action& action) {
    Values& values = invocation.args.values;
    const std::string own = TRY(action.contextOf(invocation.request()));
    if (values.list("context").size() > 1)
        return invalid(Tr::tr("%1 works on one context at a time."), action.id);
    if (!own.empty() && !values.has("context") && TRY(Kubeconfig::load(qs(values.text("kubeconfig")))).context(own))
        values.set("context", {own});
    return {};
}

} // namespace

Strings exportNames() {
    Strings names;
    std::ranges::transform(allExports(), std::back_inserter(names), &Export::name);
    return names;
}

Result<int> showComparison(const Invocation& invocation, const std::vector<ClusterPtr>& clusters,
                           const Planner& planner) {
    PlanFlow flow(invocation);
    TRY(flow.plan(clusters, planner, Executor::Check::Doubtful));
    return flow.compare();
}

Result<int> runAction(Invocation& invocation, const Action& action) {
    if (action.contextOf)
        TRY(chooseContext(invocation, action));
    const auto clusters = TRY(invocation.openAll());
    if (action.effect == Action::Effect::Compares)
        return showComparison(invocation, clusters, action.plan);
    PlanFlow flow(invocation);
    TRY(flow.plan(clusters, action.plan, Executor::Check::All));
    return flow.write();
}

} // namespace mainstay::cli
