#pragma once

#include "core/base/concurrency.h"
#include "core/base/text.h"

#include <QStringList>

#include <memory>

namespace mainstay {

/// How to reach a server and know that it is the right one.
struct Route {
    /// PEM. If set, it replaces the system's roots.
    std::string authority{};
    bool insecure = false;
    /// The name to send and to check the certificate against, if not the URL's.
    std::string serverName{};
    std::string proxy{};
};

struct ClientCertificate {
    std::string certificate;
    std::string key;

    bool operator==(const ClientCertificate&) const = default;
};

struct HttpRequest {
    std::string method = "GET";
    std::string url;
    Strings headers{};
    std::string body{};
    Route route{};
    ClientCertificate identity{};
    bool compress = false;
    bool followRedirects = false;
    /// The longest wait for the next byte.
    Milliseconds patience = std::chrono::seconds(75);
    /// If set, no headers within this time mean that the connection is dead, and all connections are dropped.
    std::optional<Milliseconds> proofOfLife{};
    /// Something tiny on the same server, to ask for if the answer stops short of its end.
    std::string nudgeUrl{};
};

struct HttpResponse {
    int status = 0;
    std::string contentType;
    std::string etag;
    std::optional<std::int64_t> retryAfter;
    QStringList warnings;
    std::string body;
    Milliseconds latency{};
    std::size_t wireBytes = 0;

    [[nodiscard]] bool succeeded() const { return status >= 200 && status <= 206; }
};

/// Error::reason for a connection that broke, after which a read may be tried again.
constexpr std::string_view kConnectionLost = "ConnectionLost";
/// Error::reason for a response that stayed silent for longer than the request's patience.
constexpr std::string_view kWentQuiet = "WentQuiet";

/// HTTP/2 over libcurl's multi interface, on one thread of its own. Every callback runs on that thread.
class HttpClient {
public:
    /// Takes a successful response's body piece by piece, in place of HttpResponse::body. An empty piece says that
    /// the headers have arrived.
    using Sink = std::function<Result<>(const HttpResponse&, std::string_view)>;
    using Done = std::function<void(Result<HttpResponse>)>;

    HttpClient();
    ~HttpClient();
    Q_DISABLE_COPY_MOVE(HttpClient)

    /// `done` is called exactly once.
    void start(HttpRequest request, const Stop& stop, Sink sink, Done done);
    Result<HttpResponse> fetch(HttpRequest request, const Stop& stop);

    /// Runs a task on the client's thread: after `delay`, or at once when `stop` is requested or the client closes.
    void after(Milliseconds delay, const Stop& stop, std::function<void()> task);
    void post(std::function<void()> task) { after({}, {}, std::move(task)); }

    /// Cancels everything, and returns once the last callback has run.
    void close();
    [[nodiscard]] bool isClosing() const;

    /// These two are for the client's thread only.
    void dropConnections();
    [[nodiscard]] Clock::time_point lastHeard() const;

private:
    class Loop;
    std::unique_ptr<Loop> loop_;
};

} // namespace mainstay
