#pragma once

#include "core/client/http.h"

#include <list>
#include <map>

struct ssl_st;
struct ssl_ctx_st;

namespace mainstay {

struct ReceivedRequest {
    std::string method;
    std::string target;
    /// By their names in lower case.
    std::multimap<std::string, std::string> headers;
    std::string body;

    [[nodiscard]] std::string header(const std::string& name) const;
};

/// One accepted connection, which speaks HTTP/1.1 if asked to. Its calls block.
class Peer {
public:
    Peer(int socket, ssl_ctx_st* tls);
    ~Peer();
    Q_DISABLE_COPY_MOVE(Peer)

    /// Fewer bytes only if the connection has ended.
    std::string read(std::size_t count);
    bool write(std::string_view bytes);
    std::optional<ReceivedRequest> readRequest();
    bool respond(int status, std::string_view body, const Strings& headers = {"Content-Type: application/json"});
    /// A body follows in chunks, the last of them empty.
    bool beginStream(const std::string& contentType);
    bool writeChunk(std::string_view bytes);
    /// Passes bytes both ways between this peer and another loopback port, until either ends.
    void tunnelTo(int port);
    /// Returns once the other side has gone.
    void stall();
    /// Waits that long for the other side to go.
    [[nodiscard]] bool hasGone(Milliseconds wait) const;

private:
    bool fill();

    int socket_;
    ssl_st* tls_ = nullptr;
    std::string unread_;
};

/// A server on 127.0.0.1, with a thread for each connection.
class LoopbackServer {
public:
    using Handler = std::function<void(Peer&)>;
    /// Returns false to drop the connection.
    using HttpHandler = std::function<bool(const ReceivedRequest&, Peer&)>;
    static Handler http(HttpHandler handler);

    /// With an identity, it speaks TLS. It throws if it cannot listen.
    explicit LoopbackServer(Handler handler, const ClientCertificate& identity = {});
    ~LoopbackServer();
    Q_DISABLE_COPY_MOVE(LoopbackServer)

    [[nodiscard]] int port() const { return port_; }
    [[nodiscard]] std::string url() const;
    /// Cuts every open connection.
    void cutAll();

private:
    struct Client {
        int socket = -1;
        bool ended = false;
        std::jthread thread{};
    };
    void acceptAll();

    Handler handler_;
    ssl_ctx_st* tls_ = nullptr;
    int listener_;
    int port_ = 0;
    std::mutex mutex_;
    std::list<Client> clients_;
    std::thread acceptor_;
};

} // namespace mainstay
