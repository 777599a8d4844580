#include "engine/tables/solver/layered/kernels.hpp"

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/tables/solver/layered/kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace bagh::layered::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

template <typename T>
using Run = hn::CappedTag<T, lanesPerRun>;

/// A bit for each lane of the mask.
template <typename Tag>
HWY_INLINE unsigned lanesOf(Tag tag, hn::Mask<Tag> mask) {
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(tag, mask, bytes.data());
    return bytes[0] | unsigned{bytes[1]} << 8;
}

/// A score for each lane of a vector of words, as wide as those.
template <typename Tag>
HWY_INLINE auto loadWidened(Tag, const Score* scores) {
    const auto narrow = hn::LoadU(hn::Rebind<Score, Tag>(), scores);
    const auto wide = hn::PromoteTo(hn::Rebind<std::int32_t, Tag>(), narrow);
    if constexpr (sizeof(hn::TFromD<Tag>) == sizeof(std::int32_t))
        return wide;
    else
        return hn::PromoteTo(Tag(), wide);
}

void raiseScores(std::span<Score> scores, const Score* others) {
    const Run<Score> tag;
    for (std::size_t at = 0; at < scores.size(); at += hn::Lanes(tag))
        hn::StoreU(hn::Max(hn::LoadU(tag, &scores[at]), hn::LoadU(tag, others + at)), tag, &scores[at]);
}

template <typename Word>
void meet(std::span<Word> words, std::span<const Word* const> others) {
    const Run<Word> tag;
    for (std::size_t at = 0; at < words.size(); at += hn::Lanes(tag)) {
        auto met = hn::LoadU(tag, &words[at]);
        for (const Word* other : others)
            met = hn::And(met, hn::LoadU(tag, other + at));
        hn::StoreU(met, tag, &words[at]);
    }
}

template <typename Word>
std::size_t listOpen(std::span<const Word> words, const Word* settled, LaneBits<Word>* list) {
    const Run<Word> tag;
    constexpr std::size_t group = 64;
    std::size_t length = 0;
    for (std::size_t first = 0; first < words.size(); first += group) {
        std::uint64_t open = 0;
        for (std::size_t at = first; at < std::min(first + group, words.size()); at += hn::Lanes(tag)) {
            const auto own = hn::LoadU(tag, &words[at]);
            // `settled` is likely not in the cache.
            if (hn::AllTrue(tag, hn::Eq(own, hn::Zero(tag)))) continue;
            const auto none = hn::Eq(hn::AndNot(hn::LoadU(tag, settled + at), own), hn::Zero(tag));
            open |= std::uint64_t{lanesOf(tag, hn::Not(none))} << (at - first);
        }
        for (; open != 0; open &= open - 1) {
            const std::size_t lane = first + static_cast<std::size_t>(std::countr_zero(open));
            list[length++] = LaneBits<Word>::of(lane, words[lane] & ~settled[lane]);
        }
    }
    return length;
}

Score nextDue(std::span<const Score> scores, Score due) {
    const Run<Score> tag;
    const auto sign = hn::Set(tag, static_cast<Score>(due > 0 ? 1 : -1));
    const auto limit = hn::Abs(hn::Set(tag, due));
    auto nearest = hn::Zero(tag);
    for (std::size_t at = 0; at < scores.size(); at += hn::Lanes(tag)) {
        const auto sizes = hn::Mul(hn::LoadU(tag, &scores[at]), sign);
        nearest = hn::Max(nearest, hn::IfThenElseZero(hn::Lt(sizes, limit), sizes));
    }
    std::array<Score, lanesPerRun> lanes{};
    hn::StoreU(nearest, tag, lanes.data());
    Score size = 0;
    for (const Score each : lanes)
        size = std::max(size, each);
    return due > 0 ? size : static_cast<Score>(-size);
}

template <typename Word>
Score markDue(std::span<const Score> scores, Score due, Word bit, Word* words) {
    const Run<Word> tag;
    const hn::RebindToSigned<Run<Word>> wide;
    for (std::size_t at = 0; at < scores.size(); at += hn::Lanes(tag)) {
        const auto isDue = hn::RebindMask(tag, hn::Eq(loadWidened(wide, &scores[at]), hn::Set(wide, due)));
        hn::StoreU(hn::Or(hn::LoadU(tag, words + at), hn::IfThenElseZero(isDue, hn::Set(tag, bit))), tag, words + at);
    }
    return nextDue(scores, due);
}

/// The compiler makes vectors of this one.
template <typename Word>
void raiseToDraw(std::span<Score> scores, Word bit, const Word* lost) {
    for (std::size_t lane = 0; lane < scores.size(); ++lane) {
        const Score floor = (lost[lane] & bit) == 0 ? Score{0} : noMove;
        scores[lane] = scores[lane] < floor ? floor : scores[lane];
    }
}

Kernels<std::uint32_t> forNarrowWords() {
    return {raiseScores, meet<std::uint32_t>, listOpen<std::uint32_t>, markDue<std::uint32_t>,
            raiseToDraw<std::uint32_t>};
}

Kernels<std::uint64_t> forWideWords() {
    return {raiseScores, meet<std::uint64_t>, listOpen<std::uint64_t>, markDue<std::uint64_t>,
            raiseToDraw<std::uint64_t>};
}

} // namespace
} // namespace bagh::layered::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bagh::layered {

HWY_EXPORT(forNarrowWords);
HWY_EXPORT(forWideWords);

template <>
Kernels<std::uint32_t> Kernels<std::uint32_t>::best() {
    return HWY_DYNAMIC_DISPATCH(forNarrowWords)();
}

template <>
Kernels<std::uint64_t> Kernels<std::uint64_t>::best() {
    return HWY_DYNAMIC_DISPATCH(forWideWords)();
}

} // namespace bagh::layered
#endif
