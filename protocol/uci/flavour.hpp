#pragma once

#include <cstdint>

namespace bagh::protocol {

/// UGI is UCI with players for colours, plies for moves in `mate`, no move to ponder on, and `query`.
enum class Flavour : std::uint8_t { uci, ugi };

} // namespace bagh::protocol
