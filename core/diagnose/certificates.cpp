#include "core/diagnose/certificates.h"

#include "core/document/object.h"
#include "core/document/x509.h"

#include <openssl/err.h>
#include <openssl/x509v3.h>

namespace mainstay {
namespace {

/// One without a subject is known by its first host.
std::string subjectOf(const X509& certificate) {
    const OwnedBio text(BIO_new(BIO_s_mem()));
    X509_NAME_print_ex(text.get(), X509_get_subject_name(&certificate), 0, XN_FLAG_RFC2253 & ~ASN1_STRFLGS_ESC_MSB);
    const Owned<GENERAL_NAMES, GENERAL_NAMES_free> names(
        static_cast<GENERAL_NAMES*>(X509_get_ext_d2i(&certificate, NID_subject_alt_name, nullptr, nullptr)));
    if (BIO_pending(text.get()) == 0 && names && sk_GENERAL_NAME_num(names.get()) > 0)
        GENERAL_NAME_print(text.get(), sk_GENERAL_NAME_value(names.get(), 0));
    return writtenTo(text);
}

void addCertificates(const std::string& place, const std::string& pem, std::vector<CertificateInfo>& found) {
    const OwnedBio rest = bioOver(pem);
    while (const OwnedCertificate certificate =
               pem.contains("-----BEGIN CERTIFICATE-----") ? readCertificate(rest) : nullptr) {
        std::tm end{};
        ASN1_TIME_to_tm(X509_get0_notAfter(certificate.get()), &end);
        found.push_back({place, subjectOf(*certificate), timegm(&end)});
    }
    ERR_clear_error();
}

} // namespace

std::vector<CertificateInfo> certificatesIn(const Json& object) {
    std::vector<CertificateInfo> found;
    const auto addEncoded = [&](const std::string& place, const Json& value) {
        addCertificates(place, fromBase64(textAt(value, {})).value_or(""), found);
    };
    for (const auto& [key, value] : mapAt(object, {"data"}))
        isSecret(object) ? addEncoded(key, value) : addCertificates(key, textAt(value, {}), found);
    for (const auto& [key, value] : mapAt(object, {"binaryData"}))
        addEncoded(key, value);
    for (const Json& hook : listAt(object, {"webhooks"}))
        addEncoded(textAt(hook, {"name"}), at(hook, {"clientConfig", "caBundle"}));
    addEncoded("caBundle", at(object, {"spec", "caBundle"}));
    addEncoded("caBundle", at(object, {"spec", "conversion", "webhook", "clientConfig", "caBundle"}));
    std::ranges::stable_sort(found, {}, &CertificateInfo::expires);
    return found;
}

} // namespace mainstay
