#pragma once

#include "engine/game/rules.hpp"
#include "engine/support/result.hpp"
#include "engine/tables/solver/census.hpp"
#include "engine/tables/solver/estimate.hpp"

#include <filesystem>
#include <functional>
#include <optional>

namespace bagh {

struct SolveProgress {
    int hand = 0;     ///< from 0, the sliding phase, up to all the goats
    double share = 0; ///< of the time that this run will take, as an estimate

    // Only from a solve by layers.
    int goats = 0;         ///< on the board
    std::string_view step; ///< such as "captures"
    int layersKept = 0;    ///< from an earlier run
};

struct SolveOptions {
    unsigned threads = 1;
    bool census = false;

    /// Called often, on the caller's thread. It may throw to give up.
    std::function<void(SolveProgress)> onProgress;

    /// See `SlidingPhase`. It changes the time taken, and never the result.
    std::optional<std::uint64_t> sparseBelow;

    /// The most that the process may take, if that is less than is free. It too never changes the result.
    std::optional<std::uint64_t> memoryBytes;

    /// In place of `chooseMethod`'s. It must be one that can solve the game.
    std::optional<SolveMethod> method;
};

/// Refuses a game that can have no tables, or that needs more memory than is free.
Status checkSolvableHere(const Rules& rules, unsigned threads);

/// Values every position of a game, and writes its tables into `folder`. Whatever goes wrong, tables that were there
/// stay as they are, and so do finished layers, from which the next call goes on. It refuses at once what
/// `checkSolvableHere` does, and a game that `memoryBytes` or the disk has no room for.
/// The result is the census, if that was asked for.
Result<std::vector<CensusLayer>> solve(const Rules& rules, const std::filesystem::path& folder,
                                       const SolveOptions& options = {});

/// The estimate for the memory that `solve` would let itself take now.
[[nodiscard]] Estimate estimateSolving(const Rules& rules, const SolveOptions& options);

/// The vector instructions that `solve` will use, such as "AVX2".
[[nodiscard]] std::string_view solverInstructions();

} // namespace bagh
