#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/sandbox/loopback_server.h"
#include "tests/support/test_cluster.h"

#include <QDir>
#include <QStandardPaths>

#include <csignal>

namespace mainstay::test {

class SandboxTest : public QObject {
    Q_OBJECT

    /// The entries in /proc of the programs that run in this folder.
    static QStringList processesIn(const QString& folder) {
        QStringList found = QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs);
        found.removeIf(
            [&](const QString& id) { return !QFile::symLinkTarget("/proc/" + id + "/cwd").startsWith(folder); });
        return found;
    }

    /// The local and remote addresses of their TCP sockets, as the kernel prints them.
    static std::set<QString> addressesOf(const QStringList& processes) {
        std::set<QString> sockets;
        for (const QString& id : processes) {
            for (const QFileInfo& file : QDir("/proc/" + id + "/fd").entryInfoList(QDir::System | QDir::Files))
                sockets.insert(file.symLinkTarget().section("socket:[", 1).section(']', 0, 0));
        }
        std::set<QString> addresses;
        for (const char* table : {"/proc/net/tcp", "/proc/net/tcp6"}) {
            for (const QString& line : qs(readFile(table, limits::kConfigBytes).value_or("")).split('\n')) {
                const QStringList columns = line.simplified().split(' ');
                if (columns.size() > 9 && sockets.contains(columns[9])) {
                    addresses.insert(columns[1].section(':', 0, 0));
                    addresses.insert(columns[columns[3] == "0A" ? 1 : 2].section(':', 0, 0));
                }
            }
        }
        return addresses;
    }

private slots:
    void showsTheSampleAndLeavesNothingBehind() {
        for (const int signal : {SIGINT, SIGKILL}) {
            Background sandbox(builtProgram("kubectl-mainstay"), "sandbox");
            sandbox.awaitOutput("/kubeconfig\n");
            const QString config = QRegularExpression("^/\\S+/kubeconfig$", QRegularExpression::MultilineOption)
                                       .match(sandbox.output())
                                       .captured();
            const QString folder = QFileInfo(config).path();
            const QString demo = " istiooperator/demo -n demo-mesh --kubeconfig " + config;
            eventually([&] { return qs(cli("tree" + demo).exits(0).out).contains("ImagePullBackOff"); });
            VERIFY_HAS(cli("diff -f " + folder + "/demo-mesh.yaml" + demo).exits(1).out, "drift");
            QVERIFY(processesIn(folder).size() >= 3);
            QVERIFY(addressesOf(processesIn(folder)) == std::set<QString>{"0100007F"});
            QVERIFY(!(QFile::permissions(folder) & (QFile::ExeGroup | QFile::ExeOther)));
            QCOMPARE(sandbox.end(signal), signal == SIGINT ? 0 : -1);
            eventually([&] { return processesIn(folder).isEmpty() && !QFile::exists(folder); });
        }
    }

    void downloadsReleasesAndChecksThem() {
        const QString member =
            say("etcd-v3.5.21-linux-%1/etcd", QSysInfo::currentCpuArchitecture().replace("x86_64", "amd64"));
        const QString staged = scratchFile(member, "an etcd");
        const std::string archive =
            run("tar", say("-czf - -C %1 %2", QString(staged).remove(member), member)).exits(0).out;
        const LoopbackServer site(LoopbackServer::http([&](const ReceivedRequest& request, Peer& peer) {
            const std::string& path = request.target;
            if (path.ends_with("SHA256SUMS"))
                return peer.respond(200, sha256Hex("other") + "  other.tar.gz\n" + sha256Hex(archive) + "  " +
                                             member.section('/', 0, 0).toStdString() + ".tar.gz\n");
            if (path.ends_with(".tar.gz"))
                return path.starts_with("/moved") ? peer.respond(200, archive)
                                                  : peer.respond(302, "", {"Location: /moved" + path});
            return peer.respond(200, path.ends_with(".sha256")          ? sha256Hex("a server")
                                     : path.ends_with("kube-apiserver") ? "a server"
                                                                        : "tampered");
        }));
        const QString bare = QFileInfo(scratchPath("tar")).path();
        for (const char* program : {"tar", "gzip"})
            QFile::link(QStandardPaths::findExecutable(program), bare + '/' + program);
        const ScopedVariable path("PATH", bare);
        const ScopedVariable assets("KUBEBUILDER_ASSETS", {});
        const Tools tools({.folder = scratchPath("tools"), .sites = {site.url(), site.url(), site.url()}});
        QCOMPARE(contentOf(must(tools.find("kube-apiserver"))), "a server");
        QCOMPARE(contentOf(must(tools.find("etcd"))), "an etcd");
        for (int attempt = 0; attempt < 2; ++attempt)
            VERIFY_HAS(failureOf(tools.find("kube-controller-manager")), "SHA-256");

        const QString given = scratchScript("etcd", "");
        const ScopedVariable preferred("KUBEBUILDER_ASSETS", QFileInfo(given).path());
        QCOMPARE(must(tools.find("etcd")), given);
    }

    void saysWhyAProgramDidNotStart() {
        const ScopedVariable assets("KUBEBUILDER_ASSETS",
                                    QFileInfo(scratchScript("etcd", "echo out of order; exit 1")).path());
        VERIFY_HAS(cli("sandbox").exits(2).err, "out of order");
    }
};

MAINSTAY_SUITE(SandboxTest)

} // namespace mainstay::test

#include "sandbox_test.moc"
