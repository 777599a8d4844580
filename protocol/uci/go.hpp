#pragma once

#include "engine/game/game.hpp"
#include "engine/search/limits.hpp"

#include <optional>
#include <string_view>

namespace bagh::protocol {

/// UGI is UCI with players for colours, plies for moves in `mate`, no move to ponder on, and `query`.
enum class Flavour : std::uint8_t { uci, ugi };

/// What a `go` asks for.
struct Go {
    Limits limits;
    std::optional<int> perft;

    // A refused `go` must wait for `stop` as a good one would, so these two hold even with a fault.
    bool infinite = false;
    bool ponder = false;

    std::optional<Error> fault; ///< the first
};

/// With no game, the words are checked as far as they can be.
[[nodiscard]] Go parseGo(std::string_view arguments, const std::optional<Game>& game, Flavour flavour);

} // namespace bagh::protocol
