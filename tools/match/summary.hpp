#pragma once

#include "tools/match/standings.hpp"
#include "tools/match/statistics/sprt.hpp"

namespace bagh {

/// One line on a game that has just ended, with the first engine's score so far.
[[nodiscard]] std::string describeGame(const GameFacts& game, const Standings& standings,
                                       const std::optional<Sprt>& sprt);

/// The tables that end a match.
[[nodiscard]] std::string describeStandings(const Standings& standings, const std::optional<Sprt>& sprt);

/// The same two, each as one line of JSON.
[[nodiscard]] std::string gameJson(const GameFacts& game, const Game& moves);
[[nodiscard]] std::string standingsJson(const Standings& standings, const std::optional<Sprt>& sprt);

} // namespace bagh
