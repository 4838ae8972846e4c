#pragma once

#include "core/base/result.h"

#include <optional>

namespace mainstay {

/// Keeps the journal's one key. The programs use the system keychain.
class KeyStore {
public:
    KeyStore() = default;
    virtual ~KeyStore() = default;
    Q_DISABLE_COPY_MOVE(KeyStore)

    /// Nothing if no key was found, which is also what a keychain says that stays locked.
    virtual Result<std::optional<std::string>> readKey() = 0;
    virtual Result<> writeKey(const std::string& key) = 0;
};

/// Encrypts with AES-256-GCM. A sealed text is a 12-byte nonce, the ciphertext, and a 16-byte tag.
class Sealer {
public:
    enum class IfMissing : bool { Fail, Create };

    static Result<Sealer> from(KeyStore& store, IfMissing ifMissing);

    /// Tells keys apart, and gives nothing of them away.
    [[nodiscard]] std::string fingerprint() const;

    [[nodiscard]] Result<std::string> seal(std::string_view plain) const;
    [[nodiscard]] Result<std::string> open(std::string_view sealed) const;

private:
    explicit Sealer(QByteArray key) : key_(std::move(key)) {}

    QByteArray key_;
};

} // namespace mainstay
