#include "engine/system/sockets.hpp"

#include "engine/system/windows/handle.hpp"

#include <winsock2.h>

#include <array>

namespace bagh {

/// A port can be taken again at once anyway. Here `SO_REUSEADDR` would let two servers share one.
void prepareListener(std::uintptr_t socket) {
    SetHandleInformation(reinterpret_cast<HANDLE>(socket), HANDLE_FLAG_INHERIT, 0);
}

// NOLINTBEGIN(concurrency-mt-unsafe): on Windows, each thread has its own results
/// Windows gives them for the machine's own name, with no look-up on the network.
std::vector<std::string> networkAddresses() {
    std::vector<std::string> addresses;
    std::array<char, 256> name{};
    const hostent* const host =
        gethostname(name.data(), static_cast<int>(name.size())) == 0 ? gethostbyname(name.data()) : nullptr;
    if (host == nullptr || host->h_addrtype != AF_INET) return addresses;
    for (char* const* each = host->h_addr_list; *each != nullptr; ++each)
        if (const std::string address = inet_ntoa(*reinterpret_cast<const in_addr*>(*each));
            !address.starts_with("127."))
            addresses.push_back(address);
    return addresses;
}
// NOLINTEND(concurrency-mt-unsafe)

} // namespace bagh
