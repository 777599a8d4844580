#pragma once

#include "engine/support/result.hpp"
#include "engine/tables/format/distance_codec.hpp"
#include "engine/tables/part_array.hpp"
#include "engine/tables/solver/layout_workers.hpp"

#include <optional>

namespace bagh {

/// Solves the positions with no piece in hand. All start as draws, and each round settles those that are two plies
/// further from the end, until one settles none. Early rounds recompute whole cubes; once few positions change, a
/// round only looks at those one move before them.
class SlidingPhase {
public:
    /// Rounds turn sparse once they settle fewer than `sparseBelow` positions: by default, where that starts to pay.
    SlidingPhase(const Space& space, const LayoutWorkers& workers, std::optional<std::uint64_t> sparseBelow);

    /// Whether the round settled any position.
    Result<bool> runRound();

    [[nodiscard]] int rounds() const { return round_; }
    [[nodiscard]] const PartArray<Distance>& distances() const { return distances_; }

private:
    /// The goats of the positions of one layout that a step has just settled, by the tigers' verdict.
    struct Settled {
        std::vector<NarrowSet> wins;
        std::vector<NarrowSet> losses;
    };

    template <typename Visit>
    void replace(Cube cube, Cube fresh, Visit visitChange) const;

    [[nodiscard]] std::uint64_t recomputeTigers(std::size_t layout, Cube scratch) const;
    void recomputeGoats(std::size_t layout, Cube scratch);

    std::uint64_t retractTigers(std::size_t layout);
    [[nodiscard]] bool settleTigers(std::size_t layout, NarrowSet goats, Verdict reached) const;
    void retractGoats(std::size_t layout);

    [[nodiscard]] bool tigersHold(std::size_t layout, NarrowSet goats) const;
    [[nodiscard]] bool goatsHold(std::size_t layout, NarrowSet goats) const;
    [[nodiscard]] Verdict verdict(Side toMove, std::size_t layout, NarrowSet goats) const;
    void recordDistance(std::size_t layout, std::uint32_t index, Verdict settled) const;

    const Space& space_;
    const LayoutWorkers& workers_;
    GoatCounts counts_;
    std::uint64_t sparseBelow_;
    PartArray<Distance> distances_;
    std::vector<NarrowMap> indexers_; ///< by layout: from goats to their index
    std::vector<Settled> tigersSettled_;
    std::vector<Settled> goatsSettled_;
    int round_ = 0;
    bool sparse_ = false;
};

} // namespace bagh
