#pragma once

#include "engine/game/rules.hpp"
#include "engine/support/result.hpp"
#include "engine/tables/solver/census.hpp"

#include <filesystem>
#include <functional>
#include <optional>

namespace bagh {

struct SolveProgress {
    int hand = 0;     ///< from 0, the sliding phase, up to all the goats
    double share = 0; ///< of the whole time, as an estimate
};

struct SolveOptions {
    unsigned threads = 1;
    bool census = false;

    /// Called often, on the caller's thread. It may throw to give up.
    std::function<void(SolveProgress)> onProgress;

    /// See `SlidingPhase`. It changes the time taken, and never the result.
    std::optional<std::uint64_t> sparseBelow;
};

/// Refuses a game that can have no tables, or that needs more memory than is free.
Status checkSolvableHere(const Rules& rules, unsigned threads);

/// Values every position of a game, and writes its tables into `folder`. Whatever goes wrong, tables that were there
/// stay as they are. It refuses at once what `checkSolvableHere` does, and a game that the disk has no room for.
/// The result is the census, if that was asked for.
Result<std::vector<CensusLayer>> solve(const Rules& rules, const std::filesystem::path& folder,
                                       const SolveOptions& options = {});

/// The vector instructions that `solve` will use, such as "AVX2".
[[nodiscard]] std::string_view solverInstructions();

} // namespace bagh
