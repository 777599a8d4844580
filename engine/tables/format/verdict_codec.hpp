#pragma once

#include "engine/tables/format/model.hpp"
#include "engine/tables/format/parts.hpp"

namespace bagh {

/// One part of a cube whose slots are in the order that the file keeps.
struct CubePart {
    Cube cube;
    const Parts& parts;
    std::size_t part = 0;
};

/// The verdict that all of the part has, if there is one.
[[nodiscard]] std::optional<Verdict> sharedVerdict(const CubePart& source);

/// Counts the symbols that `encodeVerdicts` would code.
void tallyVerdicts(const CubePart& source, Tally& tally);

/// Appends the part's code to `code`.
void encodeVerdicts(const CubePart& source, const Model& model, Bytes& code);

/// A byte for each rank, which holds its `Verdict`.
[[nodiscard]] Bytes decodeVerdicts(ByteView code, const Parts& parts, std::size_t part, const Model& model);

} // namespace bagh
