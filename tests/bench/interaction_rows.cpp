#include "core/document/yaml_writer.h"
#include "tests/bench/large_cluster.h"
#include "tests/bench/rows.h"
#include "tests/bench/stopwatch_application.h"
#include "tests/ui/desk.h"

#include <QLineEdit>
#include <QScrollBar>
#include <QTreeView>

namespace mainstay::bench {
namespace {

/// Unlike eventually(), it notices at once.
double millisecondsUntil(Clock::time_point start, const std::function<bool()>& condition) {
    while (!condition()) {
        if (secondsSince(start) > 60)
            abortTest("What it waited for did not happen.");
        QCoreApplication::processEvents();
        sleepFor(Milliseconds(1), {});
    }
    return 1000 * secondsSince(start);
}

/// Relabels ConfigMaps all over the cluster, 500 a second if the server keeps up.
class Churn {
public:
    explicit Churn(TestCluster& cluster) : thread_([this, &cluster](const Stop& stop) { run(cluster, stop); }) {}
    [[nodiscard]] double rate() const { return *done_ / secondsSince(start_); }

private:
    void run(TestCluster& cluster, const Stop& stop) {
        Dice dice(1);
        for (int sent = 0; !stop.stop_requested(); sleepFor(Milliseconds(5), stop)) {
            for (; sent < 500 * secondsSince(start_) && sent < *done_ + 32; ++sent)
                cluster.api().connection().start(
                    {.method = "PATCH",
                     .path = say("/api/v1/namespaces/team-%1/configmaps/app-%2", dice.below(100), dice.below(20))
                                 .toStdString(),
                     .body = toJsonText({{"metadata", {{"labels", {{"turn", randomHex(4)}}}}}}),
                     .contentType = "application/merge-patch+json"},
                    {}, {}, [done = done_](const auto&) { ++*done; });
        }
    }

    Clock::time_point start_ = Clock::now();
    std::shared_ptr<std::atomic<int>> done_ = std::make_shared<std::atomic<int>>(0);
    std::jthread thread_;
};

void browse(Desk& desk) {
    auto* tree = desk.find<QTreeView>("tree");
    auto* search = desk.find<QLineEdit>("search");
    const auto press = [](QWidget* widget, auto key) {
        QTest::keyClick(widget, key);
        QTest::qWait(30);
    };
    for (const char* words : {"app-7", "kind:pod team", "app=app-3", "5d8f"}) {
        for (int step = 0; step < 60; ++step)
            press(tree, step % 15 == 14 ? Qt::Key_PageDown : step % 3 == 0 ? Qt::Key_Right : Qt::Key_Down);
        for (int step = 0; step < 30; ++step) {
            tree->verticalScrollBar()->setValue(step * 7);
            QTest::qWait(16);
        }
        for (const char letter : std::string_view(words))
            press(search, letter);
        while (!search->text().isEmpty())
            press(search, Qt::Key_Backspace);
    }
}

double medianUntilShown(Desk& desk, TestCluster& cluster) {
    const std::string name = "probe-" + randomHex(3);
    desk.type("search", qs(name));
    eventually([&] { return desk.window.frame()->view.search == name; });
    std::vector<double> delays;
    for (std::size_t count = 1; count <= 21; ++count) {
        QTest::qWait(200);
        const auto start = Clock::now();
        cluster.apply(configMap(name + "-" + std::to_string(count)));
        delays.push_back(
            millisecondsUntil(start, [&] { return desk.window.frame()->forest.matchCount() == count; }));
    }
    desk.type("search", "");
    return quantile(delays);
}

} // namespace

void measureChurn() {
    TestCluster& cluster = largeCluster();
    Desk desk(cluster);
    eventually([&] {
        return !desk.window.frame()->contexts.empty() && desk.window.frame()->contexts[0].state.healthLoaded;
    });
    report("A change until it shows, median", medianUntilShown(desk, cluster), "ms", Target::atMost(150));
    const Churn churn(cluster);
    StopwatchApplication::reportWork("Browsing under churn", [&] { browse(desk); });
    const double underChurn = medianUntilShown(desk, cluster);
    report("A change until it shows, under churn", underChurn, "ms", {},
           say("at %1 changes a second", qRound(churn.rate())));
}

void measureReview() {
    Json definition = yaml("{apiVersion: test.example/v1, kind: Large, metadata: {name: large}}");
    for (int index = 0; index < 4200; ++index)
        definition["spec"]["routes"]["route-" + std::to_string(index)] = {
            {"host", randomHex(40)}, {"path", randomHex(40)}, {"weights", {index, 1, 2}}};
    server().enter();
    server().defineKind("Large");
    const std::size_t size = toJsonText(server().applyObject(definition)).size();
    for (int index = 0; index < 4200; index += 100)
        definition["spec"]["routes"]["route-" + std::to_string(index)]["host"] = "changed";
    Desk desk(server());
    desk.select("Large", "large");
    desk.chooseSource(scratchFile("large.yaml", toYaml(definition)));
    std::vector<double> openings;
    for (int round = 0; round < 5; ++round) {
        if (round > 0)
            desk.click("close");
        QTest::qWait(500);
        const auto start = Clock::now();
        desk.command("review");
        const auto* panes = desk.window.findChildren<QAbstractItemView*>("panes").last();
        openings.push_back(millisecondsUntil(start, [&] { return panes->model()->rowCount() > 0; }));
        desk.awaitVerdict();
    }
    report("Opening the review of a large object", quantile(openings), "ms", Target::atMost(200),
           say("%1 bytes, read from its file and the server", size));
    StopwatchApplication::reportWork("Toggling its fields", [&] {
        for (int field = 0; field < 20; ++field) {
            QTest::keyClick(desk.find("panes"), Qt::Key_Space);
            QTest::keyClick(desk.find("panes"), Qt::Key_N);
            desk.awaitVerdict();
        }
    });
}

void measureNodes() {
    TestCluster cluster({.controllers = false});
    createAll(cluster, 5000, [](std::size_t index) {
        Json node = yaml(
            say("{apiVersion: v1, kind: Node, metadata: {name: node-%1, labels: {pool: p%2, zone: z%3, kubernetes.io/os: linux, kubernetes.io/hostname: node-%1}}, "
                "spec: {taints: [{key: t%3, effect: NoSchedule}]}}",
                index, index % 50, index % 3)
                .toStdString());
        for (int image = 0; image < 30; ++image)
            node["status"]["images"].push_back(
                {{"names", {"registry.example/app@sha256:" + randomHex(32)}}, {"sizeBytes", 1000}});
        return node;
    });
    cluster.apply(deployment("web"));
    const Cost preview = medianOf(
        5, [&] { return costOf(builtProgram("kubectl-mainstay"), cluster.flags() + "schedule deploy/web"); });
    reportLead("schedule on 5,000 nodes, against kubectl get nodes", preview,
               medianOf(3, [&] { return costOf(tool("kubectl"), cluster.flags() + "get nodes"); }), 1);
    Desk desk(cluster);
    desk.select("Deployment", "web");
    desk.command("schedule");
    QTest::mouseClick(desk.find("selector")->findChild<QWidget*>("add"), Qt::LeftButton);
    const auto fields = desk.find("selector")->findChildren<QLineEdit*>();
    StopwatchApplication::reportWork("Typing beside 5,000 nodes", [&] {
        QTest::keyClicks(fields.at(0), "kubernetes.io/hostname", {}, 60);
        QTest::keyClicks(fields.at(1), "node-4999", {}, 60);
    });
}

} // namespace mainstay::bench
