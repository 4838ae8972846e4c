#include "app/common/startup.h"
#include "tests/bench/large_cluster.h"
#include "tests/bench/rows.h"
#include "tests/bench/stopwatch_application.h"
#include "ui/common/theme.h"

#include <iostream>

using namespace mainstay;
using namespace mainstay::bench;

namespace {

struct Rows {
    const char* name;
    void (*measure)();
    bool needsRecordings = false;
    bool onlyIfNamed = false;
};

/// For profiling by hand.
void holdLargeCluster() {
    std::cout << largeCluster().kubeconfig().toStdString() << "\nPress Return to stop it." << '\n' << std::flush;
    std::cin.get();
}

/// Those with a cluster of their own come first, so that the large one does not compete with them.
constexpr std::array<Rows, 20> kRows{{{"istio", measureIstioDiff, true},
                                      {"diff", measureLargeDiff},
                                      {"repair", measureRepair, true},
                                      {"nodes", measureNodes},
                                      {"shapes", measureShapes},
                                      {"start", measureStart},
                                      {"review", measureReview},
                                      {"logs", measureLogs},
                                      {"home", measureHome},
                                      {"tree", measureTree},
                                      {"install", measureInstallTree, true},
                                      {"window", measureWindow},
                                      {"churn", measureChurn},
                                      {"contexts", measureTenContexts},
                                      {"servers", measureSlowServers},
                                      {"snapshot", measureSnapshot},
                                      {"why", measureWhy},
                                      {"kinds", measureCustomKinds},
                                      {"soak", measureSoak, true, true},
                                      {"hold", holdLargeCluster, false, true}}};

} // namespace

int main(int argc, char** argv) {
    isolateFromUser();
    const StopwatchApplication application(argc, argv);
    prepareProgram("en");
    ui::applyTheme(ui::Theme::Light);
    QStringList unknown = QApplication::arguments().mid(1);
    int status = 0;
    for (const Rows& rows : kRows) {
        if (argc > 1 ? unknown.removeAll(rows.name) == 0 : rows.onlyIfNamed)
            continue;
        try {
            if (rows.needsRecordings && !QFile::exists(sharedPath("istio")))
                std::cout << rows.name << ": skipped, since it needs the recordings in ../shared." << '\n'
                          << std::flush;
            else
                rows.measure();
        } catch (const Abort& abort) {
            std::cerr << rows.name << ": " << abort.what() << '\n';
            status = 1;
        }
        stopServer();
    }
    stopLargeCluster();
    for (const QString& name : unknown)
        std::cerr << "There are no rows named " << name.toStdString() << ". See docs/performance.md.\n";
    return unknown.isEmpty() ? status : 2;
}
