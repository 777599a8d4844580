#pragma once

#include <cstdint>

namespace bagh {

/// Before a socket is bound: lets it have a port that a server has just left, but none that is in use, and keeps it
/// from the programs that this one starts.
void prepareListener(std::uintptr_t socket);

} // namespace bagh
