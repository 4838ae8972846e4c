#pragma once

#include "core/client/http.h"

namespace mainstay {

/// A throwaway certificate authority. Everything is PEM, on fresh P-256 keys.
class Authority {
public:
    static Result<Authority> create();

    [[nodiscard]] const ClientCertificate& own() const { return own_; }
    /// For a client, and for a server at `names`, such as "IP:127.0.0.1,DNS:localhost".
    [[nodiscard]] Result<ClientCertificate> issue(const std::string& user, const std::string& group,
                                                  const std::string& names = {}) const;

private:
    ClientCertificate own_;
};

} // namespace mainstay
