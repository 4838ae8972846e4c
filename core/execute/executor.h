#pragma once

#include "core/execute/event_recorder.h"
#include "core/execute/resource_patcher.h"
#include "core/journal/journal.h"

namespace mainstay {

struct Progress {
    std::size_t done = 0;
    std::size_t total = 0;
    QString message;
    /// While it waits: why a workload is not getting ready, as soon as that is known.
    QString cause{};
};

struct ApplyOptions {
    /// Follow each phase's workloads to Ready before the next phase, for at most this long in all.
    std::optional<std::chrono::seconds> wait{};
    /// It may be called from any thread, but never from two at once.
    std::function<void(const Progress&)> onProgress{};
    /// Runs just before each write, and never for a step with nothing to write. An error stops the Plan.
    std::function<Result<>(const Step&)> beforeWrite{};
};

/// Exactly what was and was not written.
struct Outcome {
    struct Write {
        ObjectRef ref;
        Verb action = Verb::None;
        StepState state = StepState::NotWritten;
        JsonPtr stored{};
    };

    /// 0 if it stopped before anything was journalled, and so before anything was written.
    EntryId entry = 0;
    std::vector<Write> writes{};
    std::optional<Error> error{};
    QStringList warnings{};
    /// What undo will not bring back of that which was written.
    Findings losses{};
    /// What an undo did not take back.
    Findings missed{};
    /// It ended before every step had its turn.
    bool stopped = false;

    /// Whether an operator has taken note of a pause, or of its end.
    struct Confirmed {
        ObjectRef ref;
        /// Nothing for one that never says.
        std::optional<bool> state;
        QString text;
    };
    std::vector<Confirmed> confirmations{};

    [[nodiscard]] std::size_t count(StepState state) const {
        return static_cast<std::size_t>(std::ranges::count(writes, state, &Write::state));
    }
};

enum class ReadOnly : bool { No, Yes };

/// The one way in which a user's objects are changed.
class Executor {
public:
    Executor(ClusterPtr cluster, std::shared_ptr<Journal> journal, Settings settings,
             ReadOnly readOnly = ReadOnly::No);

    /// Fails, saying why, for a snapshot or a read-only context. The switch is read afresh each time.
    [[nodiscard]] Result<> writable() const;

    enum class Check {
        All,
        /// Only the steps that may hold a false change. It is what a diff needs.
        Doubtful,
    };
    /// Dry-runs the steps that have no verdict yet, takes the server's answers as the preview, and works out what
    /// undo could not bring back. It fails if the server cannot be asked, or an object has moved.
    Result<> check(Plan& plan, const Stop& stop, Check which = Check::All);

    /// Dry-runs the updates that may replace their object, and makes replacements of those that change a field
    /// which only the server knows to be immutable. A planner needs that before it can tell what follows.
    static void findImmutables(Cluster& cluster, Plan& plan, const Stop& stop);

    /// Checks, journals, writes and records Events. It stops at the first failure, unless the Plan is an undo.
    Outcome apply(ApprovedPlan approved, const ApplyOptions& options, const Stop& stop);

    [[nodiscard]] Cluster& cluster() const { return *cluster_; }
    [[nodiscard]] const ClusterPtr& sharedCluster() const { return cluster_; }
    [[nodiscard]] Journal& journal() const { return *journal_; }
    [[nodiscard]] const std::shared_ptr<Journal>& sharedJournal() const { return journal_; }

private:
    class Run;

    [[nodiscard]] ResourcePatcher patcher() const { return ResourcePatcher(*cluster_->api()); }
    Result<> judge(Step& step, const Stop& stop) const;
    Result<> dryRun(Plan& plan, Check which, const Stop& stop) const;
    Result<> assess(Plan& plan, Check which, const Stop& stop) const;

    ClusterPtr cluster_;
    std::shared_ptr<Journal> journal_;
    Settings settings_;
    ReadOnly readOnly_;
    std::optional<ServerEventRecorder> events_;
};

} // namespace mainstay
