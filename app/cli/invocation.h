#pragma once

#include "app/cli/arguments.h"
#include "app/cli/terminal.h"
#include "core/execute/executor.h"
#include "core/ownership/find_owner.h"

namespace mainstay::cli {

/// One run of one command.
class Invocation {
public:
    Invocation(Arguments arguments, Stop interrupted);

    /// Each context that was named, in order, or the current one. One that cannot be opened is an error of its own.
    [[nodiscard]] Result<std::vector<std::pair<std::string, Result<ClusterPtr>>>> openEach() const;
    [[nodiscard]] Result<std::vector<ClusterPtr>> openAll() const;
    [[nodiscard]] std::unique_ptr<Executor> executorFor(const ClusterPtr& cluster) const;

    [[nodiscard]] Naming naming(const std::string& text) const { return {text, args.ns, args.revision}; }
    /// Nothing if no OWNER was given.
    [[nodiscard]] std::optional<Naming> subject() const;
    /// Fails for an -o that is neither json nor one of `others`.
    [[nodiscard]] Result<> requireOutput(Keys others = {}) const;
    /// What --allow and --force lift.
    [[nodiscard]] Result<Consent> consent() const;
    /// With -v, says what the requests so far have cost each server.
    void reportTraffic(const std::vector<ClusterPtr>& clusters) const;

    Arguments args;
    Stop stop;
    Settings settings;
    std::shared_ptr<Journal> journal;
};

} // namespace mainstay::cli
