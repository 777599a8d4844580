#pragma once

#include "engine/support/bytes.hpp"
#include "engine/support/result.hpp"

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace bagh {

[[nodiscard]] std::string machineName();

/// Of an IPv4 or IPv6 address. Empty if `name` is neither.
[[nodiscard]] Bytes addressBytes(const std::string& name);

struct HttpRequest {
    std::string method;
    std::string target;
    std::string host;
    std::string origin;
    std::string forwardedFor; ///< the last X-Forwarded-For header
    bool isForwarded = false; ///< has any of the headers that proxies add
    bool wantsSocket = false;
    std::string peer;
    bool peerIsLocal = false;
};

struct HttpAnswer {
    static constexpr unsigned opensSocket = 101;

    unsigned status = 200;
    std::string body;
    std::vector<std::pair<std::string_view, std::string_view>> headers;
};

struct WebLimits {
    std::size_t connections = 0;
    std::size_t connectionsPerPeer = 0; ///< for each other machine
    std::size_t messageBytes = 0;       ///< a longer message closes its socket with the code 1009
    std::size_t unsentBytes = 0;        ///< a socket that leaves more unread is closed
    std::chrono::seconds requestTime{0};
    std::chrono::seconds silence{0};        ///< half way through it, a socket is pinged
    std::chrono::seconds watchedSilence{0}; ///< the same, after `watchClosely`
};

/// HTTP and WebSockets on one thread. Only `post` may be called from another.
class Web {
public:
    using SocketId = std::uint64_t; ///< from 1

    struct Handlers {
        std::function<HttpAnswer(const HttpRequest&)> answer;
        std::function<void(SocketId, const HttpRequest&)> opened;
        std::function<void(SocketId, std::string_view)> received;
        std::function<void(SocketId)> closed;
        std::function<void()> tick;
        std::chrono::milliseconds tickInterval{0};
    };

    explicit Web(WebLimits limits);
    Web(const Web&) = delete;
    Web& operator=(const Web&) = delete;
    ~Web();

    /// Gives the port, which is a free one for 0.
    Result<std::uint16_t> listen(const std::string& host, std::uint16_t port);

    /// Serves until SIGINT or SIGTERM.
    void run(Handlers handlers);

    // These do nothing if the socket has closed.
    void send(SocketId socket, std::string message);
    void watchClosely(SocketId socket);

    void post(std::function<void()> task);

    struct State;

private:
    std::unique_ptr<State> state_;
};

} // namespace bagh
