#include "core/sandbox/control_plane.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/document/yaml_writer.h"

#include <QDir>
#include <QTemporaryDir>

namespace mainstay {
namespace {

std::string loopbackUrl(int port) {
    return "https://127.0.0.1:" + std::to_string(port);
}

} // namespace

Result<std::unique_ptr<ControlPlane>> ControlPlane::start(const Options& options, const Stop& stop) {
    std::unique_ptr<ControlPlane> plane(new ControlPlane(options, TRY(Authority::create())));
    const Tools tools(options.tools);
    for (const char* program : {"etcd", "kube-apiserver", "kube-controller-manager"})
        plane->programs_[program] = TRY(tools.find(program, stop));
    if (options.tools.onProgress)
        options.tools.onProgress(Tr::tr("Starting the sandbox…"));

    QTemporaryDir folder(QDir::tempPath() + "/mainstay-sandbox");
    if (!folder.isValid())
        return fail(ErrorKind::Io, Tr::tr("Cannot create a temporary folder: %1"), folder.errorString());
    plane->folder_ = folder.path();
    plane->janitor_ = TRY(TetheredProcess::removeAfterwards(folder.path()));
    folder.setAutoRemove(false);
    plane->ports_ = TRY(freePorts(3));
    TRY(plane->writeCredentials());

    const std::string clients = loopbackUrl(plane->ports_[1]);
    const std::string peers = loopbackUrl(plane->ports_[2]);
    Strings flags{"--data-dir=etcd",
                  "--listen-client-urls=" + clients,
                  "--advertise-client-urls=" + clients,
                  "--listen-peer-urls=" + peers,
                  "--initial-advertise-peer-urls=" + peers,
                  "--initial-cluster=default=" + peers,
                  "--heartbeat-interval=20",
                  "--election-timeout=100",
                  "--quota-backend-bytes=8000000000",
                  "--unsafe-no-fsync"};
    for (const std::string side : {"--", "--peer-"})
        flags.insert(flags.end(), {side + "cert-file=server.crt", side + "key-file=server.key",
                                   side + "trusted-ca-file=ca.crt", side + "client-cert-auth"});
    plane->etcd_ = TRY(plane->launch("etcd", flags));
    plane->cluster_ = TRY(ApiCluster::open(TRY(TRY(Kubeconfig::load(plane->kubeconfig())).context(""))));
    TRY(plane->startApiServer(stop));
    if (options.controllers)
        TRY(plane->startControllers());
    return plane;
}

ControlPlane::~ControlPlane() = default;

Result<> ControlPlane::writeCredentials() {
    const ClientCertificate server = TRY(authority_.issue("sandbox", "servers", "IP:127.0.0.1,DNS:localhost"));
    const ClientCertificate admin = TRY(authority_.issue("sandbox-admin", "system:masters"));
    const ClientCertificate tokenSigner = TRY(authority_.issue("service-accounts", "servers"));
    const std::string& name = options_.context;
    const auto named = [&](const char* section, Json fields) {
        return Json::array({{{"name", name}, {section, std::move(fields)}}});
    };
    const Json config{
        {"apiVersion", "v1"},
        {"kind", "Config"},
        {"current-context", name},
        {"contexts", named("context", {{"cluster", name}, {"user", name}})},
        {"clusters", named("cluster", {{"server", loopbackUrl(ports_[0])},
                                       {"certificate-authority-data", toBase64(authority_.own().certificate)}})},
        {"users", named("user", {{"client-certificate-data", toBase64(admin.certificate)},
                                 {"client-key-data", toBase64(admin.key)}})}};
    for (const auto& [file, content] : {std::pair{"ca.crt", authority_.own().certificate},
                                        {"server.crt", server.certificate},
                                        {"server.key", server.key},
                                        {"tokens.key", tokenSigner.key},
                                        {"kubeconfig", toYaml(config)}})
        TRY(writeFile(folder_ + '/' + file, content, Access::OwnerOnly));
    return {};
}

Result<std::unique_ptr<TetheredProcess>> ControlPlane::launch(const std::string& program, const Strings& flags) {
    Strings command{programs_.at(program).toStdString()};
    command.append_range(flags);
    return TetheredProcess::run(command, folder_, folder_ + '/' + qs(program) + ".log");
}

Failure ControlPlane::endedEarly(const std::string& program) const {
    constexpr qsizetype kShownLength = 1200;
    const QString log = qs(readFile(folder_ + '/' + qs(program) + ".log", limits::kManifestBytes).value_or(""));
    return fail(ErrorKind::Io, Tr::tr("The sandbox's %1 did not start. Its log ends:\n%2"), program,
                log.right(kShownLength).trimmed());
}

Result<> ControlPlane::startApiServer(const Stop& stop) {
    Strings flags{
        "--bind-address=127.0.0.1", "--advertise-address=127.0.0.1", "--secure-port=" + std::to_string(ports_[0]),
        "--etcd-servers=" + loopbackUrl(ports_[1]), "--etcd-cafile=ca.crt", "--etcd-certfile=server.crt",
        "--etcd-keyfile=server.key", "--tls-cert-file=server.crt", "--tls-private-key-file=server.key",
        "--client-ca-file=ca.crt", "--authorization-mode=RBAC",
        "--service-account-issuer=" + loopbackUrl(ports_[0]), "--service-account-key-file=tokens.key",
        "--service-account-signing-key-file=tokens.key", "--service-cluster-ip-range=10.96.0.0/16",
        "--allow-privileged",
        // These three keep it from dialling a Service, a webhook or itself at any other address.
        "--endpoint-reconciler-type=none", "--enable-aggregator-routing",
        "--disable-admission-plugins=MutatingAdmissionWebhook,ValidatingAdmissionWebhook,TaintNodesByCondition"};
    flags.append_range(options_.apiServerFlags);
    apiServer_ = TRY(launch("kube-apiserver", flags));
    const auto deadline = Clock::now() + std::chrono::seconds(90);
    Connection& connection = cluster_->connection();
    while (!connection.send({.path = "/readyz"}, stop) ||
           !connection.send({.path = "/api/v1/namespaces/default"}, stop)) {
        if (etcd_->hasEnded())
            return endedEarly("etcd");
        if (apiServer_->hasEnded() || Clock::now() > deadline)
            return endedEarly("kube-apiserver");
        if (!sleepFor(Milliseconds(50), stop))
            return cancelled();
    }
    return {};
}

Result<> ControlPlane::startControllers() {
    // With no kubelets, the node lifecycle controller would soon taint every Node.
    controllers_ = TRY(launch(
        "kube-controller-manager",
        {"--kubeconfig=kubeconfig", "--secure-port=0", "--bind-address=127.0.0.1", "--leader-elect=false",
         "--controllers=*,-nodelifecycle", "--service-account-private-key-file=tokens.key", "--root-ca-file=ca.crt",
         "--flex-volume-plugin-dir=plugins", "--kube-api-qps=1000", "--kube-api-burst=2000"}));
    return {};
}

} // namespace mainstay
