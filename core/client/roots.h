#pragma once

#include <string>

namespace mainstay {

/// Certificate authorities to trust.
struct Roots {
    std::string pem;
    bool addToSystem = true;
};

/// Those of SSL_CERT_FILE and SSL_CERT_DIR. As in Go, one of the two adds to the system's, and both replace them.
Roots rootsFromEnvironment();

} // namespace mainstay
