#pragma once

#include <string>

namespace mainstay {

/// Certificate authorities to trust.
struct Roots {
    std::string pem;
    /// Whether the system's folder of certificates counts too.
    bool withSystemFolder = true;
};

/// Those of SSL_CERT_FILE and SSL_CERT_DIR. As in Go, each replaces only the system's file or its folder.
/// The result lasts as long as the program.
const Roots& rootsFromEnvironment();

} // namespace mainstay
