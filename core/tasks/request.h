#pragma once

#include "core/journal/journal.h"
#include "core/loop/keep_options.h"
#include "core/tasks/parameter.h"

namespace mainstay {

/// What a person asks of an action, in either front end.
struct Request {
    Values values{};
    /// What its operand names, or what is selected.
    std::vector<Naming> subjects{};
    /// The owner that was picked in the window, in place of one that the option `owner` names.
    std::optional<Owner> pickedOwner{};
    /// Someone is there to review whatever a loop may meet later.
    bool isAttended = false;
    Settings settings{};
    std::shared_ptr<Journal> journal{};
    /// Shared by the contexts of one planning.
    std::shared_ptr<SourceCache> files = std::make_shared<SourceCache>();

    [[nodiscard]] std::optional<Naming> subject() const {
        return subjects.empty() ? std::nullopt : std::optional(subjects.front());
    }
};

/// What one context's loop is to keep.
struct KeptOwner {
    FoundOwner owner;
    KeepOptions options;
};

/// An action's answer for one context.
struct Proposal {
    Plan plan;
    /// What was assumed, such as a remembered source.
    QStringList notes{};
    /// What it has found besides, as rows under a header and a last line, and as members of the JSON.
    std::vector<QStringList> table{};
    QString tableNote{};
    Json json = Json::object();
    /// Nothing was asked to be changed, so the Plan is empty.
    bool isReport = false;
    /// Saves what was asked to be remembered. It runs once the Plan is approved, so that a source that is blocked
    /// or declined does not replace a good one.
    std::function<Result<>()> remember{};
    std::optional<KeptOwner> loop{};
    /// Why writing the Plan will not have done what was asked.
    std::optional<Error> shortfall{};
};

inline Result<Proposal> proposing(Result<Plan> plan) {
    return Proposal{TRY(std::move(plan))};
}

using Planner = std::function<Result<Proposal>(Cluster&, const Request&, const Stop&)>;

} // namespace mainstay
