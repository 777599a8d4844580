#pragma once

#include "engine/tables/format/table_file.hpp"
#include "engine/tables/solver/solver.hpp"

namespace bagh::layered {

/// Solves a game that starts full, one number of goats at a time, and writes its tables. It goes on from the layers in
/// the `workFolder` that prove sound. `memoryBytes` must be at least the estimate's least.
[[nodiscard]] Result<std::vector<CensusLayer>> solveByLayers(const Rules& rules, const SolveOptions& options,
                                                             double memoryBytes,
                                                             const std::filesystem::path& workFolder,
                                                             TableWriter writer);

} // namespace bagh::layered
