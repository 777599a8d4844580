#pragma once

#include "engine/tables/format/model.hpp"
#include "engine/tables/format/parts.hpp"

namespace bagh {

/// A byte for each rank, which holds its `Verdict`.
[[nodiscard]] Bytes decodeVerdicts(ByteView code, const Parts& parts, std::size_t part, const Model& model);

} // namespace bagh
