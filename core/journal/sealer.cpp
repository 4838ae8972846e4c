#include "core/journal/sealer.h"

#include "core/base/text.h"

#include <openssl/evp.h>

#include <memory>

namespace mainstay {
namespace {

constexpr int kKeyBytes = 32;
constexpr int kNonceBytes = 12;
constexpr int kTagBytes = 16;

QByteArray fromHex(const std::string& hex) {
    return QByteArray::fromHex(QByteArray::fromStdString(hex));
}

/// Encrypts and fills `tag`, or decrypts and checks it.
std::optional<std::string> runCipher(bool encrypt, const QByteArray& key, std::string_view nonce,
                                     std::string_view input, std::string& tag) {
    const auto bytes = [](std::string_view text) { return reinterpret_cast<const unsigned char*>(text.data()); };
    const std::unique_ptr<EVP_CIPHER_CTX, decltype(&EVP_CIPHER_CTX_free)> cipher(EVP_CIPHER_CTX_new(),
                                                                                 EVP_CIPHER_CTX_free);
    std::string output(input.size(), '\0');
    auto* out = reinterpret_cast<unsigned char*>(output.data());
    int length = 0;
    const bool done =
        EVP_CipherInit_ex(cipher.get(), EVP_aes_256_gcm(), nullptr, bytes(key.constData()), bytes(nonce),
                          encrypt ? 1 : 0) == 1 &&
        EVP_CipherUpdate(cipher.get(), out, &length, bytes(input), static_cast<int>(input.size())) == 1 &&
        (encrypt || EVP_CIPHER_CTX_ctrl(cipher.get(), EVP_CTRL_GCM_SET_TAG, kTagBytes, tag.data()) == 1) &&
        EVP_CipherFinal_ex(cipher.get(), out + length, &length) == 1 &&
        (!encrypt || EVP_CIPHER_CTX_ctrl(cipher.get(), EVP_CTRL_GCM_GET_TAG, kTagBytes, tag.data()) == 1);
    return done ? std::optional(output) : std::nullopt;
}

} // namespace

Result<Sealer> Sealer::from(KeyStore& store, IfMissing ifMissing) {
    auto hex = TRY(store.readKey());
    if (!hex && ifMissing == IfMissing::Fail)
        return fail(
            ErrorKind::Io,
            Tr::tr("The keychain is locked, or has lost the key that the journal's values are sealed with."));
    if (!hex) {
        TRY(store.writeKey(randomHex(kKeyBytes)));
        // Reading it back proves that it was kept.
        hex = TRY(store.readKey());
    }
    QByteArray key = fromHex(hex.value_or(""));
    if (key.size() != kKeyBytes)
        return fail(ErrorKind::Io, Tr::tr("The keychain does not hold a usable key."));
    return Sealer(std::move(key));
}

std::string Sealer::fingerprint() const {
    return sha256Hex(key_.toStdString());
}

Result<std::string> Sealer::seal(std::string_view plain) const {
    const std::string nonce = fromHex(randomHex(kNonceBytes)).toStdString();
    std::string tag(kTagBytes, '\0');
    if (const auto encrypted = runCipher(true, key_, nonce, plain, tag))
        return nonce + *encrypted + tag;
    return fail(ErrorKind::Io, Tr::tr("Encryption failed."));
}

Result<std::string> Sealer::open(std::string_view sealed) const {
    if (sealed.size() >= kNonceBytes + kTagBytes) {
        std::string tag(sealed.substr(sealed.size() - kTagBytes));
        const auto encrypted = sealed.substr(kNonceBytes, sealed.size() - kNonceBytes - kTagBytes);
        if (auto plain = runCipher(false, key_, sealed.substr(0, kNonceBytes), encrypted, tag))
            return std::move(*plain);
    }
    return fail(ErrorKind::Io, Tr::tr("The key in the keychain does not open it."));
}

} // namespace mainstay
