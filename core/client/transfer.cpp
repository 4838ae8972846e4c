#include "core/client/transfer.h"

#include "core/base/limits.h"
#include "core/client/roots.h"
#include "core/client/status.h"

#include <QUrl>

namespace mainstay {
namespace {

/// The bytes must outlive the handle.
void setBlob(CURL* handle, CURLoption option, std::string_view bytes) {
    curl_blob blob{const_cast<char*>(bytes.data()), bytes.size(), CURL_BLOB_NOCOPY};
    curl_easy_setopt(handle, option, &blob);
}

QString adviceFor(CURLcode code) {
    switch (code) {
    case CURLE_PEER_FAILED_VERIFICATION:
        return Tr::tr("The server's certificate is not trusted. Check certificate-authority and tls-server-name in "
                      "the kubeconfig.");
    case CURLE_COULDNT_RESOLVE_PROXY:
        return Tr::tr("Check the proxy's address. Special characters in its password must be percent-encoded.");
    case CURLE_COULDNT_CONNECT:
    case CURLE_COULDNT_RESOLVE_HOST:
    case CURLE_OPERATION_TIMEDOUT: return Tr::tr("Check that the cluster is running, and your VPN or proxy.");
    default: return {};
    }
}

} // namespace

Transfer::Transfer(HttpRequest request, HttpClient::Sink sink, Clock::time_point& lastHeard)
    : request_(std::move(request)), sink_(std::move(sink)), clientLastHeard_(lastHeard) {
    const curl_write_callback onHeader = [](char* data, std::size_t, std::size_t size, void* self) {
        auto& transfer = *static_cast<Transfer*>(self);
        surviving([&] { transfer.readHeader({data, size}); },
                  [&](const Error& error) { transfer.sinkError_ = error; });
        return size;
    };
    const curl_write_callback onBody = [](char* data, std::size_t, std::size_t size, void* self) -> std::size_t {
        auto& transfer = *static_cast<Transfer*>(self);
        if (auto read = catching([&] { return transfer.readBody({data, size}); }); !read) {
            transfer.sinkError_ = std::move(read.error());
            return 0;
        }
        return size;
    };
    const curl_prereq_callback onSend = [](void* self, char*, char*, int, int) {
        ++static_cast<Transfer*>(self)->sends_;
        return CURL_PREREQFUNC_OK;
    };
    curl_easy_setopt(handle_, CURLOPT_PREREQFUNCTION, onSend);
    curl_easy_setopt(handle_, CURLOPT_PREREQDATA, this);
    curl_easy_setopt(handle_, CURLOPT_HEADERFUNCTION, onHeader);
    curl_easy_setopt(handle_, CURLOPT_HEADERDATA, this);
    curl_easy_setopt(handle_, CURLOPT_WRITEFUNCTION, onBody);
    curl_easy_setopt(handle_, CURLOPT_WRITEDATA, this);
    curl_easy_setopt(handle_, CURLOPT_ERRORBUFFER, curlMessage_.data());
    curl_easy_setopt(handle_, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(handle_, CURLOPT_PATH_AS_IS, 1L);
    curl_easy_setopt(handle_, CURLOPT_PIPEWAIT, 1L);
    curl_easy_setopt(handle_, CURLOPT_TCP_KEEPALIVE, 1L);
    curl_easy_setopt(handle_, CURLOPT_CONNECTTIMEOUT, 15L);
    curl_easy_setopt(handle_, CURLOPT_SUPPRESS_CONNECT_HEADERS, 1L);
    curl_easy_setopt(handle_, CURLOPT_USERAGENT, "mainstay/" MAINSTAY_VERSION);
    curl_easy_setopt(handle_, CURLOPT_CUSTOMREQUEST, request_.method.c_str());
    if (request_.followRedirects) {
        curl_easy_setopt(handle_, CURLOPT_FOLLOWLOCATION, 1L);
        curl_easy_setopt(handle_, CURLOPT_MAXREDIRS, 5L);
        curl_easy_setopt(handle_, CURLOPT_REDIR_PROTOCOLS_STR,
                         request_.url.starts_with("https:") ? "https" : "http,https");
    }
    if (request_.compress)
        curl_easy_setopt(handle_, CURLOPT_ACCEPT_ENCODING, "gzip");
    if (!request_.body.empty()) {
        curl_easy_setopt(handle_, CURLOPT_POSTFIELDS, request_.body.data());
        curl_easy_setopt(handle_, CURLOPT_POSTFIELDSIZE_LARGE, static_cast<curl_off_t>(request_.body.size()));
        request_.headers.emplace_back("Expect:");
    }
    configureRoute();
    for (const auto& header : request_.headers)
        headers_ = curl_slist_append(headers_, header.c_str());
    curl_easy_setopt(handle_, CURLOPT_HTTPHEADER, headers_);
}

Transfer::~Transfer() {
    curl_easy_cleanup(handle_);
    curl_slist_free_all(headers_);
    curl_slist_free_all(connectTo_);
}

void Transfer::configureRoute() {
    Route& route = request_.route;
    std::string url = request_.url;
    if (!route.serverName.empty()) {
        // libcurl checks the URL's host, so the URL takes the name and the connection goes to the real host.
        QUrl named(qs(url));
        const std::string authority = named.authority(QUrl::FullyEncoded).toStdString();
        connectTo_ = curl_slist_append(nullptr, ("::" + authority + (named.port() < 0 ? ":443" : "")).c_str());
        curl_easy_setopt(handle_, CURLOPT_CONNECT_TO, connectTo_);
        request_.headers.push_back("Host: " + authority);
        named.setHost(qs(route.serverName));
        url = named.toEncoded().toStdString();
    }
    curl_easy_setopt(handle_, CURLOPT_URL, url.c_str());
    curl_easy_setopt(handle_, CURLOPT_PROTOCOLS_STR, "http,https");
    // Go lets a SOCKS proxy resolve the name.
    const std::string proxy =
        route.proxy.starts_with("socks5://") ? "socks5h" + route.proxy.substr(6) : route.proxy;
    curl_easy_setopt(handle_, CURLOPT_PROXY, proxy.c_str());
    // Without a port, libcurl would take SOCKS's.
    constexpr long kHttpPort = 80;
    if (proxy.starts_with("http://") || !proxy.contains("://"))
        curl_easy_setopt(handle_, CURLOPT_PROXYPORT, kHttpPort);
    curl_easy_setopt(handle_, CURLOPT_NOPROXY, "");
    curl_easy_setopt(handle_, CURLOPT_SSLVERSION, static_cast<long>(CURL_SSLVERSION_TLSv1_2));
    const bool usesTls = !url.starts_with("http:") || !proxy.empty() || request_.followRedirects;
    const Roots* system = usesTls && route.authority.empty() && !route.insecure ? &rootsFromEnvironment() : nullptr;
    if (const std::string& pem = system ? system->pem : route.authority; !pem.empty()) {
        // Go checks an HTTPS proxy against the same roots as the server.
        for (const auto& [blob, file, folder] :
             {std::array{CURLOPT_CAINFO_BLOB, CURLOPT_CAINFO, CURLOPT_CAPATH},
              {CURLOPT_PROXY_CAINFO_BLOB, CURLOPT_PROXY_CAINFO, CURLOPT_PROXY_CAPATH}}) {
            setBlob(handle_, blob, pem);
            curl_easy_setopt(handle_, file, nullptr);
            if (!system || !system->withSystemFolder)
                curl_easy_setopt(handle_, folder, nullptr);
        }
    }
    if (route.insecure) {
        for (const auto check : {CURLOPT_SSL_VERIFYPEER, CURLOPT_SSL_VERIFYHOST, CURLOPT_PROXY_SSL_VERIFYPEER,
                                 CURLOPT_PROXY_SSL_VERIFYHOST})
            curl_easy_setopt(handle_, check, 0L);
    }
    if (!request_.identity.certificate.empty()) {
        setBlob(handle_, CURLOPT_SSLCERT_BLOB, request_.identity.certificate);
        setBlob(handle_, CURLOPT_SSLKEY_BLOB, request_.identity.key);
    }
}

Clock::time_point Transfer::deadline() const {
    return lastHeard_ + (hasHeaders() ? request_.patience : request_.proofOfLife.value_or(request_.patience));
}

Clock::time_point Transfer::nudgeDue() const {
    return mayMissItsEnd_ && hasHeaders() ? lastHeard_ + silenceBeforeNudge_ : Clock::time_point::max();
}

HttpRequest Transfer::nudge() {
    silenceBeforeNudge_ *= 4;
    HttpRequest tiny{.url = request_.nudgeUrl, .route = request_.route, .identity = request_.identity};
    std::ranges::copy_if(request_.headers, std::back_inserter(tiny.headers),
                         [](const std::string& header) { return header.starts_with("Authorization:"); });
    return tiny;
}

void Transfer::readHeader(std::string_view line) {
    clientLastHeard_ = lastHeard_ = Clock::now();
    const auto colon = line.find(':');
    const std::string name = lowerCase(line.substr(0, colon));
    const std::string_view value = colon == std::string_view::npos ? "" : trimmed(line.substr(colon + 1));
    if (name.starts_with("http/")) {
        constexpr unsigned kFirstSoundVersion = 0x080100;
        response_ = {};
        mayMissItsEnd_ = name.starts_with("http/2") && !request_.nudgeUrl.empty() &&
                         curl_version_info(CURLVERSION_NOW)->version_num < kFirstSoundVersion;
    } else if (name == "content-type") {
        response_.contentType = value;
    } else if (name == "etag") {
        response_.etag = value;
    } else if (name == "retry-after") {
        response_.retryAfter = parseInteger(value);
    } else if (name == "warning" && value.starts_with("299 ")) {
        const QString quoted = qs(value);
        const auto open = quoted.indexOf('"');
        response_.warnings << quoted.mid(open + 1, quoted.lastIndexOf('"') - open - 1).replace("\\\"", "\"");
    } else if (trimmed(line).empty()) {
        long status = 0;
        curl_easy_getinfo(handle_, CURLINFO_RESPONSE_CODE, &status);
        response_.status = static_cast<int>(status);
        if (auto opened = sink_ && response_.succeeded() ? sink_(response_, {}) : Result<>(); !opened)
            sinkError_ = opened.error();
    }
}

Result<> Transfer::readBody(std::string_view piece) {
    clientLastHeard_ = lastHeard_ = Clock::now();
    if (sink_ && response_.succeeded())
        return piece.empty() ? Result<>() : sink_(response_, piece);
    if (response_.body.size() + piece.size() > limits::kResponseBytes)
        return answerTooLarge(limits::kResponseBytes);
    response_.body += piece;
    return {};
}

Failure Transfer::unreachable(const QString& cause, std::string_view reason) const {
    const QString server =
        QUrl(qs(request_.url)).toString(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery);
    return Failure(Error{ErrorKind::Unreachable, say(Tr::tr("Cannot reach %1: %2"), server, cause.trimmed()),
                         std::string(reason)});
}

Result<HttpResponse> Transfer::finish(CURLcode code) {
    if (sinkError_)
        return Failure(*sinkError_);
    if (code != CURLE_OK) {
        const bool lost = contains(std::array{CURLE_RECV_ERROR, CURLE_SEND_ERROR, CURLE_GOT_NOTHING, CURLE_HTTP2,
                                              CURLE_HTTP2_STREAM, CURLE_PARTIAL_FILE},
                                   code);
        // libcurl's own words may quote the proxy's address, password and all.
        const bool isQuotable = curlMessage_[0] != '\0' && !request_.route.proxy.contains('@');
        const char* cause = isQuotable ? curlMessage_.data() : curl_easy_strerror(code);
        return unreachable(qs(cause) + ". " + adviceFor(code), lost ? kConnectionLost : "");
    }
    // libcurl sends a request again when a reused connection dies. If that is refused, the first may be the reason.
    if (sends_ > 1 && request_.method != "GET" && !response_.succeeded() && !request_.followRedirects)
        return unreachable(Tr::tr("The connection was dropped."), kConnectionLost);
    curl_off_t sent = 0;
    curl_off_t answered = 0;
    curl_off_t bytes = 0;
    curl_easy_getinfo(handle_, CURLINFO_PRETRANSFER_TIME_T, &sent);
    curl_easy_getinfo(handle_, CURLINFO_STARTTRANSFER_TIME_T, &answered);
    curl_easy_getinfo(handle_, CURLINFO_SIZE_DOWNLOAD_T, &bytes);
    response_.latency = Milliseconds((answered - sent) / 1000);
    response_.wireBytes = static_cast<std::size_t>(bytes);
    return std::move(response_);
}

} // namespace mainstay
