#pragma once

#include "core/base/result.h"

#include <functional>

namespace mainstay {

constexpr std::string_view kSandboxKubernetes = "1.34.3";

/// Where the projects publish their releases. Tests point these at a server of their own.
struct ReleaseSites {
    std::string kubernetes = "https://dl.k8s.io/release";
    std::string etcd = "https://github.com/etcd-io/etcd/releases/download";
    std::string helm = "https://get.helm.sh";
};

/// Finds or installs the programs that a sandbox and the tests need: etcd, the Kubernetes programs, and helm.
class Tools {
public:
    struct Options {
        /// Empty for whichever is at hand, or else kSandboxKubernetes.
        std::string kubernetes{};
        /// Where it installs; by default below the user's cache folder.
        QString folder{};
        ReleaseSites sites{};
        std::function<void(const QString&)> onProgress{};
    };

    explicit Tools(Options options);

    /// From KUBEBUILDER_ASSETS, PATH or an earlier install; else from conda-forge, if micromamba, mamba or conda is
    /// there; else from the project's own release, checked against its published SHA-256.
    [[nodiscard]] Result<QString> find(const std::string& program, const Stop& stop = {}) const;

private:
    struct Package;

    [[nodiscard]] Package packageOf(const std::string& program) const;
    [[nodiscard]] Result<> installWithConda(const QString& conda, const Package& package, const QString& prefix,
                                            const Stop& stop) const;
    [[nodiscard]] Result<> download(const std::string& program, const Package& package, const QString& target,
                                    const Stop& stop) const;

    Options options_;
};

} // namespace mainstay
