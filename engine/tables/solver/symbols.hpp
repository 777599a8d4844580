#pragma once

#include "engine/tables/format/model.hpp"
#include "engine/tables/format/rows.hpp"

namespace bagh {

/// One part of a cube whose slots are in the order that the file keeps.
struct CubePart {
    Cube cube;
    const Parts& parts;
    std::size_t part = 0;
};

/// A symbol and its context as one number: 3 × context + verdict for a cell, and from `firstRowSymbol` on,
/// 5 × context + kind for a row.
using CodedSymbol = std::uint32_t;

inline constexpr CodedSymbol firstRowSymbol = 3 * Model::cellContexts;
inline constexpr CodedSymbol codedSymbolCount = firstRowSymbol + (Model::rowKinds * Model::rowContexts);

/// The rows and cells of the largest part, which has 7 goats in 15 slots, and a vector to spare.
inline constexpr std::size_t maxPartSymbols = maxRows + 6435 + 16;
static_assert(Parts::maxLowSlots == 15);

/// The verdict that all of the part has, if there is one.
[[nodiscard]] std::optional<Verdict> sharedVerdict(const CubePart& source);

/// The symbols of a part in the order of its code, at the front of `room`. The decoder must find each context from the
/// symbols before it; here all verdicts are known, so a row's contexts are found at once, in a vector.
[[nodiscard]] std::span<const CodedSymbol> listSymbols(const CubePart& source,
                                                       std::array<CodedSymbol, maxPartSymbols>& room);

} // namespace bagh
