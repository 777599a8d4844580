#pragma once

#include "engine/tables/tables.hpp"

namespace bagh {

/// Checks every checksum, and that `samples` stored values, picked by `seed`, are those of their best moves.
Status verifyTables(const Tables& tables, std::size_t samples, std::uint64_t seed, unsigned threads);

} // namespace bagh
