#pragma once

#include "app/cli/arguments.h"
#include "app/cli/terminal.h"
#include "core/execute/executor.h"
#include "core/ownership/find_owner.h"
#include "core/tasks/request.h"

#include <thread>

namespace mainstay::cli {

/// One run of one command.
class Invocation {
public:
    Invocation(Arguments arguments, Stop interrupted);

    /// Each context that was named, in order, or the current one. One that cannot be opened is an error of its own.
    [[nodiscard]] Result<std::vector<std::pair<std::string, Result<ClusterPtr>>>> openEach() const;
    [[nodiscard]] Result<std::vector<ClusterPtr>> openAll() const;
    [[nodiscard]] std::unique_ptr<Executor> executorFor(const ClusterPtr& cluster) const;

    [[nodiscard]] Request request() const;
    /// Fails for an -o that is neither json nor one of `others`.
    [[nodiscard]] Result<> requireOutput(const Strings& others = {}) const;
    /// What --allow and --force lift.
    [[nodiscard]] Result<Consent> consent() const;
    /// With -v, says what the requests so far have cost each server.
    void reportTraffic(const std::vector<ClusterPtr>& clusters) const;

    Arguments args;
    Stop stop;
    Settings settings;
    std::shared_ptr<Journal> journal;

private:
    /// Reads the rule files while the contexts connect, and reports the bad ones.
    mutable std::jthread ruleReader_;
};

} // namespace mainstay::cli
