#pragma once

#include "core/base/text.h"
#include "core/document/json.h"

namespace mainstay {

struct CertificateInfo {
    /// The key or the webhook that holds it.
    std::string place;
    std::string subject;
    UnixTime expires = 0;
};

/// Those in a ConfigMap, a Secret that has its values, or any `caBundle`; the first to expire first.
std::vector<CertificateInfo> certificatesIn(const Json& object);

} // namespace mainstay
