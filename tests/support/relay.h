#pragma once

#include "core/sandbox/loopback_server.h"
#include "tests/support/test_cluster.h"

namespace mainstay::test {

/// Stands before a real API server, over TLS and HTTP/1.1, and passes requests on as its administrator.
/// It is there to see what a client sends, and to inject faults.
class Relay {
public:
    struct Fault {
        /// Answer with this status instead of asking the server.
        int status = 0;
        /// Pass on only this many bytes of the answer, and then cut the connection, or stall.
        std::optional<std::size_t> after{};
        bool stalls = false;
        Milliseconds delay{};
    };
    /// It may change the request. It is never called from two threads at once.
    using Inspector = std::function<Fault(ReceivedRequest&)>;

    explicit Relay(TestCluster& cluster, Inspector inspector = {}, std::string prefix = {});

    /// A context that leads through it, with no credentials.
    [[nodiscard]] ContextConfig config() const;
    [[nodiscard]] QString kubeconfig() const;
    [[nodiscard]] std::vector<ReceivedRequest> requests() const;
    void cutAll() { server_.cutAll(); }

private:
    bool pass(ReceivedRequest request, Peer& peer);

    TestCluster& cluster_;
    Inspector inspector_;
    std::string prefix_;
    mutable std::mutex mutex_;
    std::vector<ReceivedRequest> requests_;
    HttpClient upstream_;
    LoopbackServer server_;
};

/// Short waits, so that a test of retries does not take minutes.
Timing quickTiming();
/// Kubeconfig text for these contexts; the first is the current one.
std::string kubeconfigOf(const std::vector<ContextConfig>& contexts);

} // namespace mainstay::test
