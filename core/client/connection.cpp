#include "core/client/connection.h"

#include "core/client/proxy.h"
#include "core/client/status.h"

namespace mainstay {

Q_LOGGING_CATEGORY(requestLog, "mainstay.requests", QtWarningMsg)

namespace {

/// Enough to list every built-in kind in one round trip, and below the 100 streams that a server allows.
constexpr std::size_t kMostInFlight = 64;
constexpr int kMostThrottledRetries = 10;
constexpr int kMostLostRetries = 2;
/// On a link faster than this, gzip costs the server more time than the bytes take.
constexpr Milliseconds kSlowLink{10};

} // namespace

struct Connection::Call {
    ApiRequest request;
    Stop stop;
    HttpClient::Sink sink;
    HttpClient::Done done;
    std::optional<std::stop_callback<std::function<void()>>> onStop{};
    std::shared_ptr<const Credential> credential{};
    Clock::time_point started{};
    int retries = 0;
    bool replayed = false;
    bool delivered = false;
};

Result<std::unique_ptr<Connection>> Connection::open(const ContextConfig& config, LoginHooks hooks, Timing timing) {
    TRY(config.validate());
    const ConfigEntry& cluster = config.cluster;
    std::string proxy = cluster.text("proxy-url");
    if (!proxy.empty() && !isOneOf(split(proxy, ':').front(), {"http", "https", "socks5"}))
        return invalid(Tr::tr("%1: the proxy-url of \"%2\" must start with http://, https:// or socks5://."),
                       cluster.file, cluster.name);
    const std::string authority = TRY(cluster.content("certificate-authority"));
    Route route{authority, flagAt(cluster.fields, {"insecure-skip-tls-verify"}), cluster.text("tls-server-name"),
                proxy.empty() ? proxyFromEnvironment(config.server()) : proxy};
    Strings headers = TRY(impersonationHeaders(config.user));
    return std::unique_ptr<Connection>(
        new Connection(config, std::move(hooks), timing, std::move(route), std::move(headers)));
}

Connection::Connection(const ContextConfig& config, LoginHooks hooks, Timing timing, Route route, Strings headers)
    : context_(config.name), server_(config.server()), timing_(timing), route_(std::move(route)),
      headers_(std::move(headers)), mayCompress_(!flagAt(config.cluster.fields, {"disable-compression"})),
      source_(config, std::move(hooks)) {}

Connection::~Connection() {
    http_.close();
    login_ = {};
    dispatch();
}

void Connection::start(ApiRequest request, const Stop& stop, HttpClient::Sink sink, HttpClient::Done done) {
    const auto call = std::make_shared<Call>();
    call->request = std::move(request);
    call->stop = stop;
    call->sink = std::move(sink);
    call->done = std::move(done);
    http_.post([this, call] { enqueue(call); });
}

Result<HttpResponse> Connection::send(ApiRequest request, const Stop& stop) {
    std::vector<ApiRequest> one;
    one.push_back(std::move(request));
    return std::move(sendAll(std::move(one), stop).front());
}

std::vector<Result<HttpResponse>> Connection::sendAll(std::vector<ApiRequest> requests, const Stop& stop) {
    Gather<Result<HttpResponse>> answers(requests.size());
    for (std::size_t index = 0; index < requests.size(); ++index)
        start(std::move(requests[index]), stop, {}, answers.slot(index));
    return answers.wait();
}

void Connection::allowLogin() {
    http_.post([this] {
        loginFailure_.reset();
        refreshedInVain_ = false;
    });
}

void Connection::cancelLogin() {
    http_.post([this] { login_.request_stop(); });
}

void Connection::enqueue(const CallPtr& call) {
    waiting_.push_back(call);
    // A caller that gives up must not have to wait for a login or a free slot.
    call->onStop.emplace(call->stop, [this, weak = std::weak_ptr(call)] {
        http_.post([this, weak] {
            if (const auto stopped = weak.lock(); stopped && std::erase(waiting_, stopped) > 0)
                stopped->done(cancelled());
        });
    });
    dispatch();
}

void Connection::dispatch() {
    while (!waiting_.empty()) {
        const CallPtr call = waiting_.front();
        if (http_.isClosing() || loginFailure_) {
            waiting_.pop_front();
            call->done(http_.isClosing() ? cancelled() : Failure(*loginFailure_));
            continue;
        }
        if (!credential_ || credential_->isExpired()) {
            obtainCredential();
            return;
        }
        if (inFlight_ >= kMostInFlight)
            return;
        waiting_.pop_front();
        launch(call);
    }
}

void Connection::obtainCredential() {
    if (std::exchange(obtaining_, true))
        return;
    login_ = std::jthread([this, refused = refused_](const Stop& stop) {
        http_.post([this, credential = catching([&] { return source_.obtain(refused.get(), stop); })] {
            adoptCredential(credential);
        });
    });
}

void Connection::adoptCredential(Result<Credential> credential) {
    obtaining_ = false;
    if (http_.isClosing())
        return;
    if (!credential) {
        loginFailure_ =
            Error{ErrorKind::SignIn, say(Tr::tr("Sign-in to %1 failed: %2"), context_, credential.error().message)};
        dispatch();
        // A file may be back in a moment. A login would open a browser tab on every retry.
        if (!source_.isLogin())
            loginFailure_.reset();
        return;
    }
    // Open connections still speak for the old certificate. One that carries a write is left to finish.
    if (std::exchange(identityInUse_, credential->identity) != credential->identity && inFlight_ == 0)
        http_.dropConnections();
    credential_ = std::make_shared<const Credential>(std::move(*credential));
    dispatch();
}

HttpRequest Connection::httpRequest(const ApiRequest& request) const {
    HttpRequest http{.method = request.method,
                     .url = server_ + request.path,
                     .headers = headers_,
                     .body = request.body,
                     .route = route_,
                     .identity = credential_->identity,
                     .compress = mayCompress_ && !request.isWatch && bestLatency_ > kSlowLink,
                     .patience = request.isWatch ? timing_.watchPatience : timing_.requestPatience};
    if (request.isWatch && !request.viaKubelet)
        http.proofOfLife = 2 * timing_.probeTimeout;
    if (!request.isWatch)
        http.nudgeUrl = server_ + "/version";
    http.headers.push_back("Accept: " + request.accept);
    if (!credential_->authorization.empty())
        http.headers.push_back("Authorization: " + credential_->authorization);
    if (!request.body.empty())
        http.headers.push_back("Content-Type: " + request.contentType);
    if (!request.etag.empty())
        http.headers.push_back("If-None-Match: " + request.etag);
    return http;
}

void Connection::launch(const CallPtr& call) {
    ++requests_;
    ++(call->request.takesASlot() ? inFlight_ : watches_);
    call->credential = credential_;
    call->started = Clock::now();
    HttpClient::Sink sink;
    if (call->sink)
        sink = [call](const HttpResponse& response, std::string_view bytes) {
            call->delivered = true;
            return call->sink(response, bytes);
        };
    http_.start(httpRequest(call->request), call->stop, std::move(sink), [this, call](Result<HttpResponse> result) {
        --(call->request.takesASlot() ? inFlight_ : watches_);
        conclude(call, std::move(result));
        dispatch();
    });
    if (call->request.isWatch && !std::exchange(probing_, true))
        probeWhenSilent();
}

bool Connection::replaysAfter401(Call& call) {
    // One aggregated API may refuse a credential that is good, so discovery has the last word on a fresh one.
    if (call.credential == credential_ && refreshedInVain_ && call.request.path != "/api") {
        start({.path = "/api"}, {}, {}, [](const auto&) {});
        return false;
    }
    if (call.credential == credential_) {
        refused_ = std::exchange(credential_, nullptr);
        // A second credential in a row that the server refuses will not be followed by a better third.
        if (source_.isLogin() && std::exchange(refreshedInVain_, true))
            loginFailure_ = errorFromStatus({{"code", 401}});
    }
    return source_.isLogin() && !std::exchange(call.replayed, true);
}

void Connection::conclude(const CallPtr& call, Result<HttpResponse> result) {
    const auto took = std::chrono::duration_cast<Milliseconds>(Clock::now() - call->started).count();
    qCInfo(requestLog).noquote() << oneLine(qs(context_ + " " + call->request.method + " " + call->request.path),
                                            1000)
                                 << (result ? say("%1 %2 B", result->status, result->wireBytes) : "-") << took
                                 << "ms";
    const auto retryIn = [&](Milliseconds delay) {
        http_.after(delay, call->stop, [this, call] { enqueue(call); });
    };
    if (!result) {
        const bool repeatable = call->request.method == "GET" && !call->delivered && !call->request.isWatch;
        if (result.error().reason == kConnectionLost && repeatable && call->retries++ < kMostLostRetries)
            retryIn(timing_.firstBackoff);
        else
            call->done(std::move(result));
        return;
    }
    bytes_ += result->wireBytes;
    const int status = result->status;
    if (call->request.method == "GET")
        bestLatency_ = std::min(bestLatency_.value_or(result->latency), result->latency);
    if (status != 401 && call->credential == credential_)
        refreshedInVain_ = false;
    if (status == 401 && replaysAfter401(*call))
        retryIn({});
    else if ((status == 429 || status >= 500) && result->retryAfter && call->retries++ < kMostThrottledRetries)
        retryIn(std::chrono::seconds(std::clamp<std::int64_t>(*result->retryAfter, 0, 600)));
    else if (result->succeeded() || status == 304)
        call->done(std::move(result));
    else
        call->done(Failure(errorFromResponse(*result)));
}

/// libcurl cannot send an HTTP/2 ping here, so a tiny request stands in for one.
void Connection::probeWhenSilent() {
    const auto silence = std::chrono::duration_cast<Milliseconds>(Clock::now() - http_.lastHeard());
    if (watches_ == 0 || http_.isClosing()) {
        probing_ = false;
    } else if (silence < timing_.probeAfter || !credential_) {
        http_.after(std::max(timing_.probeAfter - silence, timing_.firstBackoff), {},
                    [this] { probeWhenSilent(); });
    } else {
        HttpRequest probe = httpRequest({.path = "/version"});
        probe.proofOfLife = timing_.probeTimeout;
        http_.start(std::move(probe), {}, {},
                    [this](const auto&) { http_.after(timing_.probeAfter, {}, [this] { probeWhenSilent(); }); });
    }
}

} // namespace mainstay
