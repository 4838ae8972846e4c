#pragma once

#include "core/client/connection.h"
#include "core/diagnose/logs.h"

namespace mainstay {

/// The requests for many containers' logs, and their lines until these are taken. But for that, it is for one
/// thread.
class LogStreams {
public:
    using Filter = std::function<bool(std::string_view)>;

    LogStreams(Connection& connection, LogOptions options, Filter filter);
    ~LogStreams() { stop_.request_stop(); }
    Q_DISABLE_COPY_MOVE(LogStreams)

    /// Asks for what is new in a container's log, unless that is being read, or `run` has been read to its end.
    /// `run` tells the container's runs apart.
    void tend(const std::string& podUid, const LogSource& source, const std::string& run, bool isRunning,
              bool follows);
    /// Forgets the containers of all other Pods, once their requests have ended.
    void keepOnly(const std::set<std::string>& podUids);

    [[nodiscard]] bool isEmpty() const { return streams_.empty(); }
    /// Returns whether all requests have ended by then.
    bool awaitIdle(Clock::time_point deadline, const Stop& stop);
    /// In order of time. With `holdsBack`, what has only just come waits for older lines of other containers.
    LogLines take(bool holdsBack);
    /// What has gone wrong since the last call.
    std::vector<Error> takeErrors();
    [[nodiscard]] bool hasReadAny() const;
    [[nodiscard]] bool hasDropped() const;

private:
    struct Stream;
    struct Pool;

    void open(const std::shared_ptr<Stream>& stream, UnixTime resumesAt, bool follows);

    Connection& connection_;
    LogOptions options_;
    std::shared_ptr<Pool> pool_;
    /// By the Pod's uid and the container's name.
    std::map<std::pair<std::string, std::string>, std::shared_ptr<Stream>> streams_;
    UnixTime start_ = now();
    std::stop_source stop_;
};

} // namespace mainstay
