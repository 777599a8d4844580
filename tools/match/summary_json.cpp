#include "tools/match/summary.hpp"

#include "protocol/views/json.hpp"
#include "tools/match/ratings/report.hpp"
#include "tools/match/rounded.hpp"

#include <cmath>

namespace bagh {
namespace {

Json tallyJson(const Tally& tally, const EloEstimate& estimate) {
    // JSON has no infinity. With every game won or lost, `elo` is what one draw among them would have made it.
    const double drawnShare = 0.5 / static_cast<double>(std::max<std::int64_t>(tally.games(), 1));
    const bool bounded = std::isinf(estimate.elo);
    return {{"games", tally.games()},
            {"wins", tally.results[2]},
            {"draws", tally.results[1]},
            {"losses", tally.results[0]},
            {"score", rounded(tally.score())},
            {"elo", rounded(bounded ? eloOfScore(std::abs(tally.score() - drawnShare)) : estimate.elo)},
            {"elo_bound", bounded ? Json(estimate.elo > 0 ? "lower" : "upper") : Json()},
            {"elo_low", rounded(estimate.low)},
            {"elo_high", rounded(estimate.high)},
            {"errors_per_game", rounded(tally.errorsPerGame())}};
}

Json performanceJson(const std::string& name, const Performance& performance) {
    Json json{{"name", name}};
    json.update(tallyJson(performance.overall, performance.elo()));
    json["forfeits"] = performance.forfeitedGames;
    json["forfeited"] = performance.forfeited;
    json["max_plies_draws"] = performance.maxPliesDraws;
    json["pairs"] = performance.pairs;
    json["least_time_ms"] = performance.leastTimeMs ? Json(*performance.leastTimeMs) : Json();
    for (const Side side : bothSides) {
        const Tally& tally = performance.sides[side];
        json[std::string(sideName(side))] = tallyJson(tally, estimateElo(tally.results));
    }
    return json;
}

Json sprtJson(const Sprt& sprt, const Performance& performance) {
    return {{"elo0", sprt.elo0},
            {"elo1", sprt.elo1},
            {"model", sprt.normalized ? "normalized" : "logistic"},
            {"llr", rounded(sprt.logLikelihoodRatio(performance.pairs))},
            {"lower", rounded(sprt.lowerBound())},
            {"upper", rounded(sprt.upperBound())},
            {"accepted", sprt.verdict(performance.pairs)},
            {"llr_goats", rounded(sprt.logLikelihoodRatio(performance.sides.goats.results))},
            {"llr_tigers", rounded(sprt.logLikelihoodRatio(performance.sides.tigers.results))}};
}

} // namespace

std::string gameJson(const GameFacts& game, const Game& moves) {
    return formatJson({{"game", game.fixture.number},
                       {"goats", game.seats.goats.name},
                       {"tigers", game.seats.tigers.name},
                       {"result", outcomeName(game.outcome)},
                       {"termination", game.termination},
                       {"reason", game.reason},
                       {"plies", moves.moves().size()}});
}

std::string standingsJson(const Standings& standings, const std::optional<Sprt>& sprt) {
    const auto& names = standings.names();
    Json json = performanceJson(names.front(), standings.total(0));
    json["sprt"] = sprt ? sprtJson(*sprt, standings.total(0)) : Json();
    json["engines"] = Json::array();
    for (std::size_t engine = 0; engine < names.size(); ++engine)
        json["engines"].push_back(performanceJson(names[engine], standings.total(engine)));
    json["pairings"] = Json::array();
    for (const auto& [engines, performance] : standings.pairings()) {
        json["pairings"].push_back(performanceJson(names[engines.first], performance));
        json["pairings"].back()["opponent"] = names[engines.second];
    }
    const auto ratings = standings.ratings();
    json["ratings"] = ratings ? ratingsJson(*ratings) : Json();
    return formatJson(json);
}

} // namespace bagh
