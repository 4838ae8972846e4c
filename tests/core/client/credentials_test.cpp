#include "core/base/files.h"
#include "core/watch/mirror.h"
#include "tests/support/relay.h"

#include <QDir>

namespace mainstay::test {

class CredentialsTest : public QObject {
    Q_OBJECT

    /// A server that takes the tokens "good-1" to "good-3", and so can tell who is asking.
    std::unique_ptr<TestCluster> cluster_;

    [[nodiscard]] ContextConfig as(const std::string& user) const {
        ContextConfig config = cluster_->api().config();
        config.user.fields = yaml(user);
        return config;
    }

    /// The server names the user when it refuses a request.
    static Result<QString> whoIs(ApiCluster& api) {
        const auto answer = api.call({.path = "/api/v1/nodes"}, {});
        if (!answer && answer.error().kind != ErrorKind::Forbidden)
            return Failure(answer.error());
        return answer ? "admin" : answer.error().message.section('"', 1, 1);
    }
    static Result<QString> whoIs(const ContextConfig& config, const LoginHooks& hooks = {}) {
        return whoIs(*TRY(ApiCluster::open(config, {.login = hooks})));
    }

    /// A plugin that counts its launches as $n, and then runs `body`.
    static QString plugin(const QString& body) {
        return scratchScript("login", qs(contentOf(sourcePath("tests/support/login-plugin.sh"))) + body);
    }
    static std::size_t launchesOf(const QString& path) {
        return readFile(path + ".launches", 1000).value_or("").size();
    }
    static std::string execUser(const QString& command, const std::string& more = {}) {
        return "exec: {apiVersion: client.authentication.k8s.io/v1, interactiveMode: Never, command: '" +
               command.toStdString() + "', " + more + "}";
    }

    static std::string idToken(UnixTime expires) {
        return "e30." +
               QByteArray::fromStdString(toJsonText({{"exp", expires}}))
                   .toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals)
                   .toStdString() +
               ".c2ln";
    }

private slots:
    void init() {
        if (cluster_)
            return;
        const QString tokens = scratchFile("tokens.csv", "good-1,one,1\ngood-2,two,2\ngood-3,three,3\n");
        cluster_ = std::make_unique<TestCluster>(ControlPlane::Options{
            .controllers = false, .apiServerFlags = {"--token-auth-file=" + tokens.toStdString()}});
    }

    void sendsTokens() {
        QCOMPARE(must(whoIs(as("token: good-1"))), "one");
        QCOMPARE(
            must(whoIs(as("{token: good-1, tokenFile: " + scratchFile("token", "good-2\r\n").toStdString() + "}"))),
            "two");
        const auto refused = whoIs(as("token: wrong-canary"));
        QVERIFY(failedWith(refused, ErrorKind::SignIn));
        VERIFY_LACKS(refused.error().message, "canary");
    }

    void readsATokenFileAgainOnceItIsRefused() {
        const QString file = scratchFile("token", "expired");
        const auto api = must(ApiCluster::open(as("tokenFile: " + file.toStdString())));
        QVERIFY(failedWith(whoIs(*api), ErrorKind::SignIn));
        must(writeFile(file, "good-3"));
        QCOMPARE(must(whoIs(*api)), "three");
    }

    void resolvesPathsAgainstTheKubeconfigsFolder() {
        const ClientCertificate identity = must(cluster_->plane().authority().issue("carol", "system:masters"));
        const QString folder = QFileInfo(scratchPath("tls/ca.crt")).path();
        must(writeFile(folder + "/ca.crt", cluster_->plane().authority().own().certificate));
        must(writeFile(folder + "/me.crt", identity.certificate));
        must(writeFile(folder + "/me.key", identity.key));
        ContextConfig config = as("{client-certificate: tls/me.crt, client-key: tls/me.key}");
        config.cluster.fields = {{"server", config.server()}, {"certificate-authority", "tls/ca.crt"}};
        must(writeFile(folder + "/../config", kubeconfigOf({config})));
        VERIFY_HAS(cli("tree -A --kubeconfig " + folder + "/../config").exits(0).out, "Namespace/default");
    }

    void impersonates() {
        ContextConfig config = cluster_->api().config();
        config.user.fields.update(yaml("{as: dave, as-uid: '7', as-user-extra: {example.com/team: [a, b]}}"));
        QCOMPARE(must(whoIs(config)), "dave");
        config.user.fields["as-groups"] = {"people", "system:masters"};
        QCOMPARE(must(whoIs(config)), "admin");
        const Relay relay(*cluster_);
        config.cluster = relay.config().cluster;
        must(whoIs(config));
        QCOMPARE(relay.requests().at(0).header("impersonate-uid"), "7");
        QCOMPARE(relay.requests().at(0).headers.count("impersonate-extra-example.com%2fteam"), 2U);
    }

    void sendsAPasswordButNeverOverPlainHttp() {
        const Relay relay(*cluster_);
        ContextConfig config = relay.config();
        config.user.fields = yaml("{username: erin, password: 1234}");
        must(whoIs(config));
        QCOMPARE(relay.requests().at(0).header("authorization"), "Basic " + toBase64("erin:1234"));
        const LoopbackServer plain(LoopbackServer::http([](const ReceivedRequest& request, Peer& peer) {
            return peer.respond(200, toJsonText({{"got", request.header("authorization")}}));
        }));
        config.cluster.fields = {{"server", plain.url()}};
        COMPARE_JSON(must(must(ApiCluster::open(config))->call({.path = "/"}, {})), {{"got", ""}});
    }

    void aTokenCannotAddAHeader() {
        const Relay relay(*cluster_);
        ContextConfig config = relay.config();
        config.user.fields = {{"token", "a\r\nImpersonate-User: root"}};
        QVERIFY(!whoIs(config));
        QVERIFY(relay.requests().empty());
    }

    void usesThePodsServiceAccount() {
        const QString folder = QFileInfo(scratchFile("token", "good-2")).path();
        must(writeFile(folder + "/ca.crt", cluster_->plane().authority().own().certificate));
        must(writeFile(folder + "/namespace", "team"));
        const ScopedVariable host("KUBERNETES_SERVICE_HOST", "127.0.0.1");
        const ScopedVariable port("KUBERNETES_SERVICE_PORT",
                                  qs(cluster_->api().config().server()).section(':', -1));
        const ContextConfig config = must(must(Kubeconfig::load({}, folder)).context(""));
        QCOMPARE(config.ns, "team");
        QCOMPARE(must(whoIs(config)), "two");
    }

    void runsAPluginOnceAndTellsItOfTheCluster() {
        const QString path = plugin("echo $KUBERNETES_EXEC_INFO >$0.info; echo code $1 >&2; grant $TOKEN");
        ContextConfig config = as(execUser(
            path,
            "args: ['A B;C'], provideClusterInfo: true, env: [{name: TOKEN, value: good-1}, {name: VERSION, value: v1beta1}]"));
        config.user.fields["exec"]["apiVersion"] = "client.authentication.k8s.io/v1beta1";
        QString shown;
        QCOMPARE(must(whoIs(config, {.onMessage = [&](const QString& text) { shown += text; }})), "one");
        QCOMPARE(must(whoIs(config)), "one");
        QCOMPARE(launchesOf(path), 1U);
        QCOMPARE(shown, "code A B;C\n");
        QCOMPARE(field(yaml(contentOf(path + ".info")), "spec.cluster.server"), Json(config.server()));
    }

    void takesACertificateFromAPlugin() {
        const ClientCertificate identity = must(cluster_->plane().authority().issue("frank", "people"));
        const QString status = scratchFile("status", toJsonText({{"clientCertificateData", identity.certificate},
                                                                 {"clientKeyData", identity.key}}));
        QCOMPARE(must(whoIs(as(execUser(plugin("reply \"$(cat " + status + ")\""))))), "frank");
    }

    void runsAPluginAgainOnExpiryAndOn401() {
        const QString expiring = plugin("grant good-$n $(date -u -d +$((n * n * 2))seconds +%FT%TZ)");
        const auto api = must(ApiCluster::open(as(execUser(expiring))));
        QCOMPARE(must(whoIs(*api)), "one");
        eventually([&] { return must(whoIs(*api)) == "two"; });
        const QString revoked = plugin("grant good-$((n - 1))");
        QCOMPARE(must(whoIs(as(execUser(revoked)))), "one");
        QCOMPARE(launchesOf(revoked), 2U);
    }

    void aFailedLoginRunsOnceUntilTheUserRetries() {
        const QString path = plugin("echo no luck >&2; exit 1");
        WatchHub hub(must(ApiCluster::open(as(execUser(path)), {.timing = quickTiming()})));
        Mirror mirror(hub, [] {});
        eventually([&] { return mirror.view().status.state == ContextStatus::State::SignInNeeded; });
        for (int refresh = 0; refresh < 10; ++refresh) {
            QVERIFY(failedWith(hub.cluster()->catalog(Freshness::Current, {}), ErrorKind::SignIn));
            QTest::qWait(50);
        }
        QCOMPARE(launchesOf(path), 1U);
        VERIFY_HAS(mirror.view().status.reason, "no luck");
        mirror.retry();
        eventually([&] { return launchesOf(path) == 2; });
    }

    void aLoginCanBeCancelled() {
        const QString path = plugin("exec sleep 600");
        const auto api = must(ApiCluster::open(as(execUser(path))));
        auto answer = std::async(std::launch::async, [&] { return whoIs(*api); });
        eventually([&] { return launchesOf(path) == 1; });
        api->connection().cancelLogin();
        QVERIFY(failedWith(answer.get(), ErrorKind::SignIn));
    }

    void loginsWithOnePluginAndArgumentsTakeTurns() {
        const QString busy = scratchPath("busy");
        const QString login = plugin(say("mkdir %1 || exit 1; sleep 0.1; rmdir %1; grant good-1", busy));
        std::vector<std::future<Result<QString>>> answers;
        for (const std::string profile : {"a", "b", "c"}) {
            const ContextConfig config = as(execUser(login, "env: [{name: PROFILE, value: " + profile + "}]"));
            answers.push_back(std::async(std::launch::async, [config] { return whoIs(config); }));
        }
        for (auto& answer : answers)
            QCOMPARE(must(answer.get()), "one");
        QCOMPARE(launchesOf(login), 3U);
    }

    void aLoginThatWaitsHoldsUpNoOther() {
        const QString done = scratchPath("done");
        const QString login =
            plugin(say("while [ $1 = browser ] && [ ! -e %1 ]; do sleep 0.05; done; grant good-1", done));
        const auto asking = [&](const std::string& way) {
            return std::async(std::launch::async,
                              [config = as(execUser(login, "args: [" + way + "]"))] { return whoIs(config); });
        };
        auto waiting = asking("browser");
        eventually([&] { return launchesOf(login) == 1; });
        auto quick = asking("cached");
        const bool wasAnswered = quick.wait_for(std::chrono::seconds(30)) == std::future_status::ready;
        must(writeFile(done, ""));
        QVERIFY(wasAnswered && quick.get() && waiting.get());
    }

    void obeysKuberc_data() {
        QTest::addColumn<QString>("policy");
        QTest::addColumn<QString>("refusal");
        const QString allowlist = "credentialPluginPolicy: Allowlist\ncredentialPluginAllowlist: ";
        QTest::newRow("no policy") << "aliases: []"
                                   << "";
        QTest::newRow("a mistake elsewhere") << "aliases: ["
                                             << "";
        QTest::newRow("allow all") << "credentialPluginPolicy: AllowAll"
                                   << "";
        QTest::newRow("deny all") << "credentialPluginPolicy: DenyAll"
                                  << "does not let";
        QTest::newRow("listed by path") << allowlist + "[{command: FOLDER/login}]" << "";
        QTest::newRow("listed by name") << allowlist + "[{name: login}]" << "";
        QTest::newRow("another of that name") << allowlist + "[{command: /opt/login}]" << "does not let";
        QTest::newRow("an empty list") << allowlist + "[]" << "only together";
        QTest::newRow("a mistyped policy") << "credentialPluginPolicy: denyall"
                                           << "must be";
        QTest::newRow("broken") << "credentialPluginPolicy: ["
                                << "kuberc:";
    }

    void obeysKuberc() {
        QFETCH(QString, policy);
        QFETCH(QString, refusal);
        const QString login = plugin("grant good-1");
        const QString folder = QFileInfo(login).path();
        const ScopedVariable path("PATH", folder + ':' + qEnvironmentVariable("PATH"));
        const ScopedVariable kuberc(
            "KUBERC", scratchFile("kuberc", "apiVersion: kubectl.config.k8s.io/v1beta1\nkind: Preference\n" +
                                                policy.replace("FOLDER", folder).toStdString()));
        const auto answer = whoIs(as(execUser(login)));
        QCOMPARE(launchesOf(login), refusal.isEmpty() ? 1U : 0U);
        VERIFY_HAS(answer ? "" : answer.error().message, refusal);
    }

    void onlyTheOpenedContextsPluginRuns() {
        std::vector<ContextConfig> contexts;
        QStringList plugins;
        for (int index = 0; index < 20; ++index) {
            plugins << plugin("grant good-1");
            contexts.push_back(as(execUser(plugins.last())));
            contexts.back().name = "c" + std::to_string(index);
        }
        const QString flags = " --kubeconfig " + scratchFile("config", kubeconfigOf(contexts));
        QCOMPARE(listAt(cli("contexts -o json" + flags).exits(0).json(), {"contexts"}).size(), 20U);
        cli("tree --context c7" + flags);
        for (int index = 0; index < 20; ++index)
            QCOMPARE(launchesOf(plugins[index]), index == 7 ? 1U : 0U);
    }

    void findsAPluginOnTheLoginShellsPath() {
        const QString folder = QFileInfo(plugin("grant good-1")).path();
        QFile::rename(folder + "/login", folder + "/only-in-profile");
        const ScopedVariable home(
            "HOME", QFileInfo(scratchFile(".profile", "echo welcome\nPATH=$PATH:" + folder.toStdString())).path());
        const ScopedVariable shell("SHELL", "/bin/sh");
        const ScopedVariable path("PATH", "/usr/bin:/bin");
        QCOMPARE(must(whoIs(as(execUser("only-in-profile")))), "one");
        const QString error = failureOf(whoIs(as(execUser("not-anywhere", "installHint: ask your admin"))));
        for (const QString& part : QStringList{"not-anywhere", "/usr/bin", folder, "ask your admin"})
            VERIFY_HAS(error, part);
    }

    void refusesAPluginThatNeverStopsPrinting() {
        VERIFY_HAS(failureOf(whoIs(as(execUser(plugin("exec yes"))))), "1 MiB");
    }

    void refreshesOidcTokensAndSavesThem() {
        const std::string fresh = idToken(now() + 600);
        std::atomic<int> grants = 0;
        const LoopbackServer issuer(
            LoopbackServer::http([&](const ReceivedRequest& request, Peer& peer) {
                if (request.target == "/.well-known/openid-configuration")
                    return peer.respond(
                        200, toJsonText({{"token_endpoint", "https://" + request.header("host") + "/token"}}));
                const bool valid = request.body.contains("refresh_token=first") && ++grants == 1;
                return peer.respond(valid ? 200 : 400,
                                    toJsonText({{"id_token", fresh}, {"refresh_token", "second"}}));
            }),
            must(cluster_->plane().authority().issue("issuer", "servers", "IP:127.0.0.1")));
        const Relay relay(*cluster_);
        ContextConfig config = relay.config();
        config.user.fields = {
            {"auth-provider",
             {{"name", "oidc"},
              {"config",
               {{"idp-issuer-url", issuer.url()},
                {"client-id", "id"},
                {"id-token", idToken(1)},
                {"refresh-token", "first"},
                {"idp-certificate-authority-data", toBase64(cluster_->plane().authority().own().certificate)}}}}}};
        const QString text = "# a comment\n" + qs(kubeconfigOf({config})) + "unknown: kept\n";
        const QString file = scratchFile("config", text.toStdString());
        for (int round = 0; round < 2; ++round)
            cli("tree --kubeconfig " + file).exits(0);
        QCOMPARE(grants.load(), 1);
        QCOMPARE(relay.requests().back().header("authorization"), "Bearer " + fresh);
        QCOMPARE(qs(contentOf(file)),
                 QString(text).replace(qs(idToken(1)), qs('"' + fresh + '"')).replace("first", "\"second\""));
    }

    void anOldProviderWorksUntilItsTokenExpires() {
        for (const auto& [provider, replacement] : {std::pair{"gcp", "gke-gcloud-auth-plugin"},
                                                    {"azure", "kubelogin"},
                                                    {"openstack", "client-keystone-auth"}}) {
            const auto user = [&, name = provider](UnixTime expiry) {
                return as(say("auth-provider: {name: %1, config: {access-token: good-1, expiry: '%2'}}", name,
                              formatTime(expiry))
                              .toStdString());
            };
            QCOMPARE(must(whoIs(user(now() + 600))), "one");
            VERIFY_HAS(failureOf(whoIs(user(now() - 600))), "command: " + qs(replacement));
        }
    }

    void theRequestLogHoldsNoCredential() {
        const Run logged =
            cli("tree -v --kubeconfig " + scratchFile("config", kubeconfigOf({as("token: good-1")})));
        VERIFY_HAS(logged.err, "GET /api");
        VERIFY_LACKS(logged.all(), "good-1");
    }

    void oneApiThatRefusesTheLoginDoesNotLockTheRest() {
        const Relay relay(*cluster_, [](const ReceivedRequest& request) {
            return Relay::Fault{request.target == "/apis/broken" ? 401 : 0};
        });
        ContextConfig config = relay.config();
        config.user.fields = yaml(execUser(plugin("grant any-$n")));
        const auto api = must(ApiCluster::open(config));
        for (int round = 0; round < 3; ++round) {
            QVERIFY(failedWith(api->call({.path = "/apis/broken"}, {}), ErrorKind::SignIn));
            QCOMPARE(must(whoIs(*api)), "admin");
        }
    }

    void aProxysPasswordStaysOutOfErrors() {
        ContextConfig config = cluster_->api().config();
        config.cluster.fields["proxy-url"] = "http://me:hun#ter2@127.0.0.1:1";
        const QString message = failureOf(whoIs(config));
        VERIFY_HAS(message, "percent-encoded");
        VERIFY_LACKS(message, "ter2");
    }
};

MAINSTAY_SUITE(CredentialsTest)

} // namespace mainstay::test

#include "credentials_test.moc"
