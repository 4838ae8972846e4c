#pragma once

#include "core/client/api_cluster.h"
#include "core/sandbox/certificates.h"
#include "core/sandbox/tethered_process.h"
#include "core/sandbox/tools.h"

namespace mainstay {

/// A real etcd, kube-apiserver and kube-controller-manager on loopback, with fresh credentials in a private folder.
/// They dial nothing else, and end with this object or this program.
class ControlPlane {
public:
    struct Options {
        Tools::Options tools{};
        std::string context = "sandbox";
        bool controllers = true;
        Strings apiServerFlags{};
    };

    static Result<std::unique_ptr<ControlPlane>> start(const Options& options, const Stop& stop = {});
    ~ControlPlane();
    Q_DISABLE_COPY_MOVE(ControlPlane)

    [[nodiscard]] const QString& folder() const { return folder_; }
    [[nodiscard]] QString kubeconfig() const { return folder_ + "/kubeconfig"; }
    [[nodiscard]] const Authority& authority() const { return authority_; }
    /// Connected as an administrator.
    [[nodiscard]] const std::shared_ptr<ApiCluster>& cluster() const { return cluster_; }

    Result<> startControllers();
    void stopControllers() { controllers_.reset(); }
    void stopApiServer() { apiServer_.reset(); }
    Result<> startApiServer(const Stop& stop = {});

private:
    ControlPlane(Options options, Authority authority)
        : options_(std::move(options)), authority_(std::move(authority)) {}
    Result<> writeCredentials();
    Result<std::unique_ptr<TetheredProcess>> launch(const std::string& program, const Strings& flags);
    [[nodiscard]] Failure endedEarly(const std::string& program) const;

    Options options_;
    Authority authority_;
    QString folder_;
    std::map<std::string, QString> programs_;
    /// The API server's, then etcd's two.
    std::vector<int> ports_;
    std::unique_ptr<TetheredProcess> janitor_;
    std::unique_ptr<TetheredProcess> etcd_;
    std::unique_ptr<TetheredProcess> apiServer_;
    std::unique_ptr<TetheredProcess> controllers_;
    std::shared_ptr<ApiCluster> cluster_;
};

} // namespace mainstay
