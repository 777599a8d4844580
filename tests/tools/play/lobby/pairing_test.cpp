#include "engine/support/random.hpp"
#include "tools/play/lobby/events/pairing.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

namespace bagh::test {
namespace {

using Players = std::vector<std::size_t>;
using Met = std::set<std::pair<std::size_t, std::size_t>>;

/// By trying every way.
std::size_t mostNewPairs(Players players, const Met& met) {
    if (players.size() < 2) return 0;
    const std::size_t last = players.back();
    players.pop_back();
    std::size_t most = mostNewPairs(players, met);
    for (const std::size_t other : players) {
        if (most == (players.size() + 1) / 2 || met.contains(std::minmax(last, other))) continue;
        Players rest = players;
        std::erase(rest, other);
        most = std::max(most, 1 + mostNewPairs(rest, met));
    }
    return most;
}

/// How many of the pairs are new. Each player must be in the round once.
std::size_t meet(const Pairings& round, const Players& players, Met& met) {
    Players seen = round.byes;
    std::size_t fresh = 0;
    for (const auto& [first, second] : round.pairs) {
        seen.insert(seen.end(), {first, second});
        fresh += met.insert(std::minmax(first, second)).second ? 1U : 0U;
    }
    CHECK(std::ranges::is_permutation(seen, players));
    return fresh;
}

Players firstPlayers(std::size_t count) {
    Players players(count);
    std::iota(players.begin(), players.end(), 0);
    return players;
}

void comeAndGo(Players& players, std::size_t& nextNumber, Random& random) {
    random.shuffle(players);
    if (random.below(5) == 0 && players.size() > 2) players.pop_back();
    if (random.below(5) == 0 && players.size() < 9) players.push_back(nextNumber++);
}

} // namespace

TEST_CASE("Swiss pairs repeat only where they must, and nobody has two byes before all have one") {
    Random random(1);
    for (int event = 0; event < 40; ++event) {
        std::size_t nextNumber = 2 + random.below(7);
        Players players = firstPlayers(nextNumber);
        std::vector<Pairings> rounds;
        std::map<std::size_t, int> byes;
        for (Met met; rounds.size() < 9; comeAndGo(players, nextNumber, random)) {
            const int fewest = byes[std::ranges::min(players, {}, [&](std::size_t player) { return byes[player]; })];
            std::size_t possible = 0;
            for (const std::size_t resting : players) {
                Players rest = players;
                if (players.size() % 2 == 1) std::erase(rest, resting);
                if (byes[resting] == fewest) possible = std::max(possible, mostNewPairs(rest, met));
            }
            rounds.push_back(pairSwiss(players, rounds));
            CHECK(meet(rounds.back(), players, met) == possible);
            REQUIRE(rounds.back().byes.size() == players.size() % 2);
            for (const std::size_t player : rounds.back().byes)
                CHECK(byes[player]++ == fewest);
        }
    }
}

TEST_CASE("Swiss pairs are neighbours in the standings, and the last sits out") {
    const Pairings round = pairSwiss({4, 2, 0, 1, 3}, {});
    CHECK(round.pairs == decltype(round.pairs){{4, 2}, {0, 1}});
    CHECK(round.byes == Players{3});
}

TEST_CASE("a round robin takes the fewest rounds, with one bye each in an odd field") {
    for (std::size_t count = 2; count <= 13; ++count) {
        const Players players = firstPlayers(count);
        std::vector<Pairings> rounds;
        std::set<std::size_t> rested;
        for (Met met; rounds.size() < count - 1 + (count % 2);) {
            rounds.push_back(pairRoundRobin(players, rounds));
            CHECK(meet(rounds.back(), players, met) == count / 2);
            rested.insert(rounds.back().byes.begin(), rounds.back().byes.end());
        }
        CHECK(rested.size() == count * (count % 2));
        CHECK(pairRoundRobin(players, rounds).pairs.empty());
    }
}

TEST_CASE("a round robin with latecomers and leavers never repeats, and leaves nobody idle who could play") {
    Random random(2);
    for (int event = 0; event < 40; ++event) {
        std::size_t nextNumber = 3 + random.below(6);
        Players players = firstPlayers(nextNumber);
        std::vector<Pairings> rounds;
        for (Met met;;) {
            const std::size_t possible = mostNewPairs(players, met);
            if (possible == 0) break;
            rounds.push_back(pairRoundRobin(players, rounds));
            REQUIRE(meet(rounds.back(), players, met) == possible);
            CHECK(rounds.back().pairs.size() == possible);
            if (rounds.size() < 6) comeAndGo(players, nextNumber, random);
        }
    }
}

} // namespace bagh::test
