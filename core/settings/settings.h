#pragma once

#include "core/document/json.h"

#include <QStringList>

#include <functional>

namespace mainstay {

struct ContextSettings {
    std::string colour;
    bool readOnly = false;
    /// Namespaces to read where a cluster-wide list is refused.
    Strings namespaces;
    /// Resources that are never requested, such as "secrets" or "leases.coordination.k8s.io".
    Strings excludedKinds;

    bool operator==(const ContextSettings&) const = default;
};

/// Where an owner's desired state comes from. With nothing set, its Helm release or last-applied is used.
struct Source {
    /// Files, folders or kustomizations. IstioOperator files among them are rendered with istioctl.
    QStringList paths;
    /// What was last asked for, if the cluster does not tell.
    QString originalPath;
    /// The istioctl to render with. Without `paths`, it renders the live IstioOperator.
    QString istioctl;
    Strings values;

    [[nodiscard]] bool isSet() const { return !paths.isEmpty() || !istioctl.isEmpty() || !values.empty(); }
    bool operator==(const Source&) const = default;
};

Result<> requireRememberable(const Source& source);

struct OwnerSettings {
    Source source;
    Strings ignore;

    bool operator==(const OwnerSettings&) const = default;
};

struct Preferences {
    int journalDays = 90;
    QString istioctl;
};

/// settings.json, shared by the window and the command line. Each call reads the file afresh, so that a switch set
/// in one program holds in the other at once. A damaged file is an error and is never overwritten, since it may be
/// what keeps a context read-only.
class Settings {
public:
    static constexpr int kFormatVersion = 2;

    Settings();
    explicit Settings(QString path) : path_(std::move(path)) {}

    [[nodiscard]] Result<ContextSettings> context(const std::string& name) const;
    Result<> setContext(const std::string& name, const ContextSettings& settings) const;

    /// Owners are filed under the server's address: the same context name can mean another cluster tomorrow.
    [[nodiscard]] Result<OwnerSettings> owner(const std::string& server, const std::string& ownerId) const;
    Result<> setOwner(const std::string& server, const std::string& ownerId, const OwnerSettings& settings) const;
    [[nodiscard]] Result<Strings> rememberedOwners(const std::string& server) const;
    Result<> forgetServer(const std::string& server) const;

    [[nodiscard]] Result<Preferences> preferences() const;
    Result<> setPreferences(const Preferences& preferences) const;

private:
    [[nodiscard]] Result<Json> load() const;
    Result<> change(const std::function<void(Json&)>& edit) const;

    QString path_;
};

} // namespace mainstay
