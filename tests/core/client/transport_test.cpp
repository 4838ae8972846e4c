#include "core/sandbox/tethered_process.h"
#include "core/watch/watch_hub.h"
#include "tests/support/relay.h"

namespace mainstay::test {

class TransportTest : public QObject {
    Q_OBJECT

    static Result<Json> version(const ContextConfig& config) {
        return TRY(ApiCluster::open(config, {.timing = quickTiming()}))->call({.path = "/version"}, {});
    }
    static ContextConfig direct() { return server().api().config(); }
    static int serverPort() { return qs(direct().server()).section(':', -1).toInt(); }

    static LoopbackServer::Handler httpProxy(std::atomic<int>& tunnels, const std::string& authorization = {}) {
        return [&tunnels, authorization, port = serverPort()](Peer& peer) {
            const auto request = peer.readRequest();
            if (!request || request->method != "CONNECT" || request->header("proxy-authorization") != authorization)
                return;
            ++tunnels;
            peer.write("HTTP/1.1 200 OK\r\n\r\n");
            peer.tunnelTo(port);
        };
    }

private slots:
    void verifiesTheServer() {
        ContextConfig config = direct();
        config.cluster.fields["certificate-authority-data"] = toBase64(must(Authority::create()).own().certificate);
        VERIFY_HAS(failureOf(version(config)), "certificate");
        config.cluster.fields.erase("certificate-authority-data");
        VERIFY_HAS(failureOf(version(config)), "certificate");
        config.cluster.fields["insecure-skip-tls-verify"] = true;
        QVERIFY(must(version(config)).contains("gitVersion"));
    }

    void trustsTheRootsOfTheEnvironment_data() {
        QTest::addColumn<QByteArray>("variable");
        QTest::newRow("a file") << QByteArray("SSL_CERT_FILE");
        QTest::newRow("folders") << QByteArray("SSL_CERT_DIR");
    }

    void trustsTheRootsOfTheEnvironment() {
        QFETCH(QByteArray, variable);
        const QString file =
            scratchFile("corporate.crt", "-----BEGIN CERTIFICATE-----\nAAAA\n-----END CERTIFICATE-----\n" +
                                             server().plane().authority().own().certificate);
        const ScopedVariable roots(variable.constData(),
                                   variable.endsWith("FILE") ? file : "/nowhere:" + QFileInfo(file).path());
        ContextConfig config = direct();
        config.cluster.fields.erase("certificate-authority-data");
        must(version(config));
        // An authority in the kubeconfig replaces them.
        config.cluster.fields["certificate-authority-data"] = toBase64(must(Authority::create()).own().certificate);
        VERIFY_HAS(failureOf(version(config)), "certificate");
    }

    void aProxyWithoutAPortIsOnItsSchemes_data() {
        QTest::addColumn<QString>("scheme");
        QTest::addColumn<QString>("port");
        QTest::newRow("http") << "http"
                              << "port 80 ";
        QTest::newRow("https") << "https"
                               << "port 443 ";
        QTest::newRow("socks5") << "socks5"
                                << "port 1080 ";
    }

    void aProxyWithoutAPortIsOnItsSchemes() {
        QFETCH(QString, scheme);
        QFETCH(QString, port);
        ContextConfig config = direct();
        config.cluster.fields["proxy-url"] = scheme.toStdString() + "://127.80.80.80";
        const QString failure = failureOf(version(config));
        SKIP_UNLESS(failure.contains("Failed to connect"), "Something on this machine listens on that port.");
        VERIFY_HAS(failure, port);
    }

    void checksTheCertificateAgainstTheGivenName() {
        const LoopbackServer named(
            LoopbackServer::http([](const ReceivedRequest&, Peer& peer) { return peer.respond(200, "{}"); }),
            must(server().plane().authority().issue("api", "servers", "DNS:api.example")));
        ContextConfig config = direct();
        config.cluster.fields["server"] = named.url();
        QVERIFY(!version(config));
        config.cluster.fields["tls-server-name"] = "other.example";
        QVERIFY(!version(config));
        config.cluster.fields["tls-server-name"] = "api.example";
        must(version(config));
    }

    void saysWhenNothingListens() {
        ContextConfig config = direct();
        config.cluster.fields["server"] = "https://127.0.0.1:" + std::to_string(must(freePorts(1)).front());
        VERIFY_HAS(cli("tree --kubeconfig " + scratchFile("config", kubeconfigOf({config}))).exits(2).err,
                   config.server());
    }

    void onlyTheClusterWithAProxyUsesIt() {
        std::atomic<int> tunnels = 0;
        LoopbackServer proxy(httpProxy(tunnels, "Basic " + toBase64("me:secret")));
        must(version(direct()));
        QCOMPARE(tunnels.load(), 0);

        // Nothing listens at the server's address, so all that arrives has come through the proxy.
        ContextConfig config = direct();
        config.cluster.fields["server"] = "https://127.0.0.1:" + std::to_string(must(freePorts(1)).front());
        config.cluster.fields["proxy-url"] = "http://me:secret@127.0.0.1:" + std::to_string(proxy.port());
        server().enter();
        WatchHub hub(must(ApiCluster::open(config)));
        const auto watch = must(hub.subscribe({server().ref("cm/a").kind, server().ns}));
        eventually([&] { return watch->state().listed; });
        server().apply(configMap("a"));
        eventually([&] { return watch->get(server().ns, "a") != nullptr; });
        QCOMPARE(tunnels.load(), 1);
    }

    void goesThroughAProxyOverTls() {
        std::atomic<int> tunnels = 0;
        const LoopbackServer proxy(httpProxy(tunnels),
                                   must(server().plane().authority().issue("proxy", "servers", "IP:127.0.0.1")));
        ContextConfig config = direct();
        config.cluster.fields["proxy-url"] = proxy.url();
        must(version(config));
        QCOMPARE(tunnels.load(), 1);
    }

    void leavesNamesToASocksProxy() {
        std::promise<std::string> asked;
        const LoopbackServer proxy([&, port = serverPort()](Peer& peer) {
            peer.read(static_cast<std::size_t>(peer.read(2).back()));
            peer.write({"\5\0", 2});
            asked.set_value(peer.read(static_cast<std::size_t>(peer.read(5).back())));
            peer.read(2);
            peer.write({"\5\0\0\1\0\0\0\0\0\0", 10});
            peer.tunnelTo(port);
        });
        ContextConfig config = direct();
        config.cluster.fields["server"] = "https://localhost:1";
        config.cluster.fields["proxy-url"] = "socks5://127.0.0.1:" + std::to_string(proxy.port());
        must(version(config));
        QCOMPARE(asked.get_future().get(), "localhost");
    }

    void keepsTheServersPathPrefix() {
        server().enter();
        const Relay relay(server(), {}, "/k8s/clusters/a");
        const QString flags = say(" -n %1 --kubeconfig %2", server().ns, relay.kubeconfig());
        cli("reconcile -f - --yes" + flags, deployment("web")).exits(0);
        VERIFY_HAS(cli("tree deploy/web" + flags).exits(0).out, "Deployment/web");
        for (const ReceivedRequest& request : relay.requests())
            QCOMPARE(qs(request.target).count("/k8s/clusters/a/"), 1);
    }

    void retriesOnlyWhenToldTo() {
        int throttles = 3;
        const Relay throttling(server(), [&](auto&) { return Relay::Fault{throttles-- > 0 ? 429 : 0}; });
        must(version(throttling.config()));
        QCOMPARE(throttling.requests().size(), 4U);
        const Relay failing(server(), [](auto&) { return Relay::Fault{503}; });
        QVERIFY(failedWith(version(failing.config()), ErrorKind::Server));
        QCOMPARE(failing.requests().size(), 1U);
    }

    void compressesOnlyOverASlowLink() {
        const auto asksForGzip = [](Milliseconds delay, bool disabled) {
            const Relay relay(server(), [delay](auto&) { return Relay::Fault{.delay = delay}; });
            ContextConfig config = relay.config();
            config.cluster.fields["disable-compression"] = disabled;
            const auto api = must(ApiCluster::open(config));
            for (int round = 0; round < 2; ++round)
                must(api->call({.path = "/version"}, {}));
            return relay.requests().back().header("accept-encoding").contains("gzip");
        };
        QVERIFY(asksForGzip(Milliseconds(50), false));
        QVERIFY(!asksForGzip(Milliseconds(50), true));
    }

    void refusesAnOversizedFrameAtOnce() {
        const LoopbackServer endless(LoopbackServer::http([](const ReceivedRequest& request, Peer& peer) {
            if (!request.target.contains("watch="))
                return peer.respond(200, R"({"metadata":{"resourceVersion":"1"},"items":[]})");
            return peer.beginStream("application/vnd.kubernetes.protobuf;stream=watch") &&
                   peer.writeChunk("\x7f\xff\xff\xff");
        }));
        ContextConfig config = direct();
        config.cluster.fields = {{"server", endless.url()}};
        WatchHub hub(must(ApiCluster::open(config)));
        const auto watch = must(hub.subscribe({assumedKind("v1", "Pod", true)}));
        eventually([&] { return watch->state().trouble.has_value(); });
        VERIFY_HAS(watch->state().trouble->message, "32 MiB");
    }
};

MAINSTAY_SUITE(TransportTest)

} // namespace mainstay::test

#include "transport_test.moc"
