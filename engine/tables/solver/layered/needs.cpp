#include "engine/tables/solver/layered/needs.hpp"

#include "engine/game/layouts.hpp"
#include "engine/tables/solver/layered/blocks.hpp"
#include "engine/tables/solver/layered/captures.hpp"
#include "engine/tables/solver/layered/links.hpp"
#include "engine/tables/solver/layered/retrograde.hpp"

#include <array>
#include <cmath>

namespace bagh::layered {
namespace {

/// A row's high goats, its counters, and its entries in the section lists that are being read and written.
constexpr double bookkeepingPerRow = 96;
constexpr double bookkeepingPerLayout = 64;

/// An entry in the list of the finished file, which grows by doubling.
constexpr double bytesPerSection = 36;

/// A checksum for the disk, and the next capture that is due.
constexpr double bookkeepingPerStrip = sizeof(std::uint64_t) + sizeof(Score);

/// The sums over a layer's rows.
struct Sums {
    double rows = 0;
    double lanes = 0;
    double strips = 0;
    double scores = 0;
    double positions = 0;
    double largestRow = 0;          ///< in scores
    std::array<double, 2> window{}; ///< the most scores of the rows with one even, or odd, number of high goats
};

double ways(int n, int k) {
    return static_cast<double>(binomial(n, k));
}

Sums sumLayer(const Rules& rules, PointSet low, int goats) {
    const int points = rules.board().points().size();
    const std::vector<double> highSets = Split::countHighSets(rules.board(), low);
    Sums sums;
    for (int high = std::max(goats - low.size(), 0); high <= goats; ++high) {
        const double rows = highSets[static_cast<std::size_t>(high)];
        if (rows == 0) continue;
        const auto lanes = static_cast<std::size_t>(binomial(low.size(), goats - high));
        const auto stride = static_cast<double>(strideFor(lanes));
        const double strips = ways(points - high, rules.tigers());
        sums.rows += rows;
        sums.lanes += rows * stride;
        sums.strips += rows * strips;
        sums.scores += rows * strips * stride;
        sums.positions += rows * static_cast<double>(lanes) * ways(points - goats, rules.tigers());
        sums.largestRow = std::max(sums.largestRow, strips * stride);
        double& pane = sums.window[static_cast<std::size_t>(high % 2)];
        pane = std::max(pane, rows * strips * stride);
    }
    return sums;
}

} // namespace

std::vector<LayerNeeds> needsByLayer(const Rules& rules, unsigned threads) {
    const Board& board = rules.board();
    const PointSet low = Split::chooseLow(board);
    const auto symmetries = static_cast<double>(board.symmetries().size());
    const double layouts = ways(board.points().size(), rules.tigers());
    // Mirror images share a word, which can leave a few bits of it unused.
    const double words = layouts <= TigerBits::perWord ? 1 : std::ceil(layouts / (TigerBits::perWord + 1 - symmetries));
    const double wordBytes = hasNarrowWords(rules) ? sizeof(std::uint32_t) : sizeof(std::uint64_t);
    const auto links = static_cast<double>(mostLinks(board, low));
    const double mapsPerWord =
        1 + symmetries + std::min(words, TigerBits::perWord * static_cast<double>(mostLinks(board, {})));
    const double fixed = (Split::countSections(rules, low) * bytesPerSection) + (layouts * bookkeepingPerLayout) +
                         (words * mapsPerWord * 256 * wordBytes * wordBytes);
    const auto copies = static_cast<double>(landingCopies(rules));

    std::vector<LayerNeeds> layers;
    for (int goats = fewestGoats(rules); goats <= rules.goats(); ++goats) {
        const Sums own = sumLayer(rules, low, goats);
        const Sums below = sumLayer(rules, low, goats - 1);
        const double sheets = goats == rules.goats() ? 1 : 1 + copies;
        const double window = (below.window[0] + below.window[1]) * copies * sizeof(Score);
        // Three words and two items of news for each lane.
        const double retrograde =
            (own.lanes * words * ((5 * wordBytes) + (2 * sizeof(Lane)))) +
            (own.rows * ((links * sizeof(Link)) + (words * ((2 * sizeof(std::size_t)) + (3 * sizeof(Lane))))));
        const double batch = std::min(static_cast<double>(rowsPerBatch) * threads * own.largestRow, own.scores);
        const double rest = (own.strips * sheets * bookkeepingPerStrip) + (own.rows * bookkeepingPerRow) +
                            (batch * copies * sizeof(Score));
        layers.push_back({goats, own.positions, own.rows, fixed + std::max(window, retrograde) + rest,
                          own.scores * sheets * sizeof(Score)});
    }
    return layers;
}

double programBytes(unsigned threads) {
    constexpr double program = 32e6;
    constexpr double perThread = 4e6;
    return program + (threads * perThread);
}

} // namespace bagh::layered
