#include "tests/support/relay.h"

#include "core/document/yaml_writer.h"

namespace mainstay::test {

Relay::Relay(TestCluster& cluster, Inspector inspector, std::string prefix)
    : cluster_(cluster), inspector_(std::move(inspector)), prefix_(std::move(prefix)),
      server_(LoopbackServer::http(std::bind_front(&Relay::pass, this)),
              must(cluster.plane().authority().issue("relay", "servers", "IP:127.0.0.1"))) {}

ContextConfig Relay::config() const {
    ContextConfig config = cluster_.api().config();
    config.cluster.fields["server"] = server_.url() + prefix_;
    config.user.fields = Json::object();
    return config;
}

QString Relay::kubeconfig() const {
    return scratchFile("kubeconfig", kubeconfigOf({config()}));
}

std::vector<ReceivedRequest> Relay::requests() const {
    const std::scoped_lock lock(mutex_);
    return requests_;
}

bool Relay::pass(ReceivedRequest request, Peer& peer) {
    std::unique_lock lock(mutex_);
    requests_.push_back(request);
    const Fault fault = inspector_ ? inspector_(request) : Fault();
    lock.unlock();
    sleepFor(fault.delay, {});
    if (fault.status != 0 || !request.target.starts_with(prefix_)) {
        const int status = fault.status != 0 ? fault.status : 404;
        return peer.respond(status, toJsonText({{"kind", "Status"}, {"code", status}, {"message", "injected"}}),
                            {"Content-Type: application/json", status == 429 ? "Retry-After: 0" : "X-Fault: yes"});
    }
    const ContextConfig& admin = cluster_.api().config();
    HttpRequest forwarded{.method = request.method,
                          .url = admin.server() + request.target.substr(prefix_.size()),
                          .headers = {"Accept: " + request.header("accept")},
                          .body = request.body,
                          .route = {admin.cluster.content("certificate-authority").value_or("")},
                          .identity = {admin.user.content("client-certificate").value_or(""),
                                       admin.user.content("client-key").value_or("")}};
    if (!request.body.empty())
        forwarded.headers.push_back("Content-Type: " + request.header("content-type"));

    std::stop_source abandoned;
    std::size_t allowed = fault.after.value_or(std::string::npos);
    bool streaming = false;
    Gather<Result<HttpResponse>> answer(1);
    const auto sink = [&](const HttpResponse& response, std::string_view bytes) -> Result<> {
        if (!std::exchange(streaming, true))
            peer.beginStream(response.contentType);
        const std::string_view passed = bytes.substr(0, allowed);
        allowed -= passed.size();
        return (passed.empty() || peer.writeChunk(passed)) && allowed > 0 ? Result<>() : cancelled();
    };
    auto ended = std::make_shared<std::atomic<bool>>(false);
    upstream_.start(std::move(forwarded), abandoned.get_token(), sink,
                    [ended, done = answer.slot(0)](Result<HttpResponse> result) {
                        *ended = true;
                        done(std::move(result));
                    });
    // A quiet watch would never show that its client has gone.
    while (!*ended) {
        if (peer.hasGone(Milliseconds(2)))
            abandoned.request_stop();
    }
    const Result<HttpResponse> response = std::move(answer.wait().front());
    if (fault.stalls && allowed == 0)
        peer.stall();
    if (!response)
        return false;
    return streaming ? peer.writeChunk("")
                     : peer.respond(response->status, response->body, {"Content-Type: " + response->contentType});
}

Timing quickTiming() {
    return {.probeAfter = Milliseconds(2000),
            .probeTimeout = Milliseconds(5000),
            .watchPatience = Milliseconds(1500),
            .requestPatience = Milliseconds(5000),
            .firstBackoff = Milliseconds(20),
            .longestBackoff = Milliseconds(200)};
}

std::string kubeconfigOf(const std::vector<ContextConfig>& contexts) {
    Json config{{"apiVersion", "v1"}, {"kind", "Config"}, {"current-context", contexts.front().name}};
    for (const ContextConfig& each : contexts) {
        const std::string& name = each.name;
        config["contexts"].push_back(
            {{"name", name}, {"context", {{"cluster", name}, {"user", name}, {"namespace", each.ns}}}});
        config["clusters"].push_back({{"name", name}, {"cluster", each.cluster.fields}});
        config["users"].push_back({{"name", name}, {"user", each.user.fields}});
    }
    return toYaml(config);
}

} // namespace mainstay::test
