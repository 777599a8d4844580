#pragma once

#include "tools/play/lobby/host.hpp"
#include "tools/play/server/web.hpp"

namespace bagh {

/// Decides what each HTTP request gets, and who is behind a socket.
class Gate {
public:
    /// `names` are this machine's own, and `origins` those under which a proxy offers the page.
    Gate(std::vector<std::string> names, std::vector<std::string> origins);

    [[nodiscard]] HttpAnswer answer(const HttpRequest& request) const;
    [[nodiscard]] Visitor visitor(const HttpRequest& request) const;

    /// For a server that listens on every address: its own machine may then ask for those.
    void shareOnNetwork(std::uint16_t port) { sharedPort_ = port; }

private:
    [[nodiscard]] std::vector<std::string> addressesFor(const HttpRequest& request) const;
    [[nodiscard]] bool knowsHost(std::string_view host) const;
    [[nodiscard]] bool trustsOrigin(const HttpRequest& request) const;

    std::vector<std::string> names_;
    std::vector<std::string> origins_;
    std::uint16_t sharedPort_ = 0;
};

/// The origin of an address such as `https://example.org/bagh/`, as a browser would send it.
[[nodiscard]] Result<std::string> originOf(std::string_view url);

} // namespace bagh
