#include "app/common/startup.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QLoggingCategory>
#include <QTranslator>

#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <thread>

namespace mainstay {
namespace {

void installTranslations(const QString& language) {
    const QLocale locale = language.isEmpty() ? QLocale() : QLocale(language);
    QLocale::setDefault(locale);
    const auto install = [](const QLocale& wanted, const QString& name, const QString& folder) {
        auto* translator = new QTranslator(qApp);
        return translator->load(wanted, name, "_", folder) && QCoreApplication::installTranslator(translator);
    };
    // English is a catalogue too: it holds the plurals.
    install(QLocale(QLocale::English), "mainstay", ":/i18n");
    if (locale.language() != QLocale::English && install(locale, "mainstay", ":/i18n"))
        install(locale, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

std::array<int, 2>& signalPipe() {
    static std::array<int, 2> ends{};
    return ends;
}

} // namespace

void prepareProgram(const QString& language) {
    QCoreApplication::setOrganizationName("mainstay");
    QCoreApplication::setApplicationName("mainstay");
    QCoreApplication::setApplicationVersion(MAINSTAY_VERSION);
    installTranslations(language);
    std::ignore = std::signal(SIGPIPE, SIG_IGN);
    // Behind a proxy that speaks only HTTP/1.1, each watch needs a connection of its own.
    if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = std::max(files.rlim_cur, std::min<rlim_t>(files.rlim_max, 10240));
        setrlimit(RLIMIT_NOFILE, &files);
    }
}

void logRequests() {
    qSetMessagePattern("%{time hh:mm:ss.zzz} %{message}");
    QLoggingCategory::setFilterRules("mainstay.requests.info=true");
}

void onInterrupt(std::function<void()> onSignal) {
    if (pipe(signalPipe().data()) != 0)
        return;
    for (const int end : signalPipe())
        fcntl(end, F_SETFD, FD_CLOEXEC);
    struct sigaction action{};
    action.sa_handler = [](int) { std::ignore = write(signalPipe()[1], "!", 1); };
    action.sa_flags = static_cast<int>(SA_RESETHAND);
    for (const int signal : {SIGINT, SIGTERM})
        sigaction(signal, &action, nullptr);
    std::thread([onSignal = std::move(onSignal)] {
        for (char byte = 0; read(signalPipe()[0], &byte, 1) != 1;) {
        }
        onSignal();
    }).detach();
}

} // namespace mainstay
