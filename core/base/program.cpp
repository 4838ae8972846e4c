#include "core/base/program.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QProcess>
#include <QStandardPaths>
#include <QStringDecoder>

namespace mainstay {
namespace {

constexpr int kPollMilliseconds = 50;
constexpr qsizetype kKeptMessageLength = 2000;

Failure abandon(QProcess& process, Failure failure) {
    process.kill();
    process.waitForFinished();
    return failure;
}

/// Some programs name the cause first, and some last.
QString shortened(const QString& messages) {
    const QString text = messages.trimmed();
    return text.size() <= kKeptMessageLength
               ? text
               : text.left(kKeptMessageLength / 2) + "\n…\n" + text.right(kKeptMessageLength / 2);
}

QString loginShellPath(QStringList flags, const Stop& stop) {
    // Start-up files may print anything, so the value is marked.
    const QString marker = "MAINSTAY_PATH=";
    flags << "-c"
          << "echo; printf " + marker + "; printenv PATH";
    const auto output = runProgram({.program = qEnvironmentVariable("SHELL", "/bin/sh"),
                                    .arguments = flags,
                                    .outputLimit = limits::kPluginOutputBytes,
                                    .timeout = std::chrono::seconds(5)},
                                   stop);
    return qs(output.value_or("")).section(marker, 1).section('\n', 0, 0);
}

} // namespace

Result<std::string> runProgram(const Command& command, const Stop& stop) {
    QProcess process;
    auto environment = QProcessEnvironment::systemEnvironment();
    for (auto entry = command.environment.begin(); entry != command.environment.end(); ++entry)
        environment.insert(entry.key(), entry.value());
    process.setProcessEnvironment(environment);
    if (command.interactive) {
        process.setInputChannelMode(QProcess::ForwardedInputChannel);
    } else {
        process.setStandardInputFile(QProcess::nullDevice());
    }
    process.start(command.program, command.arguments);
    if (!process.waitForStarted())
        return fail(ErrorKind::Io, Tr::tr("Cannot run %1: %2"), command.program, process.errorString());

    const auto deadline =
        command.timeout ? QDeadlineTimer(*command.timeout) : QDeadlineTimer(QDeadlineTimer::Forever);
    std::string output;
    QStringDecoder decode(QStringDecoder::Utf8);
    QString messages;
    std::size_t messageBytes = 0;
    for (bool running = true; running;) {
        process.waitForReadyRead(kPollMilliseconds);
        running = process.state() != QProcess::NotRunning;
        output += process.readAllStandardOutput().toStdString();
        const QByteArray message = process.readAllStandardError();
        messageBytes += static_cast<std::size_t>(message.size());
        if (output.size() + messageBytes > command.outputLimit)
            return abandon(process, invalid(Tr::tr("%1 printed more than the limit of %2 MiB."), command.program,
                                            command.outputLimit / limits::kMiB));
        const QString text = decode(message);
        messages += text;
        if (!text.isEmpty() && command.onMessage)
            command.onMessage(text);
        if (stop.stop_requested())
            return abandon(process, cancelled());
        if (running && deadline.hasExpired())
            return abandon(process, fail(ErrorKind::Io, Tr::tr("%1 did not finish in time."), command.program));
    }
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        return fail(ErrorKind::Io, Tr::tr("%1 failed with exit status %2. %3"), command.program, process.exitCode(),
                    shortened(command.conceal ? command.conceal(messages) : messages));
    return output;
}

Result<FoundProgram> findProgram(const QString& name, const Stop& stop) {
    QStringList folders = qEnvironmentVariable("PATH").split(':', Qt::SkipEmptyParts);
    if (name.contains('/')) {
        const QFileInfo file(name);
        if (!file.isFile() || !file.isExecutable())
            return fail(ErrorKind::NotFound, Tr::tr("%1 is not a program that can be run."), name);
        return FoundProgram{file.absoluteFilePath(), folders.join(':')};
    }
    QString path = QStandardPaths::findExecutable(name, folders);
    // Some people set PATH in a file that only interactive shells read.
    for (const QStringList& flags : {QStringList{"-l"}, QStringList{"-l", "-i"}}) {
        if (!path.isEmpty())
            break;
        folders += loginShellPath(flags, stop).split(':', Qt::SkipEmptyParts);
        folders.removeDuplicates();
        path = QStandardPaths::findExecutable(name, folders);
    }
    if (path.isEmpty())
        return fail(ErrorKind::NotFound, Tr::tr("The program %1 was not found. Looked in: %2"), name,
                    folders.join(", "));
    return FoundProgram{path, folders.join(':')};
}

} // namespace mainstay
