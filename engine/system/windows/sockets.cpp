#include "engine/system/sockets.hpp"

#include "engine/system/windows/handle.hpp"

namespace bagh {

/// A port can be taken again at once anyway. Here `SO_REUSEADDR` would let two servers share one.
void prepareListener(std::uintptr_t socket) {
    SetHandleInformation(reinterpret_cast<HANDLE>(socket), HANDLE_FLAG_INHERIT, 0);
}

} // namespace bagh
