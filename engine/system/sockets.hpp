#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace bagh {

/// Before a socket is bound: lets it have a port that a server has just left, but none that is in use, and keeps it
/// from the programs that this one starts.
void prepareListener(std::uintptr_t socket);

/// This machine's IPv4 addresses on the networks that it is on, without the loopback.
[[nodiscard]] std::vector<std::string> networkAddresses();

} // namespace bagh
