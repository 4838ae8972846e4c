#include "core/base/files.h"
#include "core/client/kubeconfig.h"
#include "core/client/oidc.h"
#include "core/client/proxy.h"
#include "core/client/query.h"
#include "tests/support/fixtures.h"

namespace mainstay::test {

class KubeconfigTest : public QObject {
    Q_OBJECT

    static QString config(const QString& name, const QString& cluster, const QString& user = "{}") {
        return scratchFile("config",
                           say("current-context: %1\ncontexts: [{name: %1, context: {cluster: c, user: u}}]\n"
                               "clusters: [{name: c, cluster: %2}]\nusers: [{name: u, user: %3}]\n",
                               name, cluster, user)
                               .toStdString());
    }

private slots:
    void theFirstFileToNameAnEntrySuppliesItWhole() {
        const QString first = config("one", "{server: 'https://127.0.0.1:1/prefix/'}");
        const QString second = config("two", "{server: 'https://127.0.0.1:2', tls-server-name: other}");
        const ScopedVariable files("KUBECONFIG",
                                   QStringList{"", scratchPath("missing"), first, second, first}.join(':'));
        const Kubeconfig merged = must(Kubeconfig::load());
        QCOMPARE(merged.contexts().size(), 2U);
        QCOMPARE(merged.currentContext(), "one");
        const ContextConfig two = must(merged.context("two"));
        QCOMPARE(two.server(), "https://127.0.0.1:1/prefix");
        QCOMPARE(two.cluster.text("tls-server-name"), "");
        QCOMPARE(two.ns, "default");
        QCOMPARE(must(Kubeconfig::load(second)).contexts().size(), 1U);
    }

    void refusesWhatKubectlRefuses() {
        VERIFY_HAS(failureOf(Kubeconfig::load("/no/such/file")), "/no/such/file");
        VERIFY_HAS(failureOf(Kubeconfig::load(scratchFile("twice", "users: [{name: u}, {name: u}]"))), "\"u\"");
        VERIFY_LACKS(failureOf(Kubeconfig::load(scratchFile("bad", "users:\n- user: {token: \"canary}\n"))),
                     "canary");
        for (const auto& [cluster, user, named] : std::vector<std::array<const char*, 3>>{
                 {"certificate-authority: a, certificate-authority-data: YQ==", "{}", "certificate-authority"},
                 {"certificate-authority-data: YQ==, insecure-skip-tls-verify: true", "{}", "insecure"},
                 {"", "{token: a, username: b}", "token"},
                 {"", "{exec: {command: a}, auth-provider: {name: oidc}}", "exec"},
                 {"", "{client-certificate-data: YQ==}", "client-key"},
                 {"", "{as-groups: [a]}", "as"}}) {
            const QString path = config("c", say("{server: 'https://127.0.0.1:1', %1}", cluster), user);
            VERIFY_HAS(failureOf(must(must(Kubeconfig::load(path)).context("")).validate()), named);
        }
    }

    void choosesProxiesAsGoDoes() {
        const ScopedVariable upper("HTTPS_PROXY", "http://127.0.0.1:1");
        const ScopedVariable lower("https_proxy", "http://127.0.0.1:2");
        const ScopedVariable except("NO_PROXY", "a.example, .b.example,192.0.2.0/24,c.example:6443");
        for (const auto& [host, proxied] : std::vector<std::pair<std::string, bool>>{{"other.example", true},
                                                                                     {"a.example", false},
                                                                                     {"x.a.example", false},
                                                                                     {"xa.example", true},
                                                                                     {"b.example", true},
                                                                                     {"x.b.example", false},
                                                                                     {"192.0.2.7", false},
                                                                                     {"198.51.100.1", true},
                                                                                     {"c.example:6443", false},
                                                                                     {"c.example", true},
                                                                                     {"localhost", false},
                                                                                     {"127.0.0.1:8", false}})
            QCOMPARE(proxyFromEnvironment("https://" + host), proxied ? "http://127.0.0.1:1" : "");
    }

    void writesTokensBackAndChangesNoOtherByte() {
        const auto text = [](const std::string& id, const std::string& refresh) {
            return "# größe\r\nusers:\r\n- name: other\r\n  user: {auth-provider: {config: {id-token: keep}}}\r\n- name: me\r\n"
                   "  user:\r\n    auth-provider:\r\n      config:\r\n        id-token: " +
                   id + "  # note\r\n        refresh-token: " + refresh + "\r\nunknown: [1,   2]\r\n";
        };
        QCOMPARE(must(withOidcTokens(text("'old'", "older"), "me", "new", "newer")), text("\"new\"", "\"newer\""));
    }

    void neverBuildsAPathToSomethingElse() {
        const KindPtr kind = assumedKind("v1", "ConfigMap", true);
        for (const char* name : {"", ".", "..", "a/b", "a%2Fb"})
            QVERIFY2(!objectPath({kind, "ns", name}), name);
        QVERIFY(!objectPath({kind, "../..", "a"}));
        QCOMPARE(must(objectPath({kind, "ns", "a b?c#d"})), "/api/v1/namespaces/ns/configmaps/a%20b%3Fc%23d");
    }
};

MAINSTAY_SUITE(KubeconfigTest)

} // namespace mainstay::test

#include "kubeconfig_test.moc"
