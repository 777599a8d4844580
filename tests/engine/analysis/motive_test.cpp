#include "engine/analysis/motive.hpp"
#include "engine/game/notation.hpp"
#include "tests/harness/boards.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

namespace bagh {
namespace {

std::string motiveText(const Rules& rules, std::string_view position, std::string_view move) {
    const Game game = gameOf(position, rules);
    const auto [aim, points] = motiveOf(rules, game.position(), *parseMove(game, move));
    return fmt::format("{}:{}", aimNames[static_cast<std::size_t>(aim)], namesOf(rules.board(), points));
}

} // namespace

TEST_CASE("a tiger in hand is not squeezed, and threatens once it is placed") {
    const Rules rules = builtInRules("kaooa");
    CHECK(motiveText(rules, "startpos", "b4") == "safe:");
    CHECK(motiveText(rules, "startpos moves b4", "a4") == "threat:b4");
    CHECK(motiveText(rules, "startpos moves b4", "e1") == "room:");
}

TEST_CASE("a chain's motive names every goat that it takes") {
    const std::string_view position = "T3T/G4/1G3/5/5 t 0 18";
    CHECK(motiveText(builtInRules("baghguti"), position, "a5a3") == "capture:a4");
    CHECK(motiveText(builtInRules("baghguti"), position, "a5a3c3") == "last_capture:a4 b3");
}

} // namespace bagh
