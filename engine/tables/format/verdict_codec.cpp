#include "engine/tables/format/verdict_codec.hpp"

#include "engine/tables/format/rows.hpp"

#include <cstring>

namespace bagh {
namespace {

/// Rows are filled and copied in pieces of this size, which may run past their ends.
constexpr std::size_t rowRoom = 24;
static_assert(rowRoom >= maxRowLength);

constexpr std::array<std::uint8_t, rowRoom> absentRow{};

using KinVerdicts = std::array<const std::uint8_t*, Row::kinCount>;

[[gnu::always_inline]] inline void decodeCells(std::span<const Cell> cells, KinVerdicts kin, const Odds<3>* odds,
                                               RangeDecoder& decoder, std::uint8_t* own) {
    own[0] = kin[0][0];
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const Cell cell = cells[i];
        unsigned context = 0;
        for (const unsigned verdict :
             {kin[0][i], kin[1][i], kin[2][i], kin[Row::crossKin][cell.cross], kin[0][cell.kin[0]], kin[0][cell.kin[1]],
              own[cell.kin[2]], own[cell.kin[1]], own[cell.kin[0]]})
            context = (3 * context) + verdict;
        own[i] = static_cast<std::uint8_t>(decoder.take(odds[context]));
    }
}

} // namespace

Bytes decodeVerdicts(ByteView code, const Parts& parts, std::size_t part, const Model& model) {
    Bytes bytes(parts.size(part) + rowRoom);
    std::uint8_t* const verdicts = bytes.data();
    RangeDecoder decoder(code);
    const std::size_t captureClass = Model::captureClass(parts.capturesNeeded(part));
    const auto* const rowOdds = &model.rows[captureClass * Model::rowContexts];
    const auto* const cellOdds = &model.cells[captureClass * Model::cellContexts];
    const auto& cells = cellsByGoats();
    const std::span rows = rowsOf(parts.lowSlots(), parts.lowGoats(part));

    RowKinds kinds{};
    kinds[Row::none] = Row::absent;
    const auto verdictsOf = [&](std::size_t kin) {
        return kin == Row::none ? absentRow.data() : verdicts + rows[kin].start;
    };
    for (std::size_t at = 0; at < rows.size(); ++at) {
        const Row row = rows[at];
        const unsigned kind = decoder.take(rowOdds[rowContext(row, kinds)]);
        kinds[at] = static_cast<std::uint8_t>(kind);

        std::uint8_t* const own = verdicts + row.start;
        if (kind < Row::mixed) {
            std::memset(own, static_cast<int>(kind), rowRoom);
        } else if (kind == Row::likeFirstKin) {
            std::array<std::uint8_t, rowRoom> copy{};
            std::memcpy(copy.data(), verdictsOf(row.kin[0]), rowRoom);
            std::memcpy(own, copy.data(), rowRoom);
        } else {
            const KinVerdicts kin{verdictsOf(row.kin[0]), verdictsOf(row.kin[1]), verdictsOf(row.kin[2]),
                                  verdictsOf(row.kin[3])};
            decodeCells(cells[row.goats], kin, cellOdds, decoder, own);
        }
    }
    bytes.resize(parts.size(part));
    return bytes;
}

} // namespace bagh
