#pragma once

#include "tools/match/players/player.hpp"

#include <memory>
#include <string_view>

namespace bagh {

/// `random` plays any legal move. `greedy` looks one move ahead, and picks at random among the best.
[[nodiscard]] bool isBuiltInPlayer(std::string_view name);
[[nodiscard]] std::unique_ptr<Player> makeBuiltInPlayer(std::string_view name);

} // namespace bagh
