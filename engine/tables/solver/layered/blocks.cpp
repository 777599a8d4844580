#include "engine/tables/solver/layered/blocks.hpp"

namespace bagh::layered {
namespace {

/// Calls `visit(layout, strip)` in the order of a block.
template <typename Visit>
void forEachStrip(const Geometry& geometry, const Row& row, Visit visit) {
    for (const TigerBits::Layout& layout : geometry.bits.layouts())
        if ((layout.tigers & row.highGoats).empty())
            visit(layout, geometry.bits.placeBeside(row.highGoats, layout.word, layout.bit));
}

/// Gives the end of what it has added, and may write one place beyond that.
Score* addFreeLanes(const Lanes& lanes, PointSet lowTigers, const Score* scores, Score* block) {
    const std::size_t count = lanes.size();
    if (lowTigers.empty()) return std::copy_n(scores, count, block);
    for (std::size_t lane = 0; lane < count; ++lane) {
        *block = scores[lane];
        block += (lanes.goats(lane) & lowTigers).empty() ? 1 : 0;
    }
    return block;
}

Bytes packRow(const Geometry& geometry, const Row& row, const Sheet& sheet, const Finish& finish,
              std::vector<Score>& block) {
    block.resize(row.strips * sheet.copies() * row.stride());
    Score* end = block.data();
    SpareStrip spare; // NOLINT(cppcoreguidelines-pro-type-member-init): written before it is read
    forEachStrip(geometry, row, [&](const TigerBits::Layout& layout, std::size_t strip) {
        for (std::size_t copy = 0; copy < sheet.copies(); ++copy) {
            const std::span scores = sheet.take(row, strip, copy, spare).scores;
            finish(row, layout, scores);
            end = addFreeLanes(*row.lanes, layout.tigers & geometry.split.low(), scores.data(), end);
        }
    });
    const std::span distances(reinterpret_cast<Distance*>(block.data()), static_cast<std::size_t>(end - block.data()));
    std::transform(block.data(), end, distances.begin(), [](Score score) { return distanceOf(score); });
    return encodeDistances(distances);
}

} // namespace

void packSheet(const Shape& shape, const Sheet& sheet, const Finish& finish, const RowWorkers& workers,
               TableWriter& writer) {
    const std::size_t rows = shape.end().number;
    const auto shareAt = [&](std::size_t row) {
        return row == rows
                   ? 1
                   : static_cast<double>(shape.row(row).scoresBefore) / static_cast<double>(shape.end().scoresBefore);
    };
    std::vector<std::vector<Score>> scratch(workers.size());
    std::vector<Bytes> blocks(rowsPerBatch * workers.size());
    for (std::size_t first = 0; first < rows; first += blocks.size()) {
        const std::size_t end = std::min(first + blocks.size(), rows);
        workers.forEachRow(first, end, {shareAt(first), shareAt(end)}, [&](std::size_t row, unsigned worker) {
            blocks[row - first] = packRow(shape.geometry(), shape.row(row), sheet, finish, scratch[worker]);
        });
        for (std::size_t row = first; row < end; ++row)
            orFault(writer.add(std::exchange(blocks[row - first], {})));
    }
}

void unpackRow(const Geometry& geometry, const Row& row, std::size_t copies, std::span<const Score> block,
               std::span<Score> strips) {
    const Lanes& lanes = *row.lanes;
    const std::size_t count = lanes.size();
    std::ranges::fill(strips, noMove);
    std::size_t next = 0;
    forEachStrip(geometry, row, [&](const TigerBits::Layout& layout, std::size_t strip) {
        const PointSet lowTigers = layout.tigers & geometry.split.low();
        for (std::size_t copy = 0; copy < copies; ++copy) {
            Score* const scores = &strips[((strip * copies) + copy) * lanes.stride()];
            if (lowTigers.empty()) {
                std::ranges::copy(block.subspan(std::exchange(next, next + count), count), scores);
                continue;
            }
            for (std::size_t lane = 0; lane < count && next < block.size(); ++lane) {
                // With no branch: a lane that is left out writes to the padding.
                const bool isFree = (lanes.goats(lane) & lowTigers).empty();
                scores[isFree ? lane : count] = block[next];
                next += isFree ? 1 : 0;
            }
            scores[count] = noMove;
        }
    });
}

} // namespace bagh::layered
