#include "engine/tables/solver/symbols.hpp"

// Every machine has 16 bytes to a vector, and wider ones would not fill.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace bagh {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr std::size_t lanes = 16;
constexpr hn::Full128<std::uint8_t> bytes;
constexpr hn::Full128<std::uint16_t> pairs;
using Vector = hn::Vec<decltype(bytes)>;
using Lanes = std::array<std::uint8_t, lanes>;

/// Only rows of this many goats are longer than a vector.
constexpr unsigned longRowGoats = 3;

/// Up to 16 cells of a row, in a vector. Every row has a head. A long row also has a tail: its last 16 cells, among
/// which are the kin of those that the head lacks.
struct alignas(lanes) Window {
    static constexpr std::size_t tail = Cube::wordSlots + 1; ///< in the list of windows, after the heads by goats
    static constexpr std::size_t tailStart = maxRowLength - lanes;

    Lanes byteOfWord{};
    Lanes bitOfByte{};
    std::array<Lanes, 3> kin{};
    Lanes cross{};
    std::size_t half = 0; ///< 0 for a head and 1 for a tail
    std::size_t crossHalf = 0;
};

Window makeWindow(std::size_t goats, std::size_t half) {
    Window window{.half = half, .crossHalf = goats + 1 == longRowGoats ? 1U : 0U};
    const auto lane = [](std::size_t place, std::size_t itsHalf) {
        return static_cast<std::uint8_t>((place - (itsHalf * Window::tailStart)) % lanes);
    };
    const std::span cells = std::span(cellsByGoats()[goats]).subspan(half * Window::tailStart);
    for (std::size_t i = 0; i < std::min(lanes, cells.size()); ++i) {
        window.byteOfWord[i] = cells[i].bit / 8;
        window.bitOfByte[i] = static_cast<std::uint8_t>(1 << cells[i].bit % 8);
        for (std::size_t k = 0; k < window.kin.size(); ++k)
            window.kin[k][i] = lane(cells[i].kin[k], half);
        window.cross[i] = lane(cells[i].cross, window.crossHalf);
    }
    return window;
}

const std::array<Window, Window::tail + 1>& windows() {
    static const auto table = [] {
        std::array<Window, Window::tail + 1> made;
        for (std::size_t goats = 0; goats < Window::tail; ++goats)
            made[goats] = makeWindow(goats, 0);
        made[Window::tail] = makeWindow(longRowGoats, 1);
        return made;
    }();
    return table;
}

constexpr auto rowMasks = [] {
    std::array<std::uint64_t, Cube::wordSlots + 1> masks{};
    for (std::size_t goats = 0; goats < masks.size(); ++goats)
        masks[goats] = Cube::countMask(static_cast<int>(goats), static_cast<int>(goats));
    return masks;
}();

HWY_INLINE Vector pick(Vector from, const Lanes& places) {
    return hn::TableLookupBytes(from, hn::Load(bytes, places.data()));
}

/// A byte of ones for each of the window's cells whose bit is set.
HWY_INLINE Vector spread(std::uint64_t word, const Window& window) {
    const Vector picked = pick(hn::BitCast(bytes, hn::Set(hn::Full128<std::uint64_t>(), word)), window.byteOfWord);
    const Vector bit = hn::Load(bytes, window.bitOfByte.data());
    return hn::VecFromMask(bytes, hn::Eq(hn::And(picked, bit), bit));
}

/// Five digits in base 3 fit a byte, so pairs of bytes can be multiplied with no carry between them.
HWY_INLINE Vector base3(Vector first, Vector second, Vector third, Vector fourth, Vector fifth) {
    const auto times = [](Vector digits, std::uint16_t factor) HWY_ATTR {
        return hn::BitCast(bytes, hn::Mul(hn::BitCast(pairs, digits), hn::Set(pairs, factor)));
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
    const Vector zero = hn::Zero(bytes);
    storeHalf(hn::ZipLower(pairs, high, zero), hn::ZipLower(pairs, low, zero), to);
    storeHalf(hn::ZipUpper(pairs, high, zero), hn::ZipUpper(pairs, low, zero), to + (lanes / 2));
}

/// A row's kind is hard to foresee, so no loop here branches on it.
class Lister { // NOLINT(*-member-init): its arrays are written before they are read
public:
    explicit Lister(const CubePart& source) // NOLINT(*-member-init)
        : rows_(rowsOf(source.parts.lowSlots(), source.parts.lowGoats(source.part))),
          words_(&source.cube.words()[Cube::wordOf(source.parts.corner(source.part))]) {
        for (std::uint8_t verdict = 0; verdict < Row::mixed; ++verdict)
            for (Lanes& half : verdicts_[uniform + verdict])
                half.fill(verdict);
        kinds_[Row::none] = Row::absent;
        holders_[Row::none] = uniform;
        planes_[Row::none] = {~std::uint64_t{0}, 0};
    }

    /// Gives the number of symbols.
    std::size_t list(CodedSymbol* symbols) {
        const auto [count, jobs] = sortRows();
        const auto& shapes = windows();
        for (const Job job : std::span(jobs_).first(jobs))
            listCells(job.row, shapes[job.window], symbols + places_[job.row] + 1);
        // Last, because a vector of cells runs past the end of a short row.
        for (std::size_t at = 0; at < rows_.size(); ++at)
            symbols[places_[at]] =
                firstRowSymbol + (CodedSymbol{Model::rowKinds} * rowContext(rows_[at], kinds_)) + kinds_[at];
        return count;
    }

private:
    struct Planes {
        std::uint64_t wins;
        std::uint64_t holds;
    };

    /// A window of a mixed row.
    struct Job {
        std::uint16_t row;
        std::uint16_t window;
    };

    /// Where the rows of one verdict stand in `verdicts_`.
    static constexpr std::size_t uniform = maxRows;

    /// Finds each row's kind. Gives the numbers of symbols and of jobs.
    std::pair<std::size_t, std::size_t> sortRows() {
        static constexpr std::array<std::uint8_t, Cube::wordSlots + 1> lengths{1, 6, 15, 20, 15, 6, 1};
        std::size_t count = 0;
        std::size_t jobs = 0;
        const std::span rows = rows_;
        const std::uint64_t* const words = words_;
        for (std::size_t at = 0; at < rows.size(); ++at) {
            const Row& row = rows[at];
            const std::size_t goats = row.goats;
            const std::size_t firstKin = row.kin[0];
            const std::uint64_t mask = rowMasks[goats];
            const Planes own{words[row.word] & mask, words[row.word + Cube::planeStride] & mask};
            const Planes kin = planes_[firstKin];

            const unsigned like = ((own.wins ^ kin.wins) | (own.holds ^ kin.holds)) == 0 ? ~0U : 0U;
            const unsigned same = std::min({own.wins ^ mask, own.holds, own.wins ^ own.holds ^ mask}) == 0 ? ~0U : 0U;
            const unsigned verdict = (own.wins != 0 ? 1U : 0U) + (own.holds != 0 ? 1U : 0U);
            const unsigned mixed = ~(like | same);
            const auto choose = [&](std::size_t ifSame, std::size_t ifLike, std::size_t ifMixed) {
                return (same & ifSame) | (like & ~same & ifLike) | (mixed & ifMixed);
            };

            planes_[at] = own;
            kinds_[at] = static_cast<std::uint8_t>(choose(verdict, Row::likeFirstKin, Row::mixed));
            holders_[at] = static_cast<std::uint16_t>(choose(uniform + verdict, holders_[firstKin], at));
            places_[at] = static_cast<std::uint16_t>(count);
            count += 1 + (mixed & lengths[goats]);
            // The head comes second, to write over the symbols of the tail's cells whose kin lie outside it.
            jobs_[jobs] = {static_cast<std::uint16_t>(at), Window::tail};
            jobs += mixed & (goats == longRowGoats ? 1U : 0U);
            jobs_[jobs] = {static_cast<std::uint16_t>(at), static_cast<std::uint16_t>(goats)};
            jobs += mixed & 1U;
        }
        return {count, jobs};
    }

    HWY_INLINE void listCells(std::size_t at, const Window& window, CodedSymbol* firstCell) {
        const auto kin = [&](std::size_t which, std::size_t half) HWY_ATTR {
            return hn::Load(bytes, verdicts_[holders_[rows_[at].kin[which]]][half].data());
        };
        const Vector first = kin(0, window.half);
        const Vector high = base3(first, kin(1, window.half), kin(2, window.half),
                                  pick(kin(Row::crossKin, window.crossHalf), window.cross), pick(first, window.kin[0]));

        const Vector own =
            hn::Sub(hn::Sub(hn::Zero(bytes), spread(planes_[at].wins, window)), spread(planes_[at].holds, window));
        const auto earlier = [&](std::size_t which) HWY_ATTR {
            return hn::IfThenElse(hn::FirstN(bytes, 1), first, pick(own, window.kin[which]));
        };
        const Vector low = base3(pick(first, window.kin[1]), earlier(2), earlier(1), earlier(0), own);
        storeSymbols(high, low, firstCell + (window.half * Window::tailStart));
        hn::Store(own, bytes, verdicts_[at][window.half].data());
    }

    /// Head and tail, for mixed rows alone. `holders_` says where each row's are.
    alignas(lanes) std::array<std::array<Lanes, 2>, uniform + Row::mixed> verdicts_;
    std::span<const Row> rows_;
    const std::uint64_t* words_;
    std::array<Planes, maxRows + 1> planes_;
    std::array<std::uint16_t, maxRows + 1> holders_;
    std::array<std::uint16_t, maxRows> places_; ///< of each row's own symbol
    std::array<Job, 2 * maxRows> jobs_;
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
        if ((((words[row.word] ^ wins) | (words[row.word + Cube::planeStride] ^ holds)) & rowMasks[row.goats]) != 0)
            return std::nullopt;
    return first;
}

std::span<const CodedSymbol> listSymbols(const CubePart& source, std::array<CodedSymbol, maxPartSymbols>& room) {
    return std::span(room).first(Lister(source).list(room.data()));
}

} // namespace bagh
HWY_AFTER_NAMESPACE();
