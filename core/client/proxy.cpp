#include "core/client/proxy.h"

#include <QUrl>

#include <arpa/inet.h>

namespace mainstay {
namespace {

std::string proxyVariable(const char* upperCase) {
    const std::string value = qgetenv(upperCase).toStdString();
    return value.empty() ? qgetenv(lowerCase(upperCase).c_str()).toStdString() : value;
}

/// The address's bytes; empty if the text is a name.
std::string addressBytes(std::string_view text) {
    std::array<char, sizeof(in6_addr)> bytes{};
    const bool six = text.contains(':');
    if (inet_pton(six ? AF_INET6 : AF_INET, std::string(text).c_str(), bytes.data()) != 1)
        return {};
    return {bytes.data(), six ? sizeof(in6_addr) : sizeof(in_addr)};
}

bool isInNetwork(const std::string& address, std::string_view cidr) {
    const auto parts = split(cidr, '/');
    const std::string network = addressBytes(parts[0]);
    const auto bits = static_cast<std::size_t>(parseInteger(parts.back()).value_or(-1));
    if (address.empty() || network.size() != address.size() || bits > 8 * address.size())
        return false;
    for (std::size_t bit = 0; bit < bits; ++bit) {
        if (((address[bit / 8] ^ network[bit / 8]) & (0x80 >> (bit % 8))) != 0)
            return false;
    }
    return true;
}

bool bypasses(std::string_view rule, const std::string& host, int port) {
    const std::string address = addressBytes(host);
    if (rule == "*" || rule.contains('/'))
        return rule == "*" || isInNetwork(address, rule);
    if (const auto colon = rule.rfind(':'); colon != std::string_view::npos && addressBytes(rule).empty()) {
        if (parseInteger(rule.substr(colon + 1)) != port)
            return false;
        rule = rule.substr(0, colon);
    }
    if (rule.starts_with('[') && rule.ends_with(']'))
        rule = rule.substr(1, rule.size() - 2);
    if (!address.empty() || rule.empty())
        return !address.empty() && addressBytes(rule) == address;
    rule.remove_prefix(rule.starts_with("*.") ? 1 : 0);
    return rule.starts_with('.') ? host.ends_with(rule) : host == rule || host.ends_with("." + std::string(rule));
}

} // namespace

std::string proxyFromEnvironment(const std::string& url) {
    const QUrl parsed(qs(url));
    const bool secure = parsed.scheme() == "https";
    const std::string host = parsed.host(QUrl::FullyEncoded).toStdString();
    const int port = parsed.port(secure ? 443 : 80);
    const std::string rules = lowerCase(proxyVariable("NO_PROXY")) + ",127.0.0.0/8,::1";
    const auto matches = [&](std::string_view rule) { return bypasses(trimmed(rule), host, port); };
    if (host == "localhost" || std::ranges::any_of(split(rules, ','), matches))
        return {};
    return proxyVariable(secure ? "HTTPS_PROXY" : "HTTP_PROXY");
}

} // namespace mainstay
