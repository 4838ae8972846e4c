#include "app/common/keychain.h"
#include "app/common/startup.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QCommandLineParser>

#include <iostream>

using namespace mainstay;

namespace {

bool hasDisplay() {
#ifdef Q_OS_LINUX
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char* name) { return !qEnvironmentVariableIsEmpty(name); });
#else
    return true;
#endif
}

void parseOptions(QCommandLineParser& parser) {
    parser.setApplicationDescription(
        Tr::tr("Who owns what in a Kubernetes cluster, what will change, and how to take it back."));
    parser.addHelpOption();
    parser.addOptions({
        {"kubeconfig", Tr::tr("The kubeconfig file, in place of KUBECONFIG or ~/.kube/config"), "FILE"},
        {"context", Tr::tr("A context to use; repeat it for several"), "NAME"},
        {"snapshot", Tr::tr("Read a dump or a folder of manifests as a read-only context"), "PATH"},
        {{"n", "namespace"}, Tr::tr("Show only this namespace"), "NAMESPACE"},
        {"sandbox", Tr::tr("Start the sandbox, and open it")},
        {"tree", Tr::tr("Open on the tree of objects, in place of Home")},
        {"read-only", Tr::tr("Refuse every write")},
        {{"v", "verbose"}, Tr::tr("Log each request, without headers or bodies")},
        {"version", Tr::tr("Print the version")},
    });
    parser.process(*qApp);
    if (parser.isSet("version"))
        parser.showVersion();
    if (parser.isSet("verbose"))
        logRequests();
}

} // namespace

int main(int argc, char** argv) {
    // Without a display Qt would abort, and --help and --version must still work.
    const std::unique_ptr<QCoreApplication> application(hasDisplay() ? new QApplication(argc, argv)
                                                                     : new QCoreApplication(argc, argv));
    ui::WindowState state = ui::WindowState::load();
    prepareProgram(state.language);
    QCommandLineParser parser;
    parseOptions(parser);
    if (!hasDisplay()) {
        std::cerr << Tr::tr("There is no display to open the window on. kubectl-mainstay works without one.")
                         .toStdString()
                  << '\n';
        return 2;
    }

    QGuiApplication::setDesktopFileName("mainstay");
    QGuiApplication::setWindowIcon(QIcon(":/icons/mainstay.svg"));
    ui::applyTheme(state.theme);
    ui::MainWindow::Start start{.snapshots = parser.values("snapshot"),
                                .sandbox = parser.isSet("sandbox"),
                                .ns = parser.value("namespace").toStdString(),
                                .showsTree = parser.isSet("tree")};
    std::ranges::transform(parser.values("context"), std::back_inserter(start.contexts), &QString::toStdString);
    // Whoever names a kubeconfig means its current context, not those that were open last time.
    if (parser.isSet("kubeconfig") && start.contexts.empty())
        start.contexts.emplace_back();
    ui::MainWindow window(
        {parser.value("kubeconfig"), parser.isSet("read-only") ? ReadOnly::Yes : ReadOnly::No, openUserJournal()},
        std::move(state), start);
    onInterrupt([] { QMetaObject::invokeMethod(qApp, &QApplication::closeAllWindows); });
    window.show();
    return QApplication::exec();
}
