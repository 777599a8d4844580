#include "tests/harness/process.hpp"
#include "tools/play/server/gate.hpp"

#include <doctest/doctest.h>

namespace bagh::test {
namespace {

unsigned socketStatus(const Gate& gate, const std::string& host, const std::string& origin) {
    return gate.answer({.method = "GET", .target = "/socket", .host = host, .origin = origin, .wantsSocket = true})
        .status;
}

} // namespace

TEST_CASE("the gate serves the page's files, and nothing else") {
    const Gate gate({}, {});
    const auto get = [&](const std::string& target) { return gate.answer({"GET", target, "localhost:8420"}); };
    CHECK(contains(get("/?from=friend").body, "main.js"));
    CHECK(get("/main.js").headers.front().second.starts_with("text/javascript"));
    CHECK(get("/socket").status == 426);
    for (const char* const target : {"/page.hpp", "/../lessons/puzzles.jsonl", "//main.js", "/screens"})
        CHECK(get(target).status == 404);
    CHECK(gate.answer({"POST", "/", "localhost"}).status == 405);
}

TEST_CASE("a socket needs a known host, and a page from that host or from a named origin") {
    const Gate gate({"den"}, {*originOf("HTTPS://Games.example:443/bagh/")});
    for (const std::string host : {"localhost:8420", "127.0.0.1:8420", "[::1]:8420", "192.0.2.7", "DEN:80"})
        CHECK(socketStatus(gate, host, "http://" + host) == HttpAnswer::opensSocket);
    CHECK(socketStatus(gate, "games.example", "https://games.example") == HttpAnswer::opensSocket);
    CHECK(socketStatus(gate, "127.0.0.1:8420", "https://games.example") == HttpAnswer::opensSocket);

    for (const std::string host : {"other.example", "localhost.other.example", "127.0.0.1.other.example", ""})
        CHECK(socketStatus(gate, host, "http://" + host) == 403);
    for (const char* const origin : {"https://other.example", "http://localhost:9", "null", "https://games.example:9"})
        CHECK(socketStatus(gate, "localhost:8420", origin) == 403);
    for (const char* const url : {"games.example", "ftp://games.example", "https://", ""})
        CHECK_FALSE(originOf(url));
}

TEST_CASE("the owner is whoever comes straight from this machine, and only a declared proxy is believed") {
    const Gate direct({}, {});
    const Gate proxied({}, {"https://games.example"});
    const HttpRequest local{.peer = "127.0.0.1", .peerIsLocal = true};
    HttpRequest forwarded = local;
    forwarded.isForwarded = true;
    forwarded.forwardedFor = "198.51.100.1, 192.0.2.7";

    CHECK(direct.visitor(local).isOwner);
    CHECK_FALSE(direct.visitor({.peer = "192.0.2.7"}).isOwner);
    CHECK_FALSE(direct.visitor(forwarded).isOwner);
    CHECK_FALSE(proxied.visitor(local).isOwner);
    CHECK(direct.visitor(forwarded).address == "127.0.0.1");
    CHECK(proxied.visitor(forwarded).address == "192.0.2.7");
    CHECK(proxied.visitor({.forwardedFor = "192.0.2.7", .peer = "192.0.2.8"}).address == "192.0.2.8");
    CHECK(direct.visitor({.peer = "2001:db8::1"}).address == direct.visitor({.peer = "2001:db8::2"}).address);
    CHECK(direct.visitor({.peer = "2001:db8::1"}).address != direct.visitor({.peer = "2001:db8:1::1"}).address);
}

TEST_CASE("a QR code is of the decoded link, and only the server's own machine learns its addresses") {
    Gate gate({}, {});
    const auto get = [&](const std::string& target, bool isLocal = true) {
        return gate.answer({.method = "GET", .target = target, .host = "localhost", .peerIsLocal = isLocal});
    };
    CHECK(get("/qr.svg?a%2Fb").body == get("/qr.svg?a/b").body);
    CHECK(get("/qr.svg?a%2Fb").body != get("/qr.svg?a/c").body);
    CHECK(get("/qr.svg?%").status == 200);
    CHECK(get("/qr.svg?" + std::string(300, 'a')).status == 414);
    CHECK(get("/addresses.json").body == "[]");
    gate.shareOnNetwork(8420);
    CHECK(get("/addresses.json", false).body == "[]");
    CHECK(get("/addresses.json").body.find("//127.") == std::string::npos);
}

} // namespace bagh::test
