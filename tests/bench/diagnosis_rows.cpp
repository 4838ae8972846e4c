#include "core/sandbox/log_server.h"
#include "tests/bench/large_cluster.h"
#include "tests/bench/measure.h"
#include "tests/bench/rows.h"
#include "tests/bench/stopwatch_application.h"
#include "tests/support/pods.h"
#include "tests/ui/desk.h"

#include <QLineEdit>
#include <format>

namespace mainstay::bench {
namespace {

/// 400 lines a second for each container, after a past of 1,000.
bool chatter(const ReceivedRequest& request, Peer& peer, std::atomic<std::size_t>& sent) {
    const bool follows = request.target.contains("follow=true");
    const auto start = Clock::now();
    std::size_t written = 0;
    peer.beginStream("text/plain");
    do {
        std::string text;
        for (const auto due = follows ? static_cast<std::size_t>(400 * secondsSince(start)) : 1000; written < due;
             ++written, ++sent)
            text += std::format(
                "{:%FT%TZ} level=info msg=\"served a request of the usual kind\" path=/orders/{} status=200 took=12ms\n",
                std::chrono::system_clock::now(), written);
        if (!text.empty() && !peer.writeChunk(text))
            return false;
    } while (follows && !peer.hasGone(Milliseconds(50)));
    return peer.writeChunk("");
}

} // namespace

void measureWhy() {
    TestCluster& cluster = largeCluster();
    cluster.ns = "team-7";
    for (const MetadataPtr& pod :
         must(cluster.api().list({cluster.ref("pod/any").kind, cluster.ns, Selector::equal("app", "app-3")}, {})))
        cluster.patch("pod/" + pod->name, "status: " + crashingStatus(1), "kubelet");
    for (const auto& [owner, status] : {std::pair{"deploy/app-3", 1}, {"deploy/app-4", 0}}) {
        std::vector<double> trees;
        const Cost why = medianOf(31, [&] {
            trees.push_back(costOf(builtProgram("kubectl-mainstay"), cluster.flags() + "tree " + owner).seconds);
            return costOf(builtProgram("kubectl-mainstay"), cluster.flags() + "why " + owner, status);
        });
        report(status == 0 ? "why of a healthy Deployment, over its tree"
                           : "why of ten crashing Pods, over their tree",
               why.seconds / quantile(trees), "x", Target::atMost(1.5), describe(why));
    }
    const Cost related = medianOf(
        9, [&] { return costOf(builtProgram("kubectl-mainstay"), cluster.flags() + "related sa/default"); });
    report("related of what 200 Pods use", related.seconds, "s", {}, describe(related));
}

void measureLogs() {
    constexpr int kPods = 50;
    TestCluster& cluster = server();
    cluster.enter();
    addNode(cluster);
    std::atomic<std::size_t> sent = 0;
    const LoopbackServer kubelet(LoopbackServer::http([&](const ReceivedRequest& request, Peer& peer) {
                                     return chatter(request, peer, sent);
                                 }),
                                 must(cluster.plane().authority().issue("kubelet", "nodes", "IP:127.0.0.1")));
    must(routeLogs(cluster.api(), "worker", kubelet.port()));
    cluster.apply(workload("web", "image: app:1", "", kPods));
    reportPods(cluster, "web", readyStatus(), kPods);
    reportLead(
        "logs of 50 Pods, against kubectl logs",
        medianOf(5, [&] { return costOf(builtProgram("kubectl-mainstay"), cluster.flags() + "logs deploy/web"); }),
        medianOf(3,
                 [&] {
                     return costOf(tool("kubectl"),
                                   cluster.flags() + "logs -l app=web --tail=-1 --prefix --timestamps");
                 }),
        2);

    Desk desk(cluster);
    desk.select("Deployment", "web");
    desk.command("showLogs");
    QTest::qWait(15'000);
    const double early = megabytesOf(QCoreApplication::applicationPid(), "VmRSS");
    sent = 0;
    const double seconds = timed([&] {
        StopwatchApplication::reportWork("Following 50 Pods", [&] {
            QTest::qWait(40'000);
            QTest::keyClicks(desk.find("logSearch"), "orders/12", {}, 300);
            desk.find<QLineEdit>("logSearch")->clear();
            QTest::qWait(15'000);
        });
    });
    const double late = megabytesOf(QCoreApplication::applicationPid(), "VmRSS");
    report("Following 50 Pods: memory after a further minute, over before", late / early, "x", Target::atMost(1.1),
           say("%1 MB against %2 MB, at %3 lines a second", qRound(late), qRound(early),
               qRound(static_cast<double>(sent) / seconds)));
}

} // namespace mainstay::bench
