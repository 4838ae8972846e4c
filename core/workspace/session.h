#pragma once

#include "core/loop/steward.h"
#include "core/tasks/policy.h"
#include "core/watch/mirror.h"
#include "core/workspace/survey.h"

namespace mainstay {

/// One open context: its connection, its live graph, and the drift checks of its owners. No call blocks but
/// close().
class Session {
public:
    struct Opened {
        ClusterPtr cluster;
        /// Whatever must live as long as the cluster is used, such as a sandbox.
        std::shared_ptr<void> backing{};
    };
    /// Runs on the session's own thread, and may take long.
    using Opener = std::function<Result<Opened>(const LoginHooks&,
                                                const std::function<void(const QString&)>& progress, const Stop&)>;

    struct Services {
        Settings settings;
        std::shared_ptr<Journal> journal;
        ReadOnly readOnly;
        Steward& steward;
        std::function<void()> onChange;
    };

    struct State {
        /// Null until something has been read.
        std::shared_ptr<const Survey> survey;
        ContextStatus status;
        bool healthLoaded = false;
        bool loggingIn = false;
        /// What the login plugin has printed.
        QString loginMessage;
        /// Owners without a keeper: those of a snapshot, which never changes, and those whose check could not
        /// start.
        std::vector<KeeperStatus> checkedOnce;
    };

    Session(std::string name, Opener opener, Services services);
    ~Session();
    Q_DISABLE_COPY_MOVE(Session)

    /// Ends its watches and loops. Work that still holds the session can finish.
    void close();

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] State state() const;
    /// Null until it is connected.
    [[nodiscard]] Executor* executor() const;
    /// Null for a snapshot too.
    [[nodiscard]] WatchHub* hub() const;
    [[nodiscard]] const Settings& settings() const { return services_.settings; }

    [[nodiscard]] bool isClosed() const;
    void retry();
    void cancelLogin() const;

    /// Checks this owner for drift too, while it is among the last few named. Owners with a remembered source
    /// always
    /// are, and those whose way says so.
    void attend(const Owner& owner);
    /// With options it is kept reconciled. Without, it is only checked, from its remembered source as that is now.
    void keep(const Owner& owner, std::optional<KeepOptions> options);
    [[nodiscard]] std::map<Owner, KeepOptions> repairs() const;
    /// Gives the members that the drift checks miss a place in the graph.
    void setLacking(std::vector<LackingMember> lacking);

private:
    void refresh(const Stop& stop);
    Result<> open(const Stop& stop);
    void tendOwners(const Survey& survey, const Stop& stop);
    /// A standing approval holds for the cluster that it was given for, whatever the credentials.
    Result<std::optional<KeepOptions>> approvedRepair(const Owner& owner, const Stop& stop);
    [[nodiscard]] Result<PolicyBook> openPolicies(const Stop& stop) const;
    Result<> startChecking(const FoundOwner& found, const Stop& stop);
    void report(const KeeperStatus& status);
    void change(const std::function<void(State&)>& edit);

    const std::string name_;
    Opener opener_;
    Services services_;

    mutable std::mutex mutex_;
    State state_;
    /// The latest first.
    std::deque<Owner> attended_;
    std::map<Owner, KeepOptions> repairs_;
    std::set<Owner> restarts_;
    std::vector<LackingMember> lacking_;
    bool lackingChanged_ = false;
    bool closed_ = false;
    bool mayOpen_ = true;

    // The session's thread sets these once, under the mutex.
    Opened opened_;
    std::unique_ptr<Executor> executor_;
    std::unique_ptr<WatchHub> hub_;
    std::unique_ptr<Mirror> mirror_;

    // For the session's thread only.
    std::set<Owner> checked_;
    /// Nothing until it could be read.
    std::optional<PolicyBook> remembered_;
    Refresher refresher_;
};
using SessionPtr = std::shared_ptr<Session>;

} // namespace mainstay
