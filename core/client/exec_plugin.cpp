#include "core/client/exec_plugin.h"

#include "core/base/program.h"
#include "core/client/kuberc.h"

#include <QScopeGuard>

namespace mainstay {
namespace {

/// What the logins of all contexts share.
class LoginDesk {
public:
    std::optional<Credential> recall(const std::string& key, const Credential* refused) {
        const std::scoped_lock lock(mutex_);
        const auto found = issued_.find(key);
        if (found == issued_.end() || found->second.isExpired() || (refused && refused->isSameAs(found->second)))
            return std::nullopt;
        return found->second;
    }
    void remember(const std::string& key, const Credential& credential) {
        const std::scoped_lock lock(mutex_);
        issued_[key] = credential;
    }
    bool takeTurn(const QStringList& login, const Stop& stop) {
        std::unique_lock lock(mutex_);
        if (!freed_.wait(lock, stop, [&] { return !running_.contains(login); }))
            return false;
        running_ << login;
        return true;
    }
    void endTurn(const QStringList& login) {
        const std::scoped_lock lock(mutex_);
        running_.removeOne(login);
        freed_.notify_all();
    }

private:
    std::mutex mutex_;
    std::condition_variable_any freed_;
    QList<QStringList> running_;
    std::map<std::string, Credential> issued_;
};

Result<Json> clusterInfo(const ContextConfig& config) {
    const ConfigEntry& cluster = config.cluster;
    Json info{{"server", cluster.text("server")}, {"config", nullptr}};
    for (const char* field : {"tls-server-name", "insecure-skip-tls-verify", "proxy-url", "disable-compression"}) {
        if (const Json* value = member(&cluster.fields, field))
            info[field] = *value;
    }
    if (const std::string authority = TRY(cluster.content("certificate-authority")); !authority.empty())
        info["certificate-authority-data"] = toBase64(authority);
    for (const Json& extension : listAt(cluster.fields, {"extensions"})) {
        if (textAt(extension, {"name"}) == "client.authentication.k8s.io/exec")
            info["config"] = at(extension, {"extension"});
    }
    return info;
}

Result<bool> mayUseTerminal(const Json& exec, const LoginHooks& hooks) {
    const auto& apiVersion = textAt(exec, {"apiVersion"});
    if (!isOneOf(apiVersion, {"client.authentication.k8s.io/v1", "client.authentication.k8s.io/v1beta1"}))
        return invalid(Tr::tr("The exec plugin's apiVersion \"%1\" is not supported. Use %2."), apiVersion,
                       "client.authentication.k8s.io/v1beta1");
    const auto& mode = textAt(exec, {"interactiveMode"});
    if (!isOneOf(mode, {"Never", "IfAvailable", "Always"}) && (!mode.empty() || apiVersion.ends_with("/v1")))
        return invalid(Tr::tr("The exec plugin needs an interactiveMode of Never, IfAvailable or Always."));
    if (mode == "Always" && !hooks.hasTerminal)
        return invalid(
            Tr::tr("The exec plugin has interactiveMode Always, and so needs a terminal. Use IfAvailable, or "
                   "start Mainstay from a terminal."));
    return mode != "Never" && hooks.hasTerminal;
}

Result<Command> pluginCommand(const ContextConfig& config, const LoginHooks& hooks, const Stop& stop) {
    const Json& exec = at(config.user.fields, {"exec"});
    const bool interactive = TRY(mayUseTerminal(exec, hooks));
    const auto& name = textAt(exec, {"command"});
    auto found = findProgram(!name.contains('/') ? qs(name) : config.user.resolve(name), stop);
    if (!found)
        return invalid((found.error().message + '\n' + qs(textAt(exec, {"installHint"}))).trimmed());

    TRY(requirePluginAllowed(*found));
    Command command{.program = found->path,
                    .environment = {{"PATH", found->searchPath}},
                    .outputLimit = limits::kPluginOutputBytes,
                    .interactive = interactive,
                    .onMessage = hooks.onMessage};
    for (const auto& argument : stringsAt(exec, {"args"}))
        command.arguments << qs(argument);
    for (const Json& variable : listAt(exec, {"env"}))
        command.environment[qs(textAt(variable, {"name"}))] = qs(ConfigEntry{.fields = variable}.text("value"));
    Json info{{"apiVersion", at(exec, {"apiVersion"})},
              {"kind", "ExecCredential"},
              {"spec", {{"interactive", interactive}}}};
    if (flagAt(exec, {"provideClusterInfo"}))
        info["spec"]["cluster"] = TRY(clusterInfo(config));
    command.environment["KUBERNETES_EXEC_INFO"] = qs(toJsonText(info));
    return command;
}

Result<Credential> readExecCredential(const std::string& output, const std::string& apiVersion) {
    const Json reply = TRY(parseJson(output));
    if (textAt(reply, {"apiVersion"}) != apiVersion || textAt(reply, {"kind"}) != "ExecCredential")
        return invalid(Tr::tr("It did not print an ExecCredential of %1."), apiVersion);
    const Json& status = at(reply, {"status"});
    const auto& token = textAt(status, {"token"});
    Credential credential{token.empty() ? "" : "Bearer " + token,
                          {textAt(status, {"clientCertificateData"}), textAt(status, {"clientKeyData"})},
                          parseTime(textAt(status, {"expirationTimestamp"}))};
    const bool hasCertificate = !credential.identity.certificate.empty();
    if (hasCertificate == credential.identity.key.empty() || (token.empty() && !hasCertificate))
        return invalid(Tr::tr("It gave neither a token nor a certificate with its key."));
    // One that is born expired, as with a wrong clock, would start the plugin for every request.
    if (credential.isExpired())
        credential.expires = 0;
    return credential;
}

} // namespace

Result<Credential> execCredential(const ContextConfig& config, const LoginHooks& hooks, const Credential* refused,
                                  const Stop& stop) {
    static LoginDesk desk;
    const Json& exec = at(config.user.fields, {"exec"});
    const std::string key = toJsonText(Json::array({exec, config.cluster.fields, config.user.file.toStdString()}));
    if (auto known = desk.recall(key, refused))
        return *known;

    const auto announce = [&](bool running) {
        if (hooks.onLogin)
            hooks.onLogin(running);
    };
    announce(true);
    const auto announceEnd = qScopeGuard([&] { announce(false); });
    const Command command = TRY(pluginCommand(config, hooks, stop));
    const QStringList login = QStringList(command.program) + command.arguments;
    if (!desk.takeTurn(login, stop))
        return cancelled();
    const auto endTurn = qScopeGuard([&] { desk.endTurn(login); });
    if (auto known = desk.recall(key, refused))
        return *known;
    const std::string output = TRY(runProgram(command, stop));
    Credential credential = TRY(about(command.program, readExecCredential(output, textAt(exec, {"apiVersion"}))));
    desk.remember(key, credential);
    return credential;
}

} // namespace mainstay
