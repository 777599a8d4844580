#pragma once

#include "engine/tables/solver/census.hpp"
#include "engine/tables/solver/layered/row_workers.hpp"
#include "engine/tables/solver/layered/sheet.hpp"

#include <memory>

namespace bagh::layered {

/// Works one layer backwards from the ends of the game and from its captures, a ply at a time.
///
/// For each set of goats and each side to move it keeps a word with a bit for each tiger layout, which is set once that
/// position is settled. A ply lists the bits that it has set, and the next looks only at the positions a move before
/// those. The two sides' wins do not depend on each other, so they are found in turn, in the same memory.
class Retrograde {
public:
    /// The sheets are as `scoreCaptures` has left them, and get the scores of what is settled.
    [[nodiscard]] static std::unique_ptr<Retrograde> make(const Shape& shape, Sheet& tigers, Sheet* landings,
                                                          const RowWorkers& workers);

    Retrograde() = default;
    Retrograde(const Retrograde&) = delete;
    Retrograde& operator=(const Retrograde&) = delete;
    virtual ~Retrograde() = default;

    /// First for the tigers, and then for the goats.
    virtual void findWins(Side winner) = 0;

    /// After both: what the goats have not won is at least a draw. The tigers' sheet is that of their turn.
    virtual void addDraws(Side toMove, const Row& row, const TigerBits::Layout& layout,
                          std::span<Score> scores) const = 0;

    /// After both, by the side to move.
    [[nodiscard]] virtual std::array<CensusLayer, 2> census() const = 0;
};

/// Whether words of 32 bits are enough.
[[nodiscard]] bool hasNarrowWords(const Rules& rules);

} // namespace bagh::layered
