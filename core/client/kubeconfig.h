#pragma once

#include "core/document/json.h"

#include <QStringList>

namespace mainstay {

/// A cluster or user entry, with the file that its relative paths start from.
struct ConfigEntry {
    std::string name;
    Json fields = Json::object();
    QString file;

    /// Empty if unset. A number or boolean that lost its quotes still reads as text.
    [[nodiscard]] std::string text(std::string_view field) const;
    [[nodiscard]] QString resolve(const std::string& path) const;
    /// The content of `field`-data, or else of the file that `field` names.
    [[nodiscard]] Result<std::string> content(const std::string& field) const;

    bool operator==(const ConfigEntry&) const = default;
};

/// All that is needed to connect to one context.
struct ContextConfig {
    std::string name;
    std::string ns = "default";
    ConfigEntry cluster;
    ConfigEntry user;
    /// The files that it comes from, as KUBECONFIG would list them.
    QString files{};

    /// With a scheme, and without a password or a trailing slash.
    [[nodiscard]] std::string server() const;
    /// Refuses fields that contradict each other, as kubectl does.
    [[nodiscard]] Result<> validate() const;

    bool operator==(const ContextConfig&) const = default;
};

/// The merged kubeconfig files.
class Kubeconfig {
public:
    /// The explicit file, else those in KUBECONFIG, else ~/.kube/config.
    static QStringList searchPath(const QString& explicitFile);
    /// With no context in any file and no explicit one, a Pod's own service account becomes "in-cluster".
    static Result<Kubeconfig>
    load(const QString& explicitFile = {},
         const QString& serviceAccountFolder = "/var/run/secrets/kubernetes.io/serviceaccount");

    [[nodiscard]] const std::vector<ContextConfig>& contexts() const { return contexts_; }
    [[nodiscard]] const std::string& currentContext() const { return current_; }
    /// The current context if `name` is empty.
    [[nodiscard]] Result<ContextConfig> context(const std::string& name) const;

private:
    std::vector<ContextConfig> contexts_;
    std::string current_;
};

} // namespace mainstay
