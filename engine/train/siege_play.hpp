#pragma once

#include "engine/tables/tables.hpp"
#include "engine/train/self_play.hpp"

namespace bagh::train {

/// Plays `games` from drawn openings. The goats take the sound move in which the `pupil` has most hope, or one near
/// that, and the tigers search about `nodes` with the hand-made evaluation. A game is won once the tables say so.
Status playSieges(const Tables& tables, const std::shared_ptr<const network::Network>& pupil, std::size_t games,
                  std::uint64_t nodes, Random random, Experiences& found);

} // namespace bagh::train
