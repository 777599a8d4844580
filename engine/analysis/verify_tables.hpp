#pragma once

#include "engine/tables/tables.hpp"

namespace bagh {

/// Checks every checksum, and that `samples` stored values, picked by `seed`, are those of their best moves.
Status verifyTables(const Tables& tables, std::size_t samples, std::uint64_t seed, unsigned threads);

/// Plays both sides perfectly from up to `games` won positions with no piece in hand, picked by `seed`, and checks by
/// the rules that the winner wins after exactly the stored plies. Gives how many it found to play.
Result<std::size_t> verifyDistances(const Tables& tables, std::size_t games, std::uint64_t seed, unsigned threads);

} // namespace bagh
