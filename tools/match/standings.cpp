#include "tools/match/standings.hpp"

#include "tools/cli/console.hpp"

#include <numeric>

namespace bagh {
namespace {

/// `inOtherGame` is the same engine's half points in the pair's other game, if that is over.
void credit(Performance& performance, const GameFacts& game, Side side, std::optional<std::size_t> inOtherGame) {
    const GameFacts::Seat& seat = game.seats[side];
    const std::size_t halfPoints = game.halfPoints(side);
    for (Tally* tally : {&performance.overall, &performance.sides[side]}) {
        ++tally->results[halfPoints];
        tally->errors += seat.errors.value_or(0);
        tally->gradedGames += seat.errors ? 1 : 0;
    }
    if (inOtherGame) ++performance.pairs[halfPoints + *inOtherGame];
    if (game.isForfeit()) ++performance.forfeitedGames;
    if (game.isForfeit() && halfPoints == 0) ++performance.forfeited[game.termination];
    if (game.termination == maxPliesCode) ++performance.maxPliesDraws;
    if (seat.leastTimeMs)
        performance.leastTimeMs = std::min(performance.leastTimeMs.value_or(*seat.leastTimeMs), *seat.leastTimeMs);
}

} // namespace

EloEstimate Performance::elo() const {
    const bool allPaired = 2 * std::accumulate(pairs.begin(), pairs.end(), std::int64_t{0}) == overall.games();
    return allPaired ? estimateElo(pairs) : estimateElo(overall.results);
}

std::optional<Ratings> Standings::ratings() const {
    if (names_.size() < 3 || meetings_.empty()) return std::nullopt;
    return orFail(fitRatings(meetings_));
}

void Standings::add(const GameFacts& game) {
    numbers_.insert(game.fixture.number);
    if (game.seats.goats.name != game.seats.tigers.name)
        addResult(meetings_, {game.rules, game.seats.goats.name, game.seats.tigers.name}, game.outcome);
    const auto other = halfPlayed_.extract(game.fixture.pair());
    if (!other) halfPlayed_[game.fixture.pair()] = game.halfPoints(Side::goats);

    for (const Side side : bothSides) {
        const std::size_t engine = game.fixture.engines[side];
        const std::size_t rival = game.fixture.engines[opponent(side)];
        std::optional<std::size_t> inOtherGame;
        if (other) inOtherGame = side == Side::tigers ? other.mapped() : 2 - other.mapped();
        names_[engine] = game.seats[side].name;
        credit(totals_[engine], game, side, inOtherGame);
        if (engine < rival) credit(pairings_[{engine, rival}], game, side, inOtherGame);
    }
}

} // namespace bagh
