#pragma once

#include "core/base/text.h"

#include <memory>

namespace mainstay {

/// A process that cannot outlive this one. A small shell stands between the two and reads from a pipe that only we
/// hold; however we end, even by SIGKILL, the pipe closes and the shell acts.
class TetheredProcess {
public:
    /// Runs a program in `folder`, with an empty environment and its output in `log`.
    static Result<std::unique_ptr<TetheredProcess>> run(const Strings& command, const QString& folder,
                                                        const QString& log);
    /// Runs nothing, but removes the folder in the end.
    static Result<std::unique_ptr<TetheredProcess>> removeAfterwards(const QString& folder);

    /// Returns once the program has ended.
    ~TetheredProcess();
    Q_DISABLE_COPY_MOVE(TetheredProcess)

    [[nodiscard]] bool hasEnded();

private:
    TetheredProcess() = default;
    static Result<std::unique_ptr<TetheredProcess>> spawn(const std::string& script, const Strings& arguments);

    int pid_ = 0;
    int tether_ = -1;
};

/// Loopback ports that are free now, all different.
Result<std::vector<int>> freePorts(std::size_t count);

} // namespace mainstay
