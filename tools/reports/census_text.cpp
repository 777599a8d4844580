#include "tools/reports/census_text.hpp"

#include "engine/game/notation.hpp"
#include "protocol/views/json.hpp"
#include "tools/cli/console.hpp"

#include <map>

namespace bagh {
namespace {

using Counts = std::array<std::uint64_t, 3>;

/// By a row's number, then by the side to move.
using Table = std::map<int, std::array<Counts, 2>>;

void add(Table& table, int row, Side toMove, const Counts& counts) {
    for (std::size_t verdict = 0; verdict < counts.size(); ++verdict)
        table[row][static_cast<std::size_t>(toMove)][verdict] += counts[verdict];
}

void printTable(std::string_view title, std::string_view rowName, const Table& table) {
    const auto cell = [](const Counts& counts) { return fmt::format("{}, {}, {}", counts[2], counts[1], counts[0]); };
    printLine(fmt::format("{}; win, draw, loss for the side to move:", title));
    printLine(fmt::format("{:>8}  {:38}  {}", rowName, "goats to move", "tigers to move"));
    for (const auto& [row, sides] : table)
        printLine(fmt::format("{:8}  {:38}  {}", row, cell(sides[0]), cell(sides[1])));
    printLine("");
}

Json countsJson(const Counts& counts) {
    return {{"win", counts[2]}, {"draw", counts[1]}, {"loss", counts[0]}};
}

void printLongestWins(const Board& board, std::span<const CensusLayer> layers) {
    printLine("The longest wins, from a position with every piece placed and the tigers to move:");
    for (const Side winner : {Side::goats, Side::tigers}) {
        std::optional<LongestWin> longest;
        for (const CensusLayer& layer : layers)
            if (const auto& win = layer.longestWins[static_cast<std::size_t>(winner)];
                win && (!longest || win->plies > longest->plies))
                longest = win;
        printLine(fmt::format("{:>8}  {}", sideName(winner),
                              longest ? fmt::format("{} {}: {}", longest->plies, longest->plies == 1 ? "ply" : "plies",
                                                    formatFen(board, longest->position))
                                      : "none"));
    }
    printLine("");
}

} // namespace

void printCensus(const Board& board, std::span<const CensusLayer> layers) {
    Table sliding;
    Table whole;
    for (const CensusLayer& layer : layers) {
        if (layer.hand == 0) add(sliding, layer.captured, layer.toMove, layer.distinct);
        add(whole, layer.hand, layer.toMove, layer.all);
    }
    printTable("The sliding phase, mirror images counted once", "captured", sliding);
    printTable("The whole game, every position counted", "in hand", whole);
    printLongestWins(board, layers);
}

void printCensusJson(const Board& board, std::span<const CensusLayer> layers) {
    for (const CensusLayer& layer : layers) {
        Json line{{"hand", layer.hand},
                  {"captured", layer.captured},
                  {"side", sideName(layer.toMove)},
                  {"all", countsJson(layer.all)},
                  {"distinct", countsJson(layer.distinct)}};
        for (const Side winner : {Side::goats, Side::tigers})
            if (const auto& win = layer.longestWins[static_cast<std::size_t>(winner)])
                line["longest"][std::string(sideName(winner))] = {{"plies", win->plies},
                                                                  {"fen", formatFen(board, win->position)}};
        printLine(formatJson(line));
    }
}

} // namespace bagh
