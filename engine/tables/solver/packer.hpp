#pragma once

#include "engine/tables/format/distance_codec.hpp"
#include "engine/tables/part_array.hpp"
#include "engine/tables/solver/likeness.hpp"
#include "engine/tables/solver/space.hpp"
#include "engine/tables/solver/verdict_encoder.hpp"

namespace bagh {

/// The block of one layout of the sliding phase.
[[nodiscard]] Bytes packDistances(const Space& space, const PartArray<Distance>& distances, std::size_t layout);

/// Turns the tigers' cubes of the placement phase into sections, hand by hand: first `study` for every layout, then
/// `fit`, then `pack` for every layout. Different workers may take different layouts at once.
class VerdictPacker {
public:
    VerdictPacker(const Space& space, unsigned workers);

    void study(int hand, std::size_t layout, unsigned worker, Cube scratch);

    /// The model's section.
    [[nodiscard]] Bytes fit();

    [[nodiscard]] Bytes pack(int hand, std::size_t layout, Cube scratch) const;

private:
    const Space& space_;
    std::vector<Likeness> likenesses_;
    std::vector<SlotOrder> orders_;
    std::vector<Tally> tallies_; ///< by worker
    VerdictEncoder encoder_;
};

} // namespace bagh
