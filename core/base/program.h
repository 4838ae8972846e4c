#pragma once

#include "core/base/limits.h"
#include "core/base/result.h"

#include <QMap>
#include <QStringList>

#include <chrono>
#include <functional>
#include <optional>

namespace mainstay {

/// Another program to run, never through a shell.
struct Command {
    QString program;
    QStringList arguments{};
    QMap<QString, QString> environment{};
    std::size_t outputLimit = limits::kManifestBytes;
    std::optional<std::chrono::seconds> timeout{};
    /// Lets the program read this process's terminal.
    bool interactive = false;
    /// Gets what the program writes to standard error, as it arrives.
    std::function<void(const QString&)> onMessage{};
    /// Takes what must stay secret out of all of that, before an error quotes it.
    std::function<QString(const QString&)> conceal{};
};

/// Runs a program to its end and returns its standard output.
Result<std::string> runProgram(const Command& command, const Stop& stop = {});

struct FoundProgram {
    QString path;
    /// The PATH that it was found on, which the programs it starts in turn may need.
    QString searchPath;
};

/// Looks on PATH, then on the login shell's PATH, which a desktop launcher does not pass on.
Result<FoundProgram> findProgram(const QString& name, const Stop& stop = {});

} // namespace mainstay
