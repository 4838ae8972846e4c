#pragma once

#include "core/client/credentials.h"

#include <QLoggingCategory>

#include <atomic>
#include <deque>

namespace mainstay {

/// One line per request, without headers or bodies. `-v` turns it on.
Q_DECLARE_LOGGING_CATEGORY(requestLog)

struct ApiRequest {
    std::string method = "GET";
    /// With its query, and without the server's own prefix.
    std::string path;
    std::string body{};
    std::string contentType = "application/json";
    std::string accept = "application/json";
    std::string etag{};
    bool isWatch = false;
    /// The API server passes it on to a kubelet. That may hang, which says nothing of the connection.
    bool viaKubelet = false;

    [[nodiscard]] bool takesASlot() const { return !isWatch && !viaKubelet; }
};

/// How long to wait for things. Tests shorten them.
struct Timing {
    /// A connection that has been silent this long is probed, and dropped if the probe gets no answer in time.
    Milliseconds probeAfter = std::chrono::seconds(30);
    Milliseconds probeTimeout = std::chrono::seconds(15);
    /// A watch that has been silent this long, bookmarks included, is opened anew.
    Milliseconds watchPatience = std::chrono::seconds(150);
    Milliseconds requestPatience = std::chrono::seconds(75);
    Milliseconds firstBackoff{800};
    Milliseconds longestBackoff = std::chrono::seconds(30);
};

struct Traffic {
    std::size_t requests = 0;
    std::size_t bytes = 0;
};

/// Requests to one API server: credentials, a bound on how many run at once, retries, and Status errors.
class Connection {
public:
    static Result<std::unique_ptr<Connection>> open(const ContextConfig& config, LoginHooks hooks, Timing timing);
    ~Connection();
    Q_DISABLE_COPY_MOVE(Connection)

    /// `done` gets an error for any status but 2xx and 304. Both callbacks run on the connection's thread.
    void start(ApiRequest request, const Stop& stop, HttpClient::Sink sink, HttpClient::Done done);
    Result<HttpResponse> send(ApiRequest request, const Stop& stop);
    /// Sends them all at once.
    std::vector<Result<HttpResponse>> sendAll(std::vector<ApiRequest> requests, const Stop& stop);

    /// A failed login is not run again until this is called.
    void allowLogin();
    void cancelLogin();

    [[nodiscard]] HttpClient& http() { return http_; }
    [[nodiscard]] const Timing& timing() const { return timing_; }
    [[nodiscard]] Traffic traffic() const { return {requests_, bytes_}; }

private:
    struct Call;
    using CallPtr = std::shared_ptr<Call>;

    Connection(const ContextConfig& config, LoginHooks hooks, Timing timing, Route route, Strings headers);
    void enqueue(const CallPtr& call);
    void dispatch();
    void obtainCredential();
    void adoptCredential(Result<Credential> credential);
    void launch(const CallPtr& call);
    [[nodiscard]] HttpRequest httpRequest(const ApiRequest& request) const;
    void conclude(const CallPtr& call, Result<HttpResponse> result);
    bool replaysAfter401(Call& call);
    void probeWhenSilent();

    std::string context_;
    std::string server_;
    Timing timing_;
    Route route_;
    Strings headers_;
    bool mayCompress_;
    CredentialSource source_;
    std::atomic<std::size_t> requests_ = 0;
    std::atomic<std::size_t> bytes_ = 0;

    // The connection's thread alone touches these.
    std::deque<CallPtr> waiting_;
    std::size_t inFlight_ = 0;
    std::size_t watches_ = 0;
    bool probing_ = false;
    std::optional<Milliseconds> bestLatency_;
    std::shared_ptr<const Credential> credential_;
    std::shared_ptr<const Credential> refused_;
    ClientCertificate identityInUse_;
    std::optional<Error> loginFailure_;
    bool obtaining_ = false;
    bool refreshedInVain_ = false;
    std::jthread login_;

    HttpClient http_;
};

} // namespace mainstay
