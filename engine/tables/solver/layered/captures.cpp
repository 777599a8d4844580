#include "engine/tables/solver/layered/captures.hpp"

#include "engine/tables/solver/layered/blocks.hpp"
#include "engine/tables/solver/layered/kernels.hpp"
#include "engine/tables/solver/layered/work_folder.hpp"

namespace bagh::layered {
namespace {

/// The landings of the layer below. A row's jumps lead to rows with as many high goats or one fewer, so only the rows
/// with two such numbers are held at a time.
class LandingWindow {
public:
    LandingWindow(const Geometry& geometry, int goats, const TableReader* file)
        : shape_(geometry, goats), file_(file), copies_(landingCopies(geometry.rules())) {
        std::array<std::size_t, 2> scores{};
        for (int high = geometry.split.fewestHigh(goats); high <= geometry.split.mostHigh(goats); ++high)
            scores[paneOf(high)] =
                std::max(scores[paneOf(high)], shape_.first(high + 1).scoresBefore - shape_.first(high).scoresBefore);
        for (std::size_t pane = 0; pane < panes_.size(); ++pane)
            panes_[pane] = Pages(scores[pane] * copies_ * sizeof(Score));
    }

    [[nodiscard]] const Shape& shape() const { return shape_; }

    /// Takes the place of the rows with two high goats fewer.
    void load(int highGoats, const RowWorkers& workers, std::pair<double, double> shares) const {
        const Split& split = shape_.geometry().split;
        if (highGoats < split.fewestHigh(shape_.goats()) || highGoats > split.mostHigh(shape_.goats())) return;
        const std::size_t size = split.blockSize(shape_.goats(), highGoats) * copies_;
        std::vector blocks(workers.size(), std::vector(size, winIn(1)));
        workers.forEachRow(shape_.first(highGoats).number, shape_.first(highGoats + 1).number, shares,
                           [&](std::size_t number, unsigned worker) {
                               if (file_ != nullptr) decode(number, blocks[worker]);
                               const Row row = shape_.row(number);
                               unpackRow(shape_.geometry(), row, copies_, blocks[worker], stripsOf(row));
                           });
    }

    /// For a jump that has left a tiger on `landed`.
    [[nodiscard]] const Score* strip(const Row& row, PointSet tigers, Point landed) const {
        const TigerBits& bits = shape_.geometry().bits;
        const TigerBits::Layout& layout = bits.find(tigers);
        const std::size_t copy = static_cast<std::size_t>((tigers & PointSet::below(landed)).size()) % copies_;
        const std::size_t place = (bits.placeBeside(row.highGoats, layout.word, layout.bit) * copies_) + copy;
        return &stripsOf(row)[place * row.stride()];
    }

private:
    static std::size_t paneOf(int highGoats) { return static_cast<std::size_t>(highGoats % 2); }

    [[nodiscard]] std::span<Score> stripsOf(const Row& row) const {
        const int high = row.highGoats.size();
        return panes_[paneOf(high)].as<Score>().subspan((row.scoresBefore - shape_.first(high).scoresBefore) * copies_,
                                                        row.strips * row.stride() * copies_);
    }

    void decode(std::size_t row, std::span<Score> block) const {
        const auto bytes = decodeDistances(readFinished(*file_, row), block.size());
        if (!bytes) throw Fault("a finished layer cannot be decoded");
        const ByteView view = *bytes;
        if (view.size() == block.size())
            std::ranges::transform(view, block.begin(), [](Distance distance) { return scoreOf(distance); });
        for (std::size_t at = 0; view.size() > block.size() && at < block.size(); ++at)
            block[at] = scoreOf(distanceAt(view, block.size(), at));
    }

    Shape shape_;
    const TableReader* file_;
    std::size_t copies_;
    std::array<Pages, 2> panes_;
};

/// The captures of one row.
class RowCaptures {
public:
    RowCaptures(const Geometry& geometry, const Row& row, const LandingWindow* window)
        : geometry_(geometry), row_(row), window_(window) {
        if (window == nullptr) return;
        const Split& split = geometry.split;
        const auto add = [&](PointSet prey, PointSet highGoats, LowChange::Kind kind) {
            if (prey.empty()) return;
            const Split::Fold fold = split.fold(highGoats);
            const Row below = window->shape().row(fold);
            for (const Point point : prey)
                targets_[point] = {below,
                                   {kind, static_cast<std::uint8_t>(kind == LowChange::Kind::none ? 0 : point),
                                    static_cast<std::uint8_t>(fold.symmetry)}};
            prey_ |= prey;
        };
        for (const Point point : row.highGoats)
            add(PointSet::of(point), row.highGoats - PointSet::of(point), LowChange::Kind::none);
        if (row.lanes->goats(0).any()) add(split.low(), row.highGoats, LowChange::Kind::departure);
    }

    void score(Sheet& tigers, Sheet* landings) const {
        std::size_t strip = 0;
        for (std::size_t word = 0; word < geometry_.bits.words(); ++word)
            for (const unsigned bit : PointSet(geometry_.bits.beside(row_.highGoats, word)))
                scoreLayout(geometry_.bits.tigersOf(word)[bit], strip++, tigers, landings);
    }

private:
    /// Where taking the goat on one point leads.
    struct Target {
        Row row;
        LowChange change;
    };

    void scoreLayout(PointSet layout, std::size_t strip, Sheet& tigers, Sheet* landings) const {
        std::array<SpareStrip, 2> spares; // NOLINT(cppcoreguidelines-pro-type-member-init): written before it is read
        const bool jumpsOn = landings != nullptr && geometry_.rules().hasChains();
        const Sheet::Strip best = tigers.begin(row_, strip, 0, spares[0]);
        std::size_t copy = 0;
        for (const Point from : layout) {
            const Sheet::Strip own = jumpsOn ? landings->begin(row_, strip, copy++, spares[1]) : best;
            addJumps(layout, from, own.scores);
            if (!jumpsOn) continue;
            raise_(best.scores, own.scores.data());
            landings->keep(own);
        }
        tigers.keep(best);
        if (landings != nullptr && !jumpsOn) landings->keep(landings->begin(row_, strip, 0, spares[1]));
    }

    /// A lane with a goat on the landing point reads `noMove`, as does one that lacks the prey.
    void addJumps(PointSet layout, Point from, std::span<Score> scores) const {
        const Board& board = geometry_.rules().board();
        for (const Point to : board.landings(from, prey_ - layout) - layout - row_.highGoats) {
            const auto& [below, change] = targets_[board.between(from, to)];
            const PointMap<PointSet>& mirror = geometry_.split.symmetries()[change.symmetry];
            const Score* const landed = window_->strip(below, mirror(layout ^ PointSet::of(from) ^ PointSet::of(to)),
                                                       board.symmetries()[change.symmetry][to]);
            if (change.keepsLanes()) {
                raise_(scores, landed);
                continue;
            }
            const std::span lanes = row_.lanes->after(change).forward;
            for (std::size_t lane = 0; lane < lanes.size(); ++lane)
                scores[lane] = std::max(scores[lane], landed[lanes[lane]]);
        }
    }

    const Geometry& geometry_;
    const Row& row_;
    const LandingWindow* window_;
    PointSet prey_; ///< the points that have a goat in some lane
    std::array<Target, maxPoints> targets_;
    decltype(Kernels<std::uint32_t>::raise) raise_ = Kernels<std::uint32_t>::best().raise;
};

} // namespace

void scoreCaptures(const Shape& shape, const TableReader* below, Sheet& tigers, Sheet* landings,
                   const RowWorkers& workers) {
    const Geometry& geometry = shape.geometry();
    const auto window =
        shape.goats() > 0 ? std::make_unique<LandingWindow>(geometry, shape.goats() - 1, below) : nullptr;
    const auto shareAt = [&](int highGoats) {
        return static_cast<double>(shape.first(highGoats).scoresBefore) / static_cast<double>(shape.end().scoresBefore);
    };
    const int fewest = geometry.split.fewestHigh(shape.goats());
    if (window) window->load(fewest - 1, workers, {});
    for (int high = fewest; high <= geometry.split.mostHigh(shape.goats()); ++high) {
        const double half = (shareAt(high) + shareAt(high + 1)) / 2;
        if (window) window->load(high, workers, {shareAt(high), half});
        workers.forEachRow(shape.first(high).number, shape.first(high + 1).number, {half, shareAt(high + 1)},
                           [&](std::size_t number, unsigned) {
                               const Row row = shape.row(number);
                               RowCaptures(geometry, row, window.get()).score(tigers, landings);
                           });
    }
}

} // namespace bagh::layered
