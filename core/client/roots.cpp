#include "core/client/roots.h"

#include "core/base/files.h"
#include "core/base/limits.h"

#include <QDir>
#include <curl/curl.h>
#include <map>
#include <mutex>
#include <openssl/err.h>
#include <openssl/pem.h>
#include <set>

namespace mainstay {
namespace {

/// Go passes over a damaged certificate, while libcurl would refuse all the others with it.
std::string soundCertificatesIn(std::string_view text) {
    constexpr std::string_view kBegin = "-----BEGIN CERTIFICATE-----";
    std::string sound;
    for (auto start = text.find(kBegin); start != std::string_view::npos;) {
        const auto next = text.find("-----BEGIN", start + 1);
        const std::string_view block = text.substr(start, next - start);
        const std::unique_ptr<BIO, decltype(&BIO_free)> input(
            BIO_new_mem_buf(block.data(), static_cast<int>(block.size())), BIO_free);
        if (const std::unique_ptr<X509, decltype(&X509_free)> parsed(
                PEM_read_bio_X509(input.get(), nullptr, nullptr, nullptr), X509_free);
            parsed)
            sound.append(block).append("\n");
        start = text.find(kBegin, next);
    }
    ERR_clear_error();
    return sound;
}

Roots readRoots(const QString& file, const QString& folders) {
    std::set<QString> paths{
        QFileInfo(file.isEmpty() ? qs(curl_version_info(CURLVERSION_NOW)->cainfo) : file).canonicalFilePath()};
    // Go reads every file there, and not only those that are named by their hash.
    for (const QString& folder : folders.split(':', Qt::SkipEmptyParts)) {
        for (const QFileInfo& each : QDir(folder).entryInfoList(QDir::Files | QDir::Hidden))
            paths.insert(each.canonicalFilePath());
    }
    paths.erase("");
    Roots roots{"", folders.isEmpty()};
    for (const QString& path : paths)
        roots.pem += soundCertificatesIn(readFile(path, limits::kConfigBytes).value_or(""));
    return roots;
}

} // namespace

const Roots& rootsFromEnvironment() {
    static std::mutex mutex;
    static std::map<std::pair<QString, QString>, Roots> known;
    const std::pair places(qEnvironmentVariable("SSL_CERT_FILE"), qEnvironmentVariable("SSL_CERT_DIR"));

    const std::scoped_lock lock(mutex);
    if (!known.contains(places))
        known[places] =
            places.first.isEmpty() && places.second.isEmpty() ? Roots() : readRoots(places.first, places.second);
    return known[places];
}

} // namespace mainstay
