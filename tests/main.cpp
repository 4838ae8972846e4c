#include "app/common/startup.h"
#include "tests/support/test_cluster.h"

#include <QApplication>
#include <QMetaMethod>

#include <csignal>
#include <iostream>

using namespace mainstay;

namespace {

/// Qt Test gives up on a suite when a test throws, so the tests after that one are run anew.
int runSuite(QObject& suite, QStringList arguments) {
    for (int aborted = 0;; ++aborted) {
        try {
            return QTest::qExec(&suite, arguments) + aborted;
        } catch (const test::Abort& abort) {
            std::cout << "ABORTED: " << abort.function << ": " << abort.what() << '\n' << std::flush;
            QStringList later;
            const QMetaObject& type = *suite.metaObject();
            for (int index = type.indexOfMethod((abort.function + "()").c_str()) + 1;
                 index > 0 && index < type.methodCount(); ++index) {
                if (const QString name = type.method(index).name(); !name.endsWith("_data"))
                    later << name;
            }
            if (later.isEmpty() || (aborted == 0 && arguments.size() > 1))
                return 1;
            arguments = QStringList(arguments.first()) + later;
        }
    }
}

/// moc misreads some raw strings, and then silently leaves out the tests that follow them.
bool hasAllItsTests(const QObject& suite, const QString& name) {
    const QString path = test::sourcePath("tests/" + name + "_test.cpp");
    const QMetaObject& type = *suite.metaObject();
    return !QFile::exists(path) || qs(test::contentOf(path)).section("private slots:", 1).count("\n    void ") ==
                                       type.methodCount() - type.methodOffset();
}

} // namespace

int main(int argc, char** argv) {
    if (argc < 2 || !test::suites().contains(argv[1])) {
        std::cerr << "usage: mainstay-tests SUITE [QT TEST OPTION...] [TEST...]\n";
        for (const auto& [name, factory] : test::suites())
            std::cerr << "  " << name << '\n';
        return 2;
    }
    test::isolateFromUser();
    // Qt Test would take a write to a closed connection for a crash.
    std::ignore = std::signal(SIGPIPE, SIG_IGN);
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    if (qEnvironmentVariableIsEmpty("QTEST_FUNCTION_TIMEOUT"))
        qputenv("QTEST_FUNCTION_TIMEOUT", "1200000");
    const QApplication application(argc, argv);
    prepareProgram(qEnvironmentVariable("MAINSTAY_TEST_LANGUAGE", "en"));
    auto suite = test::suites().at(argv[1])();
    if (!hasAllItsTests(*suite, argv[1]))
        qFatal("moc has missed some of this suite's tests.");
    const int status = runSuite(*suite, QApplication::arguments().mid(1));
    suite.reset();
    test::stopServer();
    return status == 0 && test::hasSkipped() ? test::kSkipped : std::min(status, 1);
}
