#pragma once

#include "engine/game/game.hpp"
#include "engine/tables/tables.hpp"

#include <vector>

namespace bagh {

/// The indexes of the moves, from `first` on, after which the tables give the mover a worse verdict than before.
/// Like the tables, it pays no heed to the game's history.
[[nodiscard]] Result<std::vector<std::size_t>> findErrors(const Game& game, const Tables& tables, std::size_t first);

} // namespace bagh
