#include "app/cli/advice.h"
#include "app/cli/commands.h"
#include "app/common/startup.h"

using namespace mainstay;
using namespace mainstay::cli;

int main(int argc, char** argv) {
    // Qt warns on every start in a C locale, as in containers and cron jobs, although it copes with one.
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
    const QCoreApplication application(argc, argv);
    qInstallMessageHandler(nullptr);
    prepareProgram();
    auto parsed = parseArguments(argc, argv);
    if (const int* status = std::get_if<int>(&parsed))
        return *status;

    const std::stop_source interrupted;
    onInterrupt([source = interrupted] { source.request_stop(); });
    Invocation invocation(std::move(*std::get_if<Arguments>(&parsed)), interrupted.get_token());
    if (invocation.args.values.has("verbose"))
        logRequests();

    // The keychain answers only through the main thread's event loop, so the command runs on another.
    Result<int> status;
    std::thread command([&] {
        status = catching([&] { return invocation.args.command->run(invocation); });
        QMetaObject::invokeMethod(qApp, "quit", Qt::QueuedConnection);
    });
    QCoreApplication::exec();
    command.join();
    if (!status)
        complain(explain(status.error()));
    else if (outputFailed())
        complain(Tr::tr("The output could not be written."));
    return status && !outputFailed() ? *status : kFailed;
}
