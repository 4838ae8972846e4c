#include "core/sandbox/tethered_process.h"

#include <QScopeGuard>

#include <fcntl.h>
#include <netinet/in.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>

namespace mainstay {
namespace {

Failure systemFailure(int code) {
    return fail(ErrorKind::Io, Tr::tr("Cannot start the sandbox: %1"), qt_error_string(code));
}

} // namespace

Result<std::unique_ptr<TetheredProcess>> TetheredProcess::run(const Strings& command, const QString& folder,
                                                              const QString& log) {
    Strings arguments{folder.toStdString(), log.toStdString()};
    arguments.append_range(command);
    return spawn(R"(exec 3<&0 </dev/null >>"$2" 2>&1
cd "$1" && shift 2 || exit
"$@" 3<&- &
program=$!
{ read -r _ <&3; kill -9 "$program"; } &
reader=$!
wait "$program"
kill "$reader")",
                 arguments);
}

Result<std::unique_ptr<TetheredProcess>> TetheredProcess::removeAfterwards(const QString& folder) {
    // A program that is still dying may add a file while the first try runs.
    return spawn(R"(exec >/dev/null 2>&1; read -r _; rm -rf "$1" || { sleep 1; rm -rf "$1"; })",
                 {folder.toStdString()});
}

Result<std::unique_ptr<TetheredProcess>> TetheredProcess::spawn(const std::string& script,
                                                                const Strings& arguments) {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0)
        return systemFailure(errno);
    for (const int end : ends)
        fcntl(end, F_SETFD, FD_CLOEXEC);
    const auto closeReadEnd = qScopeGuard([&] { close(ends[0]); });
    std::unique_ptr<TetheredProcess> process(new TetheredProcess);
    process->tether_ = ends[1];

    Strings words{"sh", "-c", script, "mainstay-sandbox"};
    words.append_range(arguments);
    std::vector<char*> argv;
    for (std::string& word : words)
        argv.push_back(word.data());
    argv.push_back(nullptr);
    std::string path = "PATH=/usr/bin:/bin";
    const std::array<char*, 2> environment{path.data(), nullptr};

    // In a group of its own, a Ctrl-C meant for us does not reach it before we have shut down.
    posix_spawnattr_t attributes{};
    posix_spawn_file_actions_t actions{};
    sigset_t noSignals{};
    sigemptyset(&noSignals);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
    posix_spawnattr_setsigmask(&attributes, &noSignals);
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
    const int error =
        posix_spawn(&process->pid_, "/bin/sh", &actions, &attributes, argv.data(), environment.data());
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    if (error != 0)
        return systemFailure(error);
    return process;
}

TetheredProcess::~TetheredProcess() {
    close(tether_);
    while (pid_ > 0 && waitpid(pid_, nullptr, 0) < 0 && errno == EINTR) {
    }
}

bool TetheredProcess::hasEnded() {
    if (pid_ > 0 && waitpid(pid_, nullptr, WNOHANG) != 0)
        pid_ = 0;
    return pid_ == 0;
}

Result<std::vector<int>> freePorts(std::size_t count) {
    std::vector<int> sockets;
    const auto closeAll = qScopeGuard([&] { std::ranges::for_each(sockets, close); });
    std::vector<int> ports;
    while (ports.size() < count) {
        sockaddr_in address{};
        address.sin_family = AF_INET;
        address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
        socklen_t size = sizeof address;
        auto* generic = reinterpret_cast<sockaddr*>(&address);
        sockets.push_back(socket(AF_INET, SOCK_STREAM, 0));
        if (bind(sockets.back(), generic, size) != 0 || getsockname(sockets.back(), generic, &size) != 0)
            return systemFailure(errno);
        ports.push_back(ntohs(address.sin_port));
    }
    return ports;
}

} // namespace mainstay
