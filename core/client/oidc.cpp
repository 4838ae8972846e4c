#include "core/client/oidc.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/client/proxy.h"
#include "core/document/yaml_reader.h"

#include <QFile>
#include <QScopeGuard>

namespace mainstay {
namespace {

std::optional<Credential> validIdToken(const std::string& token) {
    constexpr UnixTime kMarginSeconds = 10;
    const auto parts = split(token, '.');
    if (parts.size() != 3)
        return std::nullopt;
    const auto payload = QByteArray::fromBase64(qs(parts[1]).toLatin1(), QByteArray::Base64UrlEncoding);
    const UnixTime expires = integerAt(parseJson(payload.toStdString()).value_or(Json()), {"exp"}) - kMarginSeconds;
    return expires > now() ? std::optional(Credential{"Bearer " + token, {}, expires}) : std::nullopt;
}

Result<std::size_t> userIndex(const Json& config, const std::string& name) {
    const auto& users = listAt(config, {"users"});
    const auto found =
        std::ranges::find_if(users, [&](const Json& user) { return scalarText(at(user, {"name"})) == name; });
    if (found == users.end())
        return invalid(Tr::tr("The user \"%1\" is no longer in the file."), name);
    return static_cast<std::size_t>(found - users.begin());
}

/// Tries each way of writing the value, and takes the first that reads back as exactly the wanted change.
Result<std::string> withProviderField(const std::string& text, const std::string& user, const std::string& field,
                                      const std::string& value) {
    Json wanted = TRY(parseOneDocument(text, "kubeconfig"));
    const std::size_t index = TRY(userIndex(wanted, user));
    ensure(wanted["users"][index], {"user", "auth-provider", "config", field}) = value;
    const Strings place{"users", std::to_string(index), "user", "auth-provider", "config"};
    std::map<std::string, SourceSpan> spans;
    TRY(parseDocuments(text, "kubeconfig", [&](const Strings& path, const SourceSpan& span) {
        if (path.size() == place.size() + 1 && std::equal(place.begin(), place.end(), path.begin()))
            spans[path.back()] = span;
    }));

    const std::string mark = text.starts_with("\uFEFF") ? "\uFEFF" : "";
    const std::u32string source = qs(text.substr(mark.size())).toStdU32String();
    const auto part = [&](std::size_t from, std::size_t to) {
        from = std::min(from, source.size());
        return QString::fromStdU32String(source.substr(from, to - from)).toStdString();
    };
    const std::string quoted = toJsonText(value);
    SourceSpan span = spans[spans.contains(field) ? field : "refresh-token"];
    Strings spellings{quoted, " " + quoted, quoted + "\n"};
    if (!spans.contains(field)) {
        const std::string line = part(span.begin - span.column, span.begin);
        const std::string lineBreak = !text.contains("\r\n") ? "\n" : "\r\n";
        spellings = {lineBreak + line.substr(0, line.find_first_not_of(' ')) + field + ": " + quoted,
                     ", " + toJsonText(field) + ": " + quoted};
        span.begin = span.end;
    }
    for (const auto& spelling : spellings) {
        std::string edited = mark + part(0, span.begin);
        edited.append(spelling).append(part(span.end, source.size()));
        if (const auto read = parseOneDocument(edited, "kubeconfig"); read && *read == wanted)
            return edited;
    }
    return invalid(Tr::tr("The new tokens cannot be saved without rewriting the file. Refresh them with kubectl."));
}

Result<Json> askIssuer(HttpClient& http, HttpRequest request, const Stop& stop) {
    request.route.proxy = proxyFromEnvironment(request.url);
    const std::string url = request.url;
    const HttpResponse response = TRY(http.fetch(std::move(request), stop));
    Json reply = parseJson(response.body).value_or(Json());
    if (!response.succeeded())
        return fail(ErrorKind::SignIn, Tr::tr("%1 answered %2 %3. Sign in again to get a new refresh token."), url,
                    response.status, textAt(reply, {"error"}));
    return reply;
}

Result<Json> refreshGrant(const ConfigEntry& provider, const Stop& stop) {
    HttpClient http;
    const Route route{TRY(provider.content("idp-certificate-authority"))};
    std::string issuer = provider.text("idp-issuer-url");
    if (issuer.ends_with('/'))
        issuer.pop_back();
    const Json metadata =
        TRY(askIssuer(http, {.url = issuer + "/.well-known/openid-configuration", .route = route}, stop));
    const auto& endpoint = textAt(metadata, {"token_endpoint"});
    if (!endpoint.starts_with("https://") || !issuer.starts_with("https://"))
        return invalid(Tr::tr("The issuer %1 names no https token endpoint, so the refresh token was not sent."),
                       issuer);

    HttpRequest grant{.method = "POST",
                      .url = endpoint,
                      .body = "grant_type=refresh_token&refresh_token=" +
                              percentEncoded(provider.text("refresh-token")),
                      .route = route};
    const std::string id = percentEncoded(provider.text("client-id"));
    const std::string secret = percentEncoded(provider.text("client-secret"));
    const Strings methods = stringsAt(metadata, {"token_endpoint_auth_methods_supported"});
    if (!secret.empty() && (methods.empty() || contains(methods, "client_secret_basic")))
        grant.headers.push_back("Authorization: Basic " + toBase64(id + ":" + secret));
    else
        grant.body += "&client_id=" + id + (secret.empty() ? "" : "&client_secret=" + secret);
    // Once it is sent the old refresh token may be spent, so the answer must not be abandoned.
    return askIssuer(http, std::move(grant), {});
}

/// The same lock file that kubectl takes.
Result<> takeFileLock(QFile& lock, const Stop& stop) {
    constexpr int kAttempts = 50;
    for (int attempt = 0; !lock.open(QIODevice::WriteOnly | QIODevice::NewOnly); ++attempt) {
        if (attempt == kAttempts || !lock.exists() || !sleepFor(Milliseconds(100), stop))
            return fail(ErrorKind::Io, Tr::tr("Cannot write %1: %2"), lock.fileName(), lock.errorString());
    }
    return {};
}

} // namespace

Result<std::string> withOidcTokens(const std::string& text, const std::string& user, const std::string& idToken,
                                   const std::string& refreshToken) {
    return withProviderField(TRY(withProviderField(text, user, "refresh-token", refreshToken)), user, "id-token",
                             idToken);
}

Result<Credential> oidcCredential(ConfigEntry& user, const Stop& stop) {
    Json& remembered = ensure(user.fields, {"auth-provider", "config"});
    if (auto credential = validIdToken(textAt(remembered, {"id-token"})))
        return *credential;

    QFile lock(user.file + ".lock");
    TRY(takeFileLock(lock, stop));
    const auto unlock = qScopeGuard([&] { lock.remove(); });
    // kubectl may have refreshed meanwhile, and so spent the refresh token that we remember.
    const std::string text = TRY(readFile(user.file, limits::kConfigBytes));
    const Json config = TRY(parseOneDocument(text, user.file));
    remembered = at(listAt(config, {"users"})[TRY(about(user.file, userIndex(config, user.name)))],
                    {"user", "auth-provider", "config"});
    const ConfigEntry provider{user.name, remembered, user.file};
    if (auto credential = validIdToken(provider.text("id-token")))
        return *credential;
    for (const char* field : {"idp-issuer-url", "client-id", "refresh-token"}) {
        if (provider.text(field).empty())
            return fail(ErrorKind::SignIn,
                        Tr::tr("The id-token of \"%1\" has expired, and it has no %2 to refresh it with."),
                        user.name, field);
    }
    // Prove that the file can be saved before a token is spent.
    TRY(about(user.file, withOidcTokens(text, user.name, "id", "refresh")));
    TRY(writeFile(user.file, text));

    const Json reply = TRY(refreshGrant(provider, stop));
    const auto& idToken = textAt(reply, {"id_token"});
    const auto& rotated = textAt(reply, {"refresh_token"});
    const std::string refreshToken = rotated.empty() ? provider.text("refresh-token") : rotated;
    const std::string current = TRY(readFile(user.file, limits::kConfigBytes));
    TRY(writeFile(user.file, TRY(withOidcTokens(current, user.name, idToken, refreshToken))));
    remembered.update({{"id-token", idToken}, {"refresh-token", refreshToken}});
    if (idToken.empty())
        return fail(ErrorKind::SignIn,
                    Tr::tr("The issuer's answer holds no id_token. Sign in again with the openid scope."));
    return validIdToken(idToken).value_or(Credential{"Bearer " + idToken});
}

} // namespace mainstay
