#include "core/client/kubeconfig.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/document/yaml_reader.h"

#include <QDir>
#include <QUrl>

#include <set>

namespace mainstay {
namespace {

using Entries = std::map<std::string, ConfigEntry>;

/// The first file that names an entry supplies it whole.
Result<> mergeSection(Entries& entries, const Json& config, const std::string& section, const QString& file) {
    const Json& list = at(config, {section + "s"});
    if (!list.is_null() && !list.is_array())
        return invalid(Tr::tr("%1: %2 must be a list."), file, section + "s");
    std::set<std::string> seen;
    for (const Json& item : listAt(list, {})) {
        const std::string name = ConfigEntry{.fields = item}.text("name");
        if (!seen.insert(name).second)
            return invalid(Tr::tr("%1: %2 lists the name \"%3\" twice."), file, section + "s", name);
        entries.try_emplace(name, ConfigEntry{name, at(item, {section}), file});
    }
    return {};
}

std::optional<ContextConfig> inClusterContext(const QString& folder) {
    const QString host = qEnvironmentVariable("KUBERNETES_SERVICE_HOST");
    const QString port = qEnvironmentVariable("KUBERNETES_SERVICE_PORT");
    if (host.isEmpty() || port.isEmpty() || !QFileInfo::exists(folder + "/token"))
        return std::nullopt;
    const QString server = "https://" + (host.contains(':') ? '[' + host + ']' : host) + ':' + port;
    const std::string ns(trimmed(readFile(folder + "/namespace", limits::kConfigBytes).value_or("default")));
    return ContextConfig{
        "in-cluster",
        ns,
        {"in-cluster", {{"server", server.toStdString()}, {"certificate-authority", "ca.crt"}}, folder + "/token"},
        {"service-account", {{"tokenFile", "token"}}, folder + "/token"}};
}

Result<> refuseBoth(const ConfigEntry& entry, std::string_view first, std::string_view second) {
    const auto isSet = [&](std::string_view field) { return !isOneOf(entry.text(field), {"", "false", "{}"}); };
    if (isSet(first) && isSet(second))
        return invalid(Tr::tr("%1: \"%2\" sets both %3 and %4. Keep one of them."), entry.file, entry.name, first,
                       second);
    return {};
}

} // namespace

std::string ConfigEntry::text(std::string_view field) const {
    const Json& value = at(fields, {field});
    return value.is_null() ? "" : scalarText(value);
}

QString ConfigEntry::resolve(const std::string& path) const {
    return QFileInfo(file).absoluteDir().absoluteFilePath(qs(path));
}

Result<std::string> ConfigEntry::content(const std::string& field) const {
    if (const std::string data = text(field + "-data"); !data.empty()) {
        if (auto bytes = fromBase64(trimmed(data)))
            return std::move(*bytes);
        return invalid(Tr::tr("%1: %2 of \"%3\" is not valid base64."), file, field + "-data", name);
    }
    return text(field).empty() ? "" : readFile(resolve(text(field)), limits::kConfigBytes);
}

std::string ContextConfig::server() const {
    const QString address = qs(trimmed(cluster.text("server")));
    const QUrl url(address.isEmpty() || address.contains("://") ? address : "https://" + address);
    const QString clean =
        url.toString(QUrl::FullyEncoded | QUrl::RemoveUserInfo | QUrl::RemoveQuery | QUrl::RemoveFragment);
    return (clean.endsWith('/') ? clean.chopped(1) : clean).toStdString();
}

Result<> ContextConfig::validate() const {
    if (cluster.file.isEmpty())
        return invalid(Tr::tr("The context \"%1\" names the cluster \"%2\", which no kubeconfig file defines."),
                       name, cluster.name);
    if (!user.name.empty() && user.file.isEmpty())
        return invalid(Tr::tr("The context \"%1\" names the user \"%2\", which no kubeconfig file defines."), name,
                       user.name);
    if (!server().starts_with("https://") && !server().starts_with("http://"))
        return invalid(Tr::tr("%1: the cluster \"%2\" has no valid server address."), cluster.file, cluster.name);
    TRY(refuseBoth(cluster, "certificate-authority", "certificate-authority-data"));
    TRY(refuseBoth(cluster, "certificate-authority", "insecure-skip-tls-verify"));
    TRY(refuseBoth(cluster, "certificate-authority-data", "insecure-skip-tls-verify"));
    TRY(refuseBoth(user, "client-certificate", "client-certificate-data"));
    TRY(refuseBoth(user, "client-key", "client-key-data"));
    TRY(refuseBoth(user, "token", "username"));
    TRY(refuseBoth(user, "token", "password"));
    TRY(refuseBoth(user, "exec", "auth-provider"));
    const auto has = [&](const std::string& field) {
        return !user.text(field).empty() || !user.text(field + "-data").empty();
    };
    if (has("client-certificate") && !has("client-key"))
        return invalid(Tr::tr("%1: \"%2\" sets %3 without %4."), user.file, user.name, "client-certificate",
                       "client-key");
    for (const char* field : {"as-uid", "as-groups", "as-user-extra"}) {
        if (!isOneOf(user.text(field), {"", "[]", "{}"}) && !has("as"))
            return invalid(Tr::tr("%1: \"%2\" sets %3 without %4."), user.file, user.name, field, "as");
    }
    return {};
}

QStringList Kubeconfig::searchPath(const QString& explicitFile) {
    if (!explicitFile.isEmpty())
        return {explicitFile};
    QStringList files = qEnvironmentVariable("KUBECONFIG").split(':', Qt::SkipEmptyParts);
    files.removeDuplicates();
    return files.isEmpty() ? QStringList{QDir::homePath() + "/.kube/config"} : files;
}

Result<Kubeconfig> Kubeconfig::load(const QString& explicitFile, const QString& serviceAccountFolder) {
    Kubeconfig merged;
    Entries clusters;
    Entries users;
    Entries contexts;
    for (const QString& file : searchPath(explicitFile)) {
        if (explicitFile.isEmpty() && isAbsent(file))
            continue;
        const auto parsed = TRY(parseDocuments(TRY(readFile(file, limits::kConfigBytes)), file));
        if (parsed.documents.empty())
            continue;
        const Json& config = parsed.documents.front().value;
        if (!config.is_object() || !isOneOf(textAt(config, {"kind"}), {"", "Config"}))
            return invalid(Tr::tr("%1 is not a kubeconfig file."), file);
        TRY(mergeSection(clusters, config, "cluster", file));
        TRY(mergeSection(users, config, "user", file));
        TRY(mergeSection(contexts, config, "context", file));
        if (merged.current_.empty())
            merged.current_ = ConfigEntry{.fields = config}.text("current-context");
    }
    const auto entryOf = [](const Entries& entries, const std::string& name) {
        return entries.contains(name) ? entries.at(name) : ConfigEntry{name};
    };
    for (const auto& [name, context] : contexts) {
        const std::string ns = context.text("namespace");
        merged.contexts_.push_back({name, ns.empty() ? "default" : ns, entryOf(clusters, context.text("cluster")),
                                    entryOf(users, context.text("user")), searchPath(explicitFile).join(':')});
    }
    if (merged.contexts_.empty() && explicitFile.isEmpty()) {
        if (auto inCluster = inClusterContext(serviceAccountFolder)) {
            merged.current_ = inCluster->name;
            merged.contexts_.push_back(std::move(*inCluster));
        }
    }
    return merged;
}

Result<ContextConfig> Kubeconfig::context(const std::string& name) const {
    const std::string& wanted = name.empty() ? current_ : name;
    if (const auto found = std::ranges::find(contexts_, wanted, &ContextConfig::name); found != contexts_.end())
        return *found;
    if (contexts_.empty())
        return invalid(
            Tr::tr("No kubeconfig context was found. Set KUBECONFIG, pass --kubeconfig, or try the sandbox."));
    Strings names;
    std::ranges::transform(contexts_, std::back_inserter(names), &ContextConfig::name);
    const QString known = oneLine(qs(join(names, ", ")));
    return wanted.empty() ? invalid(Tr::tr("No context is current. Choose one with --context: %1"), known)
                          : invalid(Tr::tr("There is no context \"%1\". There are: %2"), wanted, known);
}

} // namespace mainstay
