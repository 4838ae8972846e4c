#include "core/client/credentials.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/client/exec_plugin.h"
#include "core/client/oidc.h"

namespace mainstay {
namespace {

constexpr UnixTime kFileCacheSeconds = 50;

std::string replacementStanza(const std::string& provider) {
    const std::string start = "  exec:\n    apiVersion: client.authentication.k8s.io/v1beta1\n    command: ";
    if (provider == "gcp")
        return start + "gke-gcloud-auth-plugin\n    provideClusterInfo: true";
    if (provider == "azure")
        return start + "kubelogin\n    args: [get-token, --login, azurecli, --server-id, <apiserver-id>]";
    return start + "client-keystone-auth";
}

/// The providers that Kubernetes 1.26 removed cannot refresh, but their last token still works for a while.
Result<Credential> storedProviderToken(const std::string& provider, const ConfigEntry& stored) {
    const std::string token = stored.text("access-token");
    const UnixTime expires = parseInteger(stored.text("expires-on")).value_or(parseTime(stored.text("expiry")));
    Credential credential{"Bearer " + token, {}, expires};
    if (!token.empty() && !credential.isExpired())
        return credential;
    return fail(
        ErrorKind::SignIn,
        Tr::tr("The stored %1 token has expired, and Kubernetes no longer supports this auth-provider. In %2, "
               "replace the auth-provider of \"%3\" with:\n%4"),
        provider, stored.file, stored.name, replacementStanza(provider));
}

} // namespace

bool CredentialSource::runsPlugin() const {
    const auto isSet = [&](std::string_view field) { return !config_.user.text(field).empty(); };
    return isSet("exec") &&
           std::ranges::none_of(
               Keys{"token", "tokenFile", "username", "client-certificate", "client-certificate-data"}, isSet);
}

bool CredentialSource::isLogin() const {
    return runsPlugin() || !config_.user.text("auth-provider").empty();
}

Result<std::string> CredentialSource::staticAuthorization() {
    const ConfigEntry& user = config_.user;
    std::string token(trimmed(user.text("token")));
    if (!user.text("tokenFile").empty()) {
        const auto read = readFile(user.resolve(user.text("tokenFile")), limits::kConfigBytes);
        if (read && !trimmed(*read).empty())
            lastFileToken_ = trimmed(*read);
        if (!lastFileToken_.empty())
            token = lastFileToken_;
        if (token.empty())
            return read ? invalid(Tr::tr("The token file of \"%1\" is empty."), user.name) : Failure(read.error());
    }
    if (!token.empty())
        return "Bearer " + token;
    if (!user.text("username").empty() || !user.text("password").empty())
        return "Basic " + toBase64(user.text("username") + ":" + user.text("password"));
    return "";
}

Result<Credential> CredentialSource::fromProvider(const Stop& stop) {
    ConfigEntry& user = config_.user;
    const std::string provider = textAt(user.fields, {"auth-provider", "name"});
    if (provider == "oidc")
        return oidcCredential(user, stop);
    if (isOneOf(provider, {"gcp", "azure", "openstack"}))
        return storedProviderToken(provider, {user.name, at(user.fields, {"auth-provider", "config"}), user.file});
    return invalid(Tr::tr("The auth-provider \"%1\" is not known. Use an exec plugin instead."), provider);
}

Result<Credential> CredentialSource::obtain(const Credential* refused, const Stop& stop) {
    const ConfigEntry& user = config_.user;
    if (!config_.server().starts_with("https://"))
        return Credential{};
    if (runsPlugin())
        return execCredential(config_, hooks_, refused, stop);
    Credential credential = isLogin() ? TRY(fromProvider(stop)) : Credential{TRY(staticAuthorization())};
    credential.identity.certificate = TRY(user.content("client-certificate"));
    credential.identity.key = TRY(user.content("client-key"));
    if (!isLogin() && (!user.text("tokenFile").empty() || !user.text("client-certificate").empty()))
        credential.expires = now() + kFileCacheSeconds;
    return credential;
}

Result<Strings> impersonationHeaders(const ConfigEntry& user) {
    Strings headers;
    if (user.text("as").empty())
        return headers;
    headers.push_back("Impersonate-User: " + user.text("as"));
    if (!user.text("as-uid").empty())
        headers.push_back("Impersonate-Uid: " + user.text("as-uid"));
    if (const Json& groups = at(user.fields, {"as-groups"}); !groups.is_null() && !groups.is_array())
        return invalid(Tr::tr("%1: %2 must be a list."), user.file, "as-groups");
    for (const auto& group : stringsAt(user.fields, {"as-groups"}))
        headers.push_back("Impersonate-Group: " + group);
    for (const auto& [key, values] : mapAt(user.fields, {"as-user-extra"})) {
        for (const auto& value : stringsAt(values, {}))
            headers.push_back("Impersonate-Extra-" + percentEncoded(key) + ": " + value);
    }
    return headers;
}

} // namespace mainstay
