#pragma once

#include "core/loop/work_queue.h"
#include "core/sources/desired_state.h"

namespace mainstay {

/// Keeps a loop's desired state, and reads it again when its source has changed and come to rest.
class SourceFollower {
public:
    /// How long files must stay unchanged before they are read.
    static constexpr Milliseconds kRest{1000};

    SourceFollower(Source source, std::optional<SourceFiles> alreadyRead, Now now = Clock::now);

    [[nodiscard]] bool filesChanged() const { return stampOf(source_) != fileStamp_; }
    [[nodiscard]] bool hasFiles() const { return !fileStamp_.empty(); }

    /// `clusterStamp` changes with whatever in the cluster the state is derived from. Null while the files are
    /// being written. An error for a source that is unreadable, empty or cut short; it is read again when it next
    /// changes.
    Result<std::shared_ptr<const DesiredState>> current(Cluster& cluster, const FoundOwner& owner,
                                                        const std::string& clusterStamp, const Stop& stop);

    /// Checks all inputs once more, building and rendering again where a program may have read more than is known.
    /// If
    /// the answer is no, the next current() has the new state.
    bool isStillCurrent(Cluster& cluster, const FoundOwner& owner, const Stop& stop);

    /// When the state last became another; nothing while it is the first.
    [[nodiscard]] std::optional<Clock::time_point> changedAt() const { return changedAt_; }

private:
    Result<> reload(Cluster& cluster, const FoundOwner& owner, const Stop& stop);

    Source source_;
    Now now_;
    std::optional<SourceFiles> files_;
    std::string fileStamp_;
    std::optional<Clock::time_point> filesChangedAt_;
    std::optional<Clock::time_point> changedAt_;
    std::set<QString> endedInNewline_;
    std::optional<std::string> clusterStamp_;
    std::optional<Error> filesProblem_;
    std::shared_ptr<const DesiredState> state_;
};

/// Does `next` look like `previous` with its end missing? YAML that is cut short is often still valid.
bool looksCutShort(const Manifests& previous, const Manifests& next);

bool isSameDesiredState(const DesiredState& a, const DesiredState& b);

} // namespace mainstay
