#pragma once

#include "core/diagnose/log_lines.h"
#include "core/ownership/graph.h"
#include "core/watch/watch_hub.h"

namespace mainstay {

struct LogOptions {
    /// The lines of its operator that name the object, in place of its own Pods'.
    bool ofOperator = false;
    bool follows = false;
    /// Each container's run before its last restart.
    bool previous = false;
    UnixTime since = 0;
    /// How many of each container's past lines; of an operator's, how many of all that name the object.
    std::optional<std::int64_t> tail{};
    /// Empty for all, init containers included.
    std::string container{};
    /// Past this, the oldest of the lines that wait to be handed over are dropped.
    std::size_t mostBytes = limits::kLogBytes;
};

/// All are called on the thread that reads.
struct LogListener {
    /// In the order of their times. It is called once the past has been read, even if that was empty.
    std::function<void(LogLines)> onLines;
    /// What could not be read, or was left out. Each is said once.
    std::function<void(const QString&)> onNotice;
    /// The names of the Pods' containers, whenever there are more.
    std::function<void(const Strings&)> onContainers = [](const Strings&) {};
};

/// Reads the logs of all Pods that a node holds, or that a Service selects. If it follows, that is until `stop`.
/// It fails only if nothing could be read.
Result<> readLogs(WatchHub& hub, const GraphPtr& graph, NodeIndex top, const LogOptions& options,
                  const LogListener& listener, const Stop& stop);

} // namespace mainstay
