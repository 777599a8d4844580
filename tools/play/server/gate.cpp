#include "tools/play/server/gate.hpp"

#include "engine/support/text.hpp"
#include "engine/system/sockets.hpp"
#include "protocol/views/json.hpp"
#include "tools/play/page/page.hpp"
#include "tools/play/server/qr_code.hpp"

#include <algorithm>

namespace bagh {
namespace {

constexpr std::string_view socketPath = "/socket";

/// `host` without its port, or the brackets of an IPv6 address.
std::string hostName(std::string_view host) {
    if (host.starts_with('[')) return toLower(host.substr(1, host.find(']') - 1));
    return toLower(host.substr(0, host.find(':')));
}

/// One IPv6 customer has a whole block of addresses, which must count as one.
std::string customerOf(const std::string& address) {
    const Bytes bytes = addressBytes(address);
    if (address.find('.') != std::string::npos || bytes.empty()) return address;
    std::string prefix;
    for (const unsigned char byte : std::span(bytes).first(bytes.size() / 2))
        prefix += fmt::format("{:02x}", byte);
    return prefix;
}

std::string_view mediaType(std::string_view name) {
    if (name.ends_with(".html")) return "text/html; charset=utf-8";
    if (name.ends_with(".css")) return "text/css; charset=utf-8";
    if (name.ends_with(".js")) return "text/javascript; charset=utf-8";
    return name.ends_with(".svg") ? "image/svg+xml" : "application/json";
}

HttpAnswer respond(unsigned status, std::string body, std::string_view type = "text/plain; charset=utf-8") {
    return {status,
            std::move(body),
            {{"Content-Type", type},
             {"Content-Security-Policy",
              "default-src 'self'; img-src 'self' blob:; base-uri 'none'; frame-ancestors 'none'"},
             {"X-Content-Type-Options", "nosniff"},
             {"Referrer-Policy", "same-origin"},
             {"Cache-Control", "no-cache"},
             {"Allow", "GET, HEAD"}}};
}

} // namespace

Gate::Gate(std::vector<std::string> names, std::vector<std::string> origins)
    : names_(std::move(names)), origins_(std::move(origins)) {
    names_.emplace_back("localhost");
    for (const std::string& origin : origins_)
        names_.push_back(hostName(origin.substr(origin.find("//") + 2)));
}

/// A stranger's page can reach this server under the stranger's own name, but never under a bare address.
bool Gate::knowsHost(std::string_view host) const {
    const std::string name = hostName(host);
    return !addressBytes(name).empty() ||
           std::ranges::any_of(names_, [&](const std::string& known) { return equalsIgnoreCase(known, name); });
}

/// Only a program that is no browser sends none.
bool Gate::trustsOrigin(const HttpRequest& request) const {
    return request.origin.empty() || equalsIgnoreCase(request.origin, "http://" + request.host) ||
           std::ranges::count(origins_, toLower(request.origin)) > 0;
}

HttpAnswer Gate::answer(const HttpRequest& request) const {
    if (!knowsHost(request.host))
        return respond(403, fmt::format("This server does not go by the name {}. If it should, start it with --origin "
                                        "and the page's address.\n",
                                        quote(request.host)));
    if (!trustsOrigin(request))
        return respond(403, fmt::format("Pages from {} may not use this server. If they should, start it with --origin "
                                        "and that address.\n",
                                        quote(request.origin)));
    if (request.method != "GET" && request.method != "HEAD") return respond(405, "Only GET and HEAD are served.\n");

    const std::string_view path = std::string_view(request.target).substr(0, request.target.find('?'));
    if (path == socketPath)
        return request.wantsSocket ? HttpAnswer{HttpAnswer::opensSocket}
                                   : respond(426, "This is a WebSocket. A proxy must pass on the Upgrade header.\n");
    if (path == "/qr.svg") {
        const auto picture = drawQrCode(std::string_view(request.target).substr(request.target.find('?') + 1));
        return picture ? respond(200, *picture, mediaType(path)) : respond(414, "That is too long for a link.\n");
    }
    if (path == "/addresses.json") return respond(200, formatJson(addressesFor(request)), mediaType(path));
    const std::string_view name = path.size() > 1 ? path.substr(1) : "index.html";
    const auto file = pageFile(name);
    return file ? respond(200, std::string(*file), mediaType(name)) : respond(404, "There is no such page.\n");
}

/// Anyone else has come by an address that others can use too. A laptop changes networks, so it looks each time.
std::vector<std::string> Gate::addressesFor(const HttpRequest& request) const {
    std::vector<std::string> addresses;
    if (sharedPort_ == 0 || !visitor(request).isOwner) return addresses;
    for (const std::string& address : networkAddresses())
        addresses.push_back(fmt::format("http://{}:{}/", address, sharedPort_));
    // Routers and hotspots mostly give these, and containers others.
    std::ranges::stable_partition(addresses, [](const std::string& url) { return url.starts_with("http://192.168."); });
    return addresses;
}

Visitor Gate::visitor(const HttpRequest& request) const {
    // Through a proxy everyone seems to come from this machine, and a guest can forge any header that it passes on.
    const bool hasProxy = !origins_.empty();
    const bool believesProxy = hasProxy && request.peerIsLocal && !request.forwardedFor.empty();
    return {customerOf(believesProxy ? std::string(split(request.forwardedFor, ',').back()) : request.peer),
            request.peerIsLocal && !hasProxy && !request.isForwarded};
}

Result<std::string> originOf(std::string_view url) {
    std::string origin = toLower(trim(url));
    const bool isSecure = origin.starts_with("https://");
    const std::size_t start = origin.find("//") + 2;
    origin.resize(std::min(origin.size(), origin.find_first_of("/?#", start)));
    if ((!isSecure && !origin.starts_with("http://")) || origin.size() == start)
        return error("{} is no address like https://example.org", quote(url));
    if (const std::string_view usualPort = isSecure ? ":443" : ":80"; origin.ends_with(usualPort))
        origin.erase(origin.size() - usualPort.size());
    return origin;
}

} // namespace bagh
