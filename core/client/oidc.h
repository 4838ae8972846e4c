#pragma once

#include "core/client/credentials.h"

namespace mainstay {

/// The user's id-token. One that has expired is refreshed, and both new tokens are written back to the kubeconfig
/// file and to `user`.
Result<Credential> oidcCredential(ConfigEntry& user, const Stop& stop);

/// Kubeconfig text with one user's two tokens replaced, and every other byte as it was.
Result<std::string> withOidcTokens(const std::string& text, const std::string& user, const std::string& idToken,
                                   const std::string& refreshToken);

} // namespace mainstay
