#pragma once

#include "core/base/text.h"

namespace mainstay {

/// The proxy that HTTPS_PROXY, HTTP_PROXY and NO_PROXY give for a URL, by Go's rules; empty for none.
/// libcurl's own rules differ, and kubectl is the one to agree with.
std::string proxyFromEnvironment(const std::string& url);

} // namespace mainstay
