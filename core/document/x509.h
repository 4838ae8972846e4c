#pragma once

#include <memory>
#include <openssl/pem.h>
#include <string>

namespace mainstay {

// OpenSSL's objects, with owners.

template <typename T, auto Free>
using Owned = std::unique_ptr<T, std::integral_constant<decltype(Free), Free>>;
using OwnedKey = Owned<EVP_PKEY, EVP_PKEY_free>;
using OwnedCertificate = Owned<X509, X509_free>;
using OwnedBio = Owned<BIO, BIO_free>;

/// The text must outlive it.
inline OwnedBio bioOver(const std::string& text) {
    return OwnedBio(BIO_new_mem_buf(text.data(), static_cast<int>(text.size())));
}

inline std::string writtenTo(const OwnedBio& memory) {
    char* data = nullptr;
    const long size = BIO_get_mem_data(memory.get(), &data);
    return {data, data + size};
}

/// Without a callback, OpenSSL would ask on the terminal for the password of a block that claims to have one.
inline int refusePassword(char* /*buffer*/, int /*size*/, int /*isWriting*/, void* /*data*/) {
    return -1;
}

/// The next one in PEM; null at the end.
inline OwnedCertificate readCertificate(const OwnedBio& pem) {
    return OwnedCertificate(PEM_read_bio_X509(pem.get(), nullptr, refusePassword, nullptr));
}

inline OwnedKey readKey(const std::string& pem) {
    return OwnedKey(PEM_read_bio_PrivateKey(bioOver(pem).get(), nullptr, refusePassword, nullptr));
}

} // namespace mainstay
