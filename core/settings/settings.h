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

/// Does a context's name have a word such as "prod", and none such as "non" or "pre" before it?
bool suggestsProduction(std::string_view context);

/// The paths of programs that render, by their usual names.
using Programs = std::map<std::string, QString>;

/// Where an owner's desired state comes from. With nothing set, what the cluster holds is used.
struct Source {
    /// Files, folders or kustomizations. An installer's input among them is rendered with its program.
    QStringList paths{};
    /// What was last asked for, if the cluster does not tell.
    QString originalPath{};
    /// Without `paths`, they render the input that the cluster holds.
    Programs programs{};
    /// KEY=VALUE, for that program.
    Strings values{};

    [[nodiscard]] bool isSet() const { return !paths.isEmpty() || !programs.empty() || !values.empty(); }
    [[nodiscard]] QString program(std::string_view name) const;
    /// Its paths, programs and values, for people.
    [[nodiscard]] QString describe() const;
    bool operator==(const Source&) const = default;
};

Result<> requireRememberable(const Source& source);

/// How one owner is reconciled.
struct Policy {
    Source source{};
    Strings ignore{};

    bool operator==(const Policy&) const = default;
};

/// What a cluster's policies are filed under.
struct ClusterKey {
    std::string id;
    /// The id that it has for an account that may not read the real one.
    std::string standIn{};
    std::string address{};
};

struct Preferences {
    int journalDays = 90;
    Programs programs{};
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

    /// The policies of a cluster's owners, by their ids. Those of format 1 were filed by address, and pass to the
    /// first
    /// cluster that answers there.
    [[nodiscard]] Result<std::map<std::string, Policy>> policies(const ClusterKey& cluster) const;
    [[nodiscard]] Result<bool> hasPolicies() const;
    Result<> setPolicy(const ClusterKey& cluster, const std::string& ownerId, const Policy& policy) const;
    Result<> forgetCluster(const std::string& clusterId) const;

    [[nodiscard]] Result<Preferences> preferences() const;
    Result<> setPreferences(const Preferences& preferences) const;

private:
    [[nodiscard]] Result<Json> load() const;
    Result<> change(const std::function<void(Json&)>& edit) const;

    QString path_;
};

} // namespace mainstay
