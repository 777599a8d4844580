#include "engine/system/sockets.hpp"

#include <fcntl.h>
#include <sys/socket.h>

namespace bagh {

void prepareListener(std::uintptr_t socket) {
    const int yes = 1;
    setsockopt(static_cast<int>(socket), SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    fcntl(static_cast<int>(socket), F_SETFD, FD_CLOEXEC);
}

} // namespace bagh
