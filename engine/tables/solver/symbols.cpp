#include "engine/tables/solver/symbols.hpp"

// Every machine has 16 bytes to a vector, and wider ones would not fill.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace bagh {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr std::size_t lanes = 16;
constexpr hn::Full128<std::uint8_t> byteLanes;
constexpr hn::Full128<std::uint16_t> pairs;
using Vector = hn::Vec<decltype(byteLanes)>;
using Lanes = std::array<std::uint8_t, lanes>;

/// Only rows of this many goats are longer than a vector.
constexpr unsigned longRowGoats = 3;

/// A row's verdicts in one word: its wins in place, and its holds with the halves swapped. The swap adds or removes a
/// goat, so the two never meet. An absent row is 0, as a row of losses is.
using PackedRow = std::uint64_t;

constexpr PackedRow packRow(std::uint64_t wins, std::uint64_t holds) {
    return wins | std::rotl(holds, 32);
}

/// Where a packed row keeps the verdict for each lane.
struct alignas(lanes) BitPlaces {
    Lanes winByte{};
    Lanes holdByte{};
    Lanes bitOfByte{};

    void set(std::size_t lane, unsigned bit) {
        winByte[lane] = static_cast<std::uint8_t>(bit / 8);
        holdByte[lane] = static_cast<std::uint8_t>((bit ^ 32) / 8);
        bitOfByte[lane] = static_cast<std::uint8_t>(1 << bit % 8);
    }
};

/// Up to 16 cells of a row, in a vector. Every row has a head. A long row also has a tail: its last 16 cells, among
/// which are the kin of those that the head lacks.
struct Window {
    static constexpr std::size_t tail = Cube::wordSlots; ///< in the list of windows, after the heads by goats
    static constexpr std::size_t tailStart = maxRowLength - lanes;

    BitPlaces cells;
    BitPlaces cross;
    std::array<Lanes, 3> kin{};
};

Window makeWindow(std::size_t goats, std::size_t start) {
    Window window;
    const std::span cells = std::span(cellsByGoats()[goats]).subspan(start);
    for (std::size_t i = 0; i < std::min(lanes, cells.size()); ++i) {
        window.cells.set(i, cells[i].bit);
        window.cross.set(i, cellsByGoats()[goats + 1][cells[i].cross].bit);
        for (std::size_t k = 0; k < window.kin.size(); ++k)
            window.kin[k][i] = static_cast<std::uint8_t>((cells[i].kin[k] - start) % lanes);
    }
    return window;
}

/// A row of six goats has one cell, so it is never mixed and needs no window.
const std::array<Window, Window::tail + 1>& windows() {
    static const auto table = [] {
        std::array<Window, Window::tail + 1> made;
        for (std::size_t goats = 0; goats < Window::tail; ++goats)
            made[goats] = makeWindow(goats, 0);
        made[Window::tail] = makeWindow(longRowGoats, Window::tailStart);
        return made;
    }();
    return table;
}

/// What rows of one number of goats have in common.
struct RowShape {
    std::uint64_t mask = 0;
    PackedRow draws = 0;
    PackedRow wins = 0;
    std::size_t length = 0;
};

constexpr auto rowShapes = [] {
    std::array<RowShape, Cube::wordSlots + 1> shapes{};
    for (std::size_t goats = 0; goats < shapes.size(); ++goats) {
        const std::uint64_t mask = Cube::countMask(static_cast<int>(goats), static_cast<int>(goats));
        shapes[goats] = {mask, packRow(0, mask), packRow(mask, mask), static_cast<std::size_t>(std::popcount(mask))};
    }
    return shapes;
}();

HWY_INLINE Vector pick(Vector from, const Lanes& places) {
    return hn::TableLookupBytes(from, hn::Load(byteLanes, places.data()));
}

HWY_INLINE Vector verdictsOf(PackedRow row, const BitPlaces& places) {
    const Vector all = hn::BitCast(byteLanes, hn::Set(hn::Full128<PackedRow>(), row));
    const Vector bit = hn::Load(byteLanes, places.bitOfByte.data());
    const auto minusOneIfSet = [&](const Lanes& byte) HWY_ATTR {
        return hn::VecFromMask(byteLanes, hn::Eq(hn::And(pick(all, byte), bit), bit));
    };
    return hn::Sub(hn::Sub(hn::Zero(byteLanes), minusOneIfSet(places.winByte)), minusOneIfSet(places.holdByte));
}

/// Five digits in base 3 fit a byte, so pairs of bytes can be multiplied with no carry between them.
HWY_INLINE Vector base3(Vector first, Vector second, Vector third, Vector fourth, Vector fifth) {
    const auto times = [](Vector digits, std::uint16_t factor) HWY_ATTR {
        return hn::BitCast(byteLanes, hn::Mul(hn::BitCast(pairs, digits), hn::Set(pairs, factor)));
    };
    return hn::Add(hn::Add(hn::Add(times(first, 81), times(second, 27)), hn::Add(times(third, 9), times(fourth, 3))),
                   fifth);
}

/// Stores the numbers whose five high digits and five low digits are given.
HWY_INLINE void storeSymbols(Vector high, Vector low, CodedSymbol* to) {
    constexpr hn::Full128<CodedSymbol> symbols;
    const auto storeHalf = [&](auto highPairs, auto lowPairs, CodedSymbol* at) HWY_ATTR {
        const auto numbers = hn::Add(hn::Mul(highPairs, hn::Set(pairs, 243)), lowPairs);
        hn::StoreU(hn::ZipLower(symbols, numbers, hn::Zero(pairs)), symbols, at);
        hn::StoreU(hn::ZipUpper(symbols, numbers, hn::Zero(pairs)), symbols, at + (lanes / 4));
    };
    const Vector zero = hn::Zero(byteLanes);
    storeHalf(hn::ZipLower(pairs, high, zero), hn::ZipLower(pairs, low, zero), to);
    storeHalf(hn::ZipUpper(pairs, high, zero), hn::ZipUpper(pairs, low, zero), to + (lanes / 2));
}

/// A row's kind is hard to foresee, so no loop here branches on it.
class Lister { // NOLINT(*-member-init): its arrays are written before they are read
public:
    explicit Lister(const CubePart& source) // NOLINT(*-member-init)
        : rows_(rowsOf(source.parts.lowSlots(), source.parts.lowGoats(source.part))),
          words_(&source.cube.words()[Cube::wordOf(source.parts.corner(source.part))]) {
        kinds_[Row::none] = Row::absent;
        packed_[Row::none] = 0;
    }

    /// Gives the number of symbols.
    std::size_t list(CodedSymbol* symbols) {
        const auto [count, mixedCount] = sortRows();
        const std::span mixed = std::span(mixed_).first(mixedCount);
        const auto& shapes = windows();
        // The heads come second, to write over the symbols of the tails' cells whose kin lie outside them.
        for (const std::size_t at : longRowsAmong(mixed))
            listCells(at, shapes[Window::tail], symbols + places_[at] + 1 + Window::tailStart);
        for (const std::size_t at : mixed)
            listCells(at, shapes[rows_[at].goats], symbols + places_[at] + 1);
        // Last, because a vector of cells runs past the end of a short row.
        const std::span rows = rows_;
        for (std::size_t at = 0; at < rows.size(); ++at)
            symbols[places_[at]] =
                firstRowSymbol + (CodedSymbol{Model::rowKinds} * rowContext(rows[at], kinds_)) + kinds_[at];
        return count;
    }

private:
    /// Finds each row's kind. Gives the numbers of symbols and of mixed rows.
    std::pair<std::size_t, std::size_t> sortRows() {
        // By a sum of 1 for all losses, 2 for all draws, 3 for all wins, and 4 for being like the first kin.
        static constexpr std::array<std::uint8_t, 8> kindOf{Row::mixed, 0, 1, 2, Row::likeFirstKin, 0, 1, 2};
        std::size_t count = 0;
        std::size_t mixedCount = 0;
        const std::span rows = rows_;
        const std::uint64_t* const words = words_;
        for (std::size_t at = 0; at < rows.size(); ++at) {
            const Row& row = rows[at];
            const RowShape& shape = rowShapes[row.goats];
            const PackedRow own =
                packRow(words[row.word] & shape.mask, words[row.word + Cube::planeStride] & shape.mask);
            const auto is = [&](PackedRow other) { return static_cast<std::size_t>(own == other); };
            const std::size_t sum =
                is(0) + (2 * is(shape.draws)) + (3 * is(shape.wins)) + (4 * is(packed_[row.kin[0]]));
            const auto isMixed = static_cast<std::size_t>(sum == 0);

            packed_[at] = own;
            places_[at] = static_cast<std::uint16_t>(count);
            count += 1 + (isMixed * shape.length);
            mixed_[mixedCount] = static_cast<std::uint16_t>(at);
            mixedCount += isMixed;
            kinds_[at] = kindOf[sum];
        }
        return {count, mixedCount};
    }

    std::span<const std::uint16_t> longRowsAmong(std::span<const std::uint16_t> mixed) {
        std::size_t count = 0;
        for (const std::uint16_t at : mixed) {
            long_[count] = at;
            count += rows_[at].goats == longRowGoats ? 1U : 0U;
        }
        return std::span(long_).first(count);
    }

    HWY_INLINE void listCells(std::size_t at, const Window& window, CodedSymbol* firstCell) const {
        const auto kin = [&](std::size_t which, const BitPlaces& places)
                             HWY_ATTR { return verdictsOf(packed_[rows_[at].kin[which]], places); };
        const Vector first = kin(0, window.cells);
        const Vector high = base3(first, kin(1, window.cells), kin(2, window.cells), kin(Row::crossKin, window.cross),
                                  pick(first, window.kin[0]));

        const Vector own = verdictsOf(packed_[at], window.cells);
        const auto earlier = [&](std::size_t which) HWY_ATTR {
            return hn::IfThenElse(hn::FirstN(byteLanes, 1), first, pick(own, window.kin[which]));
        };
        const Vector low = base3(pick(first, window.kin[1]), earlier(2), earlier(1), earlier(0), own);
        storeSymbols(high, low, firstCell);
    }

    std::span<const Row> rows_;
    const std::uint64_t* words_;
    std::array<PackedRow, maxRows + 1> packed_;
    std::array<std::uint16_t, maxRows> places_; ///< of each row's own symbol
    std::array<std::uint16_t, maxRows> mixed_;
    std::array<std::uint16_t, maxRows> long_; ///< and mixed
    RowKinds kinds_;
};

} // namespace

std::optional<Verdict> sharedVerdict(const CubePart& source) {
    const std::uint32_t corner = source.parts.corner(source.part);
    const int lowGoats = source.parts.lowGoats(source.part);
    const Verdict first = source.cube.forTigers(corner | ((1U << lowGoats) - 1));
    const std::uint64_t wins = first == Verdict::win ? ~std::uint64_t{0} : 0;
    const std::uint64_t holds = first == Verdict::loss ? 0 : ~std::uint64_t{0};
    const std::uint64_t* const words = &source.cube.words()[Cube::wordOf(corner)];
    for (const Row& row : rowsOf(source.parts.lowSlots(), lowGoats))
        if ((((words[row.word] ^ wins) | (words[row.word + Cube::planeStride] ^ holds)) & rowShapes[row.goats].mask) !=
            0)
            return std::nullopt;
    return first;
}

std::span<const CodedSymbol> listSymbols(const CubePart& source, std::array<CodedSymbol, maxPartSymbols>& room) {
    return std::span(room).first(Lister(source).list(room.data()));
}

} // namespace bagh
HWY_AFTER_NAMESPACE();
