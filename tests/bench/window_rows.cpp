#include "tests/bench/large_cluster.h"
#include "tests/bench/measure.h"
#include "tests/bench/rows.h"
#include "tests/support/relay.h"

#include <QStandardPaths>

#include <csignal>

namespace mainstay::bench {
namespace {

/// From its launch in a terminal until it has listed every Pod.
Cost k9sCost(const QString& kubeconfig) {
    const QString config =
        scratchFile("config.yaml", "k9s:\n  skipLatestRevCheck: true\n  ui: {splashless: true}\n");
    const ScopedVariable folder("K9S_CONFIG_DIR", QFileInfo(config).path());
    const QString tmux = "-S " + scratchPath("tmux") + ' ';
    const double seconds = timed([&] {
        run("tmux", tmux + "new-session -d -x 200 -y 50 k9s -A -c pods --readonly --kubeconfig " + kubeconfig)
            .exits(0);
        while (!qs(run("tmux", tmux + "capture-pane -p").exits(0).out)
                    .contains(QRegularExpression("\\[20,?0\\d\\d\\]")))
            sleepFor(Milliseconds(100), {});
    });
    const qint64 process = qs(run("tmux", tmux + "list-panes -F #{pane_pid}").out).toLongLong();
    const Cost cost{seconds, megabytesOf(process)};
    kill(static_cast<pid_t>(process), SIGKILL);
    return cost;
}

} // namespace

void measureStart() {
    std::vector<double> empty;
    const Cost ours = medianOf(15, [&] {
        empty.push_back(TimedWindow("", builtProgram("empty-window")).until("painted"));
        return Cost{TimedWindow("--kubeconfig " + server().kubeconfig()).until("painted")};
    });
    report("First paint, over an empty Qt window", ours.seconds / quantile(empty), "x", Target::atMost(1.5),
           QString("%1 s against %2 s").arg(ours.seconds, 0, 'f', 3).arg(quantile(empty), 0, 'f', 3));
}

void measureWindow() {
    const QString flags = "--kubeconfig " + largeCluster().kubeconfig();
    std::vector<double> withHealth;
    const Cost ours = medianOf(5, [&] {
        TimedWindow window(flags);
        const double complete = window.until("tree complete");
        withHealth.push_back(window.until("health loaded"));
        return Cost{complete, megabytesOf(window.id())};
    });
    if (QStandardPaths::findExecutable("k9s").isEmpty())
        report("Window to complete tree (k9s is not on PATH)", ours.seconds, "s");
    else
        reportLead("Window to complete tree, against k9s", ours,
                   medianOf(3, [] { return k9sCost(largeCluster().kubeconfig()); }), 10);
    report("Window, peak memory with health", ours.megabytes, "MB", Target::atMost(250),
           QString("health loaded after %1 s").arg(quantile(withHealth), 0, 'f', 2));

    TimedWindow window(flags);
    window.until("health loaded");
    sleepFor(std::chrono::seconds(3), {});
    const qsizetype requests = window.output().count(" GET ");
    const double before = cpuSecondsOf(window.id());
    const double idle = timed([] { sleepFor(std::chrono::seconds(40), {}); });
    report("Connected and idle, of one core", 100 * (cpuSecondsOf(window.id()) - before) / idle, "%",
           Target::atMost(1), say("%1 requests ended in 40 s", window.output().count(" GET ") - requests));
}

void measureTenContexts() {
    const LoopbackServer silent([](Peer& peer) { peer.stall(); });
    for (TestCluster* cluster : {&server(), &largeCluster()}) {
        std::vector contexts(10, cluster->api().config());
        QString flags;
        for (std::size_t index = 0; index < contexts.size(); ++index)
            flags += " --context " + qs(contexts[index].name = "c" + std::to_string(index));
        contexts.front().cluster.fields["server"] = "https://127.0.0.1:" + std::to_string(silent.port());
        TimedWindow window(flags + " --kubeconfig " + scratchFile("config", kubeconfigOf(contexts)));
        const double complete = window.until("tree complete", 9);
        window.until("health loaded", 9);
        report(say("Ten %1 contexts, one dead, to nine complete trees", cluster == &server() ? "empty" : "large"),
               complete, "s", {}, say("%1 MB with health", qRound(megabytesOf(window.id()))));
    }
}

} // namespace mainstay::bench
