#pragma once

#include "engine/tables/format/range_coder.hpp"

#include <algorithm>
#include <optional>
#include <vector>

namespace bagh {

/// An entry for each context in which the verdict codec codes a symbol. `Entry<N>` tells of N symbols.
template <template <std::size_t> typename Entry>
struct ByContext {
    /// Parts that need more captures than this share their contexts.
    static constexpr std::size_t captureClasses = 6;
    static constexpr std::size_t rowKinds = 5;

    /// The goats in the word, and the kind or absence of each of four kin.
    static constexpr std::size_t rowContexts = std::size_t{7} * 6 * 6 * 6 * 6;

    /// Nine verdicts.
    static constexpr std::size_t cellContexts = 19683;

    std::vector<Entry<rowKinds>> rows = std::vector<Entry<rowKinds>>(captureClasses * rowContexts);
    std::vector<Entry<3>> cells = std::vector<Entry<3>>(captureClasses * cellContexts);

    [[nodiscard]] static std::size_t captureClass(int capturesNeeded) {
        return std::min(static_cast<std::size_t>(capturesNeeded), captureClasses) - 1;
    }

    void clear() {
        std::ranges::fill(rows, Entry<rowKinds>{});
        std::ranges::fill(cells, Entry<3>{});
    }
};

template <std::size_t Symbols>
using Counts = std::array<std::uint64_t, Symbols>;

/// How often each symbol came up in a sample of one hand.
using Tally = ByContext<Counts>;

/// The odds by which one hand is coded. Every symbol is possible in every context.
using Model = ByContext<Odds>;

/// The odds for the sum of the `tallies`.
[[nodiscard]] Model fitModel(std::span<const Tally> tallies);

[[nodiscard]] Bytes encodeModel(const Model& model);
[[nodiscard]] std::optional<Model> decodeModel(ByteView code);

} // namespace bagh
