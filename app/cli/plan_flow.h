#pragma once

#include "app/cli/invocation.h"

namespace mainstay::cli {

/// Plans in each context, shows the Plans, asks, and writes: what every command that changes something does.
class PlanFlow {
public:
    using Planner = std::function<Result<Plan>(Cluster&)>;

    explicit PlanFlow(const Invocation& invocation) : invocation_(invocation), args_(invocation.args) {}

    /// Plans in all contexts at once. If one fails, nothing is written in any.
    Result<> plan(const std::vector<ClusterPtr>& clusters, const Planner& planner,
                  Executor::Check check = Executor::Check::All);
    /// Prints the Plans, as a command that only reads does.
    void show();
    /// Shows the Plans and asks. Nothing if there is no more to do, as after --dry-run.
    Result<std::optional<std::vector<ApprovedPlan>>> approve(bool asksEvenIfIdle = false);
    /// approve(), and then the writes, one context after another.
    Result<int> write();

    [[nodiscard]] const std::vector<Plan>& plans() const { return plans_; }
    [[nodiscard]] Executor& executor(std::size_t index) const { return *executors_.at(index); }
    /// More members for the JSON that is printed.
    Json extraJson = Json::object();
    /// Runs before the first write, or where there is nothing to write, but not after a refusal or in a dry run.
    std::function<Result<>()> onApproved;

private:
    Result<std::optional<std::vector<ApprovedPlan>>> decide(bool asksEvenIfIdle);
    Result<> applyOne(std::size_t index, ApprovedPlan approved);

    const Invocation& invocation_;
    const Arguments& args_;
    std::vector<std::unique_ptr<Executor>> executors_;
    std::vector<Plan> plans_;
    Consent consent_;
};

/// The whole flow, in the contexts that were named.
Result<int> planAndWrite(const Invocation& invocation, const PlanFlow::Planner& planner);

} // namespace mainstay::cli
