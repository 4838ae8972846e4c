#include "tests/bench/rows.h"
#include "tests/bench/stopwatch_application.h"
#include "tests/support/pods.h"
#include "tests/support/relay.h"
#include "tests/ui/desk.h"

namespace mainstay::bench {

void measureHome() {
    constexpr std::size_t kOwners = 1000;
    constexpr std::size_t kCrashing = 30;
    TestCluster cluster;
    cluster.enter();
    addNode(cluster);
    const auto release = [&](std::size_t number, std::size_t version) {
        cluster.apply(configMap(
            "c" + std::to_string(number), "a: b",
            say("labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/version: '1.%1'}, annotations: {meta.helm.sh/release-name: release-%2, meta.helm.sh/release-namespace: %3}",
                version, number, cluster.ns)
                .toStdString()));
    };
    for (std::size_t number = 0; number < kOwners; ++number)
        release(number, 0);
    for (std::size_t number = 0; number < kCrashing; ++number) {
        cluster.apply(workload("web-" + std::to_string(number), "image: app:1", "", 1));
        reportPods(cluster, "web-" + std::to_string(number), crashingStatus(1), 1);
    }
    std::vector contexts(20, cluster.api().config());
    Strings names;
    for (ContextConfig& each : contexts)
        names.push_back(each.name = "c" + std::to_string(names.size()));
    Desk desk(scratchFile("config", kubeconfigOf(contexts)), {names});
    eventually([&] {
        const Frame& frame = *desk.window.frame();
        return frame.fleet.rows.size() == kOwners && frame.concerns.size() == kCrashing * names.size();
    });
    // Each round adds an owner and changes another, in all the contexts.
    StopwatchApplication::reportWork("Home with 20 contexts of 1,000 owners", [&] {
        for (std::size_t round = 0; round < 300; ++round) {
            if (round % 5 == 0) {
                release(kOwners + round, 0);
                release(round, 1);
            }
            QTest::keyClick(desk.find(round % 100 < 30 ? "concerns" : "fleet"), round % 3 == 0   ? Qt::Key_PageDown
                                                                                : round % 3 == 1 ? Qt::Key_Right
                                                                                                 : Qt::Key_Down);
            QTest::qWait(60);
        }
    });
}

} // namespace mainstay::bench
