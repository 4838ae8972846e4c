#include "tests/bench/large_cluster.h"
#include "tests/bench/measure.h"
#include "tests/bench/rows.h"

namespace mainstay::bench {
namespace {

QString recorded(const char* version, const char* file) {
    return sharedPath(say("istio/istioctl-%1/%2", version, file));
}

Cost ourCost(const TestCluster& cluster, const QString& arguments, int status) {
    return costOf(builtProgram("kubectl-mainstay"), cluster.flags() + arguments, status);
}

Cost installersCost(const TestCluster& cluster, const char* verb, const char* version, int status) {
    return costOf(tool("kubectl"),
                  cluster.flags() + say("%1 --server-side --force-conflicts --field-manager istio-operator -f %2",
                                        verb, recorded(version, "applied.json")),
                  status);
}

/// A loop that keeps the recorded install, and the hand edits that it must repair.
class KeptInstall {
public:
    KeptInstall() {
        cluster_.install("istioctl-1.29");
        loop.emplace(builtProgram("kubectl-mainstay"), cluster_.flags() +
                                                           "reconcile istiooperator/mesh --watch --yes -f " +
                                                           recorded("1.29", "rendered.yaml"));
        loop->awaitOutput("Converged");
        for (const MetadataPtr& member : cluster_.owner("istiooperator/mesh").members) {
            if (!member->labels.get("release").empty() && !member->kind->isCrd())
                members_.push_back(member->kind->qualifiedResource() + "/" + member->name);
        }
    }

    /// Milliseconds from sending an edit until a read shows it repaired.
    double editOne() {
        const std::string& name = members_[turn_++ % members_.size()];
        const ObjectRef ref = cluster_.ref(name);
        const std::string value = "edit-" + randomHex(4);
        const auto start = Clock::now();
        cluster_.patch(name, "metadata: {labels: {release: " + value + "}}");
        while (textAt(*must(cluster_.api().getMetadata(ref, {})), {"metadata", "labels", "release"}) == value) {
            if (secondsSince(start) > 60)
                abortTest("It was not repaired:\n" + loop->output().right(2000));
            sleepFor(Milliseconds(3), {});
        }
        const double took = 1000 * secondsSince(start);
        loop->output();
        return took;
    }

private:
    TestCluster cluster_;
    Strings members_;
    std::size_t turn_ = 0;

public:
    std::optional<Background> loop;
};

} // namespace

void measureIstioDiff() {
    TestCluster cluster;
    cluster.install("istioctl-1.29");
    for (const auto& [name, version, status, target] :
         {std::tuple{"Diff of the Istio upgrade", "1.30", 1, 2}, {"Diff of an unchanged install", "1.29", 0, 3}}) {
        const QString ours = "diff istiooperator/mesh -f " + recorded(version, "rendered.yaml");
        reportLead(qs(name) + ", against kubectl diff",
                   medianOf(9, [&, status = status] { return ourCost(cluster, ours, status); }),
                   medianOf(9, [&, version = version,
                                status = status] { return installersCost(cluster, "diff", version, status); }),
                   target);
    }
    const auto fromOld = [&](const std::function<Cost()>& upgrade) {
        return medianOf(5, [&] {
            cluster
                .cli("reconcile istiooperator/mesh --yes --prune --allow downgrade -f " +
                     recorded("1.29", "rendered.yaml"))
                .exits(0);
            sleepFor(std::chrono::seconds(3), {});
            return upgrade();
        });
    };
    reportLead("Reconcile of that upgrade, against kubectl apply", fromOld([&] {
                   return ourCost(cluster,
                                  "reconcile istiooperator/mesh --yes -f " + recorded("1.30", "rendered.yaml"), 0);
               }),
               fromOld([&] { return installersCost(cluster, "apply", "1.30", 0); }), 1);
}

void measureLargeDiff() {
    TestCluster cluster({.controllers = false});
    const auto manifest = [](std::size_t index, bool changed) {
        const std::string name = "object-" + std::to_string(index);
        const std::string value = changed ? "new" : "old";
        return index % 2 == 0 ? configMap(name, "a: " + value + ", b: " + std::string(300, 'b'))
                              : deployment(name, "image: " + value +
                                                     ", env: [{name: A, value: a}], ports: [{containerPort: 80}]");
    };
    std::string before;
    std::string after;
    for (std::size_t index = 0; index < 5000; ++index) {
        before += manifest(index, false);
        after += manifest(index, index % 101 == 0);
    }
    cluster.kubectl("create --save-config --field-manager kubectl-client-side-apply -f -", before).exits(0);
    const QString diff = "diff -f " + scratchFile("after.yaml", after);
    reportLead("Diff of 5,000 objects, against kubectl diff",
               medianOf(5, [&] { return ourCost(cluster, diff, 1); }),
               costOf(tool("kubectl"), cluster.flags() + diff, 1), 10);
}

void measureSnapshot() {
    const QString path = scratchPath("snapshot.json");
    largeCluster().cli("snapshot " + path).exits(0);
    const Cost ours = medianOf(
        5, [&] { return costOf(builtProgram("kubectl-mainstay"), "tree -A --health -o json --snapshot " + path); });
    const Cost bare = medianOf(5, [&] { return costOf(builtProgram("bare-parse"), path); });
    report(say("A %1 MB snapshot, over a bare simdjson parse", QFileInfo(path).size() / 1000000),
           ours.seconds / bare.seconds, "x", Target::atMost(3), describe(ours) + " against " + describe(bare));
    const Cost window = medianOf(3, [&] { return Cost{TimedWindow("--snapshot " + path).until("tree complete")}; });
    report("The same in the window", window.seconds / bare.seconds, "x", Target::atMost(3));
    QFile::remove(path);
}

void measureRepair() {
    KeptInstall kept;
    std::vector<double> delays;
    for (int edit = 0; edit < 31; ++edit) {
        sleepFor(Milliseconds(400), {});
        delays.push_back(kept.editOne());
    }
    report("From a hand edit to its repair, median", quantile(delays), "ms", Target::atMost(200));
}

void measureSoak() {
    KeptInstall kept;
    std::vector<double> megabytes;
    int edits = 0;
    for (const auto start = Clock::now(); megabytes.size() < 20; ++edits) {
        kept.editOne();
        sleepFor(Milliseconds(100), {});
        if (secondsSince(start) >= 60 * static_cast<double>(megabytes.size() + 1))
            megabytes.push_back(megabytesOf(kept.loop->process.processId(), "VmRSS"));
    }
    const double early = quantile({megabytes.begin() + 3, megabytes.begin() + 8});
    const double late = quantile({megabytes.end() - 5, megabytes.end()});
    report("A loop's memory in minutes 16-20, over minutes 4-8", late / early, "x", Target::atMost(1.1),
           say("%1 MB against %2 MB; %3 repairs", qRound(late), qRound(early), edits));
}

} // namespace mainstay::bench
