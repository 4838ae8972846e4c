#include "core/client/kuberc.h"

#include "core/base/files.h"
#include "core/document/json.h"
#include "core/document/yaml_reader.h"

#include <QDir>
#include <QStandardPaths>

namespace mainstay {
namespace {

/// Empty if there is none to obey.
QString kubercPath() {
    const QString named = qEnvironmentVariable("KUBERC");
    if (named == "off" || qEnvironmentVariable("KUBECTL_KUBERC").compare("false", Qt::CaseInsensitive) == 0)
        return {};
    const QString usual = QDir::homePath() + "/.kube/kuberc";
    return named.isEmpty() && !isAbsent(usual) ? usual : named;
}

Result<Json> readPreferences(const QString& path) {
    const std::string text = TRY(readFile(path, limits::kConfigBytes));
    // A mistake in a file that says nothing of plugins is for kubectl to report.
    auto parsed = containsIgnoringCase(text, "credentialplugin") || text.contains('\0')
                      ? TRY(parseDocuments(text, path))
                      : ParsedDocuments();
    // A file may hold one document for each version of the format.
    for (auto& document : parsed.documents) {
        if (document.value.contains("credentialPluginPolicy") ||
            document.value.contains("credentialPluginAllowlist"))
            return std::move(document.value);
    }
    return Json::object();
}

Result<bool> isListed(const Json& allowlist, const FoundProgram& plugin) {
    bool listed = false;
    for (const Json& entry : allowlist) {
        const QString command = qs(textAt(entry, {entry.contains("command") ? "command" : "name"}));
        if (command.isEmpty())
            return invalid(Tr::tr("Each entry of credentialPluginAllowlist needs a command."));
        const QString path =
            command.contains('/')
                ? QFileInfo(command).absoluteFilePath()
                : QStandardPaths::findExecutable(command, plugin.searchPath.split(':', Qt::SkipEmptyParts));
        listed = listed || QDir::cleanPath(path) == QDir::cleanPath(plugin.path);
    }
    return listed;
}

Result<bool> allows(const Json& preferences, const FoundProgram& plugin) {
    const std::string policy = at(preferences, {"credentialPluginPolicy"}).is_null()
                                   ? ""
                                   : scalarText(preferences["credentialPluginPolicy"]);
    const Json& allowlist = at(preferences, {"credentialPluginAllowlist"});
    if (!isOneOf(policy, {"", "AllowAll", "DenyAll", "Allowlist"}))
        return invalid(Tr::tr("credentialPluginPolicy must be AllowAll, DenyAll or Allowlist, not \"%1\"."),
                       policy);
    if (policy == "Allowlist" ? listAt(allowlist, {}).empty() : !allowlist.is_null())
        return invalid(Tr::tr(
            "A list of commands in credentialPluginAllowlist and credentialPluginPolicy: Allowlist go only together."));
    return policy == "Allowlist" ? isListed(allowlist, plugin) : policy != "DenyAll";
}

} // namespace

Result<> requirePluginAllowed(const FoundProgram& plugin) {
    const QString path = kubercPath();
    if (!path.isEmpty() && !TRY(about(path, allows(TRY(readPreferences(path)), plugin))))
        return refused(Tr::tr("The credentialPluginPolicy in %1 does not let %2 run."), path, plugin.path);
    return {};
}

} // namespace mainstay
