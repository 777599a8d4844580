#include "tools/match/summary.hpp"

#include "tools/match/ratings/report.hpp"
#include "tools/match/text_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace bagh {
namespace {

std::string formatElo(const EloEstimate& estimate) {
    const auto [elo, low, high] = estimate;
    if (std::isinf(low) && std::isinf(high)) return "unknown";
    if (std::isinf(elo)) return elo > 0 ? fmt::format("above {:+.0f}", low) : fmt::format("below {:+.0f}", high);
    if (std::isinf(high)) return fmt::format("{:+.1f} (above {:+.1f})", elo, low);
    if (std::isinf(low)) return fmt::format("{:+.1f} (below {:+.1f})", elo, high);
    return fmt::format("{:+.1f} ({:+.1f} to {:+.1f})", elo, low, high);
}

TableRow headings() {
    return {"", "games", "wins", "draws", "losses", "score", "Elo (95%)", "errors/game", "LLR"};
}

TableRow row(std::string label, const Tally& tally, const EloEstimate& elo, std::string ratio = "") {
    const auto errors = tally.errorsPerGame();
    return {std::move(label),
            std::to_string(tally.games()),
            std::to_string(tally.results[2]),
            std::to_string(tally.results[1]),
            std::to_string(tally.results[0]),
            fmt::format("{:.1f}%", 100 * tally.score()),
            formatElo(elo),
            errors ? fmt::format("{:.2f}", *errors) : "",
            std::move(ratio)};
}

std::string describeEngines(const Standings& standings, const std::optional<Sprt>& sprt) {
    std::vector<std::size_t> order(standings.names().size());
    std::iota(order.begin(), order.end(), 0);
    if (order.size() > 2)
        std::ranges::stable_sort(order, std::greater(),
                                 [&](std::size_t i) { return standings.total(i).overall.score(); });

    std::vector<TableRow> rows{headings()};
    for (const std::size_t engine : order) {
        const Performance& total = standings.total(engine);
        if (total.overall.games() == 0) continue;
        const auto ratio = [&](ScoreCounts counts) {
            return sprt && engine == 0 ? fmt::format("{:.2f}", sprt->logLikelihoodRatio(counts)) : "";
        };
        rows.push_back(row(standings.names()[engine], total.overall, total.elo(), ratio(total.pairs)));
        for (const Side side : bothSides) {
            const Tally& tally = total.sides[side];
            rows.push_back(
                row(fmt::format("  as {}", sideName(side)), tally, estimateElo(tally.results), ratio(tally.results)));
        }
    }
    return formatTable(rows);
}

std::string describePairings(const Standings& standings) {
    const auto& names = standings.names();
    if (names.size() == 2)
        return fmt::format("Pairs in which {} scored 0, 0.5, 1, 1.5, 2: {}\n", names[0],
                           fmt::join(standings.total(0).pairs, ", "));
    std::vector<TableRow> rows{headings()};
    for (const auto& [engines, performance] : standings.pairings())
        rows.push_back(row(fmt::format("{} v {}", names[engines.first], names[engines.second]), performance.overall,
                           performance.elo()));
    return formatTable(rows) + "\n";
}

std::string describeSprt(const Sprt& sprt, ScoreCounts pairs) {
    const std::string_view verdict = sprt.verdict(pairs);
    return fmt::format("SPRT of {} against {} {}Elo: LLR {:.2f} ({:.2f} to {:.2f}), {}\n", sprt.elo0, sprt.elo1,
                       sprt.normalized ? "normalized " : "", sprt.logLikelihoodRatio(pairs), sprt.lowerBound(),
                       sprt.upperBound(), verdict == "none" ? "undecided" : fmt::format("{} accepted", verdict));
}

std::string describeMaxPlies(const Standings& standings) {
    std::int64_t draws = 0;
    for (const auto& [engines, performance] : standings.pairings())
        draws += performance.maxPliesDraws;
    return draws == 0 ? ""
                      : fmt::format("Stopped at --max-plies and drawn: {} of {} games\n", draws, standings.games());
}

std::string describeConduct(const Standings& standings) {
    std::vector<std::string> clocks;
    std::vector<std::string> forfeits;
    for (std::size_t engine = 0; engine < standings.names().size(); ++engine) {
        const Performance& total = standings.total(engine);
        const std::string& name = standings.names()[engine];
        if (total.leastTimeMs) clocks.push_back(fmt::format("{} {} ms", name, *total.leastTimeMs));
        for (const auto& [code, count] : total.forfeited)
            forfeits.push_back(fmt::format("{} {} ({})", name, count, code));
    }
    if (forfeits.empty()) forfeits.emplace_back("none");
    return fmt::format("{}Forfeits: {}\n",
                       clocks.empty() ? "" : fmt::format("Lowest clock: {}\n", fmt::join(clocks, ", ")),
                       fmt::join(forfeits, ", "));
}

} // namespace

std::string describeGame(const GameFacts& game, const Standings& standings, const std::optional<Sprt>& sprt) {
    std::string line = fmt::format("Game {}: {} v {} {}, {}", game.fixture.number, game.seats.goats.name,
                                   game.seats.tigers.name, formatOutcome(game.outcome), game.reason);
    if (standings.names().size() > 2) return line;
    const Performance& first = standings.total(0);
    const auto [losses, draws, wins] = first.overall.results;
    const std::string ratio = sprt ? fmt::format(", LLR {:.2f}", sprt->logLikelihoodRatio(first.pairs)) : "";
    return fmt::format("{} [+{} ={} -{}{}]", line, wins, draws, losses, ratio);
}

std::string describeStandings(const Standings& standings, const std::optional<Sprt>& sprt) {
    if (standings.games() == 0) return "No games.\n";
    const auto ratings = standings.ratings();
    return fmt::format("{}\n{}{}{}{}{}", describeEngines(standings, sprt), describePairings(standings),
                       sprt ? describeSprt(*sprt, standings.total(0).pairs) : "", describeMaxPlies(standings),
                       describeConduct(standings), ratings ? "\n" + describeRatings(*ratings) : "");
}

} // namespace bagh
