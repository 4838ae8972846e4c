#pragma once

#include "core/client/credentials.h"

namespace mainstay {

/// Runs the user's credential plugin, unless another context with the same plugin and cluster already has a
/// credential other than `refused`. Logins with the same plugin and arguments take turns, since they compete for
/// the browser and for local ports.
Result<Credential> execCredential(const ContextConfig& config, const LoginHooks& hooks, const Credential* refused,
                                  const Stop& stop);

} // namespace mainstay
