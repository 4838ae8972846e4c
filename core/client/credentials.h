#pragma once

#include "core/client/http.h"
#include "core/client/kubeconfig.h"

namespace mainstay {

struct Credential {
    /// The value of the Authorization header, if any.
    std::string authorization{};
    ClientCertificate identity{};
    /// 0 for never.
    UnixTime expires = 0;

    [[nodiscard]] bool isExpired() const { return expires != 0 && now() >= expires; }
    [[nodiscard]] bool isSameAs(const Credential& other) const {
        return authorization == other.authorization && identity == other.identity;
    }
};

/// How a login reaches the person at the keyboard. The functions are called on the login's thread.
struct LoginHooks {
    /// A plugin may read the terminal.
    bool hasTerminal = false;
    /// What a plugin prints, such as a device code.
    std::function<void(const QString&)> onMessage{};
    std::function<void(bool running)> onLogin{};
};

/// Obtains one context's credentials. Its calls block, and must not overlap.
class CredentialSource {
public:
    CredentialSource(ContextConfig config, LoginHooks hooks)
        : config_(std::move(config)), hooks_(std::move(hooks)) {}

    /// Does obtaining start a program or spend a refresh token? Then a failure must not be retried unasked.
    [[nodiscard]] bool isLogin() const;
    /// `refused` is the one that the server last answered with 401.
    Result<Credential> obtain(const Credential* refused, const Stop& stop);

private:
    [[nodiscard]] bool runsPlugin() const;
    Result<std::string> staticAuthorization();
    Result<Credential> fromProvider(const Stop& stop);

    ContextConfig config_;
    LoginHooks hooks_;
    std::string lastFileToken_;
};

Result<Strings> impersonationHeaders(const ConfigEntry& user);

} // namespace mainstay
