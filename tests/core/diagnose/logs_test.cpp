#include "core/diagnose/log_lines.h"
#include "core/sandbox/pod_simulator.h"
#include "tests/support/pods.h"

#include <csignal>

namespace mainstay::test {

/// Logs through the real API server, from the sandbox's kubelet or from one that misbehaves.
class LogsTest : public QObject {
    Q_OBJECT

    static std::vector<Json> linesOf(const Run& run) { return must(parseJsonStream(run.exits(0).out)); }

    static void awaitRollout(const std::string& name, int replicas) {
        eventually([&] { return field(server().get("deploy/" + name), "status.availableReplicas") == replicas; });
    }

    /// Serves the logs of the node "worker" for as long as it lives.
    static std::unique_ptr<LoopbackServer> kubelet(const LoopbackServer::HttpHandler& handler) {
        auto made = std::make_unique<LoopbackServer>(
            LoopbackServer::http(handler),
            must(server().plane().authority().issue("kubelet", "nodes", "IP:127.0.0.1")));
        must(routeLogs(server().api(), "worker", made->port()));
        return made;
    }

    static std::unique_ptr<PodSimulator> simulator() {
        return must(PodSimulator::start(server().plane().cluster(), {server().ns}));
    }

private slots:
    void initTestCase() { addNode(server()); }

    void init() { server().enter(); }

    void anyCutOfAStreamGivesEachLineOnce() {
        for (std::size_t seed = 0; seed < 300; ++seed) {
            Dice dice(seed);
            Strings expected;
            std::string log;
            for (std::size_t index = 0, time = 10; index < 20; ++index, time += dice.below(2)) {
                expected.push_back(dice.word({"", " ", "a b", "\xff", "2027-01-01T00:00:00Z"}) +
                                   std::to_string(index));
                log += "2027-01-01T01:00:" + std::to_string(time) + ".5+01:00 " + expected.back() +
                       dice.word({"\n", "\r\n"});
            }
            LogSplitter splitter(nullptr);
            LogLines lines;
            for (const std::size_t end : {dice.below(log.size()), dice.below(log.size()), log.size()}) {
                splitter.resume();
                for (std::size_t at = 0, step = 1 + dice.below(90); at < end; at += step)
                    splitter.feed(std::string_view(log).substr(at, std::min(step, end - at)), lines);
            }
            QCOMPARE(Strings(std::from_range, lines | std::views::transform(&LogLine::text)), expected);
            QCOMPARE(lines.front().timestamp(), "2027-01-01T00:00:10.500000000Z");
        }
    }

    void anObjectIsNamedAsAWord() {
        for (const char* line :
             {"key=shop/main", R"({"name":"main","namespace":"shop"})", "host main.shop.svc", "in shop: main."})
            QVERIFY2(mentionsObject(line, "shop", "main"), line);
        for (const char* line :
             {"main.go:12 key=shop/other", "key=shop/main-2", "key=shop-2/main", "key=shop/domain"})
            QVERIFY2(!mentionsObject(line, "shop", "main"), line);
    }

    void podsAreMergedByTime() {
        server().apply(workload("web", "image: app:1", "initContainers: [{name: setup, image: app}]", 2));
        const Strings pods = reportPods(server(), "web", readyStatus(), 2);
        const auto serving = kubelet([&](const ReceivedRequest& request, Peer& peer) {
            const int odd = request.target.contains(pods[0]) ? 1 : 0;
            return peer.respond(
                200,
                request.target.contains("/setup")
                    ? "2027-01-01T00:00:00Z ready\n"
                    : say("2027-01-01T00:00:0%1Z %1\n2027-01-01T00:00:0%2Z %2", 2 + odd, 4 + odd).toStdString());
        });
        const auto lines = linesOf(server().cli("logs deploy/web -o json"));
        QCOMPARE(Strings(std::from_range,
                         lines | std::views::transform([](const Json& each) { return textAt(each, {"text"}); })),
                 (Strings{"ready", "ready", "2", "3", "4", "5"}));
        QCOMPARE(lines.back()["pod"], pods[0]);
        QCOMPARE(linesOf(server().cli("logs deploy/web -o json -c setup")).size(), 2);
        VERIFY_HAS(server().cli("logs deploy/web -c typo").exits(2).err, "There are: setup, app");
        VERIFY_HAS(server().cli("logs deploy/web --since noon").exits(2).err, "is no time");
    }

    void linesStayTextAndAreBounded() {
        server().apply(workload("web", "image: app:1", "", 2));
        const Strings pods = reportPods(server(), "web", readyStatus(), 2);
        const auto serving = kubelet([&](const ReceivedRequest& request, Peer& peer) {
            return request.target.contains(pods[0])
                       ? peer.respond(500, "the disk has failed")
                       : peer.respond(200, "2027-01-01T00:00:00Z \x1b[31mred\x1b]0;title\a\n2027-01-01T00:00:01Z " +
                                               std::string(3 * limits::kMiB, 'x') + "\n");
        });
        const Run run = server().cli("logs deploy/web").exits(0);
        VERIFY_HAS(run.out, "app red\\u001b]0;title\\u0007");
        QVERIFY(run.out.size() < 2 * limits::kLogLineBytes && run.out.ends_with("…\n"));
        VERIFY_HAS(run.err, pods[0] + "/app");
    }

    void itFollowsNewPods() {
        const auto pods = simulator();
        server().apply(workload("web"));
        awaitRollout("web", 1);
        Background following(builtProgram("kubectl-mainstay"), server().flags() + "logs deploy/web --follow");
        following.awaitOutput(" app ");
        server().apply(qs(workload("web")).replace("name: app", "name: web").toStdString());
        following.awaitOutput("path=/checkout");
        const QStringList lines = following.output().trimmed().split('\n');
        QCOMPARE(QSet(lines.begin(), lines.end()).size(), lines.size());
        QCOMPARE(following.end(SIGINT), 0);
    }

    void aTailLimitsOnlyThePast() {
        server().apply(workload("web"));
        const std::string first = reportPods(server(), "web", readyStatus()).at(0);
        // It prints nothing for the first request, and then says how it was asked.
        const auto serving = kubelet([&](const ReceivedRequest& request, Peer& peer) {
            const std::string how = request.target.contains("tailLines")   ? "tail"
                                    : request.target.contains("sinceTime") ? "since"
                                                                           : "all";
            return peer.respond(200, request.target.contains("follow=true")
                                         ? formatTime(now()) +
                                               (request.target.contains(first) ? " old " : " new ") + how + "\n"
                                         : "");
        });
        Background following(builtProgram("kubectl-mainstay"),
                             server().flags() + "logs deploy/web --follow --tail 0");
        following.awaitOutput("old since");
        server().scale("deploy/web", 2);
        reportPods(server(), "web", readyStatus());
        following.awaitOutput("new all");
        QVERIFY(!following.output().contains(" tail"));
    }

    void aPreviousRunAndATail() {
        const auto pods = simulator();
        server().apply(workload("web", "image: 'app:crash'") + workload("api"));
        awaitRollout("api", 1);
        eventually([] { return server().cli("logs deploy/web --previous").out.contains("fatal"); });
        QCOMPARE(linesOf(server().cli("logs deploy/web --tail 1 -o json")).size(), 1);
        VERIFY_HAS(server().cli("logs deploy/api --previous").exits(0).err, "has been restarted");
    }

    void theOperatorsLinesAboutOneObject() {
        server().defineKind("Alertmanager", true, "monitoring.coreos.com");
        server().apply(workload("prometheus-operator") +
                       "---\n{apiVersion: monitoring.coreos.com/v1, kind: Alertmanager, metadata: {name: main}}");
        server().apply(configMap("made", "a: b", server().controlledBy("alertmanager/main")));
        reportPods(server(), "prometheus-operator", readyStatus());
        const auto serving = kubelet([](const ReceivedRequest&, Peer& peer) {
            return peer.respond(
                200,
                say("2027-01-01T00:00:00Z first %1/main\n2027-01-01T00:00:01Z second %1/main\n2027-01-01T00:00:02Z %1/other\n",
                    server().ns)
                    .toStdString());
        });
        QCOMPARE(linesOf(server().cli("logs alertmanager/main --operator -o json")).size(), 2);
        VERIFY_HAS(server().cli("logs cm/made --operator --tail 1").exits(0).out, "second");
        VERIFY_HAS(server().cli("logs deploy/prometheus-operator --operator").exits(2).err,
                   "No operator's object holds");
    }

    void itSaysWhatItCouldNotRead() {
        server().apply(workload("web"));
        reportPods(server(), "web", readyStatus());
        const auto as = [](const char* resources) {
            return cli("logs deploy/web --kubeconfig " +
                       server().restrictedKubeconfig(
                           say("[{apiGroups: ['', apps], resources: [%1], verbs: [get, list]}]", resources)
                               .toStdString()));
        };
        VERIFY_HAS(as("deployments, replicasets, pods").exits(2).err, "pods/log");
        VERIFY_HAS(as("deployments, replicasets").exits(2).err, "may not list Pods");
        VERIFY_HAS(as("deployments, pods, pods/log").err, "Not fully readable: replicasets.apps");
    }
};

MAINSTAY_SUITE(LogsTest)

} // namespace mainstay::test

#include "logs_test.moc"
