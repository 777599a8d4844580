#include "engine/tables/format/verdict_codec.hpp"

#include "engine/tables/format/rows.hpp"

#include <cstring>

namespace bagh {
namespace {

/// The kinds of row. Below `mixed`, a kind is the verdict of all its cells.
constexpr unsigned mixed = 3;
constexpr unsigned likeFirstKin = 4;
constexpr unsigned absent = 5;

/// Rows are filled and copied in pieces of this size, which may run past their ends.
constexpr std::size_t rowRoom = 24;
constexpr std::size_t maxPartSize = 6435;
static_assert(rowRoom >= maxRowLength && Parts::maxLowSlots == 15);

constexpr std::array<std::uint8_t, rowRoom> absentRow{};

constexpr auto rowMasks = [] {
    std::array<std::uint64_t, Cube::wordSlots + 1> masks{};
    for (std::size_t goats = 0; goats < masks.size(); ++goats)
        masks[goats] = Cube::countMask(static_cast<int>(goats), static_cast<int>(goats));
    return masks;
}();

std::span<const Row> rowsOf(const Parts& parts, std::size_t part) {
    return bagh::rowsOf(parts.lowSlots(), parts.lowGoats(part));
}

/// Reads a part's symbols out of a cube, and hands each to `sink(entry, symbol)`.
template <typename Sink>
class CubeSymbols {
public:
    CubeSymbols(const CubePart& source, Sink sink)
        : words_(&source.cube.words()[Cube::wordOf(source.parts.corner(source.part))]), sink_(sink) {}

    unsigned row(auto& entry, const Row& row, const Row* firstKin) {
        const std::uint64_t mask = rowMasks[row.goats];
        wins_ = words_[row.word] & mask;
        holds_ = words_[row.word + Cube::planeStride] & mask;
        unsigned kind = mixed;
        if (wins_ == mask || holds_ == 0 || (holds_ ^ wins_) == mask) {
            kind = verdict(static_cast<unsigned>(std::countr_zero(mask)));
        } else if (firstKin != nullptr && (words_[firstKin->word] & mask) == wins_ &&
                   (words_[firstKin->word + Cube::planeStride] & mask) == holds_) {
            kind = likeFirstKin;
        }
        sink_(entry, kind);
        return kind;
    }

    unsigned cell(auto& entry, const Cell& cell) {
        const unsigned symbol = verdict(cell.bit);
        sink_(entry, symbol);
        return symbol;
    }

    Sink& sink() { return sink_; }

private:
    [[nodiscard]] unsigned verdict(unsigned bit) const { return (wins_ >> bit & 1) + (holds_ >> bit & 1); }

    const std::uint64_t* words_;
    std::uint64_t wins_ = 0;
    std::uint64_t holds_ = 0;
    Sink sink_;
};

struct CodeSymbols {
    RangeDecoder decoder;

    unsigned row(const auto& odds, const Row&, const Row*) { return decoder.take(odds); }
    unsigned cell(const auto& odds, const Cell&) { return decoder.take(odds); }
};

struct EncodingSink {
    RangeEncoder encoder;

    void operator()(const auto& odds, unsigned symbol) { encoder.put(odds, symbol); }
};

using KinVerdicts = std::array<const std::uint8_t*, Row::kinCount>;

[[gnu::always_inline]] inline void walkCells(std::span<const Cell> cells, KinVerdicts kin, auto* entries, auto& symbols,
                                             std::uint8_t* own) {
    own[0] = kin[0][0];
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const Cell cell = cells[i];
        unsigned context = 0;
        for (const unsigned verdict :
             {kin[0][i], kin[1][i], kin[2][i], kin[Row::crossKin][cell.cross], kin[0][cell.kin[0]], kin[0][cell.kin[1]],
              own[cell.kin[2]], own[cell.kin[1]], own[cell.kin[0]]})
            context = (3 * context) + verdict;
        own[i] = static_cast<std::uint8_t>(symbols.cell(entries[context], cell));
    }
}

/// The one definition of the code: which symbols a part has, in which contexts. `symbols` supplies each, from a cube or
/// from a code, and is handed back. `verdicts` receives the part's, and needs `rowRoom` to spare.
template <typename Symbols>
Symbols walk(const Parts& parts, std::size_t part, auto& byContext, Symbols given, std::uint8_t* verdicts) {
    // A local that no byte store can alias stays in registers.
    Symbols symbols = given;
    const auto needed = std::min(static_cast<std::size_t>(parts.capturesNeeded(part)), Model::captureClasses) - 1;
    auto* const rowEntries = &byContext.rows[needed * Model::rowContexts];
    auto* const cellEntries = &byContext.cells[needed * Model::cellContexts];
    const auto& cells = cellsByGoats();
    const std::span rows = rowsOf(parts, part);

    std::array<std::uint8_t, maxRows + 1> kinds{};
    kinds[Row::none] = absent;
    const auto verdictsOf = [&](std::size_t kin) {
        return kin == Row::none ? absentRow.data() : verdicts + rows[kin].start;
    };
    for (std::size_t at = 0; at < rows.size(); ++at) {
        const Row row = rows[at];
        unsigned context = row.goats;
        for (const std::size_t kin : row.kin)
            context = (context * (absent + 1)) + kinds[kin];
        const unsigned kind =
            symbols.row(rowEntries[context], row, row.kin[0] == Row::none ? nullptr : &rows[row.kin[0]]);
        kinds[at] = static_cast<std::uint8_t>(kind);

        std::uint8_t* const own = verdicts + row.start;
        if (kind < mixed) {
            std::memset(own, static_cast<int>(kind), rowRoom);
        } else if (kind == likeFirstKin) {
            std::array<std::uint8_t, rowRoom> copy{};
            std::memcpy(copy.data(), verdictsOf(row.kin[0]), rowRoom);
            std::memcpy(own, copy.data(), rowRoom);
        } else {
            const KinVerdicts kin{verdictsOf(row.kin[0]), verdictsOf(row.kin[1]), verdictsOf(row.kin[2]),
                                  verdictsOf(row.kin[3])};
            walkCells(cells[row.goats], kin, cellEntries, symbols, own);
        }
    }
    return symbols;
}

template <typename Sink>
Sink walkCube(const CubePart& source, auto& byContext, Sink sink) {
    std::array<std::uint8_t, maxPartSize + rowRoom> verdicts; // NOLINT(*-member-init): written before it is used
    return walk(source.parts, source.part, byContext, CubeSymbols(source, sink), verdicts.data()).sink();
}

} // namespace

std::optional<Verdict> sharedVerdict(const CubePart& source) {
    const std::uint32_t corner = source.parts.corner(source.part);
    const Verdict first = source.cube.forTigers(corner | ((1U << source.parts.lowGoats(source.part)) - 1));
    const std::uint64_t wins = first == Verdict::win ? ~std::uint64_t{0} : 0;
    const std::uint64_t holds = first == Verdict::loss ? 0 : ~std::uint64_t{0};
    const std::uint64_t* const words = &source.cube.words()[Cube::wordOf(corner)];
    for (const Row& row : rowsOf(source.parts, source.part))
        if ((((words[row.word] ^ wins) | (words[row.word + Cube::planeStride] ^ holds)) & rowMasks[row.goats]) != 0)
            return std::nullopt;
    return first;
}

void tallyVerdicts(const CubePart& source, Tally& tally) {
    walkCube(source, tally, [](auto& counts, unsigned symbol) { ++counts[symbol]; });
}

void encodeVerdicts(const CubePart& source, const Model& model, Bytes& code) {
    std::array<std::uint32_t, ((maxPartSize + maxRows) / 2) + 3> room; // NOLINT(*-member-init): as above
    walkCube(source, model, EncodingSink{RangeEncoder(room)}).encoder.finish(code);
}

Bytes decodeVerdicts(ByteView code, const Parts& parts, std::size_t part, const Model& model) {
    Bytes verdicts(parts.size(part) + rowRoom);
    walk(parts, part, model, CodeSymbols{RangeDecoder(code)}, verdicts.data());
    verdicts.resize(parts.size(part));
    return verdicts;
}

} // namespace bagh
