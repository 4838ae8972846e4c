#include "core/sandbox/certificates.h"

#include "core/document/x509.h"

#include <QRandomGenerator>

#include <openssl/pem.h>
#include <openssl/x509v3.h>

#include <map>

namespace mainstay {
namespace {

std::string writtenBy(const std::function<void(BIO*)>& write) {
    const OwnedBio bio(BIO_new(BIO_s_mem()));
    write(bio.get());
    return writtenTo(bio);
}

/// Self-signed if there is no issuer.
Result<ClientCertificate> sign(const ClientCertificate* issuer, const std::map<std::string, std::string>& subject,
                               const std::map<int, std::string>& extensions) {
    constexpr long kHour = 3600;
    constexpr long kYear = kHour * 24 * 365;
    const OwnedKey key(EVP_EC_gen("P-256"));
    const OwnedCertificate certificate(X509_new());
    const OwnedKey issuerKey = issuer ? readKey(issuer->key) : nullptr;
    const OwnedCertificate issuerCertificate = issuer ? readCertificate(bioOver(issuer->certificate)) : nullptr;
    X509* made = certificate.get();
    X509* signer = issuer ? issuerCertificate.get() : made;
    X509_set_version(made, X509_VERSION_3);
    ASN1_INTEGER_set_uint64(X509_get_serialNumber(made), QRandomGenerator::system()->generate64());
    X509_gmtime_adj(X509_getm_notBefore(made), -kHour);
    X509_gmtime_adj(X509_getm_notAfter(made), kYear);
    X509_set_pubkey(made, key.get());
    for (const auto& [field, value] : subject)
        X509_NAME_add_entry_by_txt(X509_get_subject_name(made), field.c_str(), MBSTRING_UTF8,
                                   reinterpret_cast<const unsigned char*>(value.c_str()), -1, -1, 0);
    X509_set_issuer_name(made, X509_get_subject_name(signer));
    X509V3_CTX context{};
    X509V3_set_ctx(&context, signer, made, nullptr, nullptr, 0);
    for (const auto& [id, value] : extensions) {
        const Owned<X509_EXTENSION, X509_EXTENSION_free> extension(
            X509V3_EXT_conf_nid(nullptr, &context, id, value.c_str()));
        X509_add_ext(made, extension.get(), -1);
    }
    if (X509_sign(made, issuer ? issuerKey.get() : key.get(), EVP_sha256()) <= 0)
        return fail(ErrorKind::Io, Tr::tr("Cannot create a certificate."));
    return ClientCertificate{writtenBy([&](BIO* bio) { PEM_write_bio_X509(bio, made); }), writtenBy([&](BIO* bio) {
                                 PEM_write_bio_PrivateKey_traditional(bio, key.get(), nullptr, nullptr, 0, nullptr,
                                                                      nullptr);
                             })};
}

} // namespace

Result<Authority> Authority::create() {
    Authority authority;
    authority.own_ = TRY(sign(
        nullptr, {{"CN", "mainstay-sandbox-" + randomHex(4)}},
        {{NID_basic_constraints, "critical,CA:TRUE"}, {NID_key_usage, "critical,keyCertSign,digitalSignature"}}));
    return authority;
}

Result<ClientCertificate> Authority::issue(const std::string& user, const std::string& group,
                                           const std::string& names) const {
    std::map<int, std::string> extensions{{NID_key_usage, "critical,digitalSignature"},
                                          {NID_ext_key_usage, "serverAuth,clientAuth"}};
    if (!names.empty())
        extensions[NID_subject_alt_name] = names;
    return sign(&own_, {{"CN", user}, {"O", group}}, extensions);
}

} // namespace mainstay
