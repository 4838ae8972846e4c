#include "core/sandbox/loopback_server.h"

#include "core/document/x509.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <openssl/ssl.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <csignal>

namespace mainstay {
namespace {

sockaddr_in loopbackAddress(int port) {
    return {.sin_family = AF_INET,
            .sin_port = htons(static_cast<std::uint16_t>(port)),
            .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

} // namespace

std::string ReceivedRequest::header(const std::string& name) const {
    const auto found = headers.find(name);
    return found == headers.end() ? "" : found->second;
}

Peer::Peer(int socket, ssl_ctx_st* tls) : socket_(socket) {
    const int on = 1;
    setsockopt(socket_, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    if (tls) {
        tls_ = SSL_new(tls);
        SSL_set_fd(tls_, socket_);
        SSL_set_accept_state(tls_);
    }
}

Peer::~Peer() {
    SSL_free(tls_);
}

bool Peer::fill() {
    std::array<char, 65536> buffer{};
    const auto count =
        tls_ ? SSL_read(tls_, buffer.data(), buffer.size()) : ::read(socket_, buffer.data(), buffer.size());
    unread_.append(buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
    return count > 0;
}

std::string Peer::read(std::size_t count) {
    while (unread_.size() < count && fill()) {
    }
    std::string bytes = unread_.substr(0, count);
    unread_.erase(0, count);
    return bytes;
}

bool Peer::write(std::string_view bytes) {
    while (!bytes.empty()) {
        const auto count = tls_ ? SSL_write(tls_, bytes.data(), static_cast<int>(bytes.size()))
                                : ::write(socket_, bytes.data(), bytes.size());
        if (count <= 0)
            return false;
        bytes.remove_prefix(static_cast<std::size_t>(count));
    }
    return true;
}

std::optional<ReceivedRequest> Peer::readRequest() {
    while (!unread_.contains("\r\n\r\n")) {
        if (!fill())
            return std::nullopt;
    }
    const std::string head = read(unread_.find("\r\n\r\n") + 4);
    const auto lines = split(trimmed(head), '\n');
    const auto words = split(lines.front(), ' ');
    ReceivedRequest request{std::string(words.at(0)), std::string(words.at(1))};
    for (const std::string_view line : std::span(lines).subspan(1))
        request.headers.emplace(lowerCase(line.substr(0, line.find(':'))),
                                trimmed(line.substr(line.find(':') + 1)));
    request.body = read(static_cast<std::size_t>(parseInteger(request.header("content-length")).value_or(0)));
    return request;
}

bool Peer::respond(int status, std::string_view body, const Strings& headers) {
    return write("HTTP/1.1 " + std::to_string(status) + " Status\r\n" + join(headers, "\r\n") +
                 "\r\nContent-Length: " + std::to_string(body.size()) + "\r\n\r\n") &&
           write(body);
}

bool Peer::beginStream(const std::string& contentType) {
    return write("HTTP/1.1 200 OK\r\nContent-Type: " + contentType + "\r\nTransfer-Encoding: chunked\r\n\r\n");
}

bool Peer::writeChunk(std::string_view bytes) {
    return write(QByteArray::number(bytes.size(), 16).toStdString() + "\r\n" + std::string(bytes) + "\r\n");
}

void Peer::tunnelTo(int port) {
    Peer far(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0), nullptr);
    const sockaddr_in address = loopbackAddress(port);
    bool open = connect(far.socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;
    while (open && far.write(std::exchange(unread_, {})) && write(std::exchange(far.unread_, {}))) {
        std::array<pollfd, 2> ends{{{socket_, POLLIN, 0}, {far.socket_, POLLIN, 0}}};
        poll(ends.data(), ends.size(), -1);
        open = (ends[0].revents == 0 || fill()) && (ends[1].revents == 0 || far.fill());
    }
    close(far.socket_);
}

void Peer::stall() {
    while (fill()) {
    }
}

bool Peer::hasGone(Milliseconds wait) const {
    pollfd end{socket_, POLLRDHUP, 0};
    return poll(&end, 1, static_cast<int>(wait.count())) > 0;
}

LoopbackServer::Handler LoopbackServer::http(HttpHandler handler) {
    return [handler = std::move(handler)](Peer& peer) {
        for (auto request = peer.readRequest(); request && handler(*request, peer);)
            request = peer.readRequest();
    };
}

LoopbackServer::LoopbackServer(Handler handler, const ClientCertificate& identity)
    : handler_(std::move(handler)), listener_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    if (!identity.key.empty()) {
        tls_ = SSL_CTX_new(TLS_server_method());
        SSL_CTX_use_certificate(tls_, readCertificate(bioOver(identity.certificate)).get());
        SSL_CTX_use_PrivateKey(tls_, readKey(identity.key).get());
    }
    sockaddr_in address = loopbackAddress(0);
    socklen_t size = sizeof address;
    auto* generic = reinterpret_cast<sockaddr*>(&address);
    if (bind(listener_, generic, size) != 0 || listen(listener_, SOMAXCONN) != 0 ||
        getsockname(listener_, generic, &size) != 0)
        throw std::system_error(errno, std::generic_category(), "listen");
    port_ = ntohs(address.sin_port);
    acceptor_ = std::thread(&LoopbackServer::acceptAll, this);
}

LoopbackServer::~LoopbackServer() {
    shutdown(listener_, SHUT_RDWR);
    acceptor_.join();
    close(listener_);
    cutAll();
    clients_.clear();
    SSL_CTX_free(tls_);
}

std::string LoopbackServer::url() const {
    return (tls_ ? "https://127.0.0.1:" : "http://127.0.0.1:") + std::to_string(port_);
}

void LoopbackServer::cutAll() {
    const std::scoped_lock lock(mutex_);
    for (const Client& client : clients_) {
        if (!client.ended)
            shutdown(client.socket, SHUT_RDWR);
    }
}

void LoopbackServer::acceptAll() {
    // The threads of the connections inherit this, so that a write to a closed one merely fails.
    sigset_t brokenPipe{};
    sigaddset(&brokenPipe, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &brokenPipe, nullptr);
    for (int socket = 0; (socket = accept4(listener_, nullptr, nullptr, SOCK_CLOEXEC)) >= 0;) {
        const std::scoped_lock lock(mutex_);
        clients_.remove_if([](const Client& each) { return each.ended; });
        Client& client = clients_.emplace_back(Client{socket});
        client.thread = std::jthread([this, &client] {
            Peer peer(client.socket, tls_);
            handler_(peer);
            const std::scoped_lock ending(mutex_);
            close(client.socket);
            client.ended = true;
        });
    }
}

} // namespace mainstay
