#include "core/loop/reconcile_loop.h"
#include "core/workspace/workspace.h"
#include "tests/support/relay.h"

namespace mainstay::test {

/// Each thread that runs in the background outlives an exception.
class ExceptionsTest : public QObject {
    Q_OBJECT

    [[noreturn]] static void blowUp() { throw std::runtime_error("boom"); }

private slots:
    void aRefresherReportsItAndRunsAgain() {
        std::atomic<int> reported = 0;
        Refresher refresher(
            {}, [](const Stop&) { blowUp(); },
            [&](const Error& error) {
                reported += error.message.contains("boom") ? 1 : 0;
                blowUp();
            });
        for (const int count : {1, 2}) {
            refresher.poke();
            eventually([&] { return reported == count; });
        }
    }

    void aConnectionFailsOneRequestAndServesTheNext() {
        Connection& connection = server().api().connection();
        Gather<Result<HttpResponse>> streamed(1);
        connection.start(
            {.path = "/version"}, {}, [](const HttpResponse&, std::string_view) -> Result<> { blowUp(); },
            streamed.slot(0));
        VERIFY_HAS(failureOf(streamed.wait().front()), "boom");

        Gather<Result<HttpResponse>> lost(1);
        connection.start({.path = "/version"}, {}, {},
                         [slot = lost.slot(0)](const Result<HttpResponse>&) { blowUp(); });
        QVERIFY(!catching([&] { return lost.wait().front(); }));
        must(server().api().call({.path = "/version"}, {}));
    }

    void aLoginFails() {
        ContextConfig config = server().api().config();
        config.user.fields =
            yaml("exec: {apiVersion: client.authentication.k8s.io/v1, interactiveMode: Never, command: 'false'}");
        const auto api = must(ApiCluster::open(config, {.login = {.onLogin = [](bool running) {
                                                            if (running)
                                                                blowUp();
                                                        }}}));
        VERIFY_HAS(failureOf(api->call({.path = "/version"}, {})), "boom");
    }

    void aLoopTriesAgain() {
        std::atomic<int> failures = 0;
        ReconcileLoop loop(reconcilerFrom({}),
                           {.onFailure = [&](const ReconcileRequest&, const Error&, Milliseconds) {
                               ++failures;
                               blowUp();
                           }});
        loop.addCluster("one", [](const WorkKey&) -> MetadataPtr { blowUp(); });
        loop.enqueue("one", {"", "key"});
        eventually([&] { return failures > 1; });
    }

    void theWorkspaceGoesOnMakingFrames() {
        std::atomic<bool> isLive = false;
        const auto onFrame = [&](const FramePtr& frame) {
            isLive = frame->context("sandbox") && frame->context("sandbox")->graph();
            blowUp();
        };
        Workspace workspace({.kubeconfig = server().kubeconfig()}, {onFrame, [](const LoopEvent&) {}});
        workspace.open("sandbox");
        eventually([&] { return isLive.load(); });
    }
};

MAINSTAY_SUITE(ExceptionsTest)

} // namespace mainstay::test

#include "exceptions_test.moc"
